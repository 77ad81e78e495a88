"""Splits a transcript into short, normalized spans for classification."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dialogue_flows.contracts import Language
from scorers.lexical.tokenization import filter_words, find_disfluencies, tokenize

# An ellipsis is a pause, which does not end a sentence.
_SENTENCE_END_PATTERN = re.compile(r"(?<!\.)\.(?!\.)|[!?;\n。！？]")
_MAX_WINDOW_WORDS = 18
_SLIDING_WINDOW_WORDS = 10
_SLIDING_STRIDE_WORDS = 4
_MIN_CLAUSE_WORDS = 3


def normalize_words(text: str, language: Language) -> list[str]:
    """Return the lowercase words of `text` without fillers, repetitions and false starts."""
    words = filter_words(tokenize(text, language))
    disfluent_indices = find_disfluencies(words, language)
    return [word for index, word in enumerate(words) if index not in disfluent_indices]


def normalize_text(text: str, language: Language) -> str:
    return " ".join(normalize_words(text, language))


def split_windows(text: str, language: Language) -> list[str]:
    """Return the distinct sentences, clauses and pairs of short sentences of `text`.

    Boundaries are computed from the left, so the windows of a growing text are mostly unchanged.
    """
    sentences = [
        words
        for sentence in _SENTENCE_END_PATTERN.split(text)
        if (words := normalize_words(sentence, language))
    ]
    windows = [window for words in sentences for window in _split_sentence(words, language)]
    # A recognizer ends a sentence at any long pause, as in "My father. Hit me."
    windows += [
        first + second
        for first, second in pairwise(sentences)
        if len(first) + len(second) <= _MAX_WINDOW_WORDS
    ]
    return list(dict.fromkeys(" ".join(window) for window in windows))


def _split_sentence(words: list[str], language: Language) -> Iterator[Sequence[str]]:
    if len(words) <= _MAX_WINDOW_WORDS:
        yield words
    clauses: list[list[str]] = [[]]
    for word in words:
        if word in language.clause_openers and len(clauses[-1]) >= _MIN_CLAUSE_WORDS:
            clauses.append([])
        clauses[-1].append(word)
    for clause in clauses:
        if len(clause) <= _MAX_WINDOW_WORDS:
            yield clause
        if len(clause) > _SLIDING_WINDOW_WORDS + _SLIDING_STRIDE_WORDS:
            last_start = len(clause) - _SLIDING_WINDOW_WORDS
            for start in (*range(0, last_start, _SLIDING_STRIDE_WORDS), last_start):
                yield clause[start : start + _SLIDING_WINDOW_WORDS]
