"""Deletes personal data from rows, recordings, the write-ahead log and safety copies."""

from collections.abc import Collection
from datetime import timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine, delete, insert, select, update

from agent.clock import get_utc_now
from agent.storage.archive_files import edit_safety_copies
from agent.storage.database import lock_out_writers
from agent.storage.file_storage import FileStorage, get_directory_id
from agent.storage.identity_tables import ErasureRow, ReportTokenRow
from agent.storage.interview_tables import (
    RECORDING_DIRECTORY_IDS,
    UNSCORED_INTERVIEW_IDS,
    FactTombstoneRow,
    InterviewRow,
    LearnerRow,
    RunningRecordRow,
)
from agent.storage.school_tables import RatingRow, SafetyFlagRow
from agent.storage.temporary_directories import delete_orphaned_directories
from asr_adapters.errors import MachineError

# In a restore's temporary directory: the IDs of the interviews and running records that it adds or removes.
RESTORE_JOURNAL = "interview-ids.txt"


def erase_rows(record_ids: Collection[str], connection: Connection) -> tuple[bool, set[str]]:
    """Replace the learners and interviews whose IDs are in `record_ids` with tombstones.

    Returns whether any of them existed, and the IDs of the deleted interviews and running records.
    """
    # A write comes first, so that no interview can be added between the query and the delete.
    lock_learners = update(LearnerRow).where(LearnerRow.id.in_(record_ids)).values(name="")
    learner_ids = connection.scalars(lock_learners.returning(LearnerRow.id)).all()
    connection.execute(delete(FactTombstoneRow).where(FactTombstoneRow.learner_id.in_(record_ids)))
    delete_interviews = delete(InterviewRow).returning(InterviewRow.id)
    delete_records = delete(RunningRecordRow).returning(RunningRecordRow.id)
    directory_ids = set(
        connection.scalars(delete_interviews.where(InterviewRow.id.in_(record_ids)))
    )
    existing_ids = [*learner_ids, *directory_ids]
    for learner_id in learner_ids:
        directory_ids.update(connection.scalars(delete_interviews.filter_by(learner_id=learner_id)))
        directory_ids.update(connection.scalars(delete_records.filter_by(learner_id=learner_id)))
        connection.execute(delete(LearnerRow).filter_by(id=learner_id))
    for record_id in existing_ids:
        connection.execute(insert(ErasureRow).values(record_id=record_id))
    return bool(existing_ids), directory_ids


def _find_expired_directories(max_age: timedelta, connection: Connection) -> set[str]:
    """Return the IDs of the running records and finished interviews older than `max_age`.

    An interview that awaits scoring, a rating or the review of a safety flag is excluded, because
    that needs its recordings.
    """
    expiry_time = get_utc_now() - max_age
    unrated_ids = select(RatingRow.interview_id).where(RatingRow.values.is_(None))
    flagged_ids = select(SafetyFlagRow.interview_id).filter_by(seen_at=None)
    query = select(InterviewRow.id).where(
        InterviewRow.started_at < expiry_time,
        InterviewRow.result.is_not(None),
        InterviewRow.id.not_in(UNSCORED_INTERVIEW_IDS),
        InterviewRow.id.not_in(unrated_ids),
        InterviewRow.id.not_in(flagged_ids),
    )
    records = select(RunningRecordRow.id).where(RunningRecordRow.started_at < expiry_time)
    return set(connection.scalars(query.union_all(records)))


class Eraser:
    def __init__(self, engine: Engine, files: FileStorage, data_directory: Path) -> None:
        self._engine = engine
        self._files = files
        self._data_directory = data_directory

    def erase_learner(self, learner_id: str) -> None:
        """Erase a learner. Deleting the rows first ends their browser and interview sessions."""
        # An interview with a report token may have been claimed, so a backup may have it under
        # another learner. It gets its own tombstone.
        query = select(InterviewRow.id).filter_by(learner_id=learner_id).join(ReportTokenRow)
        with self._engine.connect() as connection:
            interview_ids = connection.scalars(query).all()
        self._erase_records([learner_id, *interview_ids])

    def erase_interview(self, interview_id: str) -> None:
        """Erase an interview with its drills and facts. Its learner's other data is retained."""
        self._erase_records([interview_id])

    def _erase_records(self, record_ids: Collection[str]) -> None:
        with self._engine.begin() as connection:
            has_erased, directory_ids = erase_rows(record_ids, connection)
            if has_erased:
                tombstones = update(ErasureRow).where(ErasureRow.record_id.in_(record_ids))
                tombstones = tombstones.filter_by(is_complete=False)
                connection.execute(tombstones.values(interview_ids=[*directory_ids]))
        self.complete_erasures()

    def complete_erasures(self) -> None:
        """Finish every erasure whose rows are deleted. It is idempotent, so retry after a failure."""
        try:
            delete_orphaned_directories(self._data_directory, self.delete_orphaned_recordings)
        finally:
            self._complete_pending_erasures()

    def _complete_pending_erasures(self) -> None:
        query = select(ErasureRow.record_id, ErasureRow.interview_ids).filter_by(is_complete=False)
        with self._engine.connect() as connection:
            pending = dict(connection.execute(query).all())
        if not pending:
            return
        for directory_ids in pending.values():
            for directory_id in directory_ids:
                self._files.delete(f"recordings/{directory_id}")
        edit_safety_copies(self._data_directory, partial(erase_rows, pending.keys()))
        tombstones = update(ErasureRow).where(ErasureRow.record_id.in_(pending))
        with self._engine.begin() as connection:
            connection.execute(tombstones.values(interview_ids=[]))
        self._truncate_wal()
        with self._engine.begin() as connection:
            connection.execute(tombstones.values(is_complete=True))

    def delete_orphaned_recordings(self, temporary_directory: Path) -> None:
        """Delete the recordings that an interrupted restore left without a row."""
        if not (journal_path := temporary_directory / RESTORE_JOURNAL).exists():
            return
        directory_ids = set(journal_path.read_text("utf-8").split())
        with self._engine.begin() as connection:
            # Another restore writes its recordings before it commits their rows.
            lock_out_writers(connection)
            directory_ids &= {*map(get_directory_id, self._files.list_names("recordings"))}
            for directory_id in directory_ids - set(connection.scalars(RECORDING_DIRECTORY_IDS)):
                self._files.delete(f"recordings/{directory_id}")

    def delete_recordings(self, max_age: timedelta) -> None:
        """Delete the recordings of the running records and finished interviews older than `max_age`.

        Transcripts, scores and ratings are retained.
        """
        find_expired = partial(_find_expired_directories, max_age)
        with self._engine.connect() as connection:
            expired_ids = find_expired(connection)
        for directory_id in expired_ids & {
            *map(get_directory_id, self._files.list_names("recordings"))
        }:
            self._files.delete(f"recordings/{directory_id}")
        edit_safety_copies(
            self._data_directory, lambda connection: (False, expired_ids | find_expired(connection))
        )

    def _truncate_wal(self) -> None:
        """Truncate SQLite's write-ahead log, which retains deleted rows while a reader needs them."""
        if self._engine.name != "sqlite":
            return
        with self._engine.connect() as connection:
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise MachineError(
                    "The learner's data is erased, but another program is reading the database, so its "
                    "log still holds their data. Viva retries every minute."
                )
