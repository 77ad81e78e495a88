"""Recognizes a request, its kind and its span in a turn."""
