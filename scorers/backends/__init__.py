"""What can be scored in a language: one backend per level of model support."""
