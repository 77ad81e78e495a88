"""The adoptions of a school's calibration model, and the stored attempts that it is fitted on."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import Field

from agent.clock import get_utc_now
from agent.schemas.interview_records import Record
from dialogue_flows.contracts import FrozenModel
from scorers.dimensions.calibration_model import CalibrationModel, Target


class FitSummary(FrozenModel):
    """The cross-validated result of one target. The errors are in score units."""

    attempt_count: int
    rmse_before: float | None
    rmse_after: float


class CalibrationEvent(Record):
    """An adoption, or the undoing of one. `revision` counts from 1, and `author` is a user name."""

    revision: int
    created_at: datetime = Field(default_factory=get_utc_now)
    author: str
    action: Literal["adopt", "undo"]
    # The adoption that is in effect after this event.
    active_revision: int | None
    # The remaining fields are set only for an adoption. `model` includes earlier adoptions' targets.
    model: CalibrationModel | None = None
    shipped_version: str = ""
    summaries: dict[Target, FitSummary] = Field(default_factory=dict)


@dataclass(frozen=True)
class AssessedAttempt:
    """An attempt that a rater rated or a teacher reviewed. Score mappings are keyed by target."""

    interview_id: str
    learner_id: str
    class_id: str
    assignment_id: str | None
    scoring_version: str
    features: dict[str, float | None]
    # The automatic scores, without `overrides`.
    scores: dict[str, float | None]
    # `None` if a calibration model scored the attempt before its inputs were stored.
    shipped_scores: dict[str, float | None] | None
    overrides: dict[str, float]
    is_reviewed: bool
    ratings_by_rater: dict[str, dict[str, float]]
