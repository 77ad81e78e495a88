"""A turn's incoming audio: its frames, its storage and the examiner's echo in it."""
