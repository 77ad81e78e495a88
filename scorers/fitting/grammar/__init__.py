"""The data and the training of the grammar corrector."""
