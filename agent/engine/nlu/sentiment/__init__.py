"""Detects good news, bad news, danger and the position of an opinion."""
