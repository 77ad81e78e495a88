"""The stages of the grammar corrector, which `scorers.text.error_correction` joins."""
