"""Read-only queries of attempt summaries: which attempt counts, its flags, and similar attempts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session, aliased, sessionmaker

from agent.schemas.feedback_records import Findings
from agent.schemas.interview_records import StoredInterview
from agent.schemas.school_records import Assignment, AttemptRank, AttemptSummary
from agent.storage.interview_tables import InterviewRow, LearnerRow
from agent.storage.school_tables import (
    AttemptSummaryRow,
    ShingleRow,
)
from dialogue_flows.contracts import Level

_MIN_SHARED_SHINGLES = 6
# Flags that describe the automatic level, which a teacher's level replaces.
_MACHINE_LEVEL_FLAGS = ("unscorable", "uncertain", "ceiling")
_ORDERINGS: dict[str, tuple[Any, ...]] = {
    "first": (AttemptSummaryRow.started_at,),
    "latest": (AttemptSummaryRow.started_at.desc(),),
    "best": (AttemptSummaryRow.level.desc().nulls_last(), AttemptSummaryRow.started_at),
}
_SUMMARY_COLUMNS = [
    getattr(AttemptSummaryRow, column.name)
    for column in AttemptSummaryRow.__table__.c
    if column.name != "features"
]


@dataclass(frozen=True)
class SimilarAttempt:
    interview_id: str
    learner_id: str
    learner_name: str


class AttemptRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def list_similar_attempts(
        self, interview_ids: Collection[str]
    ) -> dict[str, list[SimilarAttempt]]:
        """Return other learners' attempts that cause the "similar" flag, by interview ID."""
        other_shingle = aliased(ShingleRow)
        interview = aliased(InterviewRow)
        columns = (
            ShingleRow.interview_id,
            other_shingle.interview_id,
            LearnerRow.id,
            LearnerRow.name,
        )
        query = (
            select(*columns)
            .select_from(ShingleRow)
            .join(interview, interview.id == ShingleRow.interview_id)
            .join(
                other_shingle,
                (other_shingle.assignment_id == ShingleRow.assignment_id)
                & (other_shingle.checksum == ShingleRow.checksum),
            )
            .join(InterviewRow, InterviewRow.id == other_shingle.interview_id)
            .join(LearnerRow, LearnerRow.id == InterviewRow.learner_id)
            .where(
                ShingleRow.interview_id.in_(interview_ids), LearnerRow.id != interview.learner_id
            )
            .group_by(*columns)
            .having(func.count() >= _MIN_SHARED_SHINGLES)
            .order_by(func.count().desc(), LearnerRow.name)
        )
        attempts: dict[str, list[SimilarAttempt]] = {}
        with self._session_factory() as db_session:
            for interview_id, *fields in db_session.execute(query):
                attempts.setdefault(interview_id, []).append(SimilarAttempt(*fields))
        return attempts

    def _select_per_learner(
        self,
        class_id: str,
        assignment: Assignment | None,
        *columns: Any,
        learner_ids: Collection[str] | None = None,
    ) -> Sequence[Any]:
        """Select `columns` of each learner's counting attempt at `assignment`.

        Without `assignment`, it selects the latest attempt that has a level.
        """
        candidate_ids = select(AttemptSummaryRow.interview_id).where(
            AttemptSummaryRow.learner_id == LearnerRow.id
        )
        if assignment:
            candidate_ids = order_attempts(candidate_ids, assignment.id, assignment.terms.counts)
        else:
            candidate_ids = candidate_ids.where(
                AttemptSummaryRow.rank != AttemptRank.VOID.value
            ).order_by(
                AttemptSummaryRow.level.is_(None),
                AttemptSummaryRow.rank < AttemptRank.COMPLETE.value,
                *_ORDERINGS["latest"],
            )
        interview_ids = select(
            candidate_ids.limit(1).correlate(LearnerRow).scalar_subquery()
        ).where(LearnerRow.class_id == class_id)
        if learner_ids is not None:
            interview_ids = interview_ids.where(LearnerRow.id.in_(learner_ids))
        with self._session_factory() as db_session:
            return db_session.execute(
                select(*columns).where(AttemptSummaryRow.interview_id.in_(interview_ids))
            ).all()

    def get_counting_attempts(
        self,
        class_id: str,
        assignment: Assignment | None,
        learner_ids: Collection[str] | None = None,
    ) -> dict[str, AttemptSummary]:
        """Return the attempt that counts, by learner ID, for `learner_ids` or the whole class."""
        rows = self._select_per_learner(
            class_id, assignment, *_SUMMARY_COLUMNS, learner_ids=learner_ids
        )
        return {row.learner_id: _create_summary(row) for row in rows}

    def list_attempts_by_learner(
        self, learner_ids: Collection[str]
    ) -> dict[str, list[AttemptSummary]]:
        """Return every attempt of `learner_ids`, oldest first, by learner ID."""
        query = select(*_SUMMARY_COLUMNS).where(AttemptSummaryRow.learner_id.in_(learner_ids))
        attempts: dict[str, list[AttemptSummary]] = {}
        with self._session_factory() as db_session:
            for row in db_session.execute(query.order_by(*_ORDERINGS["first"])):
                attempts.setdefault(row.learner_id, []).append(_create_summary(row))
        return attempts

    def list_attempts(self, assignment: Assignment, learner_id: str) -> list[AttemptSummary]:
        """Return a learner's attempts. The first one counts, unless all are void."""
        query = order_attempts(
            select(*_SUMMARY_COLUMNS), assignment.id, assignment.terms.counts, include_void=True
        )
        with self._session_factory() as db_session:
            return [
                *map(_create_summary, db_session.execute(query.filter_by(learner_id=learner_id)))
            ]

    def list_recent_attempt_ids(
        self, class_id: str, assignment: Assignment | None, max_per_learner: int, max_count: int
    ) -> list[str]:
        """Return the IDs of attempts that are not void, starting with each learner's latest."""
        recency = func.row_number().over(
            partition_by=AttemptSummaryRow.learner_id, order_by=_ORDERINGS["latest"]
        )
        attempts = (
            select(AttemptSummaryRow.interview_id, recency.label("recency"))
            .join(LearnerRow, LearnerRow.id == AttemptSummaryRow.learner_id)
            .where(
                LearnerRow.class_id == class_id, AttemptSummaryRow.rank != AttemptRank.VOID.value
            )
        )
        if assignment:
            attempts = attempts.where(AttemptSummaryRow.assignment_id == assignment.id)
        columns = attempts.subquery().c
        query = select(columns.interview_id).where(columns.recency <= max_per_learner)
        query = query.order_by(columns.recency, columns.interview_id).limit(max_count)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))

    def count_attempts(self, assignment_id: str) -> dict[str, int]:
        """Return the attempt count by learner ID, including void attempts."""
        query = select(AttemptSummaryRow.learner_id, func.count()).filter_by(
            assignment_id=assignment_id
        )
        with self._session_factory() as db_session:
            return dict(db_session.execute(query.group_by(AttemptSummaryRow.learner_id)).all())

    def list_features(
        self, class_id: str, assignment: Assignment | None
    ) -> list[dict[str, float | None]]:
        return [
            features
            for (features,) in self._select_per_learner(
                class_id, assignment, AttemptSummaryRow.features
            )
        ]

    def get_scoring_versions(self, class_id: str, assignment: Assignment | None) -> set[str]:
        """Return the scoring versions of the attempts that `list_features` covers."""
        rows = self._select_per_learner(class_id, assignment, AttemptSummaryRow.scoring_version)
        return {version for (version,) in rows}

    def get_flags(self, interview_id: str) -> list[str]:
        return self.get_flags_by_interview([interview_id])[interview_id]

    def get_flags_by_interview(self, interview_ids: Collection[str]) -> dict[str, list[str]]:
        query = select(
            AttemptSummaryRow.interview_id, AttemptSummaryRow.se, AttemptSummaryRow.flags
        )
        query = query.where(AttemptSummaryRow.interview_id.in_(interview_ids))
        with self._session_factory() as db_session:
            flags = {row.interview_id: _get_current_flags(row) for row in db_session.execute(query)}
        return {interview_id: flags.get(interview_id, []) for interview_id in interview_ids}


def find_similar_attempt_rows(
    db_session: Session, interview: StoredInterview, shingles: Collection[int]
) -> Sequence[AttemptSummaryRow]:
    """Return other learners' attempts that share `_MIN_SHARED_SHINGLES` of `shingles`."""
    interview_ids = select(ShingleRow.interview_id).filter_by(assignment_id=interview.assignment_id)
    interview_ids = interview_ids.where(ShingleRow.checksum.in_(shingles)).group_by(
        ShingleRow.interview_id
    )
    query = select(AttemptSummaryRow).where(
        AttemptSummaryRow.interview_id.in_(
            interview_ids.having(func.count() >= _MIN_SHARED_SHINGLES)
        ),
        AttemptSummaryRow.learner_id != interview.learner_id,
    )
    return db_session.scalars(query).all()


def order_attempts(query: Any, assignment_id: str, counts: str, include_void: bool = False) -> Any:
    """Restrict a `query` of attempt summaries to an assignment, the counting attempt first."""
    query = query.filter_by(assignment_id=assignment_id)
    if not include_void:
        query = query.where(AttemptSummaryRow.rank != AttemptRank.VOID.value)
    return query.order_by(AttemptSummaryRow.rank.desc(), *_ORDERINGS[counts])


def _get_current_flags(summary_row: Any) -> list[str]:
    has_teacher_level = summary_row.se == 0
    return [
        flag
        for flag in summary_row.flags
        if not (has_teacher_level and flag in _MACHINE_LEVEL_FLAGS)
    ]


def _create_summary(row: Any) -> AttemptSummary:
    return AttemptSummary(
        row.interview_id,
        None if row.level is None else Level(value=row.level, se=row.se, top=row.top),
        row.scores,
        _get_current_flags(row),
        row.is_reviewed,
        Findings.model_validate(row.findings),
        row.started_at,
        AttemptRank(row.rank),
        row.scoring_version,
    )
