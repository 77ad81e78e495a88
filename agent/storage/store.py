"""The entry point to storage, and the interview queries. Outside `begin`, every method commits."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Self

from alembic.util import CommandError
from sqlalchemy import ColumnElement, Connection, Engine, delete, or_, select, update
from sqlalchemy.exc import ArgumentError, DatabaseError, NoResultFound
from sqlalchemy.orm import sessionmaker

from agent.schemas.coaching_records import Coaching
from agent.schemas.feedback_records import FeedbackPoint, Findings
from agent.schemas.interview_records import (
    SENSITIVE_SENTIMENTS,
    InterviewSummary,
    StoredInterview,
    StoredTurn,
)
from agent.storage import database
from agent.storage.data_directory import prepare_data_directory
from agent.storage.erasure import Eraser
from agent.storage.file_storage import FileStorage
from agent.storage.interview_tables import (
    RECORDING_DIRECTORY_IDS,
    UNSCORED_INTERVIEW_IDS,
    InterviewRow,
    SessionRow,
    TurnRow,
    generate_id,
)
from agent.storage.repositories.account_repository import AccountRepository
from agent.storage.repositories.assignment_repository import AssignmentRepository
from agent.storage.repositories.attempt_repository import AttemptRepository
from agent.storage.repositories.calibration_repository import CalibrationRepository
from agent.storage.repositories.class_repository import ClassRepository
from agent.storage.repositories.credential_repository import CredentialRepository
from agent.storage.repositories.fact_repository import FactRepository
from agent.storage.repositories.flow_repository import FlowRepository
from agent.storage.repositories.learner_repository import LearnerRepository
from agent.storage.repositories.practice_repository import PracticeRepository
from agent.storage.repositories.rate_limit_repository import RateLimiter
from agent.storage.repositories.reading_repository import ReadingRepository
from agent.storage.repositories.review_repository import ReviewRepository, lock_interview
from agent.storage.repositories.safety_flag_repository import SafetyFlagRepository
from agent.storage.repositories.session_repository import SessionRepository, save_turn
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.errors import UserError
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import Setup
from scorers.schemas.results import Result


class StoreError(UserError):
    """The stored data is unusable. The message names the cause and the remedy."""


def _load_interview(row: InterviewRow) -> StoredInterview:
    return StoredInterview.model_validate(row).remove_struck_corrections()


class Store:
    def __init__(self, directory: Path, database_url: str = "", storage_url: str = "") -> None:
        """Open and migrate the store. An empty `database_url` or `storage_url` selects `directory`."""
        self.directory = directory
        try:
            prepare_data_directory(directory, has_sqlite_database=not database_url)
            self.files = FileStorage(storage_url or directory)
            self.engine = database.connect_database(
                database_url or directory / database.DATABASE_FILE_NAME
            )
            database.migrate_database(self.engine)
        except OSError as error:
            raise StoreError(
                f"Cannot use {directory}: {error.strerror}. Choose another with --data-dir."
            ) from error
        except (ImportError, ValueError, ArgumentError) as error:
            raise StoreError(
                f"Cannot use VIVA_DATABASE_URL or VIVA_STORAGE_URL ({error}). They need Viva's "
                "`cluster` extra: see docs/deployment.md."
            ) from error
        except DatabaseError as error:
            raise StoreError(
                f"Cannot open the database at VIVA_DATABASE_URL: {error.orig}"
                if database_url
                else f"Cannot open the database in {directory}: {error.orig}. Restore a backup into "
                "another folder, and give that with --data-dir."
            ) from error
        except CommandError as error:
            raise StoreError("The data is from a newer Viva. Upgrade Viva to open it.") from error
        self.eraser = Eraser(self.engine, self.files, directory)
        self._bind_repositories(self.engine)

    @contextmanager
    def begin(self) -> Iterator[Self]:
        """Yield a view of the store whose database writes commit together, or not at all."""
        with self.engine.begin() as connection:
            view = copy(self)
            view._bind_repositories(connection)
            yield view

    def _bind_repositories(self, bind: Engine | Connection) -> None:
        self._session_factory = sessionmaker(bind, expire_on_commit=False)
        self.accounts = AccountRepository(self._session_factory)
        self.assignments = AssignmentRepository(self._session_factory)
        self.attempts = AttemptRepository(self._session_factory)
        self.calibrations = CalibrationRepository(self._session_factory)
        self.classes = ClassRepository(self._session_factory)
        self.credentials = CredentialRepository(self._session_factory)
        self.facts = FactRepository(self._session_factory)
        self.flows = FlowRepository(self._session_factory, self.directory, self.files)
        self.learners = LearnerRepository(self._session_factory)
        self.practice = PracticeRepository(self._session_factory)
        self.rate_limiter = RateLimiter(self._session_factory)
        self.readings = ReadingRepository(self._session_factory, self.files)
        self.review = ReviewRepository(self._session_factory)
        self.safety_flags = SafetyFlagRepository(self._session_factory)
        self.sessions = SessionRepository(self._session_factory)

    def create_interview(
        self,
        learner_id: str,
        flow: Flow,
        setup: Setup,
        assignment_id: str | None = None,
        scoring_version: str = "",
        flow_digest: str | None = None,
        client_id: str = "",
    ) -> str:
        """Create an interview and its session, and return the interview ID.

        Raises `IntegrityError` if `learner_id` already has a session for `assignment_id`.
        """
        row = InterviewRow(
            assignment_id=assignment_id,
            scoring_version=scoring_version,
            id=(interview_id := generate_id()),
            learner_id=learner_id,
            flow=flow.name,
            flow_digest=flow_digest,
            language=flow.language,
            title=f"{flow.rules.title}: {setup.topic}" if setup.topic else flow.rules.title,
            is_practice=flow.is_practice,
            setup=setup.model_dump(mode="json"),
        )
        with self._session_factory.begin() as db_session:
            db_session.add(row)
            db_session.flush()
            owners = {"learner_id": learner_id, "assignment_id": assignment_id}
            # Without an initial lease token, the reaper could treat the session as orphaned.
            db_session.add(
                SessionRow(interview_id=row.id, client_id=client_id, holder=generate_id(), **owners)
            )
        return interview_id

    def load_recording(self, directory_id: str, number: int) -> bytes | None:
        """Return a FLAC recording, or `None` if it was deleted.

        `directory_id` and `number` are an interview and a turn, or a running record and a sentence.
        """
        return self.files.read(f"recordings/{directory_id}/{number}.flac")

    def save_recording(self, directory_id: str, number: int, samples: Floats) -> None:
        # A FLAC file cannot be empty.
        audio = samples if len(samples) else codec.decode_pcm16(bytes(2))
        self.files.write(
            f"recordings/{directory_id}/{number}.flac", codec.encode_audio(audio, "FLAC")
        )
        # An erasure that ran during the write has not seen this file.
        directory_ids = RECORDING_DIRECTORY_IDS.subquery()
        with self._session_factory() as db_session:
            is_erased = not db_session.scalar(select(directory_ids).filter_by(id=directory_id))
        if is_erased:
            self.files.delete(f"recordings/{directory_id}")

    def update_turn(self, interview_id: str, turn: StoredTurn) -> None:
        with self._session_factory.begin() as db_session:
            save_turn(db_session, interview_id, turn)

    def set_result(self, interview_id: str, result: Result, findings: Findings) -> None:
        values = {"result": result.model_dump(), "findings": findings.model_dump()}
        with self._session_factory.begin() as db_session:
            db_session.execute(update(InterviewRow).filter_by(id=interview_id).values(**values))

    def set_feedback(self, interview_id: str, points: Sequence[FeedbackPoint]) -> None:
        """Store `points` and delete the session. This is the last write of an interview."""
        feedback = [point.model_dump() for point in points]
        with self._session_factory.begin() as db_session:
            db_session.execute(delete(SessionRow).filter_by(interview_id=interview_id))
            db_session.execute(
                update(InterviewRow).filter_by(id=interview_id).values(feedback=feedback)
            )

    def set_coaching(
        self, interview_id: str, coaching: Coaching | None, source: StoredInterview | None = None
    ) -> bool:
        """Store `coaching`, and return whether it was stored.

        `source` is the interview as loaded to generate `coaching`. Nothing is stored if a strike,
        an override or rescoring has changed the interview since, or if it has been erased.
        """
        with self._session_factory.begin() as db_session:
            try:
                row = lock_interview(db_session, interview_id)
            except NoResultFound:
                return False
            fields = {"result", "overrides", "struck_corrections"}
            if source and source.model_dump(include=fields) != _load_interview(row).model_dump(
                include=fields
            ):
                return False
            row.coaching = coaching.model_dump(mode="json") if coaching else None
            return True

    def list_uncoached_interview_ids(self, limit: int) -> list[str]:
        """Return up to `limit` IDs of finished interviews without coaching, newest first."""
        query = select(InterviewRow.id).where(
            InterviewRow.feedback.is_not(None), InterviewRow.coaching.is_(None)
        )
        query = query.order_by(InterviewRow.started_at.desc()).limit(limit)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))

    def get_interview(self, interview_id: str) -> StoredInterview:
        with self._session_factory() as db_session:
            return _load_interview(db_session.get_one(InterviewRow, interview_id))

    def list_interviews(self, interview_ids: Sequence[str]) -> list[StoredInterview]:
        """Return the interviews of `interview_ids` that exist, in that order."""
        query = select(InterviewRow).where(InterviewRow.id.in_(interview_ids))
        with self._session_factory() as db_session:
            rows = {row.id: row for row in db_session.scalars(query)}
            return [_load_interview(rows[key]) for key in interview_ids if key in rows]

    def find_other_language(self, code: str) -> str | None:
        """Return the language of any stored interview that is not in language `code`."""
        query = select(InterviewRow.language).where(InterviewRow.language != code).limit(1)
        with self._session_factory() as db_session:
            return db_session.scalar(query)

    def get_owner_id(self, interview_id: str) -> str | None:
        with self._session_factory() as db_session:
            return db_session.scalar(select(InterviewRow.learner_id).filter_by(id=interview_id))

    def list_summaries(self, learner_id: str) -> list[InterviewSummary]:
        """Return the finished interviews of `learner_id`, oldest first."""
        return self._query_summaries(InterviewRow.learner_id == learner_id)

    def get_summaries(self, interview_ids: Sequence[str]) -> dict[str, InterviewSummary]:
        """Return the finished interviews of `interview_ids`, by ID."""
        summaries = self._query_summaries(InterviewRow.id.in_(interview_ids))
        return {summary.id: summary for summary in summaries}

    def get_sensitive_transcripts(self, interview_ids: Sequence[str]) -> dict[str, list[str]]:
        """Return the transcripts of the turns with bad news or a disclosure, by interview ID."""
        conditions = (
            column["sentiment"].as_string().in_(SENSITIVE_SENTIMENTS)
            for column in (TurnRow.reply, TurnRow.acted_on)
        )
        query = select(TurnRow.interview_id, TurnRow.result["transcript"].as_string())
        query = query.where(TurnRow.interview_id.in_(interview_ids), or_(*conditions))
        transcripts: dict[str, list[str]] = {}
        with self._session_factory() as db_session:
            for interview_id, transcript in db_session.execute(query):
                transcripts.setdefault(interview_id, []).append(transcript or "")
        return transcripts

    def _query_summaries(self, condition: ColumnElement[bool]) -> list[InterviewSummary]:
        columns = [getattr(InterviewRow, name) for name in InterviewSummary.model_fields]
        query = select(*columns).where(condition, InterviewRow.findings.is_not(None))
        with self._session_factory() as db_session:
            rows = db_session.execute(query.order_by(InterviewRow.started_at))
            return [InterviewSummary.model_validate(row).apply_overrides() for row in rows]

    def list_unscored_interview_ids(self) -> list[str]:
        """Return the IDs of finished interviews with an answer whose scoring failed."""
        query = select(InterviewRow.id).where(
            InterviewRow.id.in_(UNSCORED_INTERVIEW_IDS), InterviewRow.feedback.is_not(None)
        )
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))

    def get_seen_prompt_ids(self, learner_id: str) -> frozenset[str]:
        query = select(TurnRow.prompt_id).join(InterviewRow).filter_by(learner_id=learner_id)
        with self._session_factory() as db_session:
            return frozenset(db_session.scalars(query))

    def list_recent_prompt_ids(self, flow: str, count: int) -> list[set[str]]:
        """Return the prompt IDs of each of the latest `count` interviews of `flow`."""
        latest_ids = select(InterviewRow.id).filter_by(flow=flow)
        latest_ids = latest_ids.order_by(InterviewRow.started_at.desc()).limit(count)
        query = select(TurnRow.interview_id, TurnRow.prompt_id)
        prompt_ids_by_interview: dict[str, set[str]] = {}
        with self._session_factory() as db_session:
            for interview_id, prompt_id in db_session.execute(
                query.where(TurnRow.interview_id.in_(latest_ids))
            ):
                prompt_ids_by_interview.setdefault(interview_id, set()).add(prompt_id)
        return list(prompt_ids_by_interview.values())

    def list_interview_ids(self, **filters: object) -> list[str]:
        """Return the IDs of the interviews whose columns equal `filters`, oldest first."""
        query = select(InterviewRow.id).filter_by(**filters).order_by(InterviewRow.started_at)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))
