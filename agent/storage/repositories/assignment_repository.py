"""Assignments, their snapshots, and each learner's allowance."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from sqlalchemy import exists, func, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.schemas.interview_records import Record
from agent.schemas.school_records import Assignment
from agent.storage.interview_tables import InterviewRow, SessionRow, TurnRow
from agent.storage.school_tables import AllowanceRow, AssignmentRow, AttemptSummaryRow, SnapshotRow


class Allowance(Record):
    extra_attempts: int = 0
    extra_time_percent: int = 0
    late_attempt_limit: int = 0


def _compute_digest(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()


class AssignmentRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def save_snapshot(self, content: str) -> str:
        digest = _compute_digest(content)
        with suppress(IntegrityError), self._session_factory.begin() as db_session:
            if not db_session.scalar(select(SnapshotRow.digest).filter_by(digest=digest)):
                db_session.add(SnapshotRow(digest=digest, content=content))
        return digest

    def has_snapshot(self, content: str) -> bool:
        with self._session_factory() as db_session:
            return db_session.get(SnapshotRow, _compute_digest(content)) is not None

    def load_snapshot(self, digest: str) -> str:
        with self._session_factory() as db_session:
            return db_session.get_one(SnapshotRow, digest).content

    def add(self, assignment: Assignment) -> None:
        """Insert `assignment`, or replace the one with the same ID."""
        with self._session_factory.begin() as db_session:
            db_session.merge(AssignmentRow(**assignment.model_dump(mode="json")))

    def add_if_absent(self, assignment: Assignment) -> Assignment:
        """Insert `assignment` unless its ID exists, and return the stored assignment."""
        try:
            with self._session_factory.begin() as db_session:
                db_session.add(AssignmentRow(**assignment.model_dump(mode="json")))
        except IntegrityError:
            if stored := self.get(assignment.id):
                return stored
            raise
        return assignment

    def close(self, assignment: Assignment) -> None:
        """Close `assignment` for all learners, including those with a late attempt."""
        now = get_utc_now().replace(tzinfo=UTC)
        closed = assignment.with_closing_time(now - timedelta(seconds=1))
        self._update(closed, terms=closed.terms, scheduled_closes_at=assignment.upcoming_closes_at)
        allowances = update(AllowanceRow).filter_by(assignment_id=assignment.id)
        with self._session_factory.begin() as db_session:
            db_session.execute(allowances.values(late_attempt_limit=0))

    def open(self, assignment: Assignment, closes_at: datetime | None) -> None:
        terms = assignment.with_closing_time(closes_at).terms
        self._update(assignment, terms=terms, scheduled_closes_at=None)

    def release(self, assignment: Assignment) -> None:
        self._update(assignment, is_released=True)

    def _update(self, assignment: Assignment, **changes: object) -> None:
        """Write only the columns in `changes`, so that concurrent changes to others are preserved."""
        values = assignment.model_copy(update=changes).model_dump(mode="json", include={*changes})
        with self._session_factory.begin() as db_session:
            db_session.execute(update(AssignmentRow).filter_by(id=assignment.id).values(**values))

    def get(self, assignment_id: str | None) -> Assignment | None:
        with self._session_factory() as db_session:
            row = db_session.get(AssignmentRow, assignment_id) if assignment_id else None
            return Assignment.model_validate(row) if row else None

    def list_released(self) -> list[Assignment]:
        with self._session_factory() as db_session:
            rows = db_session.scalars(select(AssignmentRow).filter_by(is_released=True))
            return [Assignment.model_validate(row) for row in rows]

    def list_for_class(self, class_id: str) -> list[Assignment]:
        query = (
            select(AssignmentRow)
            .filter_by(class_id=class_id)
            .order_by(AssignmentRow.created_at.desc())
        )
        with self._session_factory() as db_session:
            return [Assignment.model_validate(row) for row in db_session.scalars(query)]

    def list_allowances(self, assignment_id: str) -> dict[str, Allowance]:
        with self._session_factory() as db_session:
            rows = db_session.scalars(select(AllowanceRow).filter_by(assignment_id=assignment_id))
            return {row.learner_id: Allowance.model_validate(row) for row in rows}

    def get_allowance(self, assignment_id: str, learner_id: str) -> Allowance:
        with self._session_factory() as db_session:
            row = db_session.get(AllowanceRow, (assignment_id, learner_id))
            return Allowance.model_validate(row) if row else Allowance()

    def grant_attempt(self, assignment: Assignment, learner_id: str) -> None:
        """Grant `learner_id` one more attempt. If `assignment` is closed, it is a late attempt."""
        allowance = self.get_allowance(assignment.id, learner_id)
        values = {"extra_attempts": allowance.extra_attempts + 1}
        if assignment.terms.window == "closed":
            spent_count = self._count_spent_attempts(assignment.id, learner_id)
            values["late_attempt_limit"] = max(spent_count, allowance.late_attempt_limit) + 1
        with self._session_factory.begin() as db_session:
            db_session.merge(
                AllowanceRow(assignment_id=assignment.id, learner_id=learner_id, **values)
            )

    def set_extra_time(
        self, assignment_id: str, learner_id: str, percent: int, flow_digest: str
    ) -> None:
        """Set the extra time, and switch an interview in progress to the snapshot `flow_digest`."""
        key = {"assignment_id": assignment_id, "learner_id": learner_id}
        in_progress = select(SessionRow.interview_id).filter_by(**key, state="open")
        interviews = update(InterviewRow).where(InterviewRow.id.in_(in_progress))
        with self._session_factory.begin() as db_session:
            db_session.merge(AllowanceRow(**key, extra_time_percent=percent))
            db_session.execute(interviews.values(flow_digest=flow_digest))

    def get_flow_digest(self, interview_id: str) -> str | None:
        with self._session_factory() as db_session:
            return db_session.scalar(select(InterviewRow.flow_digest).filter_by(id=interview_id))

    def apply_late_attempts(self, assignment: Assignment, learner_id: str) -> Assignment:
        """Return `assignment` without its closing time if `learner_id` has a late attempt left."""
        if assignment.terms.window != "closed":
            return assignment
        late_limit = self.get_allowance(assignment.id, learner_id).late_attempt_limit
        if not late_limit or late_limit <= self._count_spent_attempts(assignment.id, learner_id):
            return assignment
        return assignment.with_closing_time(None)

    def list_for_learner(self, class_id: str, learner_id: str) -> list[Assignment]:
        assignments = self.list_for_class(class_id)
        return [self.apply_late_attempts(assignment, learner_id) for assignment in assignments]

    def count_remaining_attempts(self, assignment: Assignment, learner_id: str) -> int:
        allowance = self.get_allowance(assignment.id, learner_id)
        limit = assignment.terms.attempts + allowance.extra_attempts
        spent_count = self._count_spent_attempts(assignment.id, learner_id)
        # The stored terms, since `assignment` may come from `apply_late_attempts`.
        is_closed = (self.get(assignment.id) or assignment).terms.window == "closed"
        if is_closed and allowance.late_attempt_limit > spent_count:
            limit = allowance.late_attempt_limit
        return limit - spent_count

    def _count_spent_attempts(self, assignment_id: str, learner_id: str) -> int:
        """Count the interviews that are in progress, have a turn, or have an attempt summary."""
        tables = SessionRow, TurnRow, AttemptSummaryRow
        is_spent = or_(*(exists().where(table.interview_id == InterviewRow.id) for table in tables))
        query = select(func.count()).select_from(InterviewRow)
        query = query.filter_by(assignment_id=assignment_id, learner_id=learner_id).where(is_spent)
        with self._session_factory() as db_session:
            return db_session.scalar(query) or 0
