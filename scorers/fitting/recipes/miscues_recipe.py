"""Fits the miscue detectors on real readings whose reference text was changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from sklearn.metrics import roc_curve

from asr_adapters.arrays import Floats
from asr_adapters.terminal import track_progress
from scorers.calibration.cross_validation import assign_folds, predict_out_of_fold
from scorers.fitting import reading_samples
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.reading_samples import ReadingSample
from scorers.fitting.recipes import pronunciation_recipe
from scorers.fitting.recipes.pronunciation_recipe import AnalyzedSample
from scorers.fitting.text_perturbation import (
    CHANGES,
    MAX_RATING,
    Change,
    PerturbedText,
    collect_vocabulary,
    create_near_miss,
    perturb_texts,
)
from scorers.fitting.tree_training import train_trees
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.models import weight_files
from scorers.models.boosted_trees import predict_logits
from scorers.reading import miscue_features, text_alignment
from scorers.reading.forced_decoding import compute_text_likelihoods
from scorers.reading.neighbor_comparison import compare_neighbors
from scorers.schemas.results import ScoredWord
from scorers.speech import acoustics
from scorers.speech.pronunciation import PronunciationModel
from scorers.speech.segment_analysis import SegmentAnalysis, analyze_words

_NEAR_MISS_CHANGES: tuple[Change, ...] = ("phone", "ending")
# In a real miscue it is the speech that is unlikely, and not the text. So for these fractions of the
# near misses, the recognizer is made to write the text's word, or to doubt the one that was said.
_AUTOCORRECTED_FRACTION = 0.2
_DOUBTED_FRACTION = 0.25
# Of perfectly rated words. It is well below 2%, since other speakers and the word rules add some.
_FALSE_FLAG_FRACTION = 0.009
_TREE_COUNT = 300
_LONE_WORD_TREE_COUNT = 100
# Each changed text costs a pass of the decoder.
_WORD_EXAMPLE_STRIDE = 2
# By whether the raters found the word perfect.
_REAL_WORD_COUNTS = {True: 350, False: 250}


@dataclass(frozen=True)
class Example:
    """The rows of one reading for one detector. A NaN label is unlabeled."""

    speaker: str
    # A `Change`, "autocorrected", or the source of a recording from `reading_samples`.
    kind: str
    rows: Floats
    labels: Floats


def _align_and_score(
    reference: str, analyses: Sequence[SegmentAnalysis], model: PronunciationModel
) -> tuple[text_alignment.ReadingAlignment, list[ScoredWord]]:
    alignment = text_alignment.align_reading(reference, analyses)
    return alignment, alignment.get_reference_words(
        [word for segment_words in alignment.aligned_words for word in model.score(segment_words)]
    )


def _build_script_examples(
    utterance: RatedUtterance,
    other_utterance: RatedUtterance,
    analyses: Sequence[SegmentAnalysis],
    model: PronunciationModel,
) -> tuple[Floats, Floats]:
    """Return rows and labels for the off-script detector.

    The negatives are each perturbed text and a text that is read only in part. The positive is the
    text of `other_utterance`.
    """
    hypothesis = [word for analysis in analyses for word in analysis.words]
    references = [
        " ".join(perturbed.words)
        for perturbed in perturb_texts(utterance, [*other_utterance.text.split(), "hello", "seven"])
    ]
    references += [f"{utterance.text} {other_utterance.text}", other_utterance.text]
    rows = [
        miscue_features.compute_script_features(
            *_align_and_score(reference, analyses, model), hypothesis
        )
        for reference in references
    ]
    return np.array(rows), np.array(
        [0] * (len(references) - 1) + [np.nan if other_utterance.text == utterance.text else 1]
    )


def _alter_hypothesis(
    analyses: Sequence[SegmentAnalysis], original: str, perturbed: PerturbedText, rng: Generator
) -> tuple[str, Sequence[SegmentAnalysis]]:
    """Return the kind of example, and `analyses` as they might be if the speech had the near miss."""
    draw = rng.random()
    if draw > _AUTOCORRECTED_FRACTION + _DOUBTED_FRACTION:
        return perturbed.change, analyses
    alignment = text_alignment.align_reading(" ".join(perturbed.words), analyses)
    if not (expected := alignment.get_aligned_words_by_index().get(perturbed.word_index)):
        return perturbed.change, analyses
    is_autocorrected = draw < _AUTOCORRECTED_FRACTION
    return "autocorrected" if is_autocorrected else perturbed.change, [
        replace(
            analysis,
            words=[
                replace(
                    expected if is_autocorrected else word,
                    confidence=word.confidence * rng.uniform(0.6 if is_autocorrected else 0.2, 1),
                    match=None,
                )
                if normalize_word(word.text) == original
                and acoustics.compute_overlap_s(word.evidence.span, expected.evidence.span)
                else word
                for word in analysis.words
            ],
        )
        for analysis in analyses
    ]


def _label_insertions(
    utterance: RatedUtterance, analyses: Sequence[SegmentAnalysis], perturbed: PerturbedText
) -> Floats:
    hypothesis = [word for analysis in analyses for word in analysis.words]
    if perturbed.change == "drop":
        alignment = text_alignment.align_reading(utterance.text, analyses)
        if dropped := alignment.get_aligned_words_by_index().get(perturbed.word_index):
            overlaps_s = np.array(
                [
                    acoustics.compute_overlap_s(dropped.evidence.span, word.evidence.span)
                    for word in hypothesis
                ]
            )
            return np.where(overlaps_s == 0, 0, np.where(overlaps_s == overlaps_s.max(), 1, np.nan))
    return np.zeros(len(hypothesis))


def _compute_rows(
    context: FittingContext,
    text: str,
    analyses: Sequence[SegmentAnalysis],
    model: PronunciationModel,
) -> tuple[Floats, Floats]:
    alignment, scored_words = _align_and_score(text, analyses, model)
    hypothesis = [word for analysis in analyses for word in analysis.words]
    reference_rows, hypothesis_rows = miscue_features.compute_miscue_features(
        alignment,
        scored_words,
        hypothesis,
        compare_neighbors(alignment, hypothesis),
        compute_text_likelihoods(context.whisper, alignment, analyses),
    )
    return reference_rows.astype(np.float16), hypothesis_rows.astype(np.float16)


def _restore_states(context: FittingContext, sample: AnalyzedSample) -> AnalyzedSample:
    states_by_start = {
        encoded.segment.start_s: encoded.states
        for encoded in context.encode_utterance(sample.source.utterance)
    }
    analyses = [
        replace(analysis, states=states_by_start[analysis.acoustics.start_s])
        for analysis in sample.analyses
    ]
    return replace(sample, analyses=analyses)


def _build_word_examples(
    context: FittingContext,
    sample: AnalyzedSample,
    model: PronunciationModel,
    vocabulary: Sequence[str],
) -> Iterator[tuple[Example, Example]]:
    """Yield the examples of the reference words and of the hypothesis words, for each changed text."""
    utterance = sample.source.utterance
    rng = create_seeded_rng(f"near misses/{sample.source.kind}/{utterance.name}")
    texts = [*perturb_texts(utterance, vocabulary)]
    for change in _NEAR_MISS_CHANGES:
        indices = rng.permutation(len(utterance.words)).tolist()
        texts += filter(None, [create_near_miss(utterance, change, indices, rng)])
    for perturbed in texts:
        kind: str = perturbed.change
        analyses: Sequence[SegmentAnalysis] = sample.analyses
        if kind in _NEAR_MISS_CHANGES:
            original = utterance.words[perturbed.word_index].text.lower()
            kind, analyses = _alter_hypothesis(analyses, original, perturbed, rng)
        reference_rows, hypothesis_rows = _compute_rows(
            context, " ".join(perturbed.words), analyses, model
        )
        if len(reference_rows) != len(perturbed.words):
            continue
        labels = [
            1 if rating is None else 0 if rating == MAX_RATING else np.nan
            for rating in perturbed.ratings
        ]
        insertion_labels = _label_insertions(utterance, analyses, perturbed)
        yield (
            Example(utterance.speaker, kind, reference_rows, np.array(labels)),
            Example(utterance.speaker, kind, hypothesis_rows, insertion_labels),
        )


def _load_models(context: FittingContext) -> dict[int | None, PronunciationModel]:
    return {
        fold: PronunciationModel(arrays)
        for fold, arrays in pronunciation_recipe.fit_models(context).items()
    }


def _load_clean_samples(context: FittingContext) -> list[AnalyzedSample]:
    samples = pronunciation_recipe.analyze_samples(context)
    return [sample for sample in samples if sample.source.kind == "clean"]


def build_examples(context: FittingContext) -> dict[str, list[Example]]:
    """Return the examples by the detector's name in the weight file, from out-of-fold models."""
    models = _load_models(context)
    vocabulary = collect_vocabulary(context.train_utterances)
    examples: dict[str, list[Example]] = {"text": [], "said": [], "script": []}
    samples = _load_clean_samples(context)
    for sample in track_progress(samples[::_WORD_EXAMPLE_STRIDE], "Perturbing references"):
        for reference_example, hypothesis_example in _build_word_examples(
            context, _restore_states(context, sample), models[sample.fold], vocabulary
        ):
            examples["text"].append(reference_example)
            examples["said"].append(hypothesis_example)
    for sample in track_progress(samples, "Exchanging references"):
        model, utterance = models[sample.fold], sample.source.utterance
        rng = create_seeded_rng(f"other/{utterance.name}")
        other = context.train_utterances[rng.integers(len(context.train_utterances))]
        rows, labels = _build_script_examples(utterance, other, sample.analyses, model)
        examples["script"].append(Example(utterance.speaker, "none", rows, labels))
    return examples


def _iter_real_words(context: FittingContext) -> Iterator[tuple[int, ReadingSample]]:
    """Yield words cut from the training readings, each with its speaker's fold."""
    samples = _load_clean_samples(context)
    rng = create_seeded_rng("real words")
    for is_correct, count in _REAL_WORD_COUNTS.items():
        candidates = [
            (sample, index)
            for sample in samples
            for index in reading_samples.list_rated_words(sample.source.utterance, is_correct)
        ]
        for candidate_index in rng.permutation(len(candidates))[:count]:
            sample, index = candidates[candidate_index]
            utterance = sample.source.utterance
            alignment = text_alignment.align_reading(utterance.text, sample.analyses)
            if word := alignment.get_aligned_words_by_index().get(index):
                segments = reading_samples.cut_word(context, utterance, index, word.evidence.span)
                labels = reading_samples.label_lone_word(word.text, is_correct)
                yield sample.fold, ReadingSample(utterance.speaker, segments, labels)


def build_recorded_examples(context: FittingContext) -> list[Example]:
    """Return the reference words' examples of the recordings in `reading_samples`."""
    models = _load_models(context)
    heads = pronunciation_recipe.fit_fold_heads(context)
    sources = {
        "real_word": _iter_real_words(context),
        "synthetic_word": zip(cycle(range(len(heads))), reading_samples.iter_words(context)),
        "spoken": zip(cycle(range(len(heads))), reading_samples.iter_spoken_miscues(context)),
    }
    examples = []
    for kind, samples in sources.items():
        for fold, sample in samples:
            analyses = [
                analyze_words(encoded, acoustics.extract_acoustics(encoded.segment), heads[fold])
                for encoded in sample.segments
            ]
            if any(analysis.words for analysis in analyses):
                for text, labels in sample.labels_by_text.items():
                    rows, _ = _compute_rows(context, text, analyses, models[fold])
                    examples.append(Example(sample.speaker, kind, rows, np.array(labels, float)))
    return examples


def _predict_examples(
    examples: Sequence[Example], tree_count: int
) -> tuple[weight_files.Arrays, Floats, Floats, NDArray[np.str_]]:
    """Return the trees, and each labeled row's out-of-fold logit, label and kind."""
    labels = np.concatenate([example.labels for example in examples])
    is_labeled = np.isfinite(labels)
    rows = np.concatenate([example.rows for example in examples])[is_labeled].astype(np.float32)
    speakers, kinds = np.array(
        [(example.speaker, example.kind) for example in examples for _ in example.labels]
    )[is_labeled].T
    labels = labels[is_labeled]
    logits = predict_out_of_fold(
        assign_folds(speakers.tolist(), 4),
        lambda train_indexes, test_indexes: predict_logits(
            train_trees(rows[train_indexes], labels[train_indexes], tree_count), rows[test_indexes]
        ),
    )
    return train_trees(rows, labels, tree_count), logits, labels, kinds


def _fit_lone_word_detector(examples: Sequence[Example]) -> weight_files.Arrays:
    """The threshold fails good tries as often as it passes wrong ones, out of fold."""
    trees, logits, labels, _ = _predict_examples(examples, _LONE_WORD_TREE_COUNT)
    false_fractions, recalls, thresholds = roc_curve(labels, logits)
    index = np.abs(false_fractions + recalls - 1).argmin()
    print(f"Detector 'lone', out of fold: {recalls[index]:.1%} right from {thresholds[index]:.1f}")
    return trees | {"threshold": np.array(thresholds[index])}


def _fit_detector(name: str, examples: Sequence[Example]) -> weight_files.Arrays:
    """Return the trees, with a threshold from their out-of-fold logits."""
    trees, logits, labels, kinds = _predict_examples(examples, _TREE_COUNT)
    # Texts with near misses are left out, so that a third of those with a miscue have each other kind.
    is_selected = np.isin(kinds, CHANGES)

    def compute_f1(threshold: float) -> float:
        is_flagged = is_selected & (logits > threshold)
        return float(2 * labels[is_flagged].sum() / (labels[is_selected].sum() + is_flagged.sum()))

    unchanged_logits = logits[(labels == 0) & (kinds == "none")]
    # A changed text is easier to notice than a spoken miscue, so the best F1 would miss many of those.
    threshold = (
        float(np.quantile(unchanged_logits, 1 - _FALSE_FLAG_FRACTION))
        if "spoken" in kinds
        else max(np.arange(-2, 2, 0.1).tolist(), key=compute_f1)
    )
    recalls = {
        str(kind): round(float(np.mean(logits[(labels == 1) & (kinds == kind)] > threshold)), 3)
        for kind in np.unique(kinds[labels == 1])
    }
    false_fraction = np.mean(unchanged_logits > threshold)
    print(
        f"Detector {name!r}, out of fold: F1 = {compute_f1(threshold):.3f} from {threshold:.1f}; "
        f"recall {recalls}; {false_fraction:.1%} false flags on unchanged texts"
    )
    return trees | {"threshold": np.array(threshold)}


def run_recipe(context: FittingContext) -> None:
    examples = context.get_or_compute("miscue_examples", lambda: build_examples(context))
    recorded_examples = context.get_or_compute(
        "recorded_miscue_examples", lambda: build_recorded_examples(context)
    )
    examples["text"] += [example for example in recorded_examples if example.kind == "spoken"]
    arrays = {name: _fit_detector(name, items) for name, items in examples.items()}
    arrays["lone"] = _fit_lone_word_detector(
        [example for example in recorded_examples if example.kind != "spoken"]
    )
    weight_files.save_weights(
        "miscues", context.whisper.signature, weight_files.nest_arrays(**arrays)
    )
