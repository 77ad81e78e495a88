"""Corpus readers, audio augmentation and speech synthesis."""
