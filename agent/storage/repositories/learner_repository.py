"""Learners. Each has a personal code, which signs them in on any browser."""

import re
import secrets

from sqlalchemy import Update, delete, select, tuple_, update
from sqlalchemy.orm import Session, sessionmaker

from agent.schemas.school_records import Learner
from agent.storage.identity_tables import BrowserSessionRow
from agent.storage.interview_tables import (
    DrillRow,
    FactRow,
    InterviewRow,
    LearnerRow,
    ReadingRow,
    TextRow,
)
from agent.storage.school_tables import AttemptSummaryRow

# Confusable letters and digits are excluded. A code has 58 bits of entropy.
_CODE_ALPHABET = "ACDEFGHJKLMNPQRTUVWXY234679BSZ"
_CODE_LENGTH = 12


def generate_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def parse_code(text: str | None) -> str | None:
    """Return the code in `text` without separators and in upper case, or `None` if it is invalid."""
    code = re.sub(r"[\W_]", "", (text or "").upper())
    return code if len(code) == _CODE_LENGTH and set(code) <= set(_CODE_ALPHABET) else None


def _build_code_update(learner_id: str) -> Update:
    query = update(LearnerRow).filter_by(id=learner_id)
    return query.values(code=generate_code(), is_code_in_report_url=False)


class LearnerRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def find_by_code(self, code: str | None) -> Learner | None:
        with self._session_factory() as db_session:
            row = db_session.scalar(select(LearnerRow).filter_by(code=code))
            return Learner.model_validate(row) if row else None

    def find_for_sign_in(self, code: str | None) -> Learner | None:
        """Return the learner with `code`, unless that code may have been exposed in a report URL."""
        query = select(LearnerRow).filter_by(code=code, is_code_in_report_url=False)
        with self._session_factory() as db_session:
            row = db_session.scalar(query)
            return Learner.model_validate(row) if row else None

    def get(self, learner_id: str) -> Learner | None:
        with self._session_factory() as db_session:
            row = db_session.get(LearnerRow, learner_id)
            return Learner.model_validate(row) if row else None

    def list_for_class(self, class_id: str) -> list[Learner]:
        query = select(*LearnerRow.__table__.c).filter_by(class_id=class_id)
        with self._session_factory() as db_session:
            learners = [Learner.model_validate(row) for row in db_session.execute(query)]
        return sorted(learners, key=lambda learner: learner.name.casefold())

    def create_learner(self) -> Learner:
        """Create an anonymous learner. Codes come only from `generate_code`, never from a client."""
        with self._session_factory.begin() as db_session:
            db_session.add(row := LearnerRow(code=generate_code()))
        return Learner.model_validate(row)

    def replace_code(self, learner_id: str) -> None:
        """Generate a new code for `learner_id`, and revoke their browser sessions."""
        with self._session_factory.begin() as db_session:
            db_session.execute(_build_code_update(learner_id))
            db_session.execute(delete(BrowserSessionRow).filter_by(learner_id=learner_id))

    def has_stored_work(self, learner_id: str) -> bool:
        tables = (InterviewRow, ReadingRow, TextRow, DrillRow)
        queries = (select(table.id).filter_by(learner_id=learner_id).limit(1) for table in tables)
        with self._session_factory() as db_session:
            return any(db_session.scalar(query) is not None for query in queries)

    def rename(self, learner_id: str, name: str) -> None:
        """Set `name`. A named profile displays its code, so a code from a report URL is replaced."""
        with self._session_factory.begin() as db_session:
            db_session.execute(_build_code_update(learner_id).filter_by(is_code_in_report_url=True))
            db_session.execute(update(LearnerRow).filter_by(id=learner_id).values(name=name))

    def transfer_interview(self, interview_id: str, source_id: str, target_id: str) -> None:
        """Move an interview and its drills from learner `source_id` to learner `target_id`.

        Does nothing unless `source_id` owns it. Its facts are deleted, because their IDs derive
        from the learner's.
        """
        interview = update(InterviewRow).filter_by(id=interview_id, learner_id=source_id)
        interview = interview.values(learner_id=target_id)
        target_drills = select(DrillRow.kind, DrillRow.text).filter_by(learner_id=target_id)
        is_duplicate = tuple_(DrillRow.kind, DrillRow.text).in_(target_drills.correlate(None))
        key = {"interview_id": interview_id}
        with self._session_factory.begin() as db_session:
            if not db_session.scalar(interview.returning(InterviewRow.id)):
                return
            db_session.execute(delete(FactRow).filter_by(**key))
            db_session.execute(delete(DrillRow).filter_by(**key).where(is_duplicate))
            for table in (DrillRow, AttemptSummaryRow):
                db_session.execute(update(table).filter_by(**key).values(learner_id=target_id))

    def list_named_profiles(self) -> list[Learner]:
        """Return the learners who have a name and no class."""
        query = (
            select(LearnerRow)
            .filter_by(class_id=None)
            .where(LearnerRow.name != "")
            .order_by(LearnerRow.name)
        )
        with self._session_factory() as db_session:
            return [Learner.model_validate(row) for row in db_session.scalars(query)]
