"""Resources shared by the recipes: corpora, pretrained models and a disk cache of model outputs."""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.random import Generator

from asr_adapters.arrays import Floats
from asr_adapters.atomic_write import write_atomically
from asr_adapters.audio import codec
from asr_adapters.audio.segmentation import segment_audio
from asr_adapters.recognizers.whisper import WhisperRecognizer
from dialogue_flows.contracts import load_english
from scorers.fitting.datasets import nict_jle, speechocean762
from scorers.fitting.datasets.augmentation import NoiseAugmenter
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.datasets.synthetic_speech import SpeechGenerator
from scorers.models.text_encoders import TextEncoder, load_form_encoder, load_meaning_encoder
from scorers.speech.encoder_output import EncodedSegment, encode_and_transcribe, load_whisper

# The cache's subdirectory. Pickles refer to classes and their fields by name, so increment this
# after moving or renaming one that is cached. Version 1 had no subdirectory.
_CACHE_VERSION = "v2"


def create_seeded_rng(seed_text: str) -> Generator:
    """Return a generator seeded by `seed_text`. Changing a caller's text changes its training data."""
    return np.random.default_rng(list(hashlib.sha256(seed_text.encode()).digest()))


@dataclass
class FittingContext:
    """`corpora_directory` contains the subdirectories `speechocean762`, `nict_jle` and `esc10`."""

    corpora_directory: Path
    cache_directory: Path

    @cached_property
    def whisper(self) -> WhisperRecognizer:
        return load_whisper(load_english())

    @cached_property
    def form_encoder(self) -> TextEncoder:
        return load_form_encoder()

    @cached_property
    def meaning_encoder(self) -> TextEncoder:
        return load_meaning_encoder()

    @cached_property
    def speech_generator(self) -> SpeechGenerator:
        return SpeechGenerator()

    def load_interviews(self, subset: str = "LearnerOriginal") -> list[nict_jle.Interview]:
        return nict_jle.read_directory(self.corpora_directory / "nict_jle" / subset)

    @cached_property
    def train_utterances(self) -> list[RatedUtterance]:
        return speechocean762.read_split(self.corpora_directory / "speechocean762", "train")

    @cached_property
    def test_utterances(self) -> list[RatedUtterance]:
        return speechocean762.read_split(self.corpora_directory / "speechocean762", "test")

    @cached_property
    def augmenter(self) -> NoiseAugmenter:
        return NoiseAugmenter(
            self.corpora_directory / "esc10",
            [utterance.audio_path for utterance in self.train_utterances],
        )

    def get_or_compute[T](self, key: str, compute: Callable[[], T]) -> T:
        """Return the value cached under `key`, calling `compute` on a miss.

        Entries are never invalidated: delete `cache_directory` after changing what `compute` returns.
        """
        path = self.cache_directory / _CACHE_VERSION / f"{key}.cache"
        if not path.is_file():
            write_atomically(path, pickle.dumps(compute()))
        value: T = pickle.loads(path.read_bytes())
        return value

    def encode_recording(
        self, key: str, load_audio: Callable[[], Floats], transcribe: bool = True
    ) -> list[EncodedSegment]:
        """Segment and encode the result of `load_audio` as at inference time, cached under `key`."""

        def encode_segments() -> Iterator[EncodedSegment]:
            for segment in segment_audio(load_audio()):
                encoded = encode_and_transcribe(segment, self.whisper, transcribe)
                yield replace(encoded, states=encoded.states.astype(np.float16))

        return self.get_or_compute(f"heard/{key}", lambda: list(encode_segments()))

    def encode_utterance(
        self, utterance: RatedUtterance, augment: bool = False
    ) -> list[EncodedSegment]:
        def load_audio() -> Floats:
            samples = codec.decode_audio(utterance.audio_path)
            return (
                self.augmenter.augment_audio(samples, create_seeded_rng(utterance.name))
                if augment
                else samples
            )

        return self.encode_recording(
            f"{'varied' if augment else 'clean'}/{utterance.name}", load_audio
        )
