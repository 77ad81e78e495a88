"""Recordings for the miscue detectors that a changed text cannot provide: spoken miscues and lone words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.datasets.synthetic_speech import TRAINING_VOICES
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.text_perturbation import (
    MAX_RATING,
    Change,
    create_near_miss,
    list_near_misses,
)
from scorers.speech.encoder_output import EncodedSegment

_MAX_WRONG_RATING = 5
_SPOKEN_SENTENCE_COUNT = 500
_SPOKEN_WORD_COUNT = 350
_MIN_WORD_LETTERS = 3
_MIN_REAL_WORD_LETTERS = 4
_SILENCE_SAMPLES = 4000
_AUGMENTED_FRACTION = 0.4


@dataclass(frozen=True)
class ReadingSample:
    """`labels_by_text` has a label for each word of each text: 1 for a miscue, or else 0."""

    speaker: str
    segments: Sequence[EncodedSegment]
    labels_by_text: dict[str, list[int]]


def _synthesize_reading(context: FittingContext, text: str) -> tuple[str, list[EncodedSegment]]:
    """Return a voice, and `text` in it. Pitch and noise vary, since the phone head knows these voices."""
    rng = create_seeded_rng(f"spoken miscues/{text}")
    voice = str(rng.choice(TRAINING_VOICES))

    def load_audio() -> Floats:
        samples = context.speech_generator.synthesize_transcript(f"{text}.", voice)
        samples = codec.resample(samples, int(rng.integers(14, 20)) * 1000)
        is_augmented = rng.random() < _AUGMENTED_FRACTION
        return context.augmenter.augment_audio(samples, rng) if is_augmented else samples

    return voice, context.encode_recording(f"miscues/{text}", load_audio)


def iter_spoken_miscues(context: FittingContext) -> Iterator[ReadingSample]:
    """Yield synthetic readings with one near miss, so that the speech is unlikely and not the text."""
    utterances = context.train_utterances
    for utterance in utterances[:: len(utterances) // _SPOKEN_SENTENCE_COUNT]:
        rng = create_seeded_rng(f"spoken miscues/{utterance.name}")
        change: Change = "phone" if rng.random() < 0.7 else "ending"
        indices = rng.permutation(len(utterance.words)).tolist()
        if spoken := create_near_miss(utterance, change, indices, rng):
            labels = [int(rating is None) for rating in spoken.ratings]
            text = " ".join(word.text.lower() for word in utterance.words)
            yield ReadingSample(
                *_synthesize_reading(context, " ".join(spoken.words)), {text: labels}
            )


def label_lone_word(word: str, is_correct: bool = True) -> dict[str, list[int]]:
    """Return the texts for a recording of `word`: itself, and a near miss if it was said correctly."""
    rng = create_seeded_rng(f"lone words/{word}")
    rivals = list_near_misses(word, "phone") if is_correct else []
    return {word: [int(not is_correct)]} | {
        str(rival): [1] for rival in rng.permutation(rivals)[:1]
    }


def iter_words(context: FittingContext) -> Iterator[ReadingSample]:
    words = sorted(
        {word.text.lower() for utterance in context.train_utterances for word in utterance.words}
    )
    words = [word for word in words if len(word) >= _MIN_WORD_LETTERS and word.isalpha()]
    words = [word for word in words if list_near_misses(word, "phone")]
    for word in create_seeded_rng("lone words").permutation(words)[:_SPOKEN_WORD_COUNT].tolist():
        yield ReadingSample(*_synthesize_reading(context, word), label_lone_word(word))


def cut_word(
    context: FittingContext, utterance: RatedUtterance, index: int, span: tuple[float, float]
) -> list[EncodedSegment]:
    """Return the word at `index` of `utterance` alone, given its `span` in seconds."""
    start, end = (max(0, round(time_s * codec.SAMPLE_RATE)) for time_s in span)
    samples = codec.decode_audio(utterance.audio_path)[start:end]
    return context.encode_recording(
        f"words/{utterance.name}_{index}", partial(np.pad, samples, _SILENCE_SAMPLES)
    )


def list_rated_words(utterance: RatedUtterance, is_correct: bool) -> list[int]:
    """Return the indices of the words that raters found perfect, or of those that they found wrong."""
    return [
        index
        for index, word in enumerate(utterance.words)
        if len(word.text) >= _MIN_REAL_WORD_LETTERS
        if (word.accuracy == MAX_RATING if is_correct else word.accuracy <= _MAX_WRONG_RATING)
    ]
