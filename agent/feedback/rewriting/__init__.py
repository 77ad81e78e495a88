"""Rewrites the weakest answers of an interview in better English, with the same content."""
