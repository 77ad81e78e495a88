"""Synthetic speech for the tests, in a voice that no shipped weights were fitted on."""

from functools import cache

import numpy as np

from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from scorers.fitting.datasets.synthetic_speech import SpeechGenerator

QUESTION = "What did you do last weekend?"
SENTENCE = "Last weekend I went to the beach with my brother."
ANSWER = (
    "Last weekend I went to the beach with my brother. We swam in the sea and played football. "
    "On Sunday it was raining, so I stayed at home and watched a film. In the evening my mother "
    "cooked a big dinner, and we talked about our plans for the summer holiday. I went to bed "
    "early."
)

WEAK_ANSWERS = [
    "I live in, um, small town. ... I go school. um. ... I like dog. My family is, um, four "
    "people.",
    "um. ... Yes. I eat rice. ... um. And, um, fish. ... I like it. um. Mother cook. ... Very "
    "good.",
    "um. Friend is, um, ... tall. He like soccer. ... um. We play game. ... um. Sunday. Yes.",
    "My room is, um, ... small. Bed, and, um, desk. ... um. And TV. ... I watch TV. um. Every day.",
]
STRONG_ANSWERS = [
    "Well, I've been living in the same neighbourhood for about ten years now, and although it "
    "isn't particularly exciting, I wouldn't really want to be anywhere else, because most of the "
    "people I care about are within walking distance, which makes everyday life so much easier.",
    "I suppose it depends on what you're hoping to get out of it. If I'd been asked a few years "
    "ago, I would probably have said the opposite, but since then I've come to realise that things "
    "are rarely as simple as they seem, and that you have to be prepared to compromise a little.",
]

# One instance for all tests, so that each voice is loaded once.
_speech_generator = SpeechGenerator()
synthesize_ipa = _speech_generator.synthesize_ipa
synthesize_transcript = _speech_generator.synthesize_transcript


@cache
def synthesize_speech(text):
    return synthesize_transcript(text)


def generate_silence(duration_s):
    return np.zeros(round(duration_s * SAMPLE_RATE), np.float32)


def generate_white_noise(duration_s, amplitude=0.05):
    noise = np.random.default_rng(0).standard_normal(round(duration_s * SAMPLE_RATE))
    return (amplitude * noise).astype(np.float32)


def write_wav(path, samples):
    path.write_bytes(codec.encode_audio(samples, "WAV"))
    return path


def add_room_noise(*parts):
    samples = np.concatenate(parts)
    return samples + generate_white_noise(len(samples) / 16_000, 0.0005)
