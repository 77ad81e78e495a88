"""Piper TTS, whose phoneme durations give exact viseme times."""

from dataclasses import replace

import numpy as np
from piper_tts import SynthesisConfig

from agent.engine.tts import visemes
from agent.schemas.speech_records import SynthesizedSpeech, Viseme, VisemeTrack
from asr_adapters.audio import codec
from asr_adapters.models.piper_loader import load_voice

# Slightly slowed for learners. Zero noise makes the output deterministic.
_CONFIG = SynthesisConfig(length_scale=1.08, noise_scale=0.0, noise_w_scale=0.0, volume=0.85)
_SLOW_CONFIG = replace(_CONFIG, length_scale=1.5)
_SENTENCE_GAP_S = 0.25


class PiperSynthesizer:
    def __init__(self, name: str) -> None:
        self.name = name
        self._voice = load_voice(name)

    def synthesize(self, text: str, slow: bool = False) -> SynthesizedSpeech:
        sample_rate = self._voice.config.sample_rate
        parts = [np.zeros(0, np.float32)]
        shapes: list[tuple[float, Viseme]] = []
        config = _SLOW_CONFIG if slow else _CONFIG
        for chunk in self._voice.synthesize(
            visemes.strip_markup(text), config, include_alignments=True
        ):
            if shapes:
                parts.append(np.zeros(round(_SENTENCE_GAP_S * sample_rate), np.float32))
            sample_offset = sum(map(len, parts))
            for alignment in chunk.phoneme_alignments or []:
                if alignment.phoneme not in visemes.NON_VISEME_SYMBOLS:
                    shapes.append(
                        (
                            round(sample_offset / sample_rate, 3),
                            visemes.get_viseme(alignment.phoneme),
                        )
                    )
                sample_offset += int(alignment.num_samples)
            parts.append(chunk.audio_float_array)
        samples = np.concatenate(parts)
        return SynthesizedSpeech(
            codec.encode_audio(samples, "WAV", sample_rate),
            VisemeTrack(duration_s=len(samples) / sample_rate, shapes=shapes),
        )
