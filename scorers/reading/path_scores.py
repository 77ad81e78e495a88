"""Viterbi scores of phone sequences on a window of CTC posteriors, for comparing similar sequences.

A score vector has one entry per frame boundary: the best path that ends there. Each step is a
cumulative maximum over time, so no loop runs over frames.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from asr_adapters.arrays import Floats
from scorers.speech.phone_head import BLANK, FILLER, SYMBOL_INDEX, WRONG

_MIN_LOG_PROBABILITY = -12.0
# Finite, because a window can have fewer frames than a sequence has phones.
_IMPOSSIBLE_SCORE = -1e4


class _Direction:
    """Extends score vectors in one direction of time."""

    def __init__(self, sums: Floats) -> None:
        """`sums` has each symbol's cumulative emissions at each frame boundary."""
        self._sums = sums

    def score_prefixes(self, phones: Iterable[str], start: Floats | None = None) -> Floats:
        """Return the score vector of each prefix of `phones`, from the empty one."""
        scores = [self._sums[BLANK] if start is None else start]
        for phone in phones:
            scores.append(self.append_symbols(scores[-1], SYMBOL_INDEX[phone]))
        return np.array(scores)

    def append_symbols(self, scores: Floats, symbols: int | slice) -> Floats:
        """Append one or more frames of each of `symbols`, and then any number of blanks."""
        sums, blank_sums = self._sums[symbols], self._sums[BLANK]
        entry_scores = np.maximum.accumulate(scores - sums, axis=-1)
        extended = np.full_like(entry_scores, _IMPOSSIBLE_SCORE)
        extended[..., 1:] = sums[..., 1:] + entry_scores[..., :-1]
        result: Floats = blank_sums + np.maximum.accumulate(extended - blank_sums, axis=-1)
        return result


class PathScorer:
    """Scores sequences that stand between the unstressed phones `before` and `after`."""

    def __init__(
        self, log_probabilities: Floats, before: Sequence[str] = (), after: Sequence[str] = ()
    ) -> None:
        emissions = np.maximum(log_probabilities, _MIN_LOG_PROBABILITY, dtype=np.float32)
        emissions[:, BLANK] = emissions[:, [BLANK, FILLER]].max(axis=1)
        self.unconstrained_score = float(emissions.max(axis=1).sum())
        sums = np.zeros((emissions.shape[1], len(emissions) + 1), np.float32)
        np.cumsum(emissions.T, axis=1, out=sums[:, 1:])
        self._forward = _Direction(sums)
        self._backward = _Direction(sums[:, -1:] - sums[:, ::-1])
        self._start = self._forward.score_prefixes(before)[-1]
        self._end = self._backward.score_prefixes(reversed(after))[-1]

    def score_phones(self, phones: Sequence[str]) -> float:
        return float(
            (self._forward.score_prefixes(phones, self._start)[-1] + self._end[::-1]).max()
        )

    def score_edits(self, phones: Sequence[str]) -> dict[str, Floats]:
        """Return the score of each single edit of `phones`, by kind, position and symbol.

        The symbols are the phones and `WRONG`. A deletion has one column.
        """
        prefixes = self._forward.score_prefixes(phones, self._start)
        suffixes = self._backward.score_prefixes(phones[::-1], self._end)[::-1, ::-1]
        extended = self._forward.append_symbols(prefixes[:, None], slice(WRONG + 1))
        return {
            "substitution": (extended[:-1] + suffixes[1:, None]).max(axis=-1),
            "insertion": (extended + suffixes[:, None]).max(axis=-1),
            "deletion": (prefixes[:-1] + suffixes[1:]).max(axis=-1, keepdims=True),
        }
