"""Delivers one turn's audio exactly once: first the stored chunks, then the client's frames.

Audio is stored every two seconds, and only then acknowledged. A client resends all unacknowledged
frames, and duplicates are identified by their frame numbers.
"""

import asyncio
import io
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from agent.protocol import messages
from agent.protocol.backlog import BacklogFrame
from agent.protocol.messages import Ack, AnswerStart, Done, Help, Stop
from agent.protocol.transport import IncomingMessage, Transport
from agent.schemas.errors import ClientDisconnectedError
from agent.session.audio.frame_deduplication import FrameDeduplicator
from agent.session.audio.pcm_decoder import EMPTY_AUDIO, PcmDecoder
from agent.storage.repositories.session_repository import AudioChunk, ChunkEndReason, SessionLease
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE

ANSWER_TIMEOUT_S = 1800
# A muted device sends no frames, so the sample clock stops.
_STALL_TIMEOUT_S = 8
_BARGE_IN_TIMEOUT_S = 1
_CHUNK_SAMPLES = 2 * SAMPLE_RATE
_MAX_TRIMMED_SILENCE_S = 15


@dataclass(frozen=True)
class AudioBlock:
    """A pause in `samples` can end the turn only if `ends_on_silence` is true."""

    samples: Floats
    ends_on_silence: bool = True


class AudioStream:
    def __init__(
        self,
        transport: Transport,
        lease: SessionLease,
        turn_number: int,
        stored_chunks: Sequence[AudioChunk],
        repeat_question: Callable[[], Awaitable[None]] | None,
        last_opened_turn: int,
    ) -> None:
        """If `last_opened_turn` is at least `turn_number`, the client continues its stream unprompted.

        Without `repeat_question`, a stream that breaks off ends the turn as a stall.
        """
        self._transport = transport
        self._lease = lease
        self._turn_number = turn_number
        self._repeat_question = repeat_question
        self._replay: deque[AudioChunk | ChunkEndReason | Literal["stop"]] = deque(
            part for chunk in stored_chunks for part in (chunk.flac and chunk, chunk.ending) if part
        )
        self._must_repeat_question = bool(stored_chunks) and last_opened_turn < turn_number
        self._has_client_advanced = last_opened_turn > turn_number
        self._chunk_index = len(stored_chunks)
        self._frames = FrameDeduplicator({chunk.take: chunk.frames for chunk in stored_chunks})
        self._decoder: PcmDecoder | None = None
        self._unsaved: list[Floats] = []
        self.is_replaying = bool(stored_chunks)
        # The client's setting for its latest stream, and the effective value for `_unsaved`.
        self.ends_on_silence = any(chunk.ends_on_silence for chunk in stored_chunks)
        self._unsaved_ends_on_silence = self.ends_on_silence

    @property
    def frame_counts(self) -> dict[str, int]:
        """The number of frames received of each stream."""
        return dict(self._frames.frame_counts)

    async def wait_for_turn_start(self) -> bool:
        """Wait until the turn opens. Return `False` if the interview ends first."""
        while not (
            self._frames.frame_counts
            or isinstance(message := await self._receive_message(), Stop | None)
        ):
            if isinstance(message, AnswerStart) and message.turn == self._turn_number:
                self._open_stream(message)
        return bool(self._frames.frame_counts)

    async def read_block(self) -> AudioBlock | ChunkEndReason | Literal["stop"]:
        if self._replay:
            part = self._replay.popleft()
            if isinstance(part, AudioChunk):
                return AudioBlock(codec.decode_audio(io.BytesIO(part.flac)), part.ends_on_silence)
            return part
        self.is_replaying = False
        if self._must_repeat_question:
            self._must_repeat_question = False
            if not self._repeat_question:
                await self.save_chunk("stall")
                return "stall"
            await self._repeat_question()
        end_reason: ChunkEndReason | Literal["stop"]
        match message := await self._receive_message(_STALL_TIMEOUT_S):
            case None:
                end_reason = "stall" if self._decoder else "stop"
            case Stop():
                end_reason = "stop"
            case Done(turn=self._turn_number):
                end_reason = "done"
            case Help(turn=self._turn_number):
                end_reason = message.want
            case messages.StreamInterrupted(turn=self._turn_number):
                self._must_repeat_question = True
                self._decoder = None
                if not await self.save_chunk():
                    # Frames that were resent as duplicates are not acknowledged yet.
                    await self._send_ack()
                return AudioBlock(EMPTY_AUDIO)
            case AnswerStart() if (
                message.turn == self._turn_number + 1 and self._transport.is_resumable
            ):
                # The client saw this turn end before the break.
                self._transport.requeue_message(message)
                end_reason = "done"
            case _:
                return await self._handle_audio_message(message)
        self._unsaved.append(
            last_samples := self._decoder.flush() if self._decoder else EMPTY_AUDIO
        )
        await self.save_chunk(None if end_reason == "stop" else end_reason)
        self._replay.append(end_reason)
        return AudioBlock(last_samples, self._unsaved_ends_on_silence)

    async def read_trailing_block(self) -> AudioBlock | None:
        """Return audio from just after the turn ended, or `None` if there is no more."""
        if self._replay:
            return None if isinstance(part := await self.read_block(), str) else part
        message = await self._receive_message(_BARGE_IN_TIMEOUT_S, awaits_opening=False)
        if isinstance(message, bytes) or (
            isinstance(message, AnswerStart) and message.turn <= self._turn_number
        ):
            return await self._handle_audio_message(message)
        if message:
            self._transport.requeue_message(message)
        return None

    async def save_chunk(self, end_reason: ChunkEndReason | None = None) -> bool:
        """Return whether there was anything to store."""
        samples = np.concatenate([EMPTY_AUDIO, *self._unsaved])
        if not (len(samples) or end_reason):
            return False
        chunk = AudioChunk(
            position=self._chunk_index,
            take=self._frames.stream_id,
            frames=self._frames.frame_count,
            ends_on_silence=self._unsaved_ends_on_silence,
            flac=codec.encode_audio(samples, "FLAC") if len(samples) else b"",
            ending=end_reason,
        )
        await asyncio.to_thread(self._lease.add_chunk, chunk)
        self._chunk_index += 1
        self._unsaved = []
        await self._send_ack()
        return True

    async def _send_ack(self) -> None:
        if self._transport.is_resumable:
            frame_count = self._frames.frame_count
            await self._transport.send(
                Ack(turn=self._turn_number, take=self._frames.stream_id, frames=frame_count)
            )

    async def _receive_message(
        self, timeout_s: float = 0, awaits_opening: bool = True
    ) -> IncomingMessage | None:
        try:
            is_opening = awaits_opening and not self._decoder
            return await self._transport.receive(ANSWER_TIMEOUT_S if is_opening else timeout_s)
        except ClientDisconnectedError:
            await self.save_chunk()
            raise

    async def _handle_audio_message(self, message: IncomingMessage) -> AudioBlock:
        if isinstance(message, AnswerStart) and message.turn == self._turn_number:
            await self.save_chunk()
            self._open_stream(message)
        if not (isinstance(message, bytes) and self._decoder):
            return AudioBlock(EMPTY_AUDIO)
        if not self._frames.advance_frame():
            return AudioBlock(EMPTY_AUDIO)
        # A client that opened a later turn had seen this one end, so its backlog extends nothing.
        is_delayed = isinstance(message, BacklogFrame) and not self._has_client_advanced
        ends_on_silence = self.ends_on_silence and not is_delayed
        if ends_on_silence != self._unsaved_ends_on_silence:
            # One value per stored chunk, so that a replay ends the turn at the same sample.
            await self.save_chunk()
            self._unsaved_ends_on_silence = ends_on_silence
        self._frames.mark_received()
        self._unsaved.append(samples := self._decoder.decode(message))
        if sum(map(len, self._unsaved)) >= _CHUNK_SAMPLES:
            await self.save_chunk()
        return AudioBlock(samples, ends_on_silence)

    def _open_stream(self, opening: AnswerStart) -> None:
        if not self._frames.can_open_stream:
            return
        # A client without stream IDs starts a new stream each time.
        stream_id = opening.take or f"unnamed {self._chunk_index} {len(self._frames.frame_counts)}"
        is_resumed = bool(self._frames.frame_counts) and stream_id not in self._frames.frame_counts
        self._decoder = PcmDecoder(opening.sample_rate, _MAX_TRIMMED_SILENCE_S * is_resumed)
        self._frames.open_stream(stream_id, opening.first_frame)
        self.ends_on_silence = opening.ends_on_silence
