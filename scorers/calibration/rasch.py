"""Many-facet Rasch measurement, which adjusts ratings for rater severity.

In the rating-scale model, the log odds of category k against category k - 1 are
theta(recording) - severity(rater) - threshold(k).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.special import log_softmax, softmax

from scorers.calibration.cross_validation import Numbers

_MAX_CATEGORIES = 21
# A weak Gaussian prior, which keeps theta finite for a recording with only maximum ratings.
_PRIOR_PRECISION = 0.01

# One mapping of rater to rating per recording.
Ratings = Sequence[Mapping[str, float]]


@dataclass(frozen=True)
class Facets:
    """`fair_scores` holds each recording's expected rating from a rater of average severity.

    `severity` is in logits by rater, with mean zero.
    """

    fair_scores: Numbers
    severity: dict[str, float]


def _flatten_ratings(ratings: Ratings) -> tuple[Numbers, Numbers, list[str], Numbers]:
    """Return the recording indexes, rater indexes, distinct rater names and values of `ratings`."""
    recording_indexes, raters, values = zip(
        *(
            (recording_index, *item)
            for recording_index, by_rater in enumerate(ratings)
            for item in by_rater.items()
        ),
        strict=True,
    )
    rater_names, rater_indexes = np.unique(raters, return_inverse=True)
    return np.array(recording_indexes), rater_indexes, rater_names.tolist(), np.array(values)


def find_connected_raters(ratings: Ratings) -> list[list[str]]:
    """Group raters who are linked by shared recordings. Severity is not comparable across groups."""
    recording_indexes, rater_indexes, rater_names, _ = _flatten_ratings(ratings)
    incidence = coo_matrix(
        (np.ones(len(rater_indexes)), (rater_indexes, recording_indexes))
    ).tocsr()
    component_count, labels = connected_components(incidence @ incidence.T)
    return [
        [name for name, label in zip(rater_names, labels, strict=True) if label == component]
        for component in range(component_count)
    ]


def fit_facets(ratings: Ratings) -> Facets:
    """Fit the rating-scale model to `ratings` by maximum a posteriori estimation."""
    recording_indexes, rater_indexes, rater_names, values = _flatten_ratings(ratings)
    category_values = np.unique(values)
    if len(rater_names) == 1 or len(category_values) == 1:
        return Facets(
            np.array([np.mean(list(by_rater.values())) for by_rater in ratings]),
            dict.fromkeys(rater_names, 0.0),
        )
    if len(category_values) > _MAX_CATEGORIES:
        category_values = np.linspace(category_values[0], category_values[-1], _MAX_CATEGORIES)
    categories = np.abs(values[:, None] - category_values).argmin(axis=1)
    ranks = np.arange(len(category_values))
    split_indexes = [len(ratings), len(ratings) + len(rater_names)]

    def compute_logits(adjusted_theta: Numbers, thresholds: Numbers) -> Numbers:
        return np.asarray(
            adjusted_theta[:, None] * ranks - np.concatenate([[0], np.cumsum(thresholds)])
        )

    def compute_loss_and_gradient(parameters: Numbers) -> tuple[float, Numbers]:
        theta, severity, thresholds = np.split(parameters, split_indexes)
        log_probabilities = log_softmax(
            compute_logits(theta[recording_indexes] - severity[rater_indexes], thresholds), axis=1
        )
        residuals = np.exp(log_probabilities) - (ranks == categories[:, None])
        rank_residuals = residuals @ ranks
        tail_residuals = np.cumsum(residuals.sum(axis=0)[::-1])[::-1][1:]
        gradient = np.concatenate(
            [
                np.bincount(recording_indexes, rank_residuals),
                -np.bincount(rater_indexes, rank_residuals),
                -tail_residuals,
            ]
        )
        negative_log_likelihood = -log_probabilities[np.arange(len(categories)), categories].sum()
        return (
            negative_log_likelihood + _PRIOR_PRECISION * parameters @ parameters / 2,
            gradient + _PRIOR_PRECISION * parameters,
        )

    initial_parameters = np.zeros(split_indexes[1] + len(category_values) - 1)
    theta, severity, thresholds = np.split(
        minimize(compute_loss_and_gradient, initial_parameters, jac=True, method="L-BFGS-B").x,
        split_indexes,
    )
    fair_scores = (
        softmax(compute_logits(theta - severity.mean(), thresholds), axis=1) @ category_values
    )
    return Facets(
        fair_scores, dict(zip(rater_names, (severity - severity.mean()).tolist(), strict=True))
    )


def compute_fair_scores(ratings: Ratings) -> Numbers:
    """Return `Facets.fair_scores`, with severity adjusted within each group of connected raters."""
    fair_scores = np.zeros(len(ratings))
    for raters in map(set, find_connected_raters(ratings)):
        indexes = [index for index, by_rater in enumerate(ratings) if raters & by_rater.keys()]
        fair_scores[indexes] = fit_facets([ratings[index] for index in indexes]).fair_scores
    return fair_scores
