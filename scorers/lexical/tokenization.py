"""Tokenization that is invariant to the source of a transcript.

Recognizers and transcribers differ in case, punctuation, number formats and retained disfluencies.
None of these may affect a level, so they are normalized before text features are computed.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from dialogue_flows.contracts import Language
from scorers.lexical.word_frequency import get_zipf_frequency, has_frequencies

FILLER = "um"
PAUSE = "..."
DISFLUENCY_MARKERS = (FILLER, PAUSE)
LONG_PAUSE_S = 2.0

_TOKEN_PATTERN = re.compile(r"\.{2,}|…|[^\W_]+(?:['’][^\W_]+)*")
_SPELLED_OUT_PATTERN = re.compile(r"\b[A-HJ-Z](?: [A-Z]\b(?!['’]))+")
_MAX_REPEAT_WORDS = 5
_FALSE_START_ZIPF_THRESHOLD = 5
_ENGLISH_SUFFIXES = ("ing", "ed", "ly", "s")


class Token(NamedTuple):
    """A token, and the index of the word that it comes from."""

    text: str
    word_index: int

    @property
    def is_word(self) -> bool:
        return self.text not in DISFLUENCY_MARKERS


def is_filler(token: str, language: Language) -> bool:
    return bool(re.fullmatch(language.fillers, token))


def join_spelled_out(text: str) -> str:
    """Join spelled-out letters in `text`, so that "T V" becomes "TV"."""
    return _SPELLED_OUT_PATTERN.sub(lambda letters: letters[0].replace(" ", ""), text)


def tokenize(text: str, language: Language) -> list[str]:
    """Split `text` into lowercase words and `FILLER` and `PAUSE` markers."""
    tokens = []
    for token in _TOKEN_PATTERN.findall(join_spelled_out(text).lower().replace("’", "'")):
        if token[0] in ".…":
            tokens.append(PAUSE)
        else:
            tokens += (
                [FILLER]
                if token == FILLER or is_filler(token, language)
                else language.same_as.get(token, token).split()
            )
    return tokens


def tokenize_words(words: Iterable[tuple[str, int]], language: Language) -> list[Token]:
    """Return what `tokenize` gives for the joined `words`, which are (text, index) pairs."""
    pairs = [(piece, index) for text, index in words for piece in text.split()]
    # Joining spelled-out letters only removes spaces, so offsets without spaces stay valid.
    end_offsets = list(accumulate(len(text) for text, _ in pairs))
    tokens = []
    offset = 0
    for piece in join_spelled_out(" ".join(text for text, _ in pairs)).split():
        word_index = pairs[bisect_right(end_offsets, offset)][1]
        tokens += [Token(text, word_index) for text in tokenize(piece, language)]
        offset += len(piece)
    return tokens


def filter_words(tokens: Iterable[str]) -> list[str]:
    return [token for token in tokens if token not in DISFLUENCY_MARKERS]


def mask_word_stem(word: str) -> str:
    """Replace the stem of an English `word` by a wildcard, so that "walking" becomes "*ing"."""
    return "*" + next((suffix for suffix in _ENGLISH_SUFFIXES if word.endswith(suffix)), "")


def find_disfluencies(tokens: Sequence[str], language: Language) -> set[int]:
    """Return the indices in `tokens` of immediate repetitions and of false starts of the next word."""
    word_indices = [index for index, token in enumerate(tokens) if token not in DISFLUENCY_MARKERS]
    words = [tokens[index] for index in word_indices]
    disfluent_indices: set[int] = set()
    for index, word in enumerate(words[:-1]):
        if (
            words[index + 1].startswith(word)
            and get_zipf_frequency(word, language.code) < _FALSE_START_ZIPF_THRESHOLD
            and has_frequencies(language.code)
        ):
            disfluent_indices.add(word_indices[index])
        for size in range(1, _MAX_REPEAT_WORDS + 1):
            if words[index : index + size] == words[index + size : index + 2 * size]:
                disfluent_indices.update(word_indices[index : index + size])
    return disfluent_indices
