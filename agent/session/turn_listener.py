"""The endpointing loop that the interview and the reading tutor share."""

import asyncio
from abc import ABC, abstractmethod

from agent.engine.scoring_pipeline import TurnScoring
from agent.session.audio.audio_stream import AudioBlock
from agent.session.endpointer import ClosedSegment, Endpointer
from agent.session.turn_state import EndReason, TimeoutChosen, TurnClosed, TurnPhase
from asr_adapters.audio.segmentation import SpeechSegment

# Less audio than this is segmented faster than a thread wakes up.
_MIN_THREADED_AUDIO_S = 0.3


class TurnListener(ABC):
    """Feeds audio to `endpointer`, and its segments to `scoring`."""

    def __init__(self, endpointer: Endpointer, scoring: TurnScoring) -> None:
        self.endpointer = endpointer
        self.scoring = scoring

    async def receive_until_end(self) -> EndReason:
        """If the result is "silence", the turn can be reopened and this can be called again."""
        endpointer = self.endpointer
        while not endpointer.state.end_reason:
            if endpointer.can_advance:
                await self._process_pending_audio()
            elif endpointer.state.phase is TurnPhase.AWAITING_TIMEOUT:
                endpointer.apply_event(TimeoutChosen(await self._choose_silence_timeout_s()))
            elif isinstance(block := await self._read_block(), AudioBlock):
                endpointer.receive(block.samples, block.ends_on_silence)
            else:
                self._add_segments(endpointer.flush())
                endpointer.apply_event(TurnClosed(block))
                return block
        if endpointer.state.phase is TurnPhase.CLOSED:
            self._add_segments(endpointer.flush())
        return endpointer.state.end_reason

    def close(self) -> None:
        self.scoring.close()

    @abstractmethod
    async def _read_block(self) -> AudioBlock | EndReason:
        """Return the next audio, or the reason why the client ended the turn."""

    @abstractmethod
    async def _choose_silence_timeout_s(self) -> float:
        """Return the duration at which the current pause ends the turn."""

    async def _is_too_noisy(self) -> bool:
        return False

    def _handle_speculative_segment(self, segment: SpeechSegment, is_behind: bool) -> None:
        if not is_behind:
            self.scoring.analyze_speculatively(segment)

    def _add_segments(self, segments: list[ClosedSegment]) -> None:
        for closed_segment in segments:
            self.scoring.add_segment(closed_segment.segment)

    async def _process_pending_audio(self) -> None:
        endpointer = self.endpointer
        is_behind = endpointer.pending_s > _MIN_THREADED_AUDIO_S
        segments = (
            await asyncio.to_thread(endpointer.advance) if is_behind else endpointer.advance()
        )
        speculative_segment = endpointer.pop_speculative_segment()
        if speculative_segment and not segments:
            self._handle_speculative_segment(speculative_segment, is_behind)
        self._add_segments(segments)
        if segments and endpointer.is_endpointing and await self._is_too_noisy():
            endpointer.apply_event(TurnClosed("noise"))
