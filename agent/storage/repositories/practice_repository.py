"""Practice outside interviews: drills, custom texts, and the texts assigned to a class."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from agent.schemas.drill_schedule import reschedule_drill
from agent.schemas.feedback_records import Drill
from agent.schemas.practice_records import StoredDrill
from agent.storage.interview_tables import DrillRow, TextRow
from agent.storage.school_tables import TextAssignmentRow
from dialogue_flows.tutor.reading_texts import ReadingText


class PracticeRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def add_drills(
        self,
        learner_id: str,
        drills: Sequence[Drill],
        today: date,
        is_recurrence: bool = True,
        interview_id: str | None = None,
    ) -> list[str]:
        """Add `drills` and return their IDs. With `is_recurrence`, existing ones are rescheduled."""
        drill_ids = []
        with self._session_factory.begin() as db_session:
            for drill in drills:
                identity = {"learner_id": learner_id, "kind": drill.kind, "text": drill.text}
                row = db_session.scalar(select(DrillRow).filter_by(**identity))
                if row is None:
                    row = DrillRow(
                        **identity,
                        focus=drill.focus,
                        passes=0,
                        due=today,
                        interview_id=interview_id,
                    )
                    db_session.add(row)
                elif is_recurrence:
                    row.passes = 0
                    row.due = today
                    row.interview_id = interview_id
                db_session.flush()
                drill_ids.append(row.id)
        return drill_ids

    def list_drills(self, learner_id: str) -> list[StoredDrill]:
        """Return the drills of `learner_id`, earliest due date first."""
        query = (
            select(DrillRow).filter_by(learner_id=learner_id).order_by(DrillRow.due, DrillRow.id)
        )
        with self._session_factory() as db_session:
            return [StoredDrill.model_validate(row) for row in db_session.scalars(query)]

    def delete_drills(self, drill_ids: Sequence[str]) -> None:
        with self._session_factory.begin() as db_session:
            db_session.execute(delete(DrillRow).where(DrillRow.id.in_(drill_ids)))

    def record_drill(self, drill_id: str, passed: bool, spoken_s: float, today: date) -> None:
        """Do nothing if the drill was deleted while the learner was practicing it."""
        with self._session_factory.begin() as db_session:
            if row := db_session.get(DrillRow, drill_id):
                row.passes, row.due = reschedule_drill(row.passes, row.due, passed, today)
                row.spoken_s += spoken_s

    def add_text(self, title: str, text: str, **owner: str) -> str:
        """Store a text and return its ID. `owner` is either `learner_id` or `class_id`."""
        with self._session_factory.begin() as db_session:
            db_session.add(row := TextRow(**owner, title=title, text=text))
            db_session.flush()
            return row.id

    def list_texts(self, **owner: str) -> list[ReadingText]:
        with self._session_factory() as db_session:
            rows = db_session.scalars(select(TextRow).filter_by(**owner))
            return [ReadingText.model_validate(row, from_attributes=True) for row in rows]

    def find_text(
        self, text_id: str, learner_id: str | None, class_ids: Sequence[str]
    ) -> ReadingText | None:
        """Return the text only if `learner_id` or one of `class_ids` owns it."""
        with self._session_factory() as db_session:
            row = db_session.get(TextRow, text_id)
            if row and (row.class_id in class_ids or (learner_id and row.learner_id == learner_id)):
                return ReadingText.model_validate(row, from_attributes=True)
        return None

    def update_text(self, text_id: str, title: str, text: str) -> None:
        with self._session_factory.begin() as db_session:
            db_session.execute(update(TextRow).filter_by(id=text_id).values(title=title, text=text))

    def delete_text(self, text_id: str) -> None:
        """Running records are retained, since each has a snapshot of its text."""
        with self._session_factory.begin() as db_session:
            db_session.execute(delete(TextAssignmentRow).filter_by(text_id=text_id))
            db_session.execute(delete(TextRow).filter_by(id=text_id))

    def assign_text(self, class_id: str, text_id: str) -> None:
        """Do nothing if `text_id` is already assigned to `class_id`."""
        with suppress(IntegrityError), self._session_factory.begin() as db_session:
            db_session.add(TextAssignmentRow(class_id=class_id, text_id=text_id))

    def unassign_text(self, class_id: str, text_id: str) -> None:
        query = delete(TextAssignmentRow).filter_by(class_id=class_id, text_id=text_id)
        with self._session_factory.begin() as db_session:
            db_session.execute(query)

    def list_assigned_text_ids(self, class_id: str) -> list[str]:
        """Return the IDs of the texts assigned to `class_id`, newest first."""
        query = select(TextAssignmentRow.text_id).filter_by(class_id=class_id)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query.order_by(TextAssignmentRow.assigned_at.desc())))
