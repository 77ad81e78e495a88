"""Small convolutional networks applied to the outputs of the frozen encoders.

`forward` uses only operators common to NumPy and torch, so training and inference share one
implementation and inference does not import torch.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from asr_adapters.arrays import Floats
from scorers.models.weight_files import Arrays


def get_context_size(weights: Mapping[str, Any]) -> int:
    """Return the number of input rows on each side that an output row depends on."""
    return sum(len(kernel) // 2 for name, kernel in weights.items() if name.startswith("kernel"))


def apply_relu(rows: Any) -> Any:
    return (rows + abs(rows)) * 0.5


def forward(
    weights: Mapping[str, Any], rows: Any, dropout: Callable[[Any], Any] = lambda x: x
) -> Any:
    """Apply unpadded convolutions along `rows`, with ReLU and, where widths match, a residual connection."""
    layer_count = sum(name.startswith("kernel") for name in weights)
    for layer in range(layer_count):
        kernel = weights[f"kernel{layer}"]
        output_length = len(rows) - len(kernel) + 1
        inputs = dropout(rows) if layer else rows
        outputs = weights[f"bias{layer}"]
        for offset in range(len(kernel)):
            outputs = outputs + inputs[offset : offset + output_length] @ kernel[offset]
        if layer < layer_count - 1:
            outputs = apply_relu(outputs)
            if outputs.shape[1] == rows.shape[1]:
                outputs = outputs + rows[len(kernel) // 2 :][:output_length]
        rows = outputs
    return rows


def standardize_rows(weights: Arrays, rows: Floats) -> Floats:
    standardized: Floats = ((rows - weights["centre"]) / weights["scale"]).astype(np.float32)
    return standardized


def predict(weights: Arrays, rows: Floats) -> Floats:
    """Standardize and pad `rows`, and return one output row per input row."""
    padding = get_context_size(weights)
    outputs: Floats = forward(
        weights, np.pad(standardize_rows(weights, rows), ((padding, padding), (0, 0)))
    )
    return outputs
