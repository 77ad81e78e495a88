"""Benchmarks of how the examiner understands, replies and sounds."""
