"""Rate limits on credential attempts, shared by all replicas.

A key includes the target account, so one IP address cannot lock out a whole class.
"""

from datetime import timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.storage.identity_tables import CredentialAttemptRow
from agent.storage.interview_tables import generate_id
from agent.storage.repositories.account_repository import compute_digest
from asr_adapters.errors import UserError

_MAX_ATTEMPTS = 8
_WINDOW_MINUTES = 5


class RateLimitError(UserError):
    """The key has had `_MAX_ATTEMPTS` failed attempts within the window."""


class RateLimiter:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def record_attempt(self, *key: str) -> None:
        """Count an attempt for `key`, or raise `RateLimitError` if it is at the limit.

        Call it before verifying the credential, so that concurrent requests count.
        """
        attempt = CredentialAttemptRow(id=generate_id(), key_digest=compute_digest(repr(key)))
        window_start = get_utc_now() - timedelta(minutes=_WINDOW_MINUTES)
        with self._session_factory.begin() as db_session:
            db_session.execute(
                delete(CredentialAttemptRow).where(CredentialAttemptRow.attempted_at < window_start)
            )
            db_session.add(attempt)
        # After the commit, so that each of two concurrent attempts is seen by at least one of them.
        query = select(func.count()).where(CredentialAttemptRow.key_digest == attempt.key_digest)
        with self._session_factory.begin() as db_session:
            if db_session.execute(query).scalar_one() <= _MAX_ATTEMPTS:
                return
            db_session.execute(delete(CredentialAttemptRow).filter_by(id=attempt.id))
        raise RateLimitError(
            f"That was wrong too many times. Wait {_WINDOW_MINUTES} minutes and try again."
        )

    def reset_attempts(self, *key: str) -> None:
        query = delete(CredentialAttemptRow).filter_by(key_digest=compute_digest(repr(key)))
        with self._session_factory.begin() as db_session:
            db_session.execute(query)
