"""Splits an audio stream into segments, so that each is transcribed while the next is spoken.

Every decision is made per 32 ms frame from the samples alone, so the segments are independent of
chunking. The pause that closes a segment shortens as the segment grows: ASR needs context, but a
long segment would add latency at the end of the turn.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from asr_adapters.arrays import Floats
from asr_adapters.audio.babble_detection import BabbleDetector
from asr_adapters.audio.codec import SAMPLE_RATE, decode_audio
from asr_adapters.audio.vad import FRAME_SAMPLES, VoiceActivityDetector

FRAME_S = FRAME_SAMPLES / SAMPLE_RATE

_SPEECH_ONSET_PROBABILITY = 0.5
_SPEECH_OFFSET_PROBABILITY = 0.35
_MARGIN_FRAMES = 7
_SPECULATION_DELAY_FRAMES = 10
_MIN_SPEECH_FRAMES = 3
# (minimum segment duration, pause that closes the segment), in seconds.
_CLOSING_PAUSES_S = ((10.0, 0.09), (6.0, 0.35), (0.0, 1.2))
_MAX_SEGMENT_FRAMES = round(14 / FRAME_S)
_FORCED_SPLIT_SEARCH_FRAMES = round(3 / FRAME_S)
_TARGET_RMS = 0.08
_CLIPPING_PEAK_FRACTION = 0.97


@dataclass(frozen=True, eq=False)
class SpeechSegment:
    """A span of speech with a margin. `speech_mask` has one flag per frame of `FRAME_S`."""

    start_s: float
    samples: Floats
    speech_mask: NDArray[np.bool_]
    clipped_fraction: float = 0.0

    @property
    def duration_s(self) -> float:
        return len(self.samples) / SAMPLE_RATE

    @property
    def first_speech_s(self) -> float:
        return self.start_s + int(self.speech_mask.argmax()) * FRAME_S

    @property
    def end_s(self) -> float:
        return self.start_s + self.duration_s

    def is_same(self, other: SpeechSegment) -> bool:
        return (
            (self.start_s, self.clipped_fraction) == (other.start_s, other.clipped_fraction)
            and np.array_equal(self.speech_mask, other.speech_mask)
            and np.array_equal(self.samples, other.samples)
        )


class Segmenter:
    def __init__(self) -> None:
        self._vad = VoiceActivityDetector()
        self._babble_detector = BabbleDetector()
        self._pending_samples: Floats = np.zeros(0, np.float32)
        self._frames: list[Floats] = []
        self._speech_mask: list[bool] = []
        self._is_speaking = False
        self._frame_count = 0
        self._silent_frame_count = 0
        self._last_segment_speech_frame: int | None = None

    @property
    def position_s(self) -> float:
        return self._frame_count * FRAME_S

    @property
    def silence_s(self) -> float | None:
        """The time since the last speech frame, or `None` if there has been no speech."""
        if sum(self._speech_mask) >= _MIN_SPEECH_FRAMES:
            return self._silent_frame_count * FRAME_S
        if self._last_segment_speech_frame is None:
            return None
        return (self._frame_count - self._last_segment_speech_frame) * FRAME_S

    def feed(self, samples: Floats) -> list[SpeechSegment]:
        """Append `samples` to the stream, and return the segments that they close."""
        samples = np.concatenate([self._pending_samples, samples])
        framed_length = len(samples) - len(samples) % FRAME_SAMPLES
        self._pending_samples = samples[framed_length:]
        if not framed_length:
            return []
        frames = samples[:framed_length].reshape(-1, FRAME_SAMPLES)
        probabilities = self._vad.predict_probabilities(frames).tolist()
        return [
            segment
            for frame_and_probability in zip(frames, probabilities, strict=True)
            for segment in self._process_frame(*frame_and_probability)
        ]

    def get_speculative_segment(self) -> SpeechSegment | None:
        """Once per pause, return the segment that will close if the pause continues."""
        is_due = self._silent_frame_count == _SPECULATION_DELAY_FRAMES
        return self._create_segment(len(self._frames)) if is_due else None

    def finish(self) -> list[SpeechSegment]:
        """End the stream, and return the remaining segments."""
        segments = self.feed(np.zeros(-len(self._pending_samples) % FRAME_SAMPLES, np.float32))
        return segments + self._close_segment(len(self._frames))

    def _process_frame(self, frame: Floats, probability: float) -> list[SpeechSegment]:
        self._is_speaking = probability >= (
            _SPEECH_OFFSET_PROBABILITY if self._is_speaking else _SPEECH_ONSET_PROBABILITY
        )
        self._silent_frame_count = 0 if self._is_speaking else self._silent_frame_count + 1
        self._frame_count += 1
        self._frames.append(frame)
        self._speech_mask.append(self._is_speaking)
        self._babble_detector.add_frame(frame, self._is_speaking)
        if (pause_mask := self._babble_detector.detect_pauses(len(self._speech_mask))) is not None:
            self._speech_mask = (np.array(self._speech_mask) & ~pause_mask).tolist()
            self._silent_frame_count = [*reversed(self._speech_mask), True].index(True)
        if not any(self._speech_mask):
            del self._frames[:-_MARGIN_FRAMES], self._speech_mask[:-_MARGIN_FRAMES]
            return []
        buffered_count = len(self._frames)
        speech_s = (buffered_count - self._silent_frame_count) * FRAME_S
        closing_pause_s = next(
            pause_s for min_duration_s, pause_s in _CLOSING_PAUSES_S if speech_s >= min_duration_s
        )
        if self._silent_frame_count * FRAME_S >= closing_pause_s:
            return self._close_segment(buffered_count - self._silent_frame_count // 2)
        if buffered_count >= _MAX_SEGMENT_FRAMES:
            powers = np.square(self._frames[-_FORCED_SPLIT_SEARCH_FRAMES:]).mean(axis=1)
            return self._close_segment(
                buffered_count - _FORCED_SPLIT_SEARCH_FRAMES + int(powers.argmin()) + 1
            )
        return []

    def _close_segment(self, end_index: int) -> list[SpeechSegment]:
        segment = self._create_segment(end_index)
        if segment:
            speech_end_index = end_index - self._speech_mask[:end_index][::-1].index(True)
            self._last_segment_speech_frame = (
                self._frame_count - len(self._frames) + speech_end_index
            )
        del self._frames[:end_index], self._speech_mask[:end_index]
        return [segment] if segment else []

    def _create_segment(self, end_index: int) -> SpeechSegment | None:
        first_frame = self._frame_count - len(self._frames)
        frames = np.array(self._frames[:end_index])
        speech_mask = np.array(self._speech_mask[:end_index], bool)
        speech_indices = np.flatnonzero(speech_mask)
        if len(speech_indices) < _MIN_SPEECH_FRAMES:
            return None
        frame_slice = slice(
            max(0, int(speech_indices[0]) - _MARGIN_FRAMES),
            int(speech_indices[-1]) + 1 + _MARGIN_FRAMES,
        )
        amplitudes = np.abs(frames[speech_mask])
        clipped_fraction = float(np.mean(amplitudes >= _CLIPPING_PEAK_FRACTION * amplitudes.max()))
        # Normalize each segment's RMS, so that scores are independent of the microphone's gain.
        gain = _TARGET_RMS / max(float(np.sqrt(np.square(amplitudes).mean())), 1e-6)
        start_s = (first_frame + frame_slice.start) * FRAME_S
        return SpeechSegment(
            start_s, frames[frame_slice].ravel() * gain, speech_mask[frame_slice], clipped_fraction
        )


def segment_audio(samples: Floats) -> list[SpeechSegment]:
    """Segment a complete recording. The result is the same as if it had been streamed."""
    segmenter = Segmenter()
    chunk_length = 60 * SAMPLE_RATE
    offsets = range(0, len(samples), chunk_length)
    return [
        segment
        for offset in offsets
        for segment in segmenter.feed(samples[offset : offset + chunk_length])
    ] + (segmenter.finish())


def segment_file(source: Path | BinaryIO) -> list[SpeechSegment]:
    return segment_audio(decode_audio(source))


def trim_silence(samples: Floats) -> Floats:
    """Return `samples` from the start of the first segment to the end of the last."""
    if not (segments := segment_audio(samples)):
        return samples
    return samples[
        round(segments[0].start_s * SAMPLE_RATE) : round(segments[-1].end_s * SAMPLE_RATE)
    ]
