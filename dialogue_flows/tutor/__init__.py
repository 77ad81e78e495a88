"""The reading tutor policy and its texts."""
