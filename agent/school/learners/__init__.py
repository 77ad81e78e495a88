"""One learner's profile, remembered facts, progress and reading practice."""
