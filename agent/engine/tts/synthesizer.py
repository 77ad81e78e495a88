"""The port that every speech synthesizer implements."""

from typing import Protocol

from agent.schemas.speech_records import SynthesizedSpeech


class Synthesizer(Protocol):
    name: str

    def synthesize(self, text: str, slow: bool = False) -> SynthesizedSpeech: ...
