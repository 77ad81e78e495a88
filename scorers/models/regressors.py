"""Serializable regressors for calibration models. Each predicts from standardized feature rows."""

from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from scipy.special import expit

from dialogue_flows.contracts import FrozenModel

Float64Array = NDArray[np.float64]


class Linear(FrozenModel):
    kind: Literal["linear"] = "linear"
    slopes: list[float]
    intercept: float

    def predict(self, rows: Float64Array) -> Float64Array:
        return np.asarray(rows @ np.array(self.slopes) + self.intercept)


class HingedLinear(FrozenModel):
    """The output of `linear`, with its distance above `knot` multiplied by `upper_slope`."""

    kind: Literal["hinged"] = "hinged"
    linear: Linear
    knot: float
    upper_slope: float

    def predict(self, rows: Float64Array) -> Float64Array:
        values = self.linear.predict(rows)
        return values + (self.upper_slope - 1) * np.maximum(values - self.knot, 0)


class Logistic(FrozenModel):
    """The mean of one or more logistic curves, rescaled to the range from `low` to `high`."""

    kind: Literal["logistic"] = "logistic"
    curves: list[Linear]
    low: float
    high: float

    def predict(self, rows: Float64Array) -> Float64Array:
        probabilities: Float64Array = np.mean(
            [expit(curve.predict(rows)) for curve in self.curves], axis=0
        )
        return self.low + (self.high - self.low) * probabilities


class SupportVectors(FrozenModel):
    kind: Literal["svm"] = "svm"
    vectors: list[list[float]]
    combination: Linear
    gamma: float

    def predict(self, rows: Float64Array) -> Float64Array:
        vectors = np.array(self.vectors).reshape(-1, rows.shape[1])
        distances = (
            np.square(rows).sum(axis=1)[:, None]
            - 2 * rows @ vectors.T
            + np.square(vectors).sum(axis=1)
        )
        return self.combination.predict(np.exp(-self.gamma * distances))


class Tree(FrozenModel):
    """A regression tree node. A leaf returns `value`; other nodes split on `column` at `threshold`."""

    kind: Literal["tree"] = "tree"
    value: float
    column: int = 0
    threshold: float = 0
    below: Tree | None = None
    above: Tree | None = None

    def predict(self, rows: Float64Array) -> Float64Array:
        if self.below is None or self.above is None:
            return np.full(len(rows), self.value)
        return np.where(
            rows[:, self.column] <= self.threshold,
            self.below.predict(rows),
            self.above.predict(rows),
        )


Regressor = Annotated[
    Linear | HingedLinear | Logistic | SupportVectors | Tree, Field(discriminator="kind")
]
