"""Simulates what typing and speech recognition do to a human transcript."""

import re
from collections import defaultdict
from functools import cache

from numpy.random import Generator
from wordfreq import top_n_list

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.fitting.datasets.nict_jle import strip_tags
from scorers.lexical.tokenization import FILLER, PAUSE

_REPAIR_PATTERN = re.compile(r"<(R|SC)\??>.*?</\1\??>", re.DOTALL)
_MARKER_PATTERN = re.compile(rf"\b{FILLER}\b[.,?]?|{re.escape(PAUSE)}")
_SUBSTITUTE_COUNT = 4000
_DELETION_FRACTION = 0.35


def remove_repairs(tagged_answer: str) -> str:
    """Return a NICT JLE answer as plain text, without its repetitions and self-corrections."""
    return strip_tags(_REPAIR_PATTERN.sub("", tagged_answer))


def simulate_typing(tagged_answer: str) -> str:
    """Return a NICT JLE answer as plain text, without repairs, fillers and pauses."""
    return " ".join(_MARKER_PATTERN.sub("", remove_repairs(tagged_answer)).split()).lstrip(".,? ")


def _get_shape(word: str) -> tuple[str, int]:
    return word[0].lower(), len(word) // 2


@cache
def _group_substitutes() -> dict[tuple[str, int], list[str]]:
    groups = defaultdict(list)
    for word in filter(str.isalpha, top_n_list(ENGLISH_CODE, _SUBSTITUTE_COUNT)):
        groups[_get_shape(word)].append(word)
    return dict(groups)


def add_recognition_errors(text: str, error_rate: float, rng: Generator) -> str:
    """Delete or substitute `error_rate` of the words. A substitute has a similar onset and length."""
    words = []
    for word in text.split():
        if _MARKER_PATTERN.fullmatch(word) or rng.random() >= error_rate:
            words.append(word)
        elif rng.random() >= _DELETION_FRACTION:
            substitutes = _group_substitutes().get(_get_shape(word), [word])
            # The list is in order of frequency, and a recognizer prefers frequent words.
            words.append(substitutes[int(len(substitutes) * rng.random() ** 3)])
    return " ".join(words)
