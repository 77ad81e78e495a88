"""Natural language understanding: what a learner's turn is, and what it says."""
