"""Safety flags: the turns in which a learner in a class disclosed danger."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.schemas.school_records import SafetyFlag
from agent.storage.interview_tables import InterviewRow, LearnerRow
from agent.storage.school_tables import ClassRow, SafetyFlagRow


def add_safety_flag(db_session: Session, interview_id: str, turn_number: int) -> None:
    """Flag a turn, unless it is already flagged or its learner has no class."""
    query = select(LearnerRow.class_id).join(InterviewRow).where(InterviewRow.id == interview_id)
    if db_session.scalar(query) and not db_session.get(SafetyFlagRow, (interview_id, turn_number)):
        db_session.add(SafetyFlagRow(interview_id=interview_id, turn_number=turn_number))


class SafetyFlagRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def list_unseen(self, class_ids: Collection[str]) -> list[SafetyFlag]:
        return self._list_flags(SafetyFlagRow.seen_at.is_(None), ClassRow.id.in_(class_ids))

    def list_for_interview(self, interview_id: str) -> list[SafetyFlag]:
        return self._list_flags(InterviewRow.id == interview_id)

    def list_for_learner(self, learner_id: str) -> list[SafetyFlag]:
        return self._list_flags(LearnerRow.id == learner_id)

    def mark_seen(self, interview_id: str, turn_number: int, username: str) -> None:
        """Record the first teacher who saw the flag. A later call changes nothing."""
        statement = update(SafetyFlagRow).filter_by(
            interview_id=interview_id, turn_number=turn_number, seen_at=None
        )
        with self._session_factory.begin() as db_session:
            db_session.execute(statement.values(seen_at=get_utc_now(), seen_by=username))

    def _list_flags(self, *conditions: ColumnElement[bool]) -> list[SafetyFlag]:
        """Return the flags that meet `conditions`, oldest first."""
        query = (
            select(
                *SafetyFlagRow.__table__.c,
                LearnerRow.name.label("learner_name"),
                LearnerRow.student_id,
                ClassRow.name.label("class_name"),
            )
            .join_from(SafetyFlagRow, InterviewRow)
            .join(LearnerRow)
            .join(ClassRow)
            .where(*conditions)
            .order_by(SafetyFlagRow.raised_at, SafetyFlagRow.turn_number)
        )
        with self._session_factory() as db_session:
            return [SafetyFlag.model_validate(row) for row in db_session.execute(query)]
