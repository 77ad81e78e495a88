"""Features computed from transcripts."""
