"""Pairs groups of reference words with groups of recognized words, by their letters.

A group has several words where the recognizer splits or joins a compound, or where one side has a
number in words. Runs of identical words are anchors, and the gaps between them are aligned by
dynamic programming.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from rapidfuzz.distance import Indel, Levenshtein

from scorers.lexical.number_words import join_forms, merge_forms
from scorers.lexical.written_forms import list_spoken_forms

# The accepted letter sequences of a word, most common first.
Spellings = tuple[str, ...]

_MIN_ANCHOR_WORDS = 2
_MAX_GROUP_WORDS = 9
_MIN_LETTERS_PER_WORD = 4
_MAX_JOINED_EDIT_FRACTION = 0.5
# Costs are in letter edits.
_GAP_COST = 0.5
_GAP_COST_PER_LETTER = 0.6
_GROUPED_WORD_COST = 0.6


@dataclass(frozen=True)
class Group:
    """Either range may be empty. `expected` and `actual` are the closest spellings of each."""

    reference: range
    hypothesis: range
    expected: str
    actual: str


def extract_letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def list_spellings(words: Sequence[str], language_code: str) -> list[Spellings]:
    spellings = []
    for word, forms in zip(words, list_spoken_forms(words, language_code), strict=True):
        # Digits are few, so they would seem close to any short word.
        is_numeral = forms and any(map(str.isdecimal, word))
        texts = forms if is_numeral else (*forms, word)
        spellings.append(merge_forms(extract_letters(text) or text for text in texts))
    return spellings


class _GapAligner:
    def __init__(self, reference: Sequence[Spellings], hypothesis: Sequence[Spellings]) -> None:
        self._reference = reference
        self._hypothesis = hypothesis
        self._join_spellings = cache(_join_spellings)

    def create_group(self, reference: range, hypothesis: range) -> tuple[float, Group]:
        """Return the cost of pairing the ranges, and their group."""
        expected, actual = min(
            product(
                self._join_spellings(*(self._reference[index] for index in reference)),
                self._join_spellings(*(self._hypothesis[index] for index in hypothesis)),
            ),
            key=lambda pair: Levenshtein.distance(*pair),
        )
        cost = _GAP_COST + _GAP_COST_PER_LETTER * len(expected + actual)
        if reference and hypothesis:
            distance = Levenshtein.distance(expected, actual)
            # Otherwise a misread word would hide the omission of its neighbor.
            is_unrelated = len(reference) > 1 and distance > _MAX_JOINED_EDIT_FRACTION * len(
                expected
            )
            cost = math.inf if is_unrelated else min(cost, distance)
            cost += _GROUPED_WORD_COST * (len(reference) + len(hypothesis) - 2)
        return cost, Group(reference, hypothesis, expected, actual)

    def _iter_group_sizes(self, row: int, column: int) -> Iterator[tuple[int, int]]:
        """Yield the word counts of the groups that may end before `row` and `column`."""
        yield from ((1, 0), (0, 1), (1, 1), (2, 2))
        if row and column:
            for size in range(2, _get_max_group_size(self._reference[row - 1]) + 1):
                yield 1, size
            for size in range(2, _get_max_group_size(self._hypothesis[column - 1]) + 1):
                yield size, 1

    def align_gap(self, rows: range, columns: range) -> list[Group]:
        costs = {(rows.start, columns.start): 0.0}
        last_groups: dict[tuple[int, int], Group] = {}
        cells = product(range(rows.start, rows.stop + 1), range(columns.start, columns.stop + 1))
        for cell in cells:
            row, column = cell
            for row_count, column_count in self._iter_group_sizes(row, column):
                source = (row - row_count, column - column_count)
                if source in costs:
                    cost, group = self.create_group(range(source[0], row), range(source[1], column))
                    if cell not in costs or costs[source] + cost < costs[cell]:
                        costs[cell] = costs[source] + cost
                        last_groups[cell] = group
        groups = []
        cell = (rows.stop, columns.stop)
        while cell in last_groups:
            groups.append(group := last_groups[cell])
            cell = (group.reference.start, group.hypothesis.start)
        return groups[::-1]


def _join_spellings(*words: Spellings) -> Spellings:
    if len(words) == 1:
        return words[0]
    return tuple(form.replace(" ", "") for form in join_forms(*words)) or ("",)


def _get_max_group_size(spellings: Spellings) -> int:
    return min(_MAX_GROUP_WORDS, 2 + len(spellings[0]) // _MIN_LETTERS_PER_WORD)


def group_words(reference: Sequence[Spellings], hypothesis: Sequence[Spellings]) -> list[Group]:
    """Return groups that cover both sequences, in order."""
    aligner = _GapAligner(reference, hypothesis)
    groups: list[Group] = []
    row = 0
    column = 0
    # The last block is empty, and marks the end of both sequences.
    for first_row, first_column, size in Indel.editops(reference, hypothesis).as_matching_blocks():
        if 0 < size < _MIN_ANCHOR_WORDS:
            continue
        groups += aligner.align_gap(range(row, first_row), range(column, first_column))
        row = first_row + size
        column = first_column + size
        groups += [
            aligner.create_group(range(index, index + 1), range(other, other + 1))[1]
            for index, other in zip(range(first_row, row), range(first_column, column), strict=True)
        ]
    return groups
