"""Training data of the word classifier, which finds spans that are no evidence of a level."""
