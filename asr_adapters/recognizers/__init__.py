"""The recognizer port and its implementations."""
