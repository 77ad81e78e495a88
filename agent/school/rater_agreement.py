"""Computes inter-rater agreement and rater severity from blind ratings."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from agent.storage.repositories.review_repository import BlindRating
from scorers.calibration.agreement import compute_pearson, compute_qwk
from scorers.calibration.rasch import find_connected_raters, fit_facets
from scorers.dimensions.calibration_model import TARGETS

# The number of interviews with several raters that correlation, QWK and severity need.
_MIN_SHARED_INTERVIEWS = 3


@dataclass(frozen=True)
class RaterAgreement:
    """A step is half a level, or 10 points. Severity is in logits, and above zero is harsher."""

    pairs: int
    exact: float
    adjacent: float
    r: float | None
    qwk: float | None
    severity: dict[str, float]


def compute_rater_agreement(ratings: Sequence[BlindRating]) -> dict[str, RaterAgreement]:
    """Return the agreement on each target that two raters have rated for the same interview."""
    agreements: dict[str, RaterAgreement] = {}
    for target in TARGETS:
        step = 0.5 if target == "level" else 10
        steps_by_interview: dict[str, dict[str, float]] = {}
        for rating in ratings:
            if rating.values and target in rating.values:
                steps_by_rater = steps_by_interview.setdefault(rating.interview_id, {})
                steps_by_rater[rating.rater] = rating.values[target] / step
        if shared_ratings := [steps for steps in steps_by_interview.values() if len(steps) > 1]:
            agreements[target] = _compute_agreement(shared_ratings)
    return agreements


def _compute_agreement(shared_ratings: list[dict[str, float]]) -> RaterAgreement:
    """Each item of `shared_ratings` maps the raters of one interview to their ratings, in steps."""
    pairs = [
        [steps[first_rater], steps[second_rater]]
        for steps in shared_ratings
        for first_rater, second_rater in combinations(sorted(steps), 2)
    ]
    first_ratings, second_ratings = np.array(pairs).T
    has_enough_data = len(shared_ratings) >= _MIN_SHARED_INTERVIEWS
    r = compute_pearson(first_ratings, second_ratings) if has_enough_data else np.nan
    qwk = compute_qwk(first_ratings, second_ratings) if has_enough_data else np.nan
    has_severity = has_enough_data and len(find_connected_raters(shared_ratings)) == 1
    differences = np.abs(first_ratings - second_ratings)
    return RaterAgreement(
        pairs=len(pairs),
        exact=float(np.mean(differences < 0.5)),
        adjacent=float(np.mean(differences < 1.5)),
        r=None if np.isnan(r) else r,
        qwk=None if np.isnan(qwk) else qwk,
        severity=fit_facets(shared_ratings).severity if has_severity else {},
    )
