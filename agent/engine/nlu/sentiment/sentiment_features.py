"""Features of a normalized window, and the linear risk models that are shipped for them."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from asr_adapters.arrays import Floats
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder

WEIGHTS_FILE = files("agent.engine.nlu.sentiment") / "sentiment_weights.npz"
# Increment after any change to the features, and refit with `sentiment_fitting`.
FEATURE_VERSION = 1

_BUCKET_COUNT = 4096
_LEXICAL_SCALE = 0.2
_MAX_CLASS_DISTANCE_WORDS = 4
_VERIFIER_HYPOTHESIS = "Something terrible happened to me."


class RiskLogits(NamedTuple):
    """`bad_news` is the logit of "sad" or "danger"."""

    danger: float
    bad_news: float


@dataclass(frozen=True)
class RiskModel:
    """Two logistic regressions, in the order of the fields of `RiskLogits`."""

    weights: Floats
    intercepts: Floats

    def predict_logits(self, features: Floats) -> RiskLogits:
        return RiskLogits(*map(float, self.weights @ features + self.intercepts))


def load_risk_model(name: str) -> RiskModel | None:
    """Return the shipped model called `name`, or None if there is none."""
    with WEIGHTS_FILE.open("rb") as file, np.load(file) as arrays:
        if name not in arrays:
            return None
        return RiskModel(arrays[name][:, :-1], arrays[name][:, -1])


def get_model_name(*encoders: TextEncoder | EntailmentModel) -> str:
    """Return the key in `WEIGHTS_FILE` of the model that was fitted on the output of `encoders`."""
    return f"{zlib.crc32(repr([encoder.signature for encoder in encoders]).encode()):08x}"


class WindowFeatureExtractor:
    def __init__(self, encoder: TextEncoder, word_classes: Mapping[str, str]) -> None:
        self._encoder = encoder
        self._patterns = {name: re.compile(pattern) for name, pattern in word_classes.items()}
        self._get_class = lru_cache(maxsize=16384)(self._match_class)

    def find_classes(self, window: str) -> set[str]:
        return {name for word in window.split() if (name := self._get_class(word))}

    def extract_features(self, window: str) -> Floats:
        """Return the unit embedding of `window`, followed by its lexical features."""
        embedding = self._encoder.embed(window)
        lexical_features = self._hash_lexical_features(window.split())
        return np.concatenate([embedding / np.linalg.norm(embedding), lexical_features])

    def extract_verifier_features(self, window: str, entailment: EntailmentModel) -> Floats:
        """Append the mean hidden state of the entailment model, which separates more than its output."""
        state = entailment.embed_pair(window, _VERIFIER_HYPOTHESIS)
        return np.concatenate([self.extract_features(window), state])

    def _match_class(self, word: str) -> str | None:
        return next(
            (name for name, pattern in self._patterns.items() if pattern.fullmatch(word)), None
        )

    def _hash_lexical_features(self, words: Sequence[str]) -> Floats:
        """Return hashed indicators of words, bigrams, and ordered pairs and triples of word classes.

        They supply the word order and roles that a mean embedding loses.
        """
        class_by_index = {
            index: name.upper()
            for index, word in enumerate(words)
            if (name := self._get_class(word))
        }
        symbols = [class_by_index.get(index, word) for index, word in enumerate(words)]
        features = {*words, *symbols}
        features.update(map(" ".join, pairwise(words)), map(" ".join, pairwise(symbols)))
        for size in (2, 3):
            features.update(
                ">".join(class_by_index[index] for index in indices)
                for indices in combinations(class_by_index, size)
                if indices[-1] - indices[0] <= _MAX_CLASS_DISTANCE_WORDS
            )
        vector = np.zeros(_BUCKET_COUNT, np.float32)
        # The built-in `hash` is salted per process, so stored weights cannot use it.
        buckets = [zlib.crc32(feature.encode()) % _BUCKET_COUNT for feature in features]
        vector[buckets] = _LEXICAL_SCALE
        return vector
