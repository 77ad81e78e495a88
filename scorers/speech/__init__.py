"""Features computed from audio and encoder states."""
