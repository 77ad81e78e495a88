"""Finds spans that follow another text with small changes, which exact n-grams miss."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# The most words that two consecutive matching bigrams may be apart, in either text.
_MAX_STEP = 5
# Bounds the cost of a text that repeats a bigram many times.
_MAX_POSITIONS_PER_BIGRAM = 12
# A question that is said back changes person.
_FIRST_PERSON_FORMS = {"you": "i", "me": "i", "your": "my", "are": "am", "yourself": "myself"}


class _Chain(NamedTuple):
    matched_word_count: int
    start: int


def find_near_copies(
    words: Sequence[str], source: Sequence[str], min_matched_words: int, within_words: bool = False
) -> set[int]:
    """Return the indices of `words` in spans that share `min_matched_words` with `source`, in order.

    With `within_words`, a span may also copy an earlier part of `words`.
    """
    text = [_FIRST_PERSON_FORMS.get(word, word) for word in (*source, "", *words)]
    offset = len(source) + 1
    positions: dict[tuple[str, str], deque[int]] = defaultdict(
        lambda: deque(maxlen=_MAX_POSITIONS_PER_BIGRAM)
    )
    # For each recent bigram of `words`, the best chain that ends at each position that it matches.
    recent_chains: deque[dict[int, _Chain]] = deque(maxlen=_MAX_STEP)
    chain_ends: dict[int, int] = {}
    for index, bigram in enumerate(pairwise(text)):
        if index >= offset:
            chains = {}
            for position in positions[bigram]:
                extensions = (
                    _Chain(
                        chain.matched_word_count + min(step, position - previous, 2), chain.start
                    )
                    for step, earlier_chains in enumerate(reversed(recent_chains), 1)
                    for previous, chain in earlier_chains.items()
                    # A span cannot be its own source, as a list of parallel clauses would be.
                    if 0 < position - previous <= _MAX_STEP and position < chain.start
                )
                chain = chains[position] = max(extensions, default=_Chain(2, index))
                if chain.matched_word_count >= min_matched_words:
                    chain_ends[chain.start] = index + 2
            recent_chains.append(chains)
        if index < offset or within_words:
            positions[bigram].append(index)
    return {index - offset for start, end in chain_ends.items() for index in range(start, end)}
