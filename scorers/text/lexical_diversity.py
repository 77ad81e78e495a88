"""Lexical diversity features that are independent of the amount of speech."""

from collections.abc import Sequence

import numpy as np

from scorers.lexical.tokenization import filter_words
from scorers.lexical.word_frequency import get_zipf_frequency, has_frequencies
from scorers.text.token_windows import mask_place_names

_WINDOW_WORDS = 40
# Words with a Zipf frequency above this are function words.
FUNCTION_WORD_ZIPF = 5.9
# Words below this are outside the roughly 2,000 most common words.
_LESS_COMMON_ZIPF = 4.7


def compute_diversity_features(
    tokens: Sequence[str], language_code: str
) -> dict[str, float | None]:
    """Return type-based features of `tokens`, each averaged over windows of `_WINDOW_WORDS` words."""
    words = mask_place_names(filter_words(tokens))
    window_size = min(_WINDOW_WORDS, len(words))
    windows = [
        set(words[start : start + window_size])
        for start in range(0, len(words) - window_size + 1, 2)
    ]
    types = [word for window in windows for word in window]
    frequencies = np.array([get_zipf_frequency(word, language_code) for word in types])
    return {
        "word_variety": len(types) / len(windows) / window_size,
        "less_common_share": float(np.sum(frequencies < _LESS_COMMON_ZIPF))
        / len(windows)
        / window_size
        if has_frequencies(language_code)
        else None,
        "long_word_share": sum(len(word) >= 7 for word in types) / len(windows) / window_size,
    }
