"""Tracks the sessions that this server has leased, and renews their leases."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from agent.protocol.messages import Failure
from agent.protocol.transport import Transport
from agent.schemas.errors import SESSION_TAKEN_OVER_MESSAGE
from agent.storage.repositories.session_repository import SessionLease, SessionRepository


@dataclass
class _Connection:
    interview_id: str
    transport: Transport
    is_unregistered: asyncio.Event = field(default_factory=asyncio.Event)


class SessionRegistry:
    def __init__(self, sessions: SessionRepository) -> None:
        self._sessions = sessions
        self._connections_by_token: dict[str, _Connection] = {}

    @contextmanager
    def register(self, lease: SessionLease, transport: Transport) -> Iterator[None]:
        connection = _Connection(lease.interview_id, transport)
        self._connections_by_token[lease.lease_token] = connection
        try:
            yield
        finally:
            del self._connections_by_token[lease.lease_token]
            connection.is_unregistered.set()

    async def close_connections(self, interview_id: str) -> None:
        """Close any connection to the interview, and wait until it has stored its audio."""
        for connection in [*self._connections_by_token.values()]:
            if connection.interview_id == interview_id:
                connection.transport.is_resumable = True
                connection.transport.close(
                    Failure(fault="client", message=SESSION_TAKEN_OVER_MESSAGE)
                )
                await connection.is_unregistered.wait()

    async def renew_leases(self) -> None:
        """Also applies a teacher's stop, or a takeover by another replica."""
        if not (connections := self._connections_by_token.copy()):
            return
        states = await asyncio.to_thread(self._sessions.renew_leases, [*connections])
        for lease_token, connection in connections.items():
            if lease_token not in states:
                connection.transport.mark_lease_lost()
            elif states[lease_token] == "stopped":
                connection.transport.request_stop()
