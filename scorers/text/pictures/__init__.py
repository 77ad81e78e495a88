"""Checks an English sentence against what a picture card says is drawn."""
