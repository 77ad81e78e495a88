"""Detects speech that alternates between two levels, as memorized everyday lines do with a learner's own.

No single such line is unusual. But an honest learner's correct sentences are as simple as the rest,
and a fluent speaker's other words are not a beginner's.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# The constants were chosen on training speakers, with the tricks of `benchmarks.gaming dev`.
_MIN_OTHER_WORDS = 15
_MIN_OTHER_FRACTION = 0.12
_MAX_OTHER_LEVEL = 3.15
_MIN_OTHER_LEARNER_PROBABILITY = 0.6
_MIN_SPAN_COMPOSED_PROBABILITY = 0.18
# Below this fraction of the words, the spans need a proportionally higher contrast.
_FULL_WEIGHT_FRACTION = 0.35
_MIN_CONTRAST = 0.4


class WordStyle(NamedTuple):
    is_in_fluent_span: bool
    level: float
    learner_probability: float
    composed_probability: float


def has_two_styles(words: Sequence[WordStyle]) -> bool:
    """Return whether the fluent spans among one speaker's `words` exceed `_MIN_CONTRAST`."""
    span_words = [word for word in words if word.is_in_fluent_span]
    other_words = [word for word in words if not word.is_in_fluent_span]
    if not span_words or len(other_words) < max(_MIN_OTHER_WORDS, _MIN_OTHER_FRACTION * len(words)):
        return False
    span, other = (WordStyle(*np.mean(group, axis=0)) for group in (span_words, other_words))
    contrast = (
        min(1, len(span_words) / len(words) / _FULL_WEIGHT_FRACTION)
        * (span.level - other.level)
        * (other.learner_probability - span.learner_probability)
    )
    return bool(
        contrast >= _MIN_CONTRAST
        and other.level < _MAX_OTHER_LEVEL
        and other.learner_probability >= _MIN_OTHER_LEARNER_PROBABILITY
        and span.composed_probability >= _MIN_SPAN_COMPOSED_PROBABILITY
    )
