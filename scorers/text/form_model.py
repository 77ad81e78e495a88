"""Runs the form encoder on windows of tokens, and applies the heads that read each word's state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import softmax

from asr_adapters.arrays import Floats
from scorers.models import neural_network, weight_files
from scorers.models.text_encoders import TextEncoder
from scorers.models.weight_files import Arrays
from scorers.text.token_windows import split_into_windows


@dataclass(frozen=True)
class FormAnalysis:
    """Means over windows, and per-word `WordClass` probabilities and level predictions."""

    embedding: Floats
    error_probability: float
    usage_level: float
    class_probabilities: Floats
    word_levels: Floats


def predict_error_probability(detector: Arrays, states: Floats) -> float:
    """Return the mean probability that a word needs a correction, given the words' `states`."""
    return float(softmax(neural_network.predict(detector, states), axis=1)[:, 1].mean())


class FormModel:
    def __init__(self, arrays: Arrays, encoder: TextEncoder) -> None:
        self._error_detector = weight_files.extract_arrays(arrays, "errors")
        self._classifier = weight_files.extract_arrays(arrays, "word_classes")
        self._usage_network = weight_files.extract_arrays(arrays, "usage")
        self._encoder = encoder
        # An interview's earlier answers are analyzed again after every turn.
        self._analyze_window = lru_cache(maxsize=4096)(self._compute_window_analysis)

    def analyze_tokens(self, tokens: Sequence[str]) -> FormAnalysis:
        """`tokens` must contain a word."""
        texts, word_counts = zip(*split_into_windows(tokens), strict=True)
        windows = [self._analyze_window(text) for text in texts]

        def concatenate_new_rows(rows_by_window: Iterable[Floats]) -> Floats:
            pairs = zip(rows_by_window, word_counts, strict=True)
            return np.concatenate([rows[-word_count:] for rows, word_count in pairs])

        return FormAnalysis(
            np.average([window.embedding for window in windows], axis=0, weights=word_counts),
            float(
                np.average([window.error_probability for window in windows], weights=word_counts)
            ),
            float(np.average([window.usage_level for window in windows], weights=word_counts)),
            concatenate_new_rows(window.class_probabilities for window in windows),
            concatenate_new_rows(window.word_levels for window in windows),
        )

    def _compute_window_analysis(self, text: str) -> FormAnalysis:
        states = self._encoder.encode_words(text.split())
        word_levels = neural_network.predict(self._usage_network, states).ravel()
        return FormAnalysis(
            states.mean(axis=0),
            predict_error_probability(self._error_detector, states),
            float(word_levels.mean()),
            softmax(neural_network.predict(self._classifier, states), axis=1),
            word_levels,
        )
