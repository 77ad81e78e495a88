"""Running records: the attempts of each reading, their recordings, and teachers' marks."""

from pathlib import PurePosixPath

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session, sessionmaker

from agent.schemas.reading_records import MarkChange, RecordHeader, RunningRecord
from agent.storage.file_storage import FileStorage
from agent.storage.interview_tables import LearnerRow, ReadingRow, RunningRecordRow
from scorers.reading.reading_metrics import ReadingAttempt


class ReadingRepository:
    def __init__(self, session_factory: sessionmaker[Session], files: FileStorage) -> None:
        self._session_factory = session_factory
        self._files = files

    def add_attempt(
        self,
        header: RecordHeader,
        sentence_index: int,
        attempt: ReadingAttempt,
        scoring_version: str = "",
    ) -> RunningRecord:
        """Store `attempt`, and return its record, which is created if it does not exist.

        `scoring_version` is stored on each word in the `words` JSON.
        """
        values = attempt.model_dump()
        values["words"] = [word | {"scoring_version": scoring_version} for word in values["words"]]
        with self._session_factory.begin() as db_session:
            row = db_session.get(RunningRecordRow, header.id)
            db_session.add(row := row or RunningRecordRow(**header.model_dump()))
            row.attempts.append(
                ReadingRow(learner_id=header.learner_id, sentence_index=sentence_index, **values)
            )
            db_session.flush()
            return RunningRecord.model_validate(row)

    def get(self, record_id: str) -> RunningRecord | None:
        return next(iter(self._query_records(RunningRecordRow.id == record_id)), None)

    def list_for_learner(self, learner_id: str) -> list[RunningRecord]:
        """Return the records of `learner_id`, oldest first."""
        return self._query_records(RunningRecordRow.learner_id == learner_id)

    def list_for_class(self, class_id: str) -> list[RunningRecord]:
        """Return the records of the learners of `class_id`, oldest first."""
        learner_ids = select(LearnerRow.id).filter_by(class_id=class_id)
        return self._query_records(RunningRecordRow.learner_id.in_(learner_ids))

    def _query_records(self, condition: ColumnElement[bool]) -> list[RunningRecord]:
        query = select(RunningRecordRow).where(condition)
        query = query.order_by(RunningRecordRow.started_at, RunningRecordRow.id)
        with self._session_factory() as db_session:
            return [RunningRecord.model_validate(row) for row in db_session.scalars(query)]

    def add_mark_change(self, reading_id: int, change: MarkChange, base_change_count: int) -> bool:
        """Append `change` and return `True`, if `reading_id` has `base_change_count` changes."""
        query = update(ReadingRow).filter_by(id=reading_id)
        # A write comes first, which locks the row in both SQLite and PostgreSQL.
        lock = query.values(day=ReadingRow.day).returning(ReadingRow.mark_changes)
        with self._session_factory.begin() as db_session:
            changes = db_session.scalar(lock)
            if changes is None or len(changes) != base_change_count:
                return False
            db_session.execute(
                query.values(mark_changes=[*changes, change.model_dump(mode="json")])
            )
            return True

    def list_recorded_indexes(self, record_id: str) -> list[int]:
        """Return the indexes of the sentences whose recording `Store.load_recording` has."""
        names = self._files.list_names(f"recordings/{record_id}")
        return sorted(int(stem) for name in names if (stem := PurePosixPath(name).stem).isdecimal())
