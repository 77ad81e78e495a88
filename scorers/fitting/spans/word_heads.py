"""Fits the heads that read one word's state: its `WordClass`, and whether it needs a correction."""

from collections.abc import Callable

import numpy as np
import torch

from asr_adapters.arrays import Floats
from scorers.calibration.cross_validation import Numbers
from scorers.fitting.fitting_context import FittingContext
from scorers.fitting.spans.word_states import load_class_states, load_error_states
from scorers.fitting.trainers import convert_to_float16, train_network
from scorers.models.weight_files import Arrays
from scorers.text.screening.word_classes import WordClass

_SCALING_ROW_STEP = 10
# The composed sentences are few and each occurs many times. A linear head on noisy inputs cannot
# memorize them.
_INPUT_DROPOUT = 0.3


def _fit_softmax_head(states: Floats, labels: Numbers, class_count: int, dropout: float) -> Arrays:
    center = states[::_SCALING_ROW_STEP].astype(np.float32).mean(axis=0)
    rng = np.random.default_rng(0)

    def compute_loss(
        forward: Callable[[Floats], torch.Tensor], batch_indexes: Numbers
    ) -> torch.Tensor:
        rows = states[batch_indexes].astype(np.float32) - center
        rows *= (rng.random(rows.shape, np.float32) >= dropout) / np.float32(1 - dropout)
        return torch.nn.functional.cross_entropy(
            forward(rows + center), torch.from_numpy(labels[batch_indexes].astype(np.int64))
        )

    return convert_to_float16(
        train_network(
            states[::_SCALING_ROW_STEP],
            [(1, class_count)],
            compute_loss,
            len(states),
            epochs=4,
            batch_size=256,
            weight_decay=1.0,
        )
    )


def fit_word_classifier(context: FittingContext) -> Arrays:
    return _fit_softmax_head(*load_class_states(context), len(WordClass), _INPUT_DROPOUT)


def fit_error_detector(context: FittingContext) -> Arrays:
    """Fit a cheap stand-in for the error tagger, which is too slow for the reply path."""
    return _fit_softmax_head(*load_error_states(context), 2, _INPUT_DROPOUT / 3)
