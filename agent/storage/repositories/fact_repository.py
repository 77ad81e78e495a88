"""The facts that the examiner remembers about a learner."""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.schemas.fact_records import Fact, StoredFact
from agent.storage.interview_tables import FactRow, FactTombstoneRow, LearnerRow

MAX_FACT_COUNT = 8
# As a tombstone's `fact_id`, it matches every fact of the learner.
_ANY_FACT_ID = ""


def _compute_fact_id(learner_id: str, key: str) -> str:
    """The ID is deterministic, so a tombstone also matches the fact's row in an older backup."""
    return hashlib.sha256(f"{learner_id} {key}".encode()).hexdigest()[:24]


def _lock_learner(database: Connection | Session, learner_id: str) -> bool:
    """Serialize changes to a learner's facts with a no-op UPDATE. Return whether the learner exists."""
    lock = update(LearnerRow).filter_by(id=learner_id).values(name=LearnerRow.name)
    return database.scalar(lock.returning(LearnerRow.id)) is not None


def add_tombstone(
    database: Connection | Session, learner_id: str, fact_id: str, stated_until: datetime
) -> None:
    """Store a tombstone, unless a later one exists, and delete the facts that it matches."""
    key = {"learner_id": learner_id, "fact_id": fact_id}
    previous_limit = database.scalar(select(FactTombstoneRow.stated_until).filter_by(**key))
    limit = max(stated_until, previous_limit or stated_until)
    database.execute(delete(FactTombstoneRow).filter_by(**key))
    database.execute(insert(FactTombstoneRow).values(**key, stated_until=limit))
    _apply_tombstones(database, learner_id)


def _apply_tombstones(database: Connection | Session, learner_id: str) -> None:
    tombstones = select(FactTombstoneRow).where(
        FactTombstoneRow.learner_id == learner_id,
        FactTombstoneRow.fact_id.in_([FactRow.id, _ANY_FACT_ID]),
        FactTombstoneRow.stated_until >= FactRow.stated_at,
    )
    facts = delete(FactRow).filter_by(learner_id=learner_id)
    database.execute(facts.where(tombstones.correlate(FactRow).exists()))


class FactRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def list_facts(self, learner_id: str) -> list[StoredFact]:
        """Return the facts of `learner_id`, newest first."""
        query = select(FactRow).filter_by(learner_id=learner_id).order_by(FactRow.stated_at.desc())
        with self._session_factory() as db_session:
            return [StoredFact.model_validate(row) for row in db_session.scalars(query)]

    def add_facts(
        self,
        learner_id: str,
        facts: Sequence[Fact],
        stated_at: datetime,
        interview_id: str | None = None,
    ) -> None:
        """Upsert `facts`, which are oldest first, and retain the newest `MAX_FACT_COUNT`."""
        with self._session_factory.begin() as db_session:
            if not (facts and _lock_learner(db_session, learner_id)):
                return
            for index, fact in enumerate(facts):
                row = FactRow(
                    id=_compute_fact_id(learner_id, fact.key),
                    learner_id=learner_id,
                    interview_id=interview_id,
                    text=fact.text,
                    question=fact.question,
                    # The offset preserves the order of `facts`.
                    stated_at=stated_at + timedelta(microseconds=index),
                )
                db_session.merge(row)
            _apply_tombstones(db_session, learner_id)
            query = select(FactRow.id).filter_by(learner_id=learner_id)
            excess_ids = query.order_by(FactRow.stated_at.desc()).offset(MAX_FACT_COUNT)
            db_session.execute(delete(FactRow).where(FactRow.id.in_(excess_ids)))

    def retract_facts(self, learner_id: str, keys: Iterable[str], stated_until: datetime) -> None:
        """Delete the facts with `keys`, and reject any statement of them up to `stated_until`."""
        with self._session_factory.begin() as db_session:
            for key in keys:
                if _lock_learner(db_session, learner_id):
                    fact_id = _compute_fact_id(learner_id, key)
                    add_tombstone(db_session, learner_id, fact_id, stated_until)

    def delete_fact(self, learner_id: str, fact_id: str) -> None:
        """Does nothing unless `learner_id` has a fact with `fact_id`."""
        with self._session_factory.begin() as db_session:
            _lock_learner(db_session, learner_id)
            if db_session.scalar(select(FactRow.id).filter_by(id=fact_id, learner_id=learner_id)):
                add_tombstone(db_session, learner_id, fact_id, get_utc_now())

    def delete_all_facts(self, learner_id: str) -> None:
        with self._session_factory.begin() as db_session:
            if _lock_learner(db_session, learner_id):
                add_tombstone(db_session, learner_id, _ANY_FACT_ID, get_utc_now())

    def mark_used(self, fact_id: str) -> None:
        with self._session_factory.begin() as db_session:
            db_session.execute(update(FactRow).filter_by(id=fact_id).values(used_at=get_utc_now()))
