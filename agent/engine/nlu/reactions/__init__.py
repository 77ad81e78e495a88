"""Selects reactions in role-plays and on picture cards."""
