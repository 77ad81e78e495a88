"""Classes, their teachers and their learners."""

from collections.abc import Callable, Sequence, Set

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session, sessionmaker

from agent.schemas.school_records import Learner, RosterEntry
from agent.storage.interview_tables import LearnerRow
from agent.storage.repositories.learner_repository import generate_code
from agent.storage.school_tables import ClassRow, StaffRow, TeachingRow

# Given a class's learners, pairs each entry with the learner to update, or `None` to add one.
type RosterResolver = Callable[[Sequence[Learner]], Sequence[tuple[RosterEntry, Learner | None]]]


def _lock_class(db_session: Session, class_id: str) -> None:
    """Serialize concurrent changes to a class, with a no-op UPDATE of its row."""
    db_session.execute(update(ClassRow).filter_by(id=class_id).values(name=ClassRow.name))


class ClassRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def add(self, name: str, teacher_id: str) -> str:
        with self._session_factory.begin() as db_session:
            db_session.add(row := ClassRow(name=name))
            db_session.flush()
            db_session.add(TeachingRow(class_id=row.id, staff_id=teacher_id, is_owner=True))
        return row.id

    def list_for_staff(self, staff: StaffRow) -> list[ClassRow]:
        query = select(ClassRow).order_by(ClassRow.name)
        if staff.role != "administrator":
            query = query.join(TeachingRow).filter_by(staff_id=staff.id)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))

    def get_teacher_ids(self, class_id: str) -> set[str]:
        with self._session_factory() as db_session:
            return set(
                db_session.scalars(select(TeachingRow.staff_id).filter_by(class_id=class_id))
            )

    def get_owner_id(self, class_id: str) -> str | None:
        query = select(TeachingRow.staff_id).filter_by(class_id=class_id, is_owner=True)
        with self._session_factory() as db_session:
            return db_session.scalar(query)

    def update_teachers(
        self, class_id: str, added_ids: Set[str], removed_ids: Set[str] = frozenset()
    ) -> None:
        """Teachers in neither set keep their access."""
        with self._session_factory.begin() as db_session:
            _lock_class(db_session, class_id)
            removal = delete(TeachingRow).filter_by(class_id=class_id)
            db_session.execute(removal.where(TeachingRow.staff_id.in_(removed_ids)))
            query = select(TeachingRow.staff_id).filter_by(class_id=class_id)
            for staff_id in added_ids - set(db_session.scalars(query)):
                db_session.add(TeachingRow(class_id=class_id, staff_id=staff_id))

    def count_learners(self) -> dict[str | None, int]:
        query = select(LearnerRow.class_id, func.count()).group_by(LearnerRow.class_id)
        with self._session_factory() as db_session:
            return dict(db_session.execute(query).all())

    def upsert_learners(self, class_id: str, resolve_roster: RosterResolver) -> int:
        """Store the entries that `resolve_roster` returns, and return the count of new learners.

        It is called with the class locked. If it raises an exception, nothing is written.
        """
        with self._session_factory.begin() as db_session:
            _lock_class(db_session, class_id)
            query = select(LearnerRow).filter_by(class_id=class_id)
            rows = {row.id: row for row in db_session.scalars(query)}
            resolved_entries = resolve_roster(
                [Learner.model_validate(row) for row in rows.values()]
            )
            for entry, learner in resolved_entries:
                row = (
                    rows[learner.id]
                    if learner
                    else LearnerRow(class_id=class_id, code=generate_code())
                )
                row.name = entry.name
                row.student_id = entry.student_id
                db_session.add(row)
        return sum(learner is None for _, learner in resolved_entries)
