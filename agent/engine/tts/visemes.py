"""Maps phonemes to visemes, which animate the avatar's mouth."""

import re

import numpy as np

from agent.schemas.speech_records import SynthesizedSpeech, Viseme, VisemeTrack
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from scorers.lexical.pronunciation_dictionary import phonemize_text

# The capital letters are Kokoro's diphthongs.
_PHONEMES_BY_VISEME: dict[Viseme, str] = {
    "rest": "^$.,?!;:",
    "closed": "mbp",
    "teeth": "fvʋ",
    "wide": "iɪeɛjᵻA",
    "open": "aɑæʌɐɒIW",
    "round": "oɔuʊwyʏøœʉɵOY",
}
_VISEME_BY_PHONEME = {
    phoneme: viseme for viseme, phonemes in _PHONEMES_BY_VISEME.items() for phoneme in phonemes
}
NON_VISEME_SYMBOLS = "ˈˌː "
_FRAME_S = 0.04
# Relative to the loudest frame.
_SILENCE_THRESHOLD = 0.05


def get_viseme(phoneme: str) -> Viseme:
    return _VISEME_BY_PHONEME.get(phoneme, "narrow")


def strip_markup(text: str) -> str:
    """Synthesizers pronounce asterisks, and parse brackets as raw phonemes or markup."""
    return re.sub(r"[*_#`\[\]<>]", " ", text)


def estimate_visemes(
    samples: Floats, sample_rate: int, text: str, accent: str
) -> SynthesizedSpeech:
    """Spread the phonemes of `text` evenly over the non-silent frames, if there is no alignment."""
    frame_size = round(_FRAME_S * sample_rate)
    frame_rms = (
        np.pad(samples, (0, -len(samples) % frame_size + frame_size))
        .reshape(-1, frame_size)
        .std(axis=1)
    )
    is_audible = frame_rms > _SILENCE_THRESHOLD * frame_rms.max()
    phonemes = [
        phoneme for phoneme in phonemize_text(text, accent) if phoneme not in NON_VISEME_SYMBOLS
    ]
    speech_visemes = [viseme for viseme in map(get_viseme, phonemes) if viseme != "rest"] or [
        "open"
    ]
    viseme_indices = (
        (np.cumsum(is_audible) - 1) * len(speech_visemes) // max(1, int(is_audible.sum()))
    )
    shapes: list[tuple[float, Viseme]] = []
    for frame_index, viseme_index in enumerate(viseme_indices):
        viseme: Viseme = speech_visemes[viseme_index] if is_audible[frame_index] else "rest"
        if not shapes or shapes[-1][1] != viseme:
            shapes.append(
                (min(round(frame_index * _FRAME_S, 3), len(samples) / sample_rate), viseme)
            )
    return SynthesizedSpeech(
        codec.encode_audio(samples, "WAV", sample_rate),
        VisemeTrack(duration_s=len(samples) / sample_rate, shapes=shapes),
    )
