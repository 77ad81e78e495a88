"""Splits a turn into words without disfluencies, each with its character span in the turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise

from dialogue_flows.contracts import Language
from scorers.lexical.tokenization import FILLER, find_disfluencies, is_filler

_WORD_PATTERN = re.compile(r"([^\W_]+(?:['’][^\W_]+)*)(\W*)")
_MIN_SPELLING_SIMILARITY = 0.75
_MIN_FUZZY_MATCH_LENGTH = 4


@dataclass(frozen=True)
class Word:
    """A lowercase word. `start` includes its false starts, and `end` the punctuation after it."""

    text: str
    start: int
    end: int
    # The punctuation up to the next word, including that of the fillers in between.
    punctuation: str

    @property
    def is_sentence_end(self) -> bool:
        return _has_sentence_end(self.punctuation)

    @property
    def has_question_mark(self) -> bool:
        return "?" in self.punctuation

    @property
    def is_clause_end(self) -> bool:
        return any(mark in self.punctuation for mark in ".?!,;:…–—")


@dataclass(frozen=True)
class TokenizedTurn:
    text: str
    words: Sequence[Word]
    question: str
    question_tokens: Sequence[str]
    is_role_play: bool


def _has_sentence_end(punctuation: str) -> bool:
    return any(mark in punctuation.replace("...", "") for mark in ".?!")


def split_words(text: str, language: Language) -> list[Word]:
    matches = list(_WORD_PATTERN.finditer(text))
    tokens = [match[1].lower().replace("’", "'") for match in matches]
    tokens = [FILLER if is_filler(token, language) else token for token in tokens]
    # A word that ends one sentence and starts the next is no repetition: "Thank you. You speak fast."
    ends = [index for index, match in enumerate(matches, 1) if _has_sentence_end(match[2])]
    disfluent_indices = {
        start + index
        for start, end in pairwise([0, *ends, len(tokens)])
        for index in find_disfluencies(tokens[start:end], language)
    }
    words: list[Word] = []
    start: int | None = None
    for index, (token, match) in enumerate(zip(tokens, matches, strict=True)):
        punctuation = match[2].strip()
        if token == FILLER:
            if words and start is None:
                words[-1] = replace(words[-1], punctuation=f"{words[-1].punctuation} {punctuation}")
            continue
        start = match.start() if start is None else start
        if index not in disfluent_indices:
            end = match.end(1) + len(match[2].rstrip())
            words.append(Word(token, start, end, punctuation))
            start = None
    return words


def split_sentences(words: Sequence[Word]) -> list[Sequence[Word]]:
    ends = [index for index, word in enumerate(words[:-1], 1) if word.is_sentence_end]
    return [words[start:end] for start, end in pairwise([0, *ends, len(words)])]


def list_tokens(words: Sequence[Word]) -> list[str]:
    return [word.text for word in words]


def join_tokens(words: Sequence[Word]) -> str:
    return " ".join(list_tokens(words))


def match_spelling(token: str, vocabulary: Sequence[str]) -> str | None:
    """Return the word of `vocabulary` that `token` is, or is a misspelling of."""
    if token in vocabulary:
        return token
    if len(token) < _MIN_FUZZY_MATCH_LENGTH:
        return None
    return next(iter(get_close_matches(token, vocabulary, 1, _MIN_SPELLING_SIMILARITY)), None)
