"""Standard errors of the dimension scores. The values are conservative assumptions.

As for the level, each error has a constant per-speaker term and a term that decreases with word
count.
"""

import math

from scorers.schemas.results import Dimension

_Z_90 = 1.645
# Per dimension, in points: (per-speaker error, sampling error at 100 words).
_ERROR_TERMS: dict[Dimension, tuple[float, float]] = {
    "fluency": (6, 3), "pronunciation": (6, 3), "prosody": (6, 3), "vocabulary": (8, 22),
    "grammar": (8, 22), "task": (8, 12), "interaction": (10, 12),
}  # fmt: skip


def estimate_standard_error(dimension: Dimension, word_count: int) -> float:
    speaker_error, error_at_100_words = _ERROR_TERMS[dimension]
    return math.sqrt(speaker_error**2 + error_at_100_words**2 * 100 / max(word_count, 5))


def is_significant_change(change: float, *errors: float) -> bool:
    """Return whether the 90% confidence interval of `change` excludes zero."""
    return abs(change) > _Z_90 * math.hypot(*errors)
