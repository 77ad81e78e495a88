"""Model types and weight file loading."""
