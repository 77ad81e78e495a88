"""The pretrained models' outputs for one segment: its words and the encoder's states."""

from collections.abc import Sequence
from dataclasses import dataclass

from asr_adapters.arrays import Floats
from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.recognizers.base import UntimedWord
from asr_adapters.recognizers.whisper import DEFAULT_MODEL, DecodingOptions, WhisperRecognizer
from dialogue_flows.contracts import Language

# For a language that Whisper lacks only the encoder is used, which ignores the language token.
_PLACEHOLDER_LANGUAGE = "en"


@dataclass(frozen=True)
class EncodedSegment:
    """`words` are untimed, because the phone head aligns them more accurately and cheaply."""

    segment: SpeechSegment
    states: Floats
    words: Sequence[UntimedWord]


def encode_and_transcribe(
    segment: SpeechSegment, whisper: WhisperRecognizer, needs_words: bool = True
) -> EncodedSegment:
    output = whisper.encode(segment)
    words = whisper.decode_batch([output])[0] if needs_words else []
    return EncodedSegment(segment, output.states, words)


def load_whisper(language: Language, name: str = DEFAULT_MODEL) -> WhisperRecognizer:
    options = DecodingOptions(
        language.recogniser or _PLACEHOLDER_LANGUAGE,
        language.style,
        language.fillers,
        language.never_written,
        language.tokens_per_s,
    )
    return WhisperRecognizer(options, name)
