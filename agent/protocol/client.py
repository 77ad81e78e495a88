"""A protocol client that answers with prerecorded audio, for `viva interview` and `viva demo`."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urljoin

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from agent.protocol import messages
from agent.protocol.send_buffer import SendBuffer
from agent.schemas.feedback_records import FeedbackPoint
from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import SAMPLE_RATE, encode_pcm16
from asr_adapters.errors import UserError
from scorers.schemas.results import Result

_FRAME_SAMPLES = SAMPLE_RATE // 20
RESUME_TIMEOUT_S = 120
_RETRY_DELAY_S = 0.5


class InterviewError(UserError):
    """The interview cannot continue. The message names the cause."""


@dataclass(frozen=True)
class TurnCompleted:
    """`reply_gap_s` is the time from `Done` to the audio of the next question or closing utterance."""

    scored: messages.TurnScored
    reply_gap_s: float | None


@dataclass(frozen=True)
class InterviewOutcome:
    """`latencies_s` times the `scores`, `first_spoken` feedback and `all` feedback from the last `Done`."""

    result: Result
    feedback: list[FeedbackPoint]
    report_url: str
    latencies_s: dict[str, float]


# A `str` is the text of a question that has just been asked.
ClientEvent = (
    str
    | messages.Queued
    | messages.LoadingModels
    | messages.Started
    | TurnCompleted
    | InterviewOutcome
)


async def run_interview(
    url: str,
    get_answer: Callable[[str], Floats],
    is_real_time: bool = True,
    flow: str | None = None,
    topic: str | None = None,
    code: str | None = None,
    assignment: str | None = None,
    get_repetition: Callable[[bytes], Floats] | None = None,
) -> AsyncIterator[ClientEvent]:
    """`get_answer` maps a question to audio. With `is_real_time`, playback and speech take time.

    A sentence to repeat has no text, so `get_repetition`, if given, maps its WAV file to audio.
    """
    start = messages.Start(
        version=messages.VERSION,
        flow=flow,
        topic=topic,
        assignment=assignment,
        client_id=secrets.token_hex(8),
    )
    session = ClientSession(url, get_answer, is_real_time, start, code, get_repetition)
    async for event in session.stream_events():
        yield event


class ClientSession:
    """One interview, which is resumed on a new connection after a disconnect."""

    def __init__(
        self,
        url: str,
        get_answer: Callable[[str], Floats],
        is_real_time: bool,
        start: messages.Start,
        code: str | None = None,
        get_repetition: Callable[[bytes], Floats] | None = None,
    ) -> None:
        self._url = (url if "://" in url else f"http://{url}").replace(
            "ws", "http", url[:2] == "ws"
        )
        self._get_answer = get_answer
        self._get_repetition = get_repetition
        self._is_repetition = False
        self._latest_wav = b""
        self._is_real_time = is_real_time
        self.start = start
        self._code = code
        self.send_buffer = SendBuffer()
        self._answer_task: asyncio.Task[None] | None = None
        self._done_time_s = 0.0
        self._playback_end_s = 0.0
        self._last_progress_s = 0.0
        self._report_url = ""
        self._question = ""
        self._result = Result.from_rejection("no_speech")
        self._current_turn = 0
        self._reviewed_turn = 0
        self._scored_turns: set[int] = set()
        self._reply_gaps_s: dict[int, float] = {}
        self._latencies_s: dict[str, float] = {}

    async def stream_events(self) -> AsyncIterator[ClientEvent]:
        try:
            while True:
                try:
                    async for event in self._run_connection():
                        yield event
                    return
                except (OSError, WebSocketException, ValueError) as error:
                    if not self._last_progress_s:
                        raise InterviewError(
                            f"No Viva server answers at {self._url} ({error}). Start one with "
                            "`viva serve`, or give its address with --url."
                        ) from error
                    if time.monotonic() > self._last_progress_s + RESUME_TIMEOUT_S:
                        raise InterviewError(f"The interview could not go on: {error}") from error
                await asyncio.sleep(_RETRY_DELAY_S)
        finally:
            if self._answer_task:
                self._answer_task.cancel()

    async def _run_connection(self) -> AsyncIterator[ClientEvent]:
        websocket_url = urljoin(self._url, messages.PATH).replace("http", "ws", 1)
        code = quote("".join((self._code or "").split()))
        headers = {"Cookie": f"{messages.CODE_COOKIE}={code}"} if code else {}
        options: dict[str, Any] = {"max_size": None, "proxy": None, "compression": None}
        async with connect(websocket_url, additional_headers=headers, **options) as socket:
            # If the server has already closed the connection, its queued `Failure` gives the reason.
            with contextlib.suppress(ConnectionClosed):
                await socket.send(
                    self.start.model_copy(update={"heard": self._current_turn}).model_dump_json()
                )
            send_task = asyncio.create_task(self._send_messages(socket))
            try:
                while True:
                    message = messages.SERVER_MESSAGE_ADAPTER.validate_json(await socket.recv())
                    if isinstance(message, messages.Say):
                        self._latest_wav = await socket.recv(decode=False)
                    if event := self._handle_message(message):
                        yield event
                        if isinstance(event, InterviewOutcome):
                            return
            finally:
                send_task.cancel()

    async def _send_messages(self, socket: ClientConnection) -> None:
        self.send_buffer.rewind()
        with contextlib.suppress(ConnectionClosed):
            while True:
                try:
                    async with asyncio.timeout(messages.PING_INTERVAL_S):
                        data = await self.send_buffer.get_next_message()
                except TimeoutError:
                    data = messages.Ping().model_dump_json()
                await socket.send(data)

    def _handle_message(self, message: messages.ServerMessage) -> ClientEvent | None:
        now_s = time.monotonic()
        event: ClientEvent | None = None
        match message:
            case messages.Queued() | messages.LoadingModels():
                self._last_progress_s = now_s
                return message
            case messages.Started():
                self._report_url = self._report_url or urljoin(self._url, message.report_url)
                self._code = self._code or message.code
                event = message if message.code else None
                resume_fields = {"resume": message.interview_id, "is_reconnecting": True}
                self.start = self.start.model_copy(update=resume_fields)
                self._last_progress_s = self._last_progress_s or now_s
            case messages.Ack():
                self.send_buffer.acknowledge(message)
                self._last_progress_s = now_s if message.frames else self._last_progress_s
            case messages.Card():
                self._question = message.question
                self._is_repetition = message.kind == "listen_repeat"
            case messages.ReviewRequest() if message.turn > self._reviewed_turn:
                self._reviewed_turn = message.turn
                self.send_buffer.add(message.turn, messages.Next(turn=message.turn))
            case messages.Say():
                return self._handle_say(message)
            case messages.TurnEnded() if self._answer_task and message.turn == self._current_turn:
                self._answer_task.cancel()
            case messages.TurnScored() if message.turn not in self._scored_turns:
                self._scored_turns.add(message.turn)
                event = TurnCompleted(message, self._reply_gaps_s.get(message.turn))
            case messages.Finished():
                self._result = message.result or Result.from_rejection("held")
                self._latencies_s["scores"] = now_s - self._done_time_s
            case messages.Feedback():
                self._latencies_s["all"] = now_s - self._done_time_s
                return InterviewOutcome(
                    self._result, message.points, self._report_url, self._latencies_s
                )
            case messages.Failure() if message.fault == "server" and self._last_progress_s:
                raise ConnectionError(message.message)
            case messages.Failure():
                raise InterviewError(message.message)
        return event

    def _handle_say(self, message: messages.Say) -> str | None:
        now_s = time.monotonic()
        self._last_progress_s = now_s
        if self._latencies_s:
            self._latencies_s.setdefault("first_spoken", now_s - self._done_time_s)
        if message.turn or self._current_turn not in self._reply_gaps_s:
            self._reply_gaps_s[self._current_turn] = now_s - self._done_time_s
        self._playback_end_s = max(now_s, self._playback_end_s) + message.lips.duration_s
        if message.turn is None:
            return None
        self._current_turn = message.turn
        if self._is_repetition and self._get_repetition:
            samples = self._get_repetition(self._latest_wav)
        else:
            samples = self._get_answer(self._question)
        self._answer_task = asyncio.create_task(self._stream_answer(message.turn, samples))
        return self._question

    async def _stream_answer(self, turn: int, samples: Floats) -> None:
        await self._sleep_until(self._playback_end_s)
        stream_id = secrets.token_hex(4)
        start_time_s = time.monotonic()
        self.send_buffer.add(
            turn,
            messages.AnswerStart(
                turn=turn, sample_rate=SAMPLE_RATE, ends_on_silence=False, take=stream_id
            ),
        )
        for offset in range(0, len(samples), _FRAME_SAMPLES):
            frame = samples[offset : offset + _FRAME_SAMPLES]
            await self._sleep_until(start_time_s + (offset + len(frame)) / SAMPLE_RATE)
            self._done_time_s = time.monotonic()
            self.send_buffer.add(turn, encode_pcm16(frame).tobytes())
        self._done_time_s = time.monotonic()
        self.send_buffer.add(turn, messages.Done(turn=turn))

    async def _sleep_until(self, deadline_s: float) -> None:
        await asyncio.sleep(max(0, deadline_s - time.monotonic()) if self._is_real_time else 0)
