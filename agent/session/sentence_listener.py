"""Receives one attempt at a sentence, decides when it is over, and gives hints.

A pause has up to three deadlines. After a correct last word, the attempt ends almost at once.
After a wrong last word, or in a drill, the learner has time to correct it. At any other position,
a hesitation follows, and then a hint.
"""

from collections import Counter
from collections.abc import Awaitable, Callable

from agent.engine.scoring_pipeline import TurnScoring
from agent.protocol.messages import Done, Hear, Read
from agent.protocol.transport import Transport
from agent.session.audio.audio_stream import AudioBlock
from agent.session.audio.pcm_decoder import EMPTY_AUDIO, PcmDecoder
from agent.session.endpointer import ClosedSegment, Endpointer
from agent.session.turn_listener import TurnListener
from agent.session.turn_state import EndReason, TimeoutExtended
from asr_adapters.audio.segmentation import FRAME_S, SpeechSegment
from dialogue_flows.authoring.flow_schema import Limits
from dialogue_flows.tutor import tutor_policy
from dialogue_flows.tutor.tutor_policy import ReadingPosition, TutorAction
from scorers.schemas.results import Result

_STALL_TIMEOUT_S = 30
_LIMITS = Limits(wait_s=tutor_policy.FIRST_WORD_TIMEOUT_S, max_answer_s=120)
# One frame after the segmenter offers its speculative segment.
_MIN_PAUSE_S = 0.35
# 400 words per minute. With less speech than this, the sentence cannot have ended.
_MIN_WORD_DURATION_S = 0.15


def _measure_speech_s(segment: SpeechSegment | None) -> float:
    return FRAME_S * int(segment.speech_mask.sum()) if segment else 0


class SentenceListener(TurnListener):
    def __init__(
        self,
        scoring: TurnScoring,
        transport: Transport,
        request: Read,
        word_count: int,
        is_drill: bool,
        send_hint: Callable[[TutorAction], Awaitable[None]],
    ) -> None:
        super().__init__(Endpointer(_LIMITS, min_pause_s=_MIN_PAUSE_S), scoring)
        self._transport = transport
        self._sentence_index = request.sentence
        self._word_count = word_count
        self._is_drill = is_drill
        self._send_hint = send_hint
        self._decoder = PcmDecoder(request.sample_rate)
        self._hint_counts = Counter[int]()
        self._open_segment: SpeechSegment | None = None
        self._closed_speech_s = 0.0
        # A short pause is scored only after this much speech, since a slow reader has many.
        self._min_final_speech_s = _MIN_WORD_DURATION_S * word_count

    async def receive_attempt(self) -> Result | None:
        """Return `None` if the learner abandoned the sentence."""
        while (end_reason := await self.receive_until_end()) == "silence":
            if not await self._reopen_attempt():
                self._add_segments(self.endpointer.flush())
                break
        if end_reason == "stop":
            return None
        return await self.scoring.compute_tutored_result()

    async def _reopen_attempt(self) -> bool:
        """Extend the elapsed timeout, with a hint if one is due. `False` ends the attempt."""
        if self._is_drill:
            return False
        position = await self._locate_reader()
        if position is None or position.is_finished:
            return False
        timeout_s = self.endpointer.state.silence_timeout_s
        if timeout_s is not None and timeout_s <= tutor_policy.SELF_CORRECTION_TIMEOUT_S:
            extension_s = tutor_policy.HESITATION_TIMEOUT_S - timeout_s
            self.endpointer.apply_event(TimeoutExtended(extension_s))
            return True
        return await self._give_hint()

    async def _choose_silence_timeout_s(self) -> float:
        if self._speech_s >= self._min_final_speech_s and not self.scoring.is_scheduler_loaded:
            position = await self._locate_reader()
            if position and position.has_correct_ending:
                return tutor_policy.SENTENCE_END_TIMEOUT_S
        return tutor_policy.SELF_CORRECTION_TIMEOUT_S

    async def _read_block(self) -> AudioBlock | EndReason:
        message = await self._transport.receive(_STALL_TIMEOUT_S)
        if isinstance(message, bytes):
            return AudioBlock(self._decoder.decode(message))
        if isinstance(message, Hear) and message.sentence == self._sentence_index:
            self._add_segments(self.endpointer.close_segment())
            if message.word is not None and message.word < self._word_count:
                await self._send_hint(tutor_policy.say_word(message.word))
                return AudioBlock(EMPTY_AUDIO)
            if await self._give_hint():
                return AudioBlock(EMPTY_AUDIO)
        elif not isinstance(message, Done | None):
            self._transport.requeue_message(message)
            return "stop"
        self.endpointer.receive(self._decoder.flush())
        return "done"

    def _handle_speculative_segment(self, segment: SpeechSegment, is_behind: bool) -> None:
        self._open_segment = segment

    def _add_segments(self, segments: list[ClosedSegment]) -> None:
        super()._add_segments(segments)
        for closed_segment in segments:
            self._closed_speech_s += _measure_speech_s(closed_segment.segment)
            self._open_segment = None

    @property
    def _speech_s(self) -> float:
        return self._closed_speech_s + _measure_speech_s(self._open_segment)

    async def _locate_reader(self) -> ReadingPosition | None:
        """Return `None` if scoring failed, when a hint would be for the wrong word."""
        result = await self.scoring.compute_tutored_result(self._open_segment)
        if result.reason == "server_fault":
            return None
        position = tutor_policy.locate_reader([word.miscue for word in result.words])
        remaining_count = self._word_count - position.next_word_index
        self._min_final_speech_s = self._speech_s + _MIN_WORD_DURATION_S * remaining_count
        return position

    async def _give_hint(self) -> bool:
        """Return `False`, which ends the attempt, if there is no hint left to give."""
        position = await self._locate_reader()
        if position is None or position.next_word_index == self._word_count:
            return False
        word_index = position.next_word_index
        hint = tutor_policy.select_hint(word_index, self._word_count, self._hint_counts[word_index])
        self._hint_counts[word_index] += 1
        if hint.kind == "read_phrase":
            return False
        await self._send_hint(hint)
        self.endpointer.apply_event(TimeoutExtended(tutor_policy.HESITATION_TIMEOUT_S))
        return True
