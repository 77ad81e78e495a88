"""The chat model port and its implementations."""
