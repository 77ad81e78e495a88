"""One training recipe per weight file."""
