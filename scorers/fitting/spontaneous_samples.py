"""Encoded samples of synthetic spontaneous speech, each with a fluency target."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from asr_adapters.arrays import Floats
from scorers.fitting.datasets import spontaneous_speech
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.spontaneous_speech import SpeechEvent
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.speech.encoder_output import EncodedSegment

# An assumed link from the rated level to speechocean762's fluency rubric, times 10.
_LEVELS = (0.0, 1.5, 3.0, 4.5, spontaneous_speech.NATIVE_LEVEL)
_FLUENCY_POINTS = (20, 45, 70, 90, 100)


@dataclass(frozen=True)
class SpontaneousSample:
    interview: Interview
    events: list[SpeechEvent]
    segments: list[EncodedSegment]

    @property
    def fluency(self) -> float:
        level = spontaneous_speech.get_level(self.interview)
        return float(np.interp(level, _LEVELS, _FLUENCY_POINTS))


def create_spontaneous_sample(
    context: FittingContext, interview: Interview, voice_name: str, word_count: int
) -> SpontaneousSample:
    key = f"spontaneous/{interview.name}-{voice_name}-{word_count}"

    @cache
    def synthesize_turn() -> tuple[Floats, list[SpeechEvent]]:
        rng = create_seeded_rng(key)
        tokens = spontaneous_speech.sample_tokens(interview, word_count, rng)
        level = spontaneous_speech.get_level(interview)
        return spontaneous_speech.synthesize_turn(
            context.speech_generator, voice_name, tokens, level, rng
        )

    return SpontaneousSample(
        interview,
        context.get_or_compute(key, lambda: synthesize_turn()[1]),
        context.encode_recording(key, lambda: synthesize_turn()[0]),
    )
