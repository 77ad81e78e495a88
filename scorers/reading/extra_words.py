"""Tells repeats, self-corrections and sounding out from insertions, as a running record does.

It uses only times and spelling, so it serves any language.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import fuzz

from scorers.reading.spelling_groups import extract_letters
from scorers.schemas.results import Miscue, ScoredWord

_REREADING_COST = 0.4
_REPEAT_SCORE = 1.0
_SIMILAR_WORD_SCORE = 0.5
_FRAGMENT_SCORE = 0.3
# An unlike word is an attempt only if the words around it are read again.
_UNLIKE_WORD_SCORE = 0.01
_MIN_SIMILARITY = 55
_MIN_FRAGMENT_SIMILARITY = 65
_MAX_ENDING_LETTERS = 2
_MAX_REREAD_WORDS = 40


class _Label(NamedTuple):
    miscue: Miscue
    text_index: int


class _Path(NamedTuple):
    score: float
    labels: tuple[_Label, ...]


def _get_midpoint_s(word: ScoredWord) -> float:
    return ((word.start or 0) + (word.end or 0)) / 2


def _is_fragment(extra_word: ScoredWord, word: ScoredWord, is_continuation: bool) -> bool:
    said, expected = extract_letters(extra_word.text), extract_letters(word.text)
    if extra_word.text.count("-") > word.text.count("-") and said[:1] == expected[:1]:
        return True
    if len(said) >= len(expected):
        return False
    if is_continuation:
        return fuzz.partial_ratio(said, expected) >= _MIN_FRAGMENT_SIMILARITY
    # A word without its ending is an attempt at the whole word.
    is_short = len(said) <= _MAX_ENDING_LETTERS or len(expected) - len(said) > _MAX_ENDING_LETTERS
    return is_short and fuzz.ratio(said, expected[: len(said)]) >= _MIN_FRAGMENT_SIMILARITY


def _iter_attempts(
    extra_word: ScoredWord, word: ScoredWord, is_before: bool, is_continuation: bool
) -> Iterator[tuple[Miscue, float, int]]:
    """Yield each way to take `extra_word` as an attempt at `word`, its score and the words passed."""
    said, expected = extract_letters(extra_word.text), extract_letters(word.text)
    if _is_fragment(extra_word, word, is_continuation):
        yield "sounding_out", _REPEAT_SCORE if said == expected else _FRAGMENT_SCORE, 0
    if said == expected:
        yield "repeat", _REPEAT_SCORE, 1
        return
    is_similar = fuzz.ratio(said, expected) >= _MIN_SIMILARITY
    score = _SIMILAR_WORD_SCORE if is_similar else _UNLIKE_WORD_SCORE
    if not is_before:
        yield "repeat", score, 1
    else:
        yield "sounding_out" if word.miscue else "self_correction", score, 1


def _label_run(
    words: Sequence[ScoredWord], run: Sequence[ScoredWord], next_index: int
) -> tuple[_Label, ...]:
    """Explain the `run` of extra words that precedes the word at `next_index`.

    The state is the index of the word that the reader is at. It starts and ends at `next_index`,
    and going back has a cost.
    """
    paths = {next_index: _Path(0, ())}
    for extra_word in run:
        candidates: list[tuple[int, _Path]] = []
        for position, (score, labels) in paths.items():
            if position == next_index:
                insertion = _Label("insertion", next_index)
                candidates.append((position, _Path(score, (*labels, insertion))))
            first_index = max(0, next_index - len(run))
            for index in range(first_index, min(position + 1, len(words))):
                is_continuation = labels[-1:] == (_Label("sounding_out", index),)
                for miscue, gain, step in _iter_attempts(
                    extra_word, words[index], index >= next_index, is_continuation
                ):
                    if gain == _UNLIKE_WORD_SCORE and labels and labels[-1].miscue != "repeat":
                        continue
                    total = score + gain - _REREADING_COST * (index < position)
                    candidates.append(
                        (index + step, _Path(total, (*labels, _Label(miscue, index))))
                    )
        paths = {}
        for position, path in candidates:
            if position not in paths or path.score > paths[position].score:
                paths[position] = path
    final_paths = [
        _Path(path.score - _REREADING_COST * (position > next_index), path.labels)
        for position, path in paths.items()
        if position >= next_index
    ]
    return max(final_paths, key=lambda path: path.score).labels


def label_extra_words(
    words: Sequence[ScoredWord], extra_words: Sequence[ScoredWord]
) -> list[ScoredWord]:
    """Return the time-ordered `extra_words` with a `miscue`, and a `text_index` into `words`."""

    def find_next_index(extra_word: ScoredWord) -> int:
        return max(
            (
                index + 1
                for index, word in enumerate(words)
                if word.start is not None and _get_midpoint_s(word) < _get_midpoint_s(extra_word)
            ),
            default=0,
        )

    labeled_words = []
    for next_index, group in groupby(extra_words, find_next_index):
        run = list(group)
        labels: Sequence[_Label] = [_Label("insertion", next_index)] * len(run)
        # The search is cubic in the length of a run, and so long a run is other speech.
        if len(run) <= _MAX_REREAD_WORDS:
            labels = _label_run(words, run, next_index)
        labeled_words += [
            word.model_copy(update=label._asdict()) for word, label in zip(run, labels, strict=True)
        ]
    return labeled_words
