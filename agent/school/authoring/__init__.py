"""Applies a teacher's edits to their flows."""
