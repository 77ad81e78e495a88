"""Stores the history of adopted calibration models, and reads the attempts that they are fitted on."""

from typing import Any

from sqlalchemy import String, cast, func, or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from agent.schemas.calibration_records import AssessedAttempt, CalibrationEvent
from agent.schemas.school_records import AttemptRank
from agent.storage.interview_tables import InterviewRow, LearnerRow
from agent.storage.school_tables import AttemptSummaryRow, CalibrationEventRow, RatingRow

_IS_NOT_VOID = AttemptSummaryRow.rank != AttemptRank.VOID.value


class CalibrationRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def add_event(self, event: CalibrationEvent) -> bool:
        """Return false, and store nothing, if `event.revision` exists."""
        try:
            with self._session_factory.begin() as db_session:
                db_session.add(CalibrationEventRow(**event.model_dump()))
        except IntegrityError:
            return False
        return True

    def get_event(self, revision: int | None) -> CalibrationEvent | None:
        with self._session_factory() as db_session:
            row = db_session.get(CalibrationEventRow, revision) if revision else None
            return CalibrationEvent.model_validate(row) if row else None

    def list_events(self, limit: int) -> list[CalibrationEvent]:
        """Return the latest `limit` events, newest first."""
        query = select(CalibrationEventRow).order_by(CalibrationEventRow.revision.desc())
        with self._session_factory() as db_session:
            return [*map(CalibrationEvent.model_validate, db_session.scalars(query.limit(limit)))]

    def list_assessed_attempts(self) -> list[AssessedAttempt]:
        """Return every class's rated or reviewed attempts that are not void, by interview ID."""
        submitted_ratings = select(RatingRow).where(RatingRow.values.is_not(None))
        # A new flag resets `is_reviewed`, and retains the overrides.
        is_assessed = or_(
            AttemptSummaryRow.is_reviewed,
            cast(InterviewRow.overrides, String) != "{}",
            InterviewRow.id.in_(submitted_ratings.with_only_columns(RatingRow.interview_id)),
        )
        result_keys = "level", "scores", "calibration", "shipped_scores"
        query = (
            select(
                *InterviewRow.__table__.c[
                    "id", "learner_id", "assignment_id", "scoring_version", "overrides"
                ],
                LearnerRow.class_id,
                AttemptSummaryRow.features,
                AttemptSummaryRow.is_reviewed,
                # Selecting keys leaves the transcripts in the database.
                *(InterviewRow.result[key].label(key) for key in result_keys),
            )
            .join(AttemptSummaryRow, AttemptSummaryRow.interview_id == InterviewRow.id)
            .join(LearnerRow, LearnerRow.id == InterviewRow.learner_id)
            .where(is_assessed, _IS_NOT_VOID, LearnerRow.class_id.is_not(None))
            .order_by(InterviewRow.id)
        )
        ratings: dict[str, dict[str, dict[str, float]]] = {}
        rating_rows = submitted_ratings.with_only_columns(
            RatingRow.interview_id, RatingRow.rater_id, RatingRow.values
        )
        with self._session_factory() as db_session:
            for interview_id, rater_id, values in db_session.execute(
                rating_rows.order_by(RatingRow.rater_id)
            ):
                ratings.setdefault(interview_id, {})[rater_id] = values or {}
            return [
                _create_attempt(row, ratings.get(row.id, {})) for row in db_session.execute(query)
            ]

    def count_attempts_by_group(self) -> dict[tuple[str, str | None], int]:
        """Count the attempts that are not void, by class ID and assignment ID."""
        keys = LearnerRow.class_id, AttemptSummaryRow.assignment_id
        query = (
            select(*keys, func.count())
            .join(LearnerRow, LearnerRow.id == AttemptSummaryRow.learner_id)
            .where(_IS_NOT_VOID)
            .group_by(*keys)
        )
        with self._session_factory() as db_session:
            return {
                (class_id, assignment_id): attempt_count
                for class_id, assignment_id, attempt_count in db_session.execute(query)
                if class_id
            }


def _create_attempt(row: Any, ratings_by_rater: dict[str, dict[str, float]]) -> AssessedAttempt:
    scores = {"level": row.level and row.level["value"], **row.scores}
    has_shipped_scores = row.shipped_scores or not row.calibration
    return AssessedAttempt(
        interview_id=row.id,
        learner_id=row.learner_id,
        class_id=row.class_id,
        assignment_id=row.assignment_id,
        scoring_version=row.scoring_version,
        features=row.features,
        scores=scores,
        shipped_scores=scores | (row.shipped_scores or {}) if has_shipped_scores else None,
        overrides=row.overrides,
        is_reviewed=row.is_reviewed,
        ratings_by_rater=ratings_by_rater,
    )
