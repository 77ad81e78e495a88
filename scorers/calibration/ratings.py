"""Rating scales, and recordings that have both human ratings and a scoring result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Self

import numpy as np

from scorers.calibration.cross_validation import Numbers
from scorers.dimensions.calibration_model import Target
from scorers.models.additive import Features
from scorers.schemas.results import Result

# The smallest sample that a model is fitted on.
MIN_RECORDINGS = 30
MIN_SPEAKERS = 10


@dataclass(frozen=True)
class RatingScale:
    """A linear map between score units (0 to 100, or the level) and steps of the raters' scale."""

    zero: float
    step: float
    highest: float

    @classmethod
    def for_levels(cls) -> Self:
        """Return the scale with one step per CEFR band."""
        return cls(0.5, 1, 6.5)

    @classmethod
    def from_range(cls, low: float, high: float) -> Self:
        """Return a scale with one step per point, or with 10 steps if `high - low` exceeds 20."""
        return cls(0, 100 / (high - low if high - low <= 20 else 10), 100)

    @classmethod
    def for_staff_ratings(cls, target: Target) -> Self:
        """Return the scale of the staff pages, on which a dimension is rated out of 10."""
        return cls.for_levels() if target == "level" else cls.from_range(0, 10)

    def convert_to_steps(self, values: Numbers | Sequence[float]) -> Numbers:
        return np.asarray(np.subtract(values, self.zero) / self.step)

    def round_to_steps(self, values: Numbers) -> Numbers:
        return np.asarray(np.floor(self.convert_to_steps(values) + 0.5) * self.step + self.zero)


@dataclass(frozen=True)
class RatedRecording:
    """A scored recording. `ratings` maps each rater to their rating of `target`, in score units."""

    target: Target
    result: Result
    speaker: str
    prompt: str
    ratings: Mapping[str, float]
    groups: Mapping[str, str]

    @property
    def human_score(self) -> float:
        return float(np.median(list(self.ratings.values())))

    @property
    def machine_score(self) -> float | None:
        if self.target == "level":
            return self.result.level.value if self.result.level else None
        return self.result.scores[self.target]

    @cached_property
    def features(self) -> Features:
        return {**self.result.features, "shipped_score": self.machine_score}


def list_rater_pairs(
    recordings: Sequence[RatedRecording], scale: RatingScale
) -> tuple[Numbers, Numbers, list[str]]:
    """Return the first rating, second rating and speaker of each ordered pair of a recording's ratings."""
    pairs = [
        (*pair, recording.speaker)
        for recording in recordings
        for pair in permutations(recording.ratings.values(), 2)
    ]
    return (
        scale.convert_to_steps([pair[0] for pair in pairs]),
        scale.convert_to_steps([pair[1] for pair in pairs]),
        [pair[2] for pair in pairs],
    )
