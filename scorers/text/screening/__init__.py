"""Finds the words of an answer that are no evidence of what the speaker can say in English."""
