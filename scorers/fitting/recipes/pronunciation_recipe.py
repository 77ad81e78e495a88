"""Fits the phone scorer, and the sequence model of words and segments, to speechocean762's ratings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.terminal import track_progress
from scorers.calibration.agreement import compute_pearson
from scorers.fitting import audio_samples, text_perturbation
from scorers.fitting.audio_samples import AudioSample
from scorers.fitting.datasets.speechocean762 import DIMENSIONS, RatedWord
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.recipes import phones_recipe
from scorers.fitting.sequence_training import SequenceExample, train_ensemble
from scorers.fitting.trainers import convert_to_float16, train_regressor
from scorers.lexical import pronunciation_dictionary
from scorers.models import neural_network, weight_files
from scorers.models.weight_files import Arrays
from scorers.reading import text_alignment
from scorers.speech import acoustics, segment_analysis
from scorers.speech.forced_alignment import align_words
from scorers.speech.gop_features import Frames, extract_word_evidence
from scorers.speech.pronunciation import (
    AlignedWord,
    PronunciationModel,
    build_phone_rows,
    build_segment_rows,
)
from scorers.speech.segment_analysis import SegmentAnalysis

# The corpus's rubric for a word with a wrong phone, and for another word. Its good speakers make few
# such errors, so without examples of them a word's score would mostly reflect its speaker.
_WRONG_PHONE_TARGET = 0.5
_WRONG_WORD_TARGET = 0.2
# More of these examples lower the agreement with raters.
_WRONG_PHONE_FRACTION = 0.35
_WRONG_WORD_STRIDE = 3


@dataclass(frozen=True)
class AnalyzedSample:
    """An audio sample, analyzed by a phone head that was trained without its `fold`."""

    source: AudioSample
    fold: int
    analyses: list[SegmentAnalysis]


@dataclass(frozen=True)
class _LabeledSegment:
    """A segment's aligned words, with regression targets. A NaN target is unlabeled."""

    fold: int
    is_reported: bool
    aligned_words: Sequence[AlignedWord]
    phone_targets: Floats
    word_targets: Floats
    # One row, with a column per dimension.
    segment_targets: Floats = field(default_factory=lambda: np.full((1, len(DIMENSIONS)), np.nan))


def fit_fold_heads(context: FittingContext) -> list[Arrays]:
    return [phones_recipe.fit_phone_head(context, fold) for fold in range(phones_recipe.FOLD_COUNT)]


def analyze_samples(context: FittingContext) -> list[AnalyzedSample]:
    """Return the out-of-fold analysis of every rated sample in which a word was recognized."""

    def compute_analyses() -> list[AnalyzedSample]:
        samples = audio_samples.load_rated_samples(context)
        heads = fit_fold_heads(context)
        pairs = list(
            zip(samples, phones_recipe.assign_speaker_folds(samples).tolist(), strict=True)
        )
        analyzed_samples = []
        for sample, fold in track_progress(pairs, "Aligning"):
            analyses = [
                segment_analysis.analyze_words(
                    encoded, acoustics.extract_acoustics(encoded.segment), heads[fold]
                )
                for encoded in sample.segments
            ]
            # The states are in the cache already.
            analyses = [replace(item, states=None) for item in analyses if item.speech_s]
            if any(analysis.words for analysis in analyses):
                analyzed_samples.append(
                    AnalyzedSample(AudioSample(sample.utterance, sample.kind, []), fold, analyses)
                )
        return analyzed_samples

    return context.get_or_compute("analysed", compute_analyses)


def _compute_phone_targets(aligned_word: AlignedWord, rated_word: RatedWord) -> list[float]:
    ratings = rated_word.align_phone_scores(
        pronunciation_dictionary.strip_stress(aligned_word.evidence.phones)
    )
    return [np.nan if rating is None else rating / 2 for rating in ratings]


def _label_sample(sample: AnalyzedSample) -> list[_LabeledSegment]:
    utterance_words = sample.source.utterance.words
    alignment = text_alignment.align_reading(sample.source.utterance.text, sample.analyses)
    positions = iter(alignment.positions)
    segment_targets = np.array([[*sample.source.utterance.scores.values()]]) / 10
    segments = []
    for analysis, aligned_words in zip(sample.analyses, alignment.aligned_words, strict=True):
        if not aligned_words:
            continue
        rated_words = [utterance_words[next(positions)] for _ in aligned_words]
        phone_targets = np.concatenate(
            [_compute_phone_targets(*pair) for pair in zip(aligned_words, rated_words, strict=True)]
        )
        word_targets = np.array([word.accuracy for word in rated_words], np.float32) / 10
        segments.append(
            _LabeledSegment(
                sample.fold,
                sample.source.kind == "clean",
                aligned_words,
                phone_targets,
                word_targets,
                segment_targets,
            )
        )
        if analysis.words:
            # For open speech, a recognized word gets the rating of the reference word nearest in time.
            span_sums = np.array([sum(word.evidence.span) for word in aligned_words])
            nearest_indexes = [
                np.abs(span_sums - sum(word.evidence.span)).argmin() for word in analysis.words
            ]
            unlabeled_phones = np.full(
                sum(len(word.evidence.phones) for word in analysis.words), np.nan, np.float32
            )
            segments.append(
                _LabeledSegment(
                    sample.fold,
                    False,
                    analysis.words,
                    unlabeled_phones,
                    word_targets[nearest_indexes],
                    segment_targets,
                )
            )
        if sample.source.kind != "clean":
            segments += _create_substitution_example(sample, analysis, aligned_words, rated_words)
    return segments


def _create_substitution_example(
    sample: AnalyzedSample,
    analysis: SegmentAnalysis,
    aligned_words: Sequence[AlignedWord],
    rated_words: Sequence[RatedWord],
) -> list[_LabeledSegment]:
    """Substitute one expected phone in a word rated 10, and label only that phone as an error.

    This trains the scorer to localize an error to one phone. The list is empty if the sampled word
    is rated lower, or if alignment fails.
    """
    rng = create_seeded_rng(f"swap/{sample.source.utterance.name}")
    word_index = int(rng.integers(len(rated_words)))
    if rated_words[word_index].accuracy < 10:
        return []
    expected_phones = [list(word.evidence.phones) for word in aligned_words]
    phone_index = int(rng.integers(len(expected_phones[word_index])))
    old_phone = expected_phones[word_index][phone_index]
    candidates = (
        pronunciation_dictionary.VOWELS
        if old_phone[-1].isdigit()
        else pronunciation_dictionary.CONSONANTS
    )
    new_phone = rng.choice([phone for phone in candidates if phone != old_phone.rstrip("012")])
    expected_phones[word_index][phone_index] = (
        str(new_phone) + old_phone[2:] * old_phone[-1].isdigit()
    )
    if not (realigned_words := _align_phones(analysis.frames, expected_phones)):
        return []
    phone_targets = [[np.nan] * len(phones) for phones in expected_phones]
    phone_targets[word_index] = _compute_phone_targets(
        aligned_words[word_index], rated_words[word_index]
    )
    phone_targets[word_index][phone_index] = 0.0
    word_targets = np.full(len(rated_words), np.nan)
    if rng.random() < _WRONG_PHONE_FRACTION:
        word_targets[word_index] = _WRONG_PHONE_TARGET
    return [
        _LabeledSegment(
            sample.fold,
            False,
            [
                replace(word, evidence=realigned.evidence)
                for word, realigned in zip(aligned_words, realigned_words, strict=True)
            ],
            np.concatenate(phone_targets),
            word_targets,
        )
    ]


def _label_swapped_word(
    sample: AnalyzedSample, vocabulary: Sequence[str]
) -> _LabeledSegment | None:
    """Align `sample` with a text that has one other word. Return None if no word aligns."""
    texts = text_perturbation.perturb_texts(sample.source.utterance, vocabulary)
    text = next(text for text in texts if text.change == "swap")
    alignment = text_alignment.align_reading(" ".join(text.words), sample.analyses)
    if not (aligned_words := alignment.aligned_words[0]):
        return None
    ratings = [text.ratings[index] for index in alignment.positions[: len(aligned_words)]]
    return _LabeledSegment(
        sample.fold,
        False,
        aligned_words,
        np.full(sum(len(word.evidence.phones) for word in aligned_words), np.nan),
        np.array([_WRONG_WORD_TARGET if rating is None else rating / 10 for rating in ratings]),
    )


def _label_confused_samples(context: FittingContext) -> list[_LabeledSegment]:
    """Label the synthetic sentences: 0 for each substituted phone, and 1 for every other."""
    heads = fit_fold_heads(context)
    segments = []
    for sample_index in range(audio_samples.CONFUSED_SAMPLE_COUNT):
        spoken_phones, encoded_segments = audio_samples.create_confused_sample(
            context, sample_index
        )
        pronunciations = audio_samples.get_intended_phones(context, sample_index)
        expected_phones = [phone for phones in pronunciations for phone in phones]
        fold = phones_recipe.get_confused_sample_fold(sample_index)
        if len(encoded_segments) != 1 or len(spoken_phones) != len(expected_phones):
            continue
        frames = segment_analysis.analyze_words(
            encoded_segments[0],
            acoustics.extract_acoustics(encoded_segments[0].segment),
            heads[fold],
        ).frames
        aligned_words = _align_phones(frames, pronunciations)
        if aligned_words:
            phone_targets = np.equal(spoken_phones, expected_phones).astype(np.float32)
            word_targets = np.full(len(aligned_words), np.nan)
            segments.append(
                _LabeledSegment(fold, False, aligned_words, phone_targets, word_targets)
            )
    return segments


def _align_phones(
    frames: Frames | None, pronunciations: Sequence[Sequence[str]]
) -> list[AlignedWord]:
    """Force-align `pronunciations` to `frames`. The result is empty unless every word aligns."""
    if not frames:
        return []
    alignments = align_words(
        frames.posteriors.log_probabilities, [[tuple(phones)] for phones in pronunciations]
    )
    aligned_words = [
        AlignedWord("", evidence, 0.0)
        for evidence in extract_word_evidence(frames, alignments)
        if evidence
    ]
    return aligned_words if len(aligned_words) == len(pronunciations) else []


def _train_phone_scorer(segments: Sequence[_LabeledSegment]) -> Arrays:
    rows = np.concatenate([build_phone_rows(segment.aligned_words) for segment in segments])
    targets = np.concatenate([segment.phone_targets for segment in segments])
    is_labeled = np.isfinite(targets)
    return train_regressor(
        rows[is_labeled], targets[is_labeled, None], 96, 8, dropout=0.0, weight_decay=0.3
    )


def _create_sequence_example(segment: _LabeledSegment, phone_scorer: Arrays) -> SequenceExample:
    scores = neural_network.predict(phone_scorer, build_phone_rows(segment.aligned_words))[:, 0]
    return SequenceExample(
        build_segment_rows(segment.aligned_words, scores),
        (segment.phone_targets, segment.word_targets, segment.segment_targets),
    )


def _print_agreement(segments: Sequence[_LabeledSegment], models: dict[int | None, Arrays]) -> None:
    scorers = {fold: PronunciationModel(arrays) for fold, arrays in models.items()}
    words = [
        word for segment in segments for word in scorers[segment.fold].score(segment.aligned_words)
    ]
    for label, scores, targets in (
        (
            "Phones",
            [phone.score for word in words for phone in word.phones],
            np.hstack([segment.phone_targets for segment in segments]),
        ),
        (
            "Words",
            [word.score for word in words],
            np.hstack([segment.word_targets for segment in segments]),
        ),
    ):
        is_labeled = np.isfinite(targets)
        pearson = compute_pearson(np.array(scores)[is_labeled], targets[is_labeled])
        print(f"{label}, out of fold: r = {pearson:.3f}")


def fit_models(context: FittingContext) -> dict[int | None, Arrays]:
    """Return the scorers by held-out fold. The key None has the shipped model, fitted on all folds."""

    def train_models() -> dict[int | None, Arrays]:
        vocabulary = text_perturbation.collect_vocabulary(context.train_utterances)
        segments = []
        samples = analyze_samples(context)
        for sample in track_progress(samples, "Labeling"):
            segments += _label_sample(sample)
        varied_samples = [sample for sample in samples if sample.source.kind == "varied"]
        for sample in varied_samples[::_WRONG_WORD_STRIDE]:
            if swap := _label_swapped_word(sample, vocabulary):
                segments.append(swap)
        segments += _label_confused_samples(context)
        phone_scorers = {
            fold: _train_phone_scorer([segment for segment in segments if segment.fold != fold])
            for fold in (*range(phones_recipe.FOLD_COUNT), None)
        }
        examples = [
            (segment.fold, _create_sequence_example(segment, phone_scorers[segment.fold]))
            for segment in segments
            if np.isfinite(segment.word_targets).any()
        ]
        models = {
            held_out_fold: weight_files.nest_arrays(
                phone=phone_scorer,
                sequence=train_ensemble(
                    [example for fold, example in examples if fold != held_out_fold],
                    phones_recipe.COMPONENT_COUNT,
                ),
            )
            for held_out_fold, phone_scorer in phone_scorers.items()
        }
        _print_agreement([segment for segment in segments if segment.is_reported], models)
        return models

    return context.get_or_compute("pronunciation", train_models)


def run_recipe(context: FittingContext) -> None:
    weight_files.save_weights(
        "pronunciation", context.whisper.signature, convert_to_float16(fit_models(context)[None])
    )
