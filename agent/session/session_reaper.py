"""Finishes the sessions that have no connection. Every replica tries, and the lease picks one."""

import asyncio
import logging
from datetime import datetime, timedelta

from agent.clock import get_utc_now
from agent.protocol import messages
from agent.protocol.transport import Transport
from agent.schemas.errors import LeaseLostError
from agent.session.connection_handler import ConnectionHandler
from agent.storage.repositories.session_repository import SessionRepository

_log = logging.getLogger(__name__)

LEASE_TIMEOUT_S = 15


class SessionReaper:
    def __init__(
        self, sessions: SessionRepository, handler: ConnectionHandler, resume_minutes: float
    ) -> None:
        self._sessions = sessions
        self._handler = handler
        self._resume_window = timedelta(minutes=resume_minutes)
        self._started_at = get_utc_now()

    async def reap_expired_sessions(self) -> None:
        expired_before = get_utc_now() - self._resume_window
        # The server's downtime does not count against the learner's resume window.
        is_within_uptime = expired_before > self._started_at
        await self.reap_sessions(expired_before if is_within_uptime else datetime.min)

    async def reap_sessions(self, expired_before: datetime) -> None:
        """Score what a crash left unscored, and finalize sessions last seen before the argument."""
        lease_expired_before = get_utc_now() - timedelta(seconds=LEASE_TIMEOUT_S)
        for session in await asyncio.to_thread(
            self._sessions.find_orphaned, lease_expired_before, expired_before
        ):
            if lease := await asyncio.to_thread(self._sessions.acquire_orphaned_lease, session):
                transport = Transport()
                transport.is_resumable = (
                    bool(session.client_id) and session.seen_at >= expired_before
                )
                start = messages.Start(version=messages.VERSION)
                try:
                    await self._handler.run_session(transport, lease, start)
                except LeaseLostError:
                    pass
                except Exception:
                    _log.exception("An orphaned session could not be finalized")
