"""The speech synthesizer port and its implementations."""
