"""Encoded audio samples for the speech recipes. They use no speaker from the test split."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from statistics import mean

from numpy.random import Generator

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.terminal import track_progress
from scorers.fitting.datasets import synthetic_speech
from scorers.fitting.datasets.augmentation import mix_at_snr
from scorers.fitting.datasets.speechocean762 import DIMENSIONS, RatedUtterance
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.lexical import pronunciation_dictionary
from scorers.speech.encoder_output import EncodedSegment

SYNTHETIC_SAMPLE_COUNT = 500
CONFUSED_SAMPLE_COUNT = 600
DEGRADED_SAMPLE_COUNT = 120
# The SNR range of each degradation. The last two are mild, and must not cause a rejection.
DEGRADATION_SNRS_DB = {
    "other_voice": (-3, 3),
    "too_noisy": (-8, 1),
    "distant_voice": (13, 20),
    "some_noise": (6, 11),
}


@dataclass(frozen=True)
class AudioSample:
    """`kind` is "clean", "varied" (augmented), "joined" or a key of `DEGRADATION_SNRS_DB`."""

    utterance: RatedUtterance
    kind: str
    segments: list[EncodedSegment]


def load_rated_samples(context: FittingContext) -> list[AudioSample]:
    """Return every training utterance, an augmented copy of every second one, and concatenations."""
    samples = [
        AudioSample(utterance, kind, context.encode_utterance(utterance, augment=kind == "varied"))
        for index, utterance in enumerate(
            track_progress(context.train_utterances, "Encoding utterances")
        )
        for kind in (("clean",) if index % 2 else ("clean", "varied"))
    ]
    samples += [
        create_joined_sample(context, group)
        for group in track_progress(_group_similar_utterances(context), "Concatenating utterances")
    ]
    return [sample for sample in samples if sample.segments]


def _group_similar_utterances(context: FittingContext) -> list[list[RatedUtterance]]:
    """Return three groups of similarly rated utterances per speaker.

    Training on their concatenations keeps the models from learning length as a predictor.
    """
    groups = []
    for _, utterances in groupby(context.train_utterances, key=lambda utterance: utterance.speaker):
        ranked = sorted(utterances, key=lambda utterance: sum(utterance.scores.values()))
        groups += [ranked[1:4], ranked[8:12], ranked[-4:-1]]
    return groups


def create_joined_sample(context: FittingContext, group: list[RatedUtterance]) -> AudioSample:
    """Concatenate the utterances in `group`, and average their ratings."""
    joined = replace(
        group[0],
        text=". ".join(utterance.text for utterance in group),
        scores={name: mean(utterance.scores[name] for utterance in group) for name in DIMENSIONS},
        words=tuple(word for utterance in group for word in utterance.words),
    )

    def load_audio() -> Floats:
        rng = create_seeded_rng(f"joined/{joined.name}")
        clips = []
        for utterance in group:
            segments = [encoded.segment for encoded in context.encode_utterance(utterance)]
            samples = codec.decode_audio(utterance.audio_path)
            if segments:
                span = (
                    round(time_s * SAMPLE_RATE)
                    for time_s in (segments[0].start_s, segments[-1].end_s)
                )
                samples = samples[slice(*span)]
            clips.append(samples)
        samples = synthetic_speech.join_with_gaps(clips, rng.uniform(0, 0.3, len(clips)).tolist())
        return context.augmenter.augment_audio(samples, rng) if rng.random() < 0.3 else samples

    return AudioSample(
        joined, "joined", context.encode_recording(f"joined/{joined.name}", load_audio)
    )


def create_synthetic_sample(
    context: FittingContext, sample_index: int
) -> tuple[list[str], list[EncodedSegment]]:
    """Synthesize random words. Return the spoken phone symbols and the encoded segments."""
    rng = create_seeded_rng(f"synthetic/{sample_index}")
    return _encode_script(
        context, f"synthetic/{sample_index}", synthetic_speech.create_random_script(rng), rng
    )


def _sample_sentence(context: FittingContext, sample_index: int, rng: Generator) -> str:
    """Return a training sentence. For two of every three indexes, it contains "th"."""
    sentences = [
        utterance.text
        for utterance in context.train_utterances
        if sample_index % 3 == 0 or "th" in utterance.text
    ]
    return sentences[int(rng.integers(len(sentences)))]


def create_confused_sample(
    context: FittingContext, sample_index: int
) -> tuple[list[str], list[EncodedSegment]]:
    """Synthesize a sentence with phone substitutions. Return the spoken symbols and the segments."""
    rng = create_seeded_rng(f"confused/{sample_index}")
    script = synthetic_speech.create_confused_script(
        _sample_sentence(context, sample_index, rng), rng
    )
    return _encode_script(context, f"confused/{sample_index}", script, rng)


def get_intended_phones(
    context: FittingContext, sample_index: int
) -> list[pronunciation_dictionary.Pronunciation]:
    """Return the canonical pronunciation of each word of the confused sample `sample_index`."""
    sentence = _sample_sentence(
        context, sample_index, create_seeded_rng(f"confused/{sample_index}")
    )
    return [
        pronunciation_dictionary.parse_ipa(word)
        for word in pronunciation_dictionary.phonemize_text(f"{sentence}.", "en-us").split()
    ]


def _encode_script(
    context: FittingContext, key: str, script: synthetic_speech.Script, rng: Generator
) -> tuple[list[str], list[EncodedSegment]]:
    def load_audio() -> Floats:
        samples = context.speech_generator.synthesize_script(script, rng)
        return context.augmenter.augment_audio(samples, rng) if rng.random() < 0.4 else samples

    return script.symbols, context.encode_recording(key, load_audio, transcribe=False)


def degrade_audio(context: FittingContext, utterance: RatedUtterance, degradation: str) -> Floats:
    """Mix `utterance` with noise or a second voice. `degradation` is a key of `DEGRADATION_SNRS_DB`."""
    rng = create_seeded_rng(f"{degradation}/{utterance.name}")
    samples = codec.decode_audio(utterance.audio_path)
    augmenter = context.augmenter
    interference = (
        augmenter.sample_voice(rng)
        if "voice" in degradation
        else augmenter.sample_noise(len(samples), rng)
    )
    return mix_at_snr(samples, interference, rng.uniform(*DEGRADATION_SNRS_DB[degradation]))


def create_degraded_sample(
    context: FittingContext, degradation: str, sample_index: int
) -> AudioSample:
    utterance = context.train_utterances[
        create_seeded_rng(f"{degradation}/{sample_index}").integers(len(context.train_utterances))
    ]
    load_audio = partial(degrade_audio, context, utterance, degradation)
    return AudioSample(
        utterance,
        degradation,
        context.encode_recording(f"{degradation}/{utterance.name}", load_audio, transcribe=False),
    )
