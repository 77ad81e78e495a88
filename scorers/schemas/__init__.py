"""The result schema and the feature catalog."""
