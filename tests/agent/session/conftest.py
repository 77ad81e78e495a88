"""Fixtures for tests that disconnect and resume."""

from contextlib import contextmanager

import pytest

from agent.session.connection_handler import ConnectionHandler
from tests.support.websocket_client import (
    WebsocketLearner,
    wait_until,
)


@pytest.fixture
def open_connection(client, services, monkeypatch):
    """Returns a context manager that opens a connection, drops it, and waits for the server."""
    client.get("/")
    active_transports = set()

    handle_connection = ConnectionHandler.handle_connection

    async def track_connection(handler, transport, learner, is_new):
        active_transports.add(transport)
        try:
            await handle_connection(handler, transport, learner, is_new)
        finally:
            active_transports.remove(transport)

    monkeypatch.setattr(ConnectionHandler, "handle_connection", track_connection)

    @contextmanager
    def connect(client_id="tab", greeted=True, **start):
        with client.websocket_connect("ws://localhost/interview") as socket:
            yield WebsocketLearner(
                socket, client.app.state.store, greeted, client_id=client_id, **start
            )
            socket.close()
            wait_until(lambda: not active_transports)

    return connect
