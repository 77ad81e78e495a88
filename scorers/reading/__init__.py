"""Aligns a reading with its reference text and detects miscues."""
