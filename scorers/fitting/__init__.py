"""Training recipes that rebuild the shipped weights."""
