"""Selects, per target, the stored ratings that a model is fitted on, and counts the missing ones.

Blind ratings take precedence. Teachers override only the scores that they disagree with, so overrides
alone overstate the error. They are therefore balanced by the scores that were reviewed and left
unchanged in the same assignments. Those are anchored on the displayed score, so they do not count
toward the minimum sample size.
"""

import math
import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Literal

from agent.schemas.calibration_records import AssessedAttempt
from dialogue_flows.contracts import MAX_SHIPPED_LEVEL
from scorers.calibration.interview_fit import MIN_SPEAKERS_PER_BAND
from scorers.calibration.ratings import MIN_RECORDINGS, MIN_SPEAKERS
from scorers.dimensions.calibration_model import Target

RatingSource = Literal["blind", "override", "accepted"]
# A class ID, and an assignment ID or `None` for unassigned practice.
AttemptGroup = tuple[str, str | None]

# Teachers share no attempt with another rater, so their severity cannot be estimated.
_TEACHER_RATER_ID = "teacher"
_MIN_ASSESSED_FRACTION = 0.5
_BANDS = range(1, 7)


@dataclass(frozen=True)
class RatedAttempt:
    attempt: AssessedAttempt
    source: RatingSource
    ratings: dict[str, float]
    # Whether the installed weights and recognizer scored it.
    is_current: bool


@dataclass(frozen=True)
class RatingSample:
    """The usable ratings of `target`, and the counts of the rated attempts that were excluded."""

    target: Target
    rated_attempts: Sequence[RatedAttempt]
    unscored_count: int = 0
    superseded_count: int = 0
    # The reviews that are needed before a sample that is mostly overrides is representative.
    missing_review_count: int = 0

    def count_source(self, source: RatingSource) -> int:
        return sum(rated.source == source for rated in self.rated_attempts)

    @cached_property
    def explicit_attempts(self) -> list[RatedAttempt]:
        return [rated for rated in self.rated_attempts if rated.source != "accepted"]

    @property
    def outdated_count(self) -> int:
        return sum(not rated.is_current for rated in self.rated_attempts)

    @property
    def learner_count(self) -> int:
        return len({rated.attempt.learner_id for rated in self.rated_attempts})

    @property
    def missing_learner_count(self) -> int:
        learner_ids = {rated.attempt.learner_id for rated in self.explicit_attempts}
        return max(0, MIN_SPEAKERS - len(learner_ids))

    @property
    def missing_attempt_count(self) -> int:
        return max(MIN_RECORDINGS - len(self.explicit_attempts), self.missing_learner_count)

    @cached_property
    def learner_counts_by_band(self) -> dict[int, int]:
        """For the level, the learners with a rating in each band. A1 includes pre-A1."""
        learner_ids: dict[int, set[str]] = {band: set() for band in _BANDS}
        for rated in self.rated_attempts:
            band = min(max(int(median(rated.ratings.values())), _BANDS[0]), _BANDS[-1])
            learner_ids[band].add(rated.attempt.learner_id)
        return {band: len(ids) for band, ids in learner_ids.items()}

    @property
    def missing_counts_by_band(self) -> dict[int, int]:
        return {
            band: max(0, MIN_SPEAKERS_PER_BAND - learner_count)
            for band, learner_count in self.learner_counts_by_band.items()
        }

    @property
    def sparse_bands(self) -> dict[int, int]:
        """The nonzero `missing_counts_by_band` up to B2."""
        return {
            band: missing_count
            for band, missing_count in self.missing_counts_by_band.items()
            if missing_count and band <= MAX_SHIPPED_LEVEL
        }


def get_shipped_version(scoring_version: str) -> str:
    """Return `scoring_version` without the version of its calibration model."""
    return re.sub(r"^([^+@]*)\+\w+", r"\1", scoring_version)


def select_sample(
    target: Target,
    attempts: Sequence[AssessedAttempt],
    attempt_counts: Mapping[AttemptGroup, int],
    shipped_version: str,
    has_shipped_model: bool,
) -> RatingSample:
    """Return the sample of `target`. `attempt_counts` includes the attempts that nobody assessed."""
    overridden_groups = {
        _get_group(attempt)
        for attempt in attempts
        if target in attempt.overrides and not _get_blind_ratings(attempt, target)
    }
    usable_attempts = []
    unscored_count = 0
    for attempt in attempts:
        if not (rating := _select_ratings(attempt, target, overridden_groups)):
            continue
        shipped_score = (attempt.shipped_scores or {}).get(target)
        is_scored = shipped_score is not None if has_shipped_model else bool(attempt.features)
        if is_scored:
            is_current = get_shipped_version(attempt.scoring_version) == shipped_version
            usable_attempts.append(RatedAttempt(attempt, *rating, is_current))
        else:
            unscored_count += 1

    # Older weights give other shipped scores and features, so they are used only while needed.
    sample = RatingSample(target, [rated for rated in usable_attempts if rated.is_current])
    if sample.missing_attempt_count:
        sample = RatingSample(target, usable_attempts)
    return RatingSample(
        target,
        sample.rated_attempts,
        unscored_count,
        len(usable_attempts) - len(sample.rated_attempts),
        _count_missing_reviews(sample, attempts, attempt_counts),
    )


def _get_group(attempt: AssessedAttempt) -> AttemptGroup:
    return attempt.class_id, attempt.assignment_id


def _get_blind_ratings(attempt: AssessedAttempt, target: Target) -> dict[str, float]:
    return {
        rater_id: values[target]
        for rater_id, values in attempt.ratings_by_rater.items()
        if target in values
    }


def _select_ratings(
    attempt: AssessedAttempt, target: Target, overridden_groups: Container[AttemptGroup]
) -> tuple[RatingSource, dict[str, float]] | None:
    if blind_ratings := _get_blind_ratings(attempt, target):
        return "blind", blind_ratings
    if target in attempt.overrides:
        return "override", {_TEACHER_RATER_ID: attempt.overrides[target]}
    score = attempt.scores.get(target)
    if attempt.is_reviewed and score is not None and _get_group(attempt) in overridden_groups:
        return "accepted", {_TEACHER_RATER_ID: score}
    return None


def _count_missing_reviews(
    sample: RatingSample,
    assessed_attempts: Sequence[AssessedAttempt],
    attempt_counts: Mapping[AttemptGroup, int],
) -> int:
    """Without an automatic score, an override is no disagreement and so causes no selection bias."""
    override_groups = [
        _get_group(rated.attempt)
        for rated in sample.rated_attempts
        if rated.source == "override" and rated.attempt.scores.get(sample.target) is not None
    ]
    if len(override_groups) <= sample.count_source("blind"):
        return 0
    groups = set(override_groups)
    attempt_count = sum(attempt_counts.get(group, 0) for group in groups)
    assessed_count = sum(_get_group(attempt) in groups for attempt in assessed_attempts)
    return max(0, math.ceil(_MIN_ASSESSED_FRACTION * attempt_count) - assessed_count)
