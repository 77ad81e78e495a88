"""Applies gradient-boosted trees from plain arrays, since a pickle would depend on the library's version."""

import numpy as np

from asr_adapters.arrays import Floats
from scorers.models.weight_files import Arrays


def predict_logits(trees: Arrays, rows: Floats) -> Floats:
    """Return one logit per row. Both children of a leaf are the leaf itself."""
    nodes = np.tile(trees["roots"], (len(rows), 1))
    row_indices = np.arange(len(rows))[:, None]
    while True:
        is_right = rows[row_indices, trees["features"][nodes]] > trees["thresholds"][nodes]
        children = trees["children"][nodes, is_right.astype(np.intp)]
        if np.array_equal(children, nodes):
            logits: Floats = trees["baseline"] + trees["values"][nodes].sum(axis=1)
            return logits
        nodes = children
