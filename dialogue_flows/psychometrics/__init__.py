"""Simulation of flows and calibration of item difficulties."""
