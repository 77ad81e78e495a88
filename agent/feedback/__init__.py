"""Feedback generation: rules select notes, and verify what a language model adds to them."""
