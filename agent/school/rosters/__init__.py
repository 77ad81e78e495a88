"""Parses class lists and matches their entries to learners."""
