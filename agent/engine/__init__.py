"""The loaded models, and the worker pool that schedules inference."""
