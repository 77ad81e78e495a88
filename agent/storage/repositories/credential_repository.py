"""Browser sessions and report tokens. Each has a single scope, and only its digest is stored."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.schemas.school_records import Learner
from agent.storage.identity_tables import BrowserSessionRow, ReportTokenRow
from agent.storage.interview_tables import LearnerRow
from agent.storage.repositories.account_repository import compute_digest
from agent.storage.repositories.learner_repository import generate_code

# The longest cookie lifetime that browsers allow.
PROFILE_SESSION_LIFETIME = timedelta(days=400)
_CLASS_SESSION_LIFETIME = timedelta(hours=12)
_UNUSED_SESSION_LIFETIME = timedelta(days=7)


@dataclass(frozen=True)
class BrowserSession:
    token: str
    learner: Learner | None
    expires_at: datetime | None = None

    @property
    def learner_id(self) -> str:
        """The learner's ID. It derives from `token` before an anonymous learner's row exists."""
        return self.learner.id if self.learner else compute_digest(self.token)[:24]

    @property
    def lifetime(self) -> timedelta:
        if not self.learner:
            return _UNUSED_SESSION_LIFETIME
        return _CLASS_SESSION_LIFETIME if self.learner.class_id else PROFILE_SESSION_LIFETIME


class CredentialRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def create_session(self, learner: Learner | None) -> BrowserSession:
        session = BrowserSession(secrets.token_urlsafe(32), learner)
        with self._session_factory.begin() as db_session:
            db_session.execute(
                delete(BrowserSessionRow).where(BrowserSessionRow.expires_at < get_utc_now())
            )
            db_session.add(
                BrowserSessionRow(
                    digest=compute_digest(session.token),
                    learner_id=learner and learner.id,
                    expires_at=get_utc_now() + session.lifetime,
                )
            )
        return session

    def find_session(self, token: str) -> BrowserSession | None:
        with self._session_factory() as db_session:
            row = db_session.get(BrowserSessionRow, compute_digest(token))
            if not row or row.expires_at < get_utc_now():
                return None
            if not row.learner_id:
                return BrowserSession(token, None, row.expires_at)
            learner_row = db_session.get(LearnerRow, row.learner_id)
            if not learner_row:
                return None
            return BrowserSession(token, Learner.model_validate(learner_row), row.expires_at)

    def extend_session(self, session: BrowserSession) -> None:
        """Renew `session` once 1% of its lifetime has elapsed, so most page views write nothing."""
        if session.expires_at and session.expires_at - get_utc_now() > 0.99 * session.lifetime:
            return
        query = update(BrowserSessionRow).filter_by(digest=compute_digest(session.token))
        with self._session_factory.begin() as db_session:
            db_session.execute(query.values(expires_at=get_utc_now() + session.lifetime))

    def revoke_session(self, token: str) -> None:
        with self._session_factory.begin() as db_session:
            db_session.execute(delete(BrowserSessionRow).filter_by(digest=compute_digest(token)))

    def create_session_learner(self, session: BrowserSession) -> Learner | None:
        """Create the learner of an anonymous `session`. Returns `None` if `session` was revoked."""
        query = update(BrowserSessionRow).filter_by(digest=compute_digest(session.token))
        query = query.values(
            learner_id=session.learner_id, expires_at=get_utc_now() + PROFILE_SESSION_LIFETIME
        )
        # Concurrent requests derive the same ID, and the second insert fails.
        with suppress(IntegrityError), self._session_factory() as db_session:
            db_session.add(LearnerRow(id=session.learner_id, code=generate_code()))
            db_session.flush()
            if db_session.scalar(query.returning(BrowserSessionRow.digest)):
                db_session.commit()
        current_session = self.find_session(session.token)
        return current_session.learner if current_session else None

    def create_report_token(self, interview_id: str) -> str:
        token = secrets.token_urlsafe(24)
        with self._session_factory.begin() as db_session:
            db_session.add(ReportTokenRow(digest=compute_digest(token), interview_id=interview_id))
        return token

    def find_report_id(self, token: str) -> str | None:
        """Return the ID of the interview whose report `token` opens."""
        with self._session_factory() as db_session:
            row = db_session.get(ReportTokenRow, compute_digest(token))
            return row.interview_id if row else None
