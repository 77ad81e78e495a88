"""Tokenization and dictionaries."""
