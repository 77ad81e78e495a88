"""A learner's personal summary, their progress, and the answers to questions about their report."""
