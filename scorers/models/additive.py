"""Additive model: an intercept plus one monotone curve per named feature.

Each curve has zero mean over the training speakers, so its value is that feature's contribution to
the score. Curves are constant outside the fitted range, which bounds the score of
out-of-distribution speech.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from scorers.models.weight_files import Arrays

Features = Mapping[str, float | None]


def average_features(rows: Sequence[Features], weights: Sequence[float]) -> dict[str, float | None]:
    """Return the weighted mean of each feature over the `rows` in which it is not `None`."""
    means: dict[str, float | None] = {}
    for name in dict.fromkeys(name for row in rows for name in row):
        pairs = zip((row.get(name) for row in rows), weights, strict=True)
        weighted_values = np.array([pair for pair in pairs if pair[0] is not None])
        means[name] = (
            float(np.average(weighted_values[:, 0], weights=weighted_values[:, 1]))
            if len(weighted_values)
            else None
        )
    return means


@dataclass(frozen=True)
class AdditiveModel:
    arrays: Arrays

    def compute_contributions(self, features: Features) -> dict[str, float]:
        """Return each feature's contribution to the score. Missing `features` contribute nothing."""
        contributions = defaultdict[str, float](float)
        for name, knots, heights in zip(
            self.arrays["names"], self.arrays["knots"], self.arrays["heights"], strict=True
        ):
            if (value := features.get(str(name))) is not None:
                contributions[str(name)] += float(np.interp(value, knots, heights))
        return dict(contributions)

    def blend(self, other: AdditiveModel, other_weight: float) -> AdditiveModel:
        """Return the weighted mean of two models that have the same number of knots per curve."""
        first, second = self.arrays, other.arrays
        return AdditiveModel(
            {key: np.concatenate([first[key], second[key]]) for key in ("names", "knots")}
            | {
                "heights": np.concatenate(
                    [(1 - other_weight) * first["heights"], other_weight * second["heights"]]
                ),
                "base": (1 - other_weight) * first["base"] + other_weight * second["base"],
            }
        )

    def predict(self, features: Features) -> float:
        return float(self.arrays["base"]) + sum(self.compute_contributions(features).values())
