"""Kernel ridge regression from a segment's pooled encoder states to its embedding scores."""

import numpy as np

from asr_adapters.arrays import Floats
from scorers.models.weight_files import Arrays

# Quantization scale: anchors are stored as z-scores times this value, in one byte each.
ANCHOR_STEPS = 24
# The RBF term alone predicts the mean for an out-of-distribution voice; the linear term
# extrapolates.
_LINEAR_WEIGHT = 0.1


def compute_kernel(rows: Floats, anchors: Floats, anchor_mean_squares: Floats) -> Floats:
    """Return the RBF-plus-linear kernel between standardized `rows` and `anchors`."""
    products = rows @ anchors.T / rows.shape[1]
    distances = np.square(rows).mean(axis=1)[:, None] + anchor_mean_squares - 2 * products
    similarities: Floats = np.exp(-distances / 2) + _LINEAR_WEIGHT * products
    return similarities


class KernelRidgeModel:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._anchors = arrays["anchors"].astype(np.float32) / ANCHOR_STEPS
        self._anchor_mean_squares = np.square(self._anchors).mean(axis=1)

    def predict(self, pooled_states: Floats) -> Floats:
        """Return scores with one row per segment of `pooled_states` and one column per dimension."""
        rows = ((pooled_states - self._arrays["centre"]) / self._arrays["scale"]).astype(np.float32)
        scores: Floats = (
            compute_kernel(rows, self._anchors, self._anchor_mean_squares) @ self._arrays["weights"]
        )
        return scores + self._arrays["means"]
