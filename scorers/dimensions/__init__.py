"""Combines features into the reported scores."""
