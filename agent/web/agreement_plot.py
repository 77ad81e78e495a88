"""Computes the scatter plots of the calibration page, and the table that is their text alternative."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from agent.school.calibration.calibration_service import TargetReport
from scorers.calibration.cross_validation import Numbers

# Nearby attempts share a point, which bounds the size of the page.
_GRID_SIZE = 40
_POINTS_PER_TABLE_ROW = 20

# A rating and a score as fractions of the axis, and the count of attempts there.
Point = tuple[float, float, int]


@dataclass(frozen=True)
class RatingGroup:
    """The means of the attempts whose rating is in the band or range that starts at `lower_bound`."""

    lower_bound: int
    attempt_count: int
    rating: float
    score_before: float | None
    score_after: float


@dataclass(frozen=True)
class AgreementPlot:
    axis_limit: int
    attempt_count: int
    points_before: list[Point]
    points_after: list[Point]
    groups: list[RatingGroup]


def build_agreement_plot(report: TargetReport, class_ids: Container[str]) -> AgreementPlot | None:
    """Plot only the attempts of `class_ids`. Return `None` if there are none, or there is no fit."""
    mask = np.array([rated.attempt.class_id in class_ids for rated in report.sample.rated_attempts])
    if not (fit := report.fit) or not mask.any():
        return None
    is_level = report.sample.target == "level"
    axis_limit, group_width = (7, 1) if is_level else (100, _POINTS_PER_TABLE_ROW)
    ratings = fit.fair_scores[mask]
    scores_before = None if fit.scores_before is None else fit.scores_before[mask]
    scores_after = fit.scores_after[mask]

    def list_points(scores: Numbers) -> list[Point]:
        cells = np.round(np.column_stack([ratings, scores]) / axis_limit * _GRID_SIZE) / _GRID_SIZE
        counts = Counter(map(tuple, cells.tolist()))
        return [(rating, score, count) for (rating, score), count in sorted(counts.items())]

    lower_bounds = np.minimum(ratings // group_width * group_width, axis_limit - group_width)
    groups = []
    for lower_bound in np.unique(lower_bounds):
        is_member = lower_bounds == lower_bound
        groups.append(
            RatingGroup(
                int(lower_bound),
                int(is_member.sum()),
                ratings[is_member].mean(),
                None if scores_before is None else scores_before[is_member].mean(),
                scores_after[is_member].mean(),
            )
        )
    return AgreementPlot(
        axis_limit,
        len(ratings),
        [] if scores_before is None else list_points(scores_before),
        list_points(scores_after),
        groups,
    )
