"""Buffers one turn's audio, segments it, and raises the events of its `TurnState`."""

from dataclasses import dataclass

import numpy as np

from agent.session.audio.echo_detection import (
    MAX_ECHO_DELAY_S,
    WHOLE_ECHO_WINDOW_S,
    BargeInDetector,
    count_echo_samples,
    count_whole_echo_samples,
)
from agent.session.audio.pcm_decoder import EMPTY_AUDIO
from agent.session.turn_state import (
    PauseDetected,
    SpeechResumed,
    TimeoutElapsed,
    TimeoutExtended,
    TurnClosed,
    TurnEvent,
    TurnPhase,
    TurnState,
)
from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import Segmenter, SpeechSegment
from asr_adapters.audio.vad import FRAME_SAMPLES
from dialogue_flows.authoring.flow_schema import Limits
from dialogue_flows.interview.silence_timeout import MIN_SILENCE_TIMEOUT_S

_ROOM_TONE_SAMPLES = 30 * FRAME_SAMPLES
# Time for voice activity detection to notice the speech that reopened a turn.
_REOPEN_MARGIN_S = 1.0


@dataclass(frozen=True)
class ClosedSegment:
    """`closed_at_s` is the position in the turn at which `segment` was known to be complete."""

    segment: SpeechSegment
    closed_at_s: float


class Endpointer:
    def __init__(
        self,
        limits: Limits,
        question_audio: Floats = EMPTY_AUDIO,
        mutes_whole_echo: bool = False,
        min_pause_s: float = MIN_SILENCE_TIMEOUT_S,
    ) -> None:
        """An echo of the end of `question_audio` at the start of the turn is muted.

        With `mutes_whole_echo`, so is one that is delayed enough to hold all of it. A silence
        shorter than `min_pause_s` never ends the turn.
        """
        self._min_pause_s = min_pause_s
        self._mutes_whole_echo = mutes_whole_echo
        self._echo_sample_count = 0
        self._max_duration_s = limits.max_answer_s
        self._question_audio = question_audio
        self._segmenter = Segmenter()
        self._processed_frames: list[Floats] = []
        self._processed_sample_count = 0
        self._pending = EMPTY_AUDIO
        # No pause ends the turn at or before this sample index.
        self._endpointing_start_index = -1
        self._barge_in_detector: BargeInDetector | None = None
        self._speculative_segment: SpeechSegment | None = None
        self.state = TurnState(first_word_timeout_s=limits.wait_s * limits.patience)

    @property
    def samples(self) -> Floats:
        return np.concatenate([EMPTY_AUDIO, *self._processed_frames])

    @property
    def duration_s(self) -> float:
        return self._segmenter.position_s

    @property
    def pending_s(self) -> float:
        return len(self._pending) / SAMPLE_RATE

    @property
    def is_endpointing(self) -> bool:
        """Whether a pause at the current position can end the turn."""
        return self._processed_sample_count > self._endpointing_start_index

    @property
    def can_advance(self) -> bool:
        is_running = self.state.phase in {TurnPhase.LISTENING, TurnPhase.TIMING_SILENCE}
        window_s = WHOLE_ECHO_WINDOW_S if self._mutes_whole_echo else MAX_ECHO_DELAY_S
        min_count = window_s * SAMPLE_RATE if len(self._question_audio) else FRAME_SAMPLES
        return is_running and len(self._pending) >= min_count

    def apply_event(self, event: TurnEvent) -> None:
        self.state = self.state.apply_event(event)

    def receive(self, samples: Floats, ends_on_silence: bool = True) -> None:
        """If `ends_on_silence` is false, no pause up to the end of `samples` ends the turn."""
        self._pending = np.concatenate([self._pending, samples])
        if not ends_on_silence:
            self._endpointing_start_index = self._processed_sample_count + len(self._pending)

    def advance(self) -> list[ClosedSegment]:
        """Process pending audio until a segment closes or `can_advance` becomes false."""
        if self.can_advance:
            self._mute_question_echo()
        segments: list[ClosedSegment] = []
        while self.can_advance and not segments:
            frame, self._pending = np.split(self._pending, [FRAME_SAMPLES])
            segments = self._process_samples(frame.copy())
            if speculative_segment := self._segmenter.get_speculative_segment():
                self._speculative_segment = speculative_segment
            self._raise_events()
        return segments

    def pop_speculative_segment(self) -> SpeechSegment | None:
        """Return, once, the segment that the latest pause would close."""
        segment = self._speculative_segment
        self._speculative_segment = None
        return segment

    def flush(self) -> list[ClosedSegment]:
        """Close the last segment. Audio after an end by silence, noise or the limit is excluded."""
        self._mute_question_echo()
        segments = [] if self.state.end_reason else self._process_samples(self._pending)
        return [*segments, *self.close_segment()]

    def close_segment(self) -> list[ClosedSegment]:
        """Close the current segment without ending the turn."""
        return [ClosedSegment(segment, self.duration_s) for segment in self._segmenter.finish()]

    def detect_barge_in(self, examiner_audio: Floats) -> bool | None:
        """Reopen a turn that ended by silence if the learner spoke. `None` means undecided."""
        detector = self._barge_in_detector or BargeInDetector(self.samples, examiner_audio)
        self._barge_in_detector = detector
        backlog_sample_count = max(0, self._endpointing_start_index - self._processed_sample_count)
        if not detector.is_decided(self._pending, backlog_sample_count):
            return None
        self._barge_in_detector = None
        if (onset_index := detector.onset_index) is None:
            return False
        # The examiner had begun to speak in the gap, so room tone replaces it.
        self._pending[:onset_index] = np.resize(self.samples[-_ROOM_TONE_SAMPLES:], onset_index)
        self.apply_event(TimeoutExtended(onset_index / SAMPLE_RATE + _REOPEN_MARGIN_S))
        return True

    def _mute_question_echo(self) -> None:
        if len(played := self._question_audio):
            self._echo_sample_count = (
                self._mutes_whole_echo and count_whole_echo_samples(self._pending, played)
            ) or count_echo_samples(self._pending, played)
            self._question_audio = EMPTY_AUDIO
        # The echo may outlast the audio received so far.
        self._pending[: max(0, self._echo_sample_count - self._processed_sample_count)] = 0

    def _process_samples(self, samples: Floats) -> list[ClosedSegment]:
        self._processed_frames.append(samples)
        self._processed_sample_count += len(samples)
        segments = self._segmenter.feed(samples)
        return [ClosedSegment(segment, self.duration_s) for segment in segments]

    def _raise_events(self) -> None:
        # `None` until the learner has spoken.
        silence_s = self._segmenter.silence_s
        is_pause = silence_s is not None and silence_s >= self._min_pause_s
        if silence_s is not None and not is_pause and self.state.phase is TurnPhase.TIMING_SILENCE:
            self.apply_event(SpeechResumed())
        timeout_s = self.state.silence_timeout_s
        if self.duration_s >= self._max_duration_s:
            self.apply_event(TurnClosed("limit"))
        elif not self.is_endpointing:
            return
        elif silence_s is None:
            if self.duration_s >= self.state.first_word_timeout_s:
                self.apply_event(TimeoutElapsed())
        elif timeout_s is None:
            if is_pause:
                self.apply_event(PauseDetected())
        elif silence_s >= timeout_s:
            self.apply_event(TimeoutElapsed())
