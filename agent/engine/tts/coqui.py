"""Coqui TTS, with a model name or a directory that contains `config.json` and a `.pth` file."""

from functools import partial

import numpy as np

from agent.engine.tts import visemes
from agent.engine.tts.coqui_model import load_coqui_model
from agent.engine.tts.time_stretch import slow_down_speech
from agent.schemas.speech_records import SynthesizedSpeech
from asr_adapters.models.model_process import ModelProcess


class CoquiSynthesizer:
    def __init__(self, model: str, language: str) -> None:
        """`model` may end in `#speaker`. A multi-speaker model defaults to its first speaker."""
        self.name = f"coqui:{model}"
        self._language = language
        model, _, speaker = model.partition("#")
        self._synthesize_text = ModelProcess(partial(load_coqui_model, model, speaker, language))

    def synthesize(self, text: str, slow: bool = False) -> SynthesizedSpeech:
        text = visemes.strip_markup(text)
        samples, sample_rate = self._synthesize_text(text)
        speech = visemes.estimate_visemes(
            samples.astype(np.float32), sample_rate, text, self._language
        )
        # Few models have a speed control.
        return slow_down_speech(speech) if slow else speech
