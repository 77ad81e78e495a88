"""espeak-ng, the fallback synthesizer. Its quality is low, but it supports over 100 languages."""

import io
import subprocess

from agent.engine.tts import visemes
from agent.schemas.speech_records import SynthesizedSpeech
from asr_adapters.audio import codec
from asr_adapters.models.model_store import ModelError

_WORDS_PER_MINUTE = 150
_SLOW_WORDS_PER_MINUTE = 110


class EspeakSynthesizer:
    def __init__(self, voice: str) -> None:
        self.name = f"espeak:{voice}"
        self._voice = voice
        # Raises `ModelError` now if the program or the voice is missing.
        self.synthesize("1")

    def synthesize(self, text: str, slow: bool = False) -> SynthesizedSpeech:
        text = visemes.strip_markup(text)
        speed = _SLOW_WORDS_PER_MINUTE if slow else _WORDS_PER_MINUTE
        command = [
            "espeak-ng",
            "-v",
            self._voice,
            "-s",
            str(speed),
            "-b",
            "1",
            "--stdin",
            "--stdout",
        ]
        try:
            process = subprocess.run(
                command, input=f"{text}\n".encode(), capture_output=True, check=True
            )
        except FileNotFoundError as error:
            raise ModelError("The espeak-ng program is not installed. Install it first.") from error
        except subprocess.CalledProcessError as error:
            raise ModelError(f"espeak-ng has no voice {self._voice!r}.") from error
        samples = codec.decode_audio(io.BytesIO(process.stdout))
        return visemes.estimate_visemes(
            samples, codec.SAMPLE_RATE, text, self._voice.partition("+")[0]
        )
