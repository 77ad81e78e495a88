"""Fits and evaluates a calibration model on a school's ratings."""
