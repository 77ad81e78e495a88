"""The server side of a protocol connection. A queue in each direction decouples it from the socket.

After a disconnect, `send` drops messages. `receive` then returns `Stop`, or raises
`ClientDisconnectedError` if the client can resume.
"""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from agent import clock
from agent.protocol import messages
from agent.protocol.backlog import BacklogDetector, BacklogFrame
from agent.protocol.messages import (
    ClientMessage,
    Failure,
    Ping,
    Pong,
    ServerMessage,
    SpeechProbe,
    Stop,
)
from agent.schemas.errors import ClientDisconnectedError, LeaseLostError
from dialogue_flows.validation_errors import format_validation_errors

# A token bucket. A browser sends 20 messages per second, and its whole buffer after an outage.
MAX_MESSAGES_PER_S = 500
MAX_MESSAGE_BURST = 30_000
_MAX_UNREAD_BYTES = 8_000_000
_MESSAGE_OVERHEAD_BYTES = 500
_MAX_UNSENT_FRAMES = 64
_CLOSING_TIMEOUT_S = 30

IncomingMessage = ClientMessage | bytes


def _estimate_size(message: IncomingMessage) -> int:
    return _MESSAGE_OVERHEAD_BYTES + (len(message) if isinstance(message, bytes) else 0)


class Transport:
    """A new instance has no client. Use `from_websocket` for a connected one."""

    def __init__(self) -> None:
        self.is_open = False
        self.is_resumable = False
        self.is_stop_requested = False
        # Probes bypass `receive`, whose caller may still be finishing the previous turn.
        self.probe_handler: Callable[[SpeechProbe], Awaitable[None]] | None = None
        self._probe_task: asyncio.Future[None] | None = None
        self._is_stopped = False
        self._is_lease_lost = False
        self._backlog = BacklogDetector()
        self._unread: deque[IncomingMessage] = deque()
        self._unread_bytes = 0
        self._unsent: deque[str | bytes] = deque()
        self._buffered_frames: list[str | bytes] | None = None
        self._state_changed = asyncio.Event()

    @classmethod
    @asynccontextmanager
    async def from_websocket(cls, socket: WebSocket) -> AsyncIterator[Transport]:
        transport = cls()
        transport.is_open = True
        reader = asyncio.create_task(transport._read_frames(socket))
        writer = asyncio.create_task(transport._write_frames(socket))
        try:
            yield transport
            transport.close()
            await asyncio.wait([writer], timeout=_CLOSING_TIMEOUT_S)
        finally:
            reader.cancel()
            writer.cancel()
            transport.probe_handler = None

    def request_stop(self) -> None:
        """Make `receive` return `Stop` after the messages that have already arrived.

        A resumable client may be offline with buffered audio. For it, the stop takes effect at its
        next message that is not part of a backlog.
        """
        self.is_stop_requested = True
        can_have_backlog = (
            not self.is_open or self._backlog.has_seen_ping or self._backlog.has_backlog
        )
        self._is_stopped |= not (self.is_resumable and can_have_backlog)
        self._notify_waiters()

    def mark_lease_lost(self) -> None:
        """Make `receive` raise `LeaseLostError`. Outgoing messages are still delivered."""
        self._is_lease_lost = True
        self._notify_waiters()

    def close(self, failure: Failure | None = None) -> None:
        if failure and self.is_open:
            self._unsent.append(failure.model_dump_json())
        self.is_open = False
        self._notify_waiters()

    def requeue_message(self, message: IncomingMessage) -> None:
        """Make the next `receive` return `message` again."""
        self._unread.appendleft(message)
        self._unread_bytes += _estimate_size(message)

    async def receive(self, timeout_s: float | None = None) -> IncomingMessage | None:
        """Return the next message, or `None` after `timeout_s`.

        A resumable client's timeout is counted in pings, so it does not elapse during an outage.
        """
        remaining_ping_count = (
            math.ceil(timeout_s / messages.PING_INTERVAL_S) + 1 if timeout_s else math.inf
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(None if self.is_resumable else timeout_s):
                while remaining_ping_count:
                    if not isinstance(message := await self._wait_for_message(), Ping):
                        return message
                    remaining_ping_count -= 1
        return None

    async def send(self, message: ServerMessage, audio: bytes | None = None) -> None:
        while self.is_open and len(self._unsent) > _MAX_UNSENT_FRAMES:
            await self._state_changed.wait()
        if self.is_open:
            queue = self._unsent if self._buffered_frames is None else self._buffered_frames
            queue.extend([message.model_dump_json(), *([] if audio is None else [audio])])
            self._notify_waiters()

    def start_buffering(self) -> None:
        """Buffer outgoing messages until `end_buffering`."""
        self._buffered_frames = []

    def end_buffering(self, should_flush: bool) -> None:
        self._unsent.extend(
            self._buffered_frames if self._buffered_frames and should_flush and self.is_open else ()
        )
        self._buffered_frames = None
        self._notify_waiters()

    def _notify_waiters(self) -> None:
        self._state_changed.set()
        self._state_changed.clear()

    def _dispatch_probe(self, probe: SpeechProbe) -> None:
        """Drop `probe` if the previous one has no result yet."""
        if self.probe_handler and (not self._probe_task or self._probe_task.done()):
            self._probe_task = asyncio.ensure_future(self.probe_handler(probe))

    async def _wait_for_message(self) -> IncomingMessage:
        while not self._unread:
            if self._is_lease_lost:
                raise LeaseLostError
            if self._is_stopped or not (self.is_open or self.is_resumable):
                return Stop()
            if not self.is_open:
                raise ClientDisconnectedError
            await self._state_changed.wait()
        if self._unread_bytes > _MAX_UNREAD_BYTES:
            self._notify_waiters()
        self._unread_bytes -= _estimate_size(self._unread[0])
        return self._unread.popleft()

    async def _read_frames(self, socket: WebSocket) -> None:
        token_count = float(MAX_MESSAGE_BURST)
        refill_time_s = clock.get_monotonic_s()
        try:
            while self.is_open and (frame := await socket.receive())["type"] == "websocket.receive":
                now_s = clock.get_monotonic_s()
                refill_count = MAX_MESSAGES_PER_S * (now_s - refill_time_s)
                token_count = min(MAX_MESSAGE_BURST, token_count + refill_count) - 1
                refill_time_s = now_s
                if token_count < 0:
                    raise ValueError(f"there may be at most {MAX_MESSAGES_PER_S} a second")
                message = _parse_frame(frame.get("bytes"), frame.get("text"))
                self._backlog.record_message(message, now_s)
                if isinstance(message, bytes) and self._backlog.has_backlog:
                    message = BacklogFrame(message)
                if isinstance(message, Ping) and len(self._unsent) < _MAX_UNSENT_FRAMES:
                    self._unsent.append(Pong().model_dump_json())
                if isinstance(message, SpeechProbe):
                    self._dispatch_probe(message)
                elif not self._is_stopped:
                    self._unread.append(message)
                    self._unread_bytes += _estimate_size(message)
                self._is_stopped |= self.is_stop_requested and not self._backlog.has_backlog
                self._notify_waiters()
                while self._unread_bytes > _MAX_UNREAD_BYTES:
                    await self._state_changed.wait()
        except ValueError as error:
            self.close(Failure(fault="client", message=f"Bad message: {error}"))
        finally:
            self.close()

    async def _write_frames(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while self.is_open or self._unsent:
                if not self._unsent:
                    await self._state_changed.wait()
                    continue
                data = self._unsent.popleft()
                await (socket.send_text(data) if isinstance(data, str) else socket.send_bytes(data))
                self._notify_waiters()
            await socket.close()
        self.close()


def _parse_frame(audio: bytes | None, text: str | None) -> IncomingMessage:
    if len(audio or text or "") > messages.MAX_FRAME_BYTES:
        raise ValueError(f"it may have at most {messages.MAX_FRAME_BYTES:,} bytes")
    if audio is not None:
        if len(audio) % 2:
            raise ValueError("a frame of sound must hold whole 16-bit samples")
        return audio
    try:
        return messages.CLIENT_MESSAGE_ADAPTER.validate_json(text or "")
    except ValidationError as error:
        descriptions = format_validation_errors(
            error.errors(), lambda location: ".".join(map(str, location)) or "message"
        )
        raise ValueError(descriptions[0][:300]) from error
