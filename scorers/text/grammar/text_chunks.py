"""Splits a transcript into the short, normalized chunks that the error tagger reads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dialogue_flows.contracts import load_english
from scorers.lexical import tokenization
from scorers.lexical.pronunciation_dictionary import normalize_word

_TARGET_CHUNK_WORDS = 40
_MAX_CHUNK_WORDS = 80
_MAX_CONTEXT_WORDS = 16
_MAX_WORD_LENGTH = 24
_CONTEXT_SEPARATOR = "|"


@dataclass(frozen=True)
class TextChunk:
    """A few sentences. `positions` holds each word's index in the answer.

    `context` is the end of the question or of the previous chunk, which often decides the tense.
    """

    context: tuple[str, ...]
    words: tuple[str, ...]
    positions: tuple[int, ...]


def ends_sentence(word: str) -> bool:
    return word.endswith((".", "?", "!")) and not word.endswith(tokenization.PAUSE)


def split_into_chunks(raw_words: Sequence[str], question: str = "") -> Iterator[TextChunk]:
    """Omit fillers, pauses and repetitions. The word before each omission ends in "..."."""
    tokens = [
        tokenization.FILLER if not word or tokenization.is_filler(word, load_english()) else word
        for word in (normalize_word(raw_word)[:_MAX_WORD_LENGTH] for raw_word in raw_words)
    ]
    disfluent_indices = tokenization.find_disfluencies(tokens, load_english())
    context = [word[:_MAX_WORD_LENGTH] for word in question.split()]
    words: list[str] = []
    positions: list[int] = []
    starts_sentence = True
    for index, token in enumerate(tokens):
        if token == tokenization.FILLER or index in disfluent_indices:
            if words and words[-1][-1] not in ".?!":
                words[-1] = words[-1].removesuffix(",") + tokenization.PAUSE
            continue
        raw_word = raw_words[index].replace("’", "'").rstrip("\"”')")
        word = re.sub(r"^\W+|\W+$", "", raw_word)[:_MAX_WORD_LENGTH] or token
        word = word if word.isascii() else "something"
        if starts_sentence or token.split("'")[0] == "i":
            word = word[0].upper() + word[1:]
        starts_sentence = ends_sentence(raw_word)
        words.append(word + (raw_word[-1] if starts_sentence or raw_word.endswith(",") else ""))
        positions.append(index)
        if len(words) >= (_TARGET_CHUNK_WORDS if starts_sentence else _MAX_CHUNK_WORDS):
            yield _create_chunk(context, words, positions)
            context, words, positions = words, [], []
    if words:
        yield _create_chunk(context, words, positions)


def _create_chunk(context: list[str], words: list[str], positions: list[int]) -> TextChunk:
    return TextChunk(
        (*context[-_MAX_CONTEXT_WORDS:], _CONTEXT_SEPARATOR), tuple(words), tuple(positions)
    )
