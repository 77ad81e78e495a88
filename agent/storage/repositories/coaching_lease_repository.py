"""Leases that keep replicas from generating the same interview's coaching twice.

They only save work. `Store.set_coaching` rejects a stale write, so a lease needs no fencing token.
"""

from datetime import datetime, timedelta

from sqlalchemy import Engine, delete, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import sessionmaker

from agent.clock import get_utc_now
from agent.storage.coaching_tables import CoachingLeaseRow

LEASE_DURATION_S = 20


def _compute_expiry() -> datetime:
    return get_utc_now() + timedelta(seconds=LEASE_DURATION_S)


class CoachingLeaseRepository:
    def __init__(self, engine: Engine) -> None:
        self._session_factory = sessionmaker(engine)

    def acquire_lease(self, interview_id: str) -> bool:
        """Return false if the interview has an unexpired lease, or has been erased."""
        is_expired = CoachingLeaseRow.expires_at < get_utc_now()
        try:
            with self._session_factory.begin() as db_session:
                db_session.execute(delete(CoachingLeaseRow).where(is_expired))
                db_session.add(
                    CoachingLeaseRow(interview_id=interview_id, expires_at=_compute_expiry())
                )
        except IntegrityError:
            return False
        return True

    def renew_lease(self, interview_id: str) -> None:
        query = update(CoachingLeaseRow).filter_by(interview_id=interview_id)
        with self._session_factory.begin() as db_session:
            db_session.execute(query.values(expires_at=_compute_expiry()))

    def release_lease(self, interview_id: str) -> None:
        with self._session_factory.begin() as db_session:
            db_session.execute(delete(CoachingLeaseRow).filter_by(interview_id=interview_id))
