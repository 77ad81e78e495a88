"""Grouped k-fold cross-validation."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]


def assign_folds(groups: Sequence[str], fold_count: int) -> Numbers:
    """Return a fold index per item. Items with the same group (speaker or interview) get one fold."""
    shuffled_groups = sorted(
        set(groups), key=lambda group: hashlib.sha256(f"fold {group}".encode()).digest()
    )
    fold_by_group = {group: index % fold_count for index, group in enumerate(shuffled_groups)}
    return np.array([fold_by_group[group] for group in groups])


def predict_out_of_fold(
    folds: Numbers, fit_and_predict: Callable[[Numbers, Numbers], Numbers]
) -> Numbers:
    """Call `fit_and_predict(train_indexes, test_indexes)` per fold. Return predictions in item order."""
    indexes_by_fold = [np.flatnonzero(folds == fold) for fold in np.unique(folds)]
    predictions = [
        fit_and_predict(np.flatnonzero(folds != folds[test_indexes[0]]), test_indexes)
        for test_indexes in indexes_by_fold
    ]
    return np.concatenate(predictions)[np.argsort(np.concatenate(indexes_by_fold))]
