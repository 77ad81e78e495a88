"""Labels a sequence from per-word scores, with a cost for each change of label."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from asr_adapters.arrays import Floats


def decode_labels(scores: Floats, switch_costs: Sequence[float]) -> list[int]:
    """Return the column of `scores` for each row that maximizes the total score.

    `switch_costs[index]` is subtracted if the label changes before the row at `index`. It has one
    more entry than `scores` has rows, because the path starts and ends in column 0.
    """
    columns = np.arange(scores.shape[1])
    totals = np.where(columns == 0, 0.0, -np.inf)
    back_pointers = []
    for row, cost in zip(scores, switch_costs[:-1], strict=True):
        switched_total = totals.max() - cost
        back_pointers.append(np.where(totals >= switched_total, columns, totals.argmax()))
        totals = np.maximum(totals, switched_total) + row
    label = int(np.argmax(totals - switch_costs[-1] * (columns != 0)))
    labels = []
    for pointers in reversed(back_pointers):
        labels.append(label)
        label = int(pointers[label])
    return labels[::-1]


def iter_runs(labels: Sequence[int]) -> Iterator[tuple[int, range]]:
    """Yield the label and the indices of each run of equal `labels` other than 0."""
    start = 0
    for label, group in groupby(labels):
        end = start + len(list(group))
        if label:
            yield label, range(start, end)
        start = end
