"""Adds audio that a client delivers after its interview was finalized without it.

Finalizing leaves a `Checkpoint` for each turn that the absent client may still have audio for.
No other turn accepts late audio.
"""

import asyncio
import io
from contextlib import suppress

import numpy as np

from agent.protocol.backlog import BacklogFrame
from agent.protocol.messages import PING_INTERVAL_S, Ack, AnswerStart, Stop
from agent.protocol.transport import Transport
from agent.schemas.errors import ClientDisconnectedError
from agent.schemas.interview_records import StoredTurn
from agent.school.results import ResultService
from agent.session.audio.frame_deduplication import FrameDeduplicator
from agent.session.audio.pcm_decoder import EMPTY_AUDIO, PcmDecoder
from agent.storage.store import Store
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from dialogue_flows.contracts import FrozenModel
from dialogue_flows.interview.turn_history import AskAction

_SAVE_INTERVAL_SAMPLES = 5 * SAMPLE_RATE


class Checkpoint(FrozenModel):
    """The first `sample_count` samples of a recording hold `frame_counts` frames of each stream."""

    ask: AskAction
    max_answer_s: float
    frame_counts: dict[str, int]
    sample_count: int


def _get_checkpoint_path(interview_id: str, turn_number: int) -> str:
    # Next to the recording, so that backup, retention and erasure treat both alike.
    return f"recordings/{interview_id}/{turn_number}.json"


def save_checkpoint(
    store: Store, interview_id: str, turn_number: int, checkpoint: Checkpoint
) -> None:
    path = _get_checkpoint_path(interview_id, turn_number)
    store.files.write(path, checkpoint.model_dump_json().encode())


class _LateTurn:
    """Appends the frames that `checkpoint` does not cover to one turn's recording."""

    def __init__(
        self, store: Store, interview_id: str, number: int, checkpoint: Checkpoint
    ) -> None:
        self._store = store
        self._interview_id = interview_id
        self._number = number
        self._checkpoint = checkpoint
        self._frames = FrameDeduplicator(checkpoint.frame_counts)
        self._unsaved: list[Floats] = []
        self._decoder: PcmDecoder | None = None
        self.is_changed = False

    @property
    def is_save_due(self) -> bool:
        return sum(map(len, self._unsaved)) >= _SAVE_INTERVAL_SAMPLES

    def open_stream(self, opening: AnswerStart) -> None:
        self.close_stream()
        if self._frames.can_open_stream:
            self._frames.open_stream(opening.take, opening.first_frame)
            self._decoder = PcmDecoder(opening.sample_rate)

    def close_stream(self) -> None:
        if self._decoder:
            self._unsaved.append(self._decoder.flush())
        self._decoder = None

    def add_frame(self, frame: bytes) -> None:
        if self._decoder and self._frames.advance_frame():
            self._frames.mark_received()
            self._unsaved.append(self._decoder.decode(frame))

    def save_audio(self) -> Ack:
        """The checkpoint is written last, so that a retry after a crash appends nothing twice."""
        store = self._store
        checkpoint = self._checkpoint
        free_count = round(checkpoint.max_answer_s * SAMPLE_RATE) - checkpoint.sample_count
        new_samples = np.concatenate([EMPTY_AUDIO, *self._unsaved])[: max(0, free_count)]
        self._unsaved = []
        if len(new_samples):
            flac = store.load_recording(self._interview_id, self._number)
            stored_samples = codec.decode_audio(io.BytesIO(flac)) if flac else EMPTY_AUDIO
            samples = np.concatenate([stored_samples[: checkpoint.sample_count], new_samples])
            store.save_recording(self._interview_id, self._number, samples)
            turns = {turn.number: turn for turn in store.get_interview(self._interview_id).turns}
            turn = turns.get(self._number) or StoredTurn(number=self._number, ask=checkpoint.ask)
            # A turn without a result is scored again from its recording.
            store.update_turn(self._interview_id, turn.model_copy(update={"result": None}))
            changes = {
                "frame_counts": dict(self._frames.frame_counts),
                "sample_count": len(samples),
            }
            self._checkpoint = checkpoint.model_copy(update=changes)
            save_checkpoint(store, self._interview_id, self._number, self._checkpoint)
            self.is_changed = True
        return Ack(turn=self._number, take=self._frames.stream_id, frames=self._frames.frame_count)


async def receive_late_audio(
    store: Store, results: ResultService, transport: Transport, interview_id: str, turn_number: int
) -> None:
    """Store the client's buffered audio for `turn_number`, and score the interview again."""
    path = _get_checkpoint_path(interview_id, turn_number)
    if not (content := await asyncio.to_thread(store.files.read, path)):
        return
    turn = _LateTurn(store, interview_id, turn_number, Checkpoint.model_validate_json(content))
    with suppress(ClientDisconnectedError):
        while not isinstance(message := await transport.receive(PING_INTERVAL_S), Stop | None):
            if isinstance(message, AnswerStart) and message.turn == turn_number:
                turn.open_stream(message)
            elif isinstance(message, BacklogFrame):
                turn.add_frame(message)
                if turn.is_save_due:
                    await transport.send(await asyncio.to_thread(turn.save_audio))
            elif isinstance(message, bytes):
                # A live frame: the backlog is complete, and the interview is over.
                break
    turn.close_stream()
    await transport.send(await asyncio.to_thread(turn.save_audio))
    if turn.is_changed:
        await results.rescore_interview(interview_id, late_turn_number=turn_number)
