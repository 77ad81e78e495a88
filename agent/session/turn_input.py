"""Receives one turn of an interview, and classifies it as an answer, an intent or an input error."""

from dataclasses import replace
from typing import get_args

from agent.dialogue.turn_interpreter import create_unscored_result
from agent.engine.inference_pool import Priority
from agent.protocol.messages import HelpKind
from agent.session.audio.audio_stream import AudioBlock, AudioStream
from agent.session.endpointer import ClosedSegment, Endpointer
from agent.session.incremental_scoring import IncrementalScorer
from agent.session.turn_listener import TurnListener
from agent.session.turn_state import EndReason
from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import SAMPLE_RATE
from dialogue_flows.authoring.flow_schema import Limits
from dialogue_flows.interview.silence_timeout import (
    MIN_SILENCE_TIMEOUT_S,
    compute_silence_timeout_s,
)
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    Outcome,
    grade_repetition,
)
from scorers.schemas.results import Result

_INTENT_TIMEOUT_S = 1.5


class TurnInput(TurnListener):
    def __init__(
        self,
        incremental_scorer: IncrementalScorer,
        audio_stream: AudioStream,
        limits: Limits,
        ask: AskAction,
        question_audio: Floats,
    ) -> None:
        endpointer = Endpointer(limits, question_audio, mutes_whole_echo=ask.is_repetition)
        super().__init__(endpointer, incremental_scorer.scoring)
        self.audio_stream = audio_stream
        self._incremental_scorer = incremental_scorer
        self._limits = limits
        self._ask = ask
        self._first_speech_s: float | None = None
        # The words behind the latest response.
        self.transcript = ""

    @property
    def end_reason(self) -> EndReason | None:
        return self.endpointer.state.end_reason

    @property
    def may_reopen(self) -> bool:
        return self.end_reason == "silence"

    async def receive_until_end(self) -> EndReason:
        """Return once the turn has ended and its audio is stored."""
        end_reason = await super().receive_until_end()
        await self.audio_stream.save_chunk()
        return end_reason

    async def detect_barge_in(self, examiner_audio: Floats) -> bool:
        while (has_barged_in := self.endpointer.detect_barge_in(examiner_audio)) is None:
            if (block := await self.audio_stream.read_trailing_block()) is None:
                return False
            self.endpointer.receive(block.samples, block.ends_on_silence)
        return has_barged_in

    async def get_response(
        self,
        start_offset_s: float,
        is_microphone_verified: bool,
        priority: Priority,
        can_use_prefix: bool = False,
    ) -> LearnerResponse:
        """`start_offset_s` is the interview's duration before this turn."""
        scorer = self._incremental_scorer
        duration_s = self.endpointer.duration_s
        elapsed_s = round(start_offset_s + duration_s, 1)
        if self._ask.is_repetition:
            response = await self._get_repetition_response(is_microphone_verified, priority)
            return response.model_copy(update={"elapsed_s": elapsed_s})
        if self.end_reason in get_args(HelpKind):
            # The button selects the response. Speech before it keeps its measurements.
            spoken = (
                None if can_use_prefix else (await scorer.score_all_segments(priority)).response
            )
            fields = dict(spoken) if spoken and spoken.kind == "answer" else {}
            return LearnerResponse.model_validate(
                fields | {"kind": self.end_reason, "elapsed_s": elapsed_s, "remark": ""}
            )
        if can_use_prefix:
            score = await scorer.score_stable_prefix(duration_s)
        else:
            score = await scorer.score_all_segments(priority)
        response = score.response
        self.transcript = score.transcript
        if self.may_reopen and self._is_silence(response, is_microphone_verified):
            response = LearnerResponse(kind="silence")
        delay_s = self._first_speech_s if self.audio_stream.ends_on_silence else None
        return response.model_copy(update={"elapsed_s": elapsed_s, "delay_s": delay_s})

    async def get_result(self, response: LearnerResponse, priority: Priority) -> Result:
        if create_unscored_result(response, ""):
            score = await self._incremental_scorer.score_all_segments(priority)
            # A request from a button may follow speech that must still be scored.
            has_speech = score.response.kind in {"answer", "server_fault"} and response.is_request
            # A scored repetition would hold the words of a sentence that is still open.
            has_speech &= not self._ask.is_repetition
            if (result := create_unscored_result(response, score.transcript)) and (
                not has_speech or response.sentiment == "danger"
            ):
                return result
        self.scoring.context = replace(self.scoring.context, request_text=response.request_text)
        return await self.scoring.compute_result_or_fault(priority)

    def close(self) -> None:
        super().close()
        self._incremental_scorer.close()

    def _is_silence(self, response: LearnerResponse, is_microphone_verified: bool) -> bool:
        # A working microphone never yields digital silence.
        has_signal = bool(self.endpointer.samples[-SAMPLE_RATE // 2 :].any())
        return response.kind == "not_heard" and is_microphone_verified and has_signal

    async def _get_repetition_response(
        self, is_microphone_verified: bool, priority: Priority
    ) -> LearnerResponse:
        score = await self._incremental_scorer.score_all_segments(priority)
        response = score.response
        self.transcript = score.transcript
        if response.sentiment == "danger":
            return response
        if self.end_reason in get_args(HelpKind) and not response.has_repeated_words:
            return LearnerResponse.model_validate({"kind": self.end_reason})
        is_complete = grade_repetition(response.task_score or 0) == Outcome.MET
        if self.end_reason in {"stall", "stop"} and not is_complete:
            return LearnerResponse(kind="interrupted")
        # Done without a word gives up on the sentence, so it must not earn a replacement.
        if self._is_silence(response, is_microphone_verified):
            return LearnerResponse(kind="silence")
        return response

    async def _read_block(self) -> AudioBlock | EndReason:
        return await self.audio_stream.read_block()

    async def _is_too_noisy(self) -> bool:
        return await self._incremental_scorer.is_too_noisy()

    def _add_segments(self, segments: list[ClosedSegment]) -> None:
        for closed_segment in segments:
            self._incremental_scorer.add_segment(closed_segment)
            if self._first_speech_s is None:
                self._first_speech_s = round(closed_segment.segment.first_speech_s, 2)

    async def _choose_silence_timeout_s(self) -> float:
        partial_score = await self._incremental_scorer.score_all_segments(Priority.WAITING_LEARNER)
        response = partial_score.response
        if response.kind == "server_fault" or (
            response.is_request and response.kind != "dont_know"
        ):
            return _INTENT_TIMEOUT_S
        if (cues := partial_score.cues) is None:
            # Only non-speech noise so far, such as a cough.
            return self._limits.wait_s
        if self._ask.is_repetition and response.task_score == 100:
            return MIN_SILENCE_TIMEOUT_S
        prompt_kind = self._ask.prompt.kind if self._ask.part in {"prompt", "role"} else "question"
        return self._limits.patience * compute_silence_timeout_s(
            cues.completion_log_odds, cues.pitch_change, prompt_kind, self._ask.estimate.value
        )
