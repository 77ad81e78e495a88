"""Agreement of machine scores with the median rating, overall and by subgroup."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scorers.calibration.agreement import Estimate, bootstrap_agreement
from scorers.calibration.ratings import RatedRecording, RatingScale, list_rater_pairs

_MIN_RECORDINGS = 3


@dataclass(frozen=True)
class Comparison:
    """Agreement metrics for one group. The field names are keys of the command's JSON output."""

    label: str
    count: int
    measures: dict[str, Estimate]


@dataclass(frozen=True)
class Evaluation:
    """`points` are (human, machine) in score units. `unscored` counts recordings by reason code."""

    comparisons: list[Comparison]
    points: list[tuple[float, float]]
    unscored: dict[str, int]


def evaluate(recordings: Sequence[RatedRecording], scale: RatingScale) -> Evaluation:
    """Compare scores with ratings for all `recordings` and each subgroup, and raters with each other."""
    scored = [recording for recording in recordings if recording.machine_score is not None]
    reason_counts = Counter(
        recording.result.reasons[recording.target]
        for recording in recordings
        if recording.machine_score is None
    )
    points = [(recording.human_score, recording.machine_score or 0) for recording in scored]
    comparisons = []
    if len(scored) >= _MIN_RECORDINGS:
        human, machine = scale.convert_to_steps(np.array(points)).T
        speakers = np.array([recording.speaker for recording in scored])
        group_masks = {"all": np.ones(len(scored), bool)}
        for column, value in sorted(
            {item for recording in scored for item in recording.groups.items() if item[1]}
        ):
            group_masks[f"{column} = {value}"] = np.array(
                [recording.groups.get(column) == value for recording in scored]
            )
        comparisons = [
            Comparison(
                label,
                int(mask.sum()),
                bootstrap_agreement(machine[mask], human[mask], speakers[mask], human.std()),
            )
            for label, mask in group_masks.items()
            if mask.sum() >= _MIN_RECORDINGS
        ]
        first_ratings, second_ratings, pair_speakers = list_rater_pairs(scored, scale)
        if pair_speakers:
            multi_rated_count = sum(len(recording.ratings) > 1 for recording in scored)
            comparisons.append(
                Comparison(
                    "between raters",
                    multi_rated_count,
                    bootstrap_agreement(first_ratings, second_ratings, pair_speakers),
                )
            )
    return Evaluation(comparisons, points, dict(reason_counts))
