"""The task completion score, from each answer's task features."""

from collections.abc import Sequence

import numpy as np

from scorers.dimensions.result_builder import ResultBuilder
from scorers.models.additive import Features, average_features
from scorers.schemas.results import Basis
from scorers.text.relevance import apply_match_credit

# Assumed values: no task completion ratings were available to fit them.
_KEY_POINT_WEIGHT = 0.3
_FULL_CREDIT_ORIGINAL_FRACTION = 0.6


def compute_task_score(features: Features) -> tuple[float, dict[str, float]]:
    """Return the task score and each feature's contribution to it, from a baseline of 50."""
    features = apply_match_credit(features)
    points = 100 * (features["relevance"] or 0)
    sources = ("relevance", "move_matched", "character_matched")
    source = next((name for name in sources[1:] if features.get(name)), "relevance")
    # Every source has an entry, so a mean over answers weights all sources equally.
    contributions = dict.fromkeys(sources, 0.0) | {source: points - 50}
    coverage = features["key_point_coverage"]
    factors = {
        "key_point_coverage": 1 if coverage is None else 1 - _KEY_POINT_WEIGHT * (1 - coverage),
        "brevity": features["brevity"] or 0,
        "own_word_share": min(
            1, (features["own_word_share"] or 0) / _FULL_CREDIT_ORIGINAL_FRACTION
        ),
        "connected_speech": min(
            1, 2 * (1 if features["connected_speech"] is None else features["connected_speech"])
        ),
    }
    for name, factor in factors.items():
        contributions[name] = points * (factor - 1)
        points *= factor
    return points, contributions


def score_task(
    answer_features: Sequence[Features],
    word_counts: Sequence[int],
    basis: Basis,
    builder: ResultBuilder,
) -> None:
    """Set the task score in `builder` to the mean over answers, weighted by `word_counts`.

    An answer without a `relevance` feature had no question, and is skipped.
    """
    indices = [index for index, features in enumerate(answer_features) if "relevance" in features]
    if not indices:
        builder.withhold("no_question", "task")
        return
    rows = [answer_features[index] for index in indices]
    weights = [word_counts[index] + 1 for index in indices]
    points, contributions = zip(*map(compute_task_score, rows), strict=True)
    builder.add_features(average_features(rows, weights))
    builder.credited_features = average_features([apply_match_credit(row) for row in rows], weights)
    mean_contributions = {
        name: contribution or 0
        for name, contribution in average_features(contributions, weights).items()
    }
    builder.set_score("task", float(np.average(points, weights=weights)), basis, mean_contributions)
