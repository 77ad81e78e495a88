"""Benchmarks of corrections, better versions and verbal feedback."""
