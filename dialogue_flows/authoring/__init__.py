"""The flow file format, its loader and its validation."""
