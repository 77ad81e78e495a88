"""The port that every recognizer implements."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.errors import MachineError


@dataclass(frozen=True)
class TimedWord:
    """A recognized word with its punctuation. Times are relative to the start of the recording."""

    text: str
    start_s: float
    end_s: float
    confidence: float | None = None
    # `False` if `start_s` and `end_s` are placeholders.
    has_timestamps: bool = True


@dataclass(frozen=True)
class UntimedWord:
    text: str
    confidence: float


type Transcript = Sequence[TimedWord] | Sequence[UntimedWord]


class RecognitionError(MachineError):
    """The recognizer failed for a reason other than the speaker's audio."""


class Recognizer(Protocol):
    def transcribe(self, segment: SpeechSegment) -> list[TimedWord]:
        """Return the words of `segment` in order. Must be thread-safe."""
        ...
