"""Fits the school's own calibration model from stored ratings, and adopts it for new assignments."""
