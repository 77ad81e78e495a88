"""Interviews in progress, with all the state that any replica needs to resume them.

One connection at a time has the lease on a session. Each write verifies the lease token in its own
transaction, which fences off a replaced connection on any replica.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import and_, delete, or_, select, update
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.schemas.errors import LeaseLostError
from agent.schemas.interview_records import InterviewSession, Record, StoredTurn, TurnDecision
from agent.storage.interview_tables import (
    AudioChunkRow,
    InterviewRow,
    SessionRow,
    TurnRow,
    generate_id,
)
from agent.storage.repositories.safety_flag_repository import add_safety_flag
from dialogue_flows.interview.turn_history import AskAction
from dialogue_flows.language_pack import Intent

# The event that ended an answer, unless endpointing did.
ChunkEndReason = Literal["done", "stall"] | Intent


class AudioChunk(Record):
    """A stored part of an audio stream.

    `take` is the stream ID, and `frames` is the stream's frame count at the end of this chunk.
    `ends_on_silence` is false for tap-to-talk, and for audio that a network outage delayed.
    """

    position: int
    take: str
    frames: int
    ends_on_silence: bool
    flac: bytes
    ending: ChunkEndReason | None


def save_turn(db_session: Session, interview_id: str, turn: StoredTurn) -> None:
    """Upsert `turn`. A disclosure is flagged in the same transaction."""
    row = TurnRow(interview_id=interview_id, prompt_id=turn.ask.prompt.id, **turn.model_dump())
    db_session.merge(row)
    if turn.is_disclosure:
        add_safety_flag(db_session, interview_id, turn.number)


class SessionLease:
    """The exclusive right to write one session. Writes raise `LeaseLostError` once it is lost.

    `session_at_acquire` is the session as of the acquisition, with its previous `seen_at`.
    """

    def __init__(
        self, session_factory: sessionmaker[Session], session: InterviewSession, lease_token: str
    ) -> None:
        self._session_factory = session_factory
        self.session_at_acquire = session
        self.lease_token = lease_token
        self.interview_id = session.interview_id

    def list_chunks(self) -> list[AudioChunk]:
        query = (
            select(AudioChunkRow)
            .filter_by(interview_id=self.interview_id)
            .order_by(AudioChunkRow.position)
        )
        with self._session_factory() as db_session:
            return [AudioChunk.model_validate(row) for row in db_session.scalars(query)]

    def add_chunk(self, chunk: AudioChunk) -> None:
        with self._begin_fenced_transaction() as db_session:
            db_session.add(AudioChunkRow(interview_id=self.interview_id, **dict(chunk)))

    def save_decision(self, decision: TurnDecision) -> None:
        with self._begin_fenced_transaction(decided=decision.model_dump()):
            pass

    def verify_lease(self) -> None:
        with self._begin_fenced_transaction():
            pass

    def advance_turn(
        self,
        last_turn: StoredTurn | None,
        turn: int,
        ask: AskAction | None,
        faults: list[str],
        input_error: str,
    ) -> None:
        """Store `last_turn` and open turn number `turn`, in one transaction."""
        values = {"turn": turn, "ask": ask and ask.model_dump(), "trouble": input_error}
        with self._begin_fenced_transaction(
            **values, **({"decided": None} if last_turn else {})
        ) as db_session:
            db_session.execute(
                update(InterviewRow).filter_by(id=self.interview_id).values(faults=faults)
            )
            if last_turn:
                save_turn(db_session, self.interview_id, last_turn)
                db_session.execute(delete(AudioChunkRow).filter_by(interview_id=self.interview_id))

    def end_session(self, is_complete: bool, faults: list[str]) -> None:
        values = {"is_complete": is_complete, "faults": faults}
        with self._begin_fenced_transaction(state="ended") as db_session:
            db_session.execute(delete(AudioChunkRow).filter_by(interview_id=self.interview_id))
            db_session.execute(
                update(InterviewRow).filter_by(id=self.interview_id).values(**values)
            )

    def release(self) -> None:
        statement = update(SessionRow).filter_by(holder=self.lease_token)
        with self._session_factory.begin() as db_session:
            db_session.execute(statement.values(holder=None, seen_at=get_utc_now()))

    @contextmanager
    def _begin_fenced_transaction(self, **values: Any) -> Iterator[Session]:
        """Verify and renew the lease, write `values` to the session row, and yield the transaction."""
        statement = update(SessionRow).filter_by(
            interview_id=self.interview_id, holder=self.lease_token
        )
        with self._session_factory.begin() as db_session:
            if not db_session.scalar(
                statement.values(seen_at=get_utc_now(), **values).returning(SessionRow.turn)
            ):
                raise LeaseLostError
            yield db_session


class SessionRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def find(self, **filters: object) -> list[InterviewSession]:
        """Return the sessions whose columns equal `filters`, most recently active first."""
        query = select(SessionRow).filter_by(**filters).order_by(SessionRow.seen_at.desc())
        with self._session_factory() as db_session:
            return [InterviewSession.model_validate(row) for row in db_session.scalars(query)]

    def acquire_lease(self, interview_id: str, client_id: str) -> SessionLease | None:
        """Acquire the lease, preempting any holder. Returns `None` if the interview has a report."""
        return self._try_acquire(interview_id, client_id=client_id)

    def acquire_orphaned_lease(self, session: InterviewSession) -> SessionLease | None:
        """Acquire the lease only if `session.seen_at` is still current."""
        return self._try_acquire(session.interview_id, SessionRow.seen_at == session.seen_at)

    def _try_acquire(
        self, interview_id: str, *conditions: Any, **values: Any
    ) -> SessionLease | None:
        statement = update(SessionRow).filter_by(interview_id=interview_id)
        lease_token = generate_id()
        with self._session_factory.begin() as db_session:
            acquisition = statement.where(*conditions).values(holder=lease_token, **values)
            if not (row := db_session.scalar(acquisition.returning(SessionRow))):
                return None
            session = InterviewSession.model_validate(row)
            row.seen_at = get_utc_now()
        return SessionLease(self._session_factory, session, lease_token)

    def renew_leases(self, lease_tokens: Collection[str]) -> dict[str | None, str]:
        """Renew `lease_tokens`, and return the session state for each one that is still valid."""
        statement = (
            update(SessionRow)
            .where(SessionRow.holder.in_(lease_tokens))
            .values(seen_at=get_utc_now())
        )
        with self._session_factory.begin() as db_session:
            return dict(
                db_session.execute(statement.returning(SessionRow.holder, SessionRow.state)).all()
            )

    def stop_sessions(self, assignment_id: str) -> None:
        open_sessions = update(SessionRow).filter_by(assignment_id=assignment_id, state="open")
        with self._session_factory.begin() as db_session:
            db_session.execute(open_sessions.values(state="stopped"))

    def find_orphaned(
        self, dead_before: datetime, expired_before: datetime
    ) -> list[InterviewSession]:
        """Return the sessions that no connection will finish.

        Either the lease was last renewed before `dead_before`, or there is no lease and the session
        has ended, has no client ID, or was last active before `expired_before`.
        """
        has_stale_lease = and_(SessionRow.holder.is_not(None), SessionRow.seen_at < dead_before)
        is_unresumable = or_(
            # A "stopped" session waits like an open one, since its client may have unsent audio.
            SessionRow.state == "ended",
            SessionRow.client_id == "",
            SessionRow.seen_at < expired_before,
        )
        query = select(SessionRow).where(
            or_(has_stale_lease, and_(SessionRow.holder.is_(None), is_unresumable))
        )
        with self._session_factory() as db_session:
            return [InterviewSession.model_validate(row) for row in db_session.scalars(query)]
