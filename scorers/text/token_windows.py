"""Splits original tokens into fixed-length windows, ignoring answer boundaries.

A level computed from these is independent of the number of prompts and of answer length.
"""

from collections.abc import Sequence

from scorers.lexical.tokenization import filter_words

WINDOW_WORD_COUNT = 50

# The training interviews were recorded in Japan; place names must not predict the level.
_PLACE_NAME_REPLACEMENTS = dict.fromkeys(
    "japan america australia canada china england france germany india italy korea mexico spain "
    "brazil finland sweden thailand vietnam turkey poland egypt hawaii tokyo osaka kyoto yokohama "
    "hokkaido okinawa nagoya kobe chiba saitama kanagawa shinjuku shibuya".split(),
    "london",
) | {"japanese": "french", "yen": "dollars"}


def mask_place_names(words: Sequence[str]) -> list[str]:
    return [_PLACE_NAME_REPLACEMENTS.get(word, word) for word in words]


def split_into_windows(tokens: Sequence[str]) -> list[tuple[str, int]]:
    """Return each window's text and count of new words. The last overlaps its predecessor to be full
    length.
    """
    words = mask_place_names(filter_words(tokens))
    windows = []
    for start in range(0, len(words), WINDOW_WORD_COUNT):
        end = min(start + WINDOW_WORD_COUNT, len(words))
        window_words = words[max(0, end - WINDOW_WORD_COUNT) : end]
        cased_words = (
            word.capitalize() if word.split("'")[0] == "i" else word for word in window_words
        )
        windows.append((" ".join(cased_words), end - start))
    return windows
