"""Generates coaching in the background, and decides what each reader gets of it."""
