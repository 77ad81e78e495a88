"""Fits the level model, the vocabulary scale and the classifiers of words and of connected speech."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import nnls
from sklearn.linear_model import LogisticRegression
from wordfreq import top_n_list

from asr_adapters.terminal import track_progress
from dialogue_flows.contracts import ENGLISH_CODE, Level
from scorers.calibration.agreement import compute_pearson
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.dimensions.english_text_scorer import MIN_WORDS_FOR_COHESION
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.level_network import fit_level_network
from scorers.fitting.spans.word_heads import fit_error_detector, fit_word_classifier
from scorers.fitting.trainers import fit_additive, fit_ridge
from scorers.fitting.transcript_samples import (
    SpeakerTranscript,
    TranscriptSample,
    encode_window,
    load_degraded_transcript,
    load_speaker_transcript,
    sample_transcript,
)
from scorers.lexical.tokenization import FILLER, filter_words
from scorers.models import weight_files
from scorers.models.additive import AdditiveModel
from scorers.models.weight_files import Arrays
from scorers.text import level_model, lexical_diversity
from scorers.text.form_model import predict_error_probability
from scorers.text.token_windows import WINDOW_WORD_COUNT

# The number of samples per interview, by size in words. None is the whole interview.
_SAMPLE_COUNTS_BY_SIZE: dict[int | None, int] = {50: 1, 100: 2, 200: 1, 300: 2, 600: 1, None: 1}
_DEGRADED_SAMPLE_COUNTS_BY_SIZE: dict[int | None, int] = {100: 1, 200: 1}
_SIGNS = {
    "sentence_form": 1, "word_patterns": 1, "word_variety": 1, "less_common_share": 1,
    "long_word_share": 1, "fillers_per_word": -1, "long_pauses_per_word": -1,
    "error_likelihood": -1, "word_usage": 1,
}  # fmt: skip
_FOLD_COUNT = 5
_FORM_PENALTY = 3000
_PATTERN_PENALTY = 30_000
_CURVE_PENALTY = 3
_PATTERN_COUNT = 2500
_TOPIC_DIRECTION_COUNT = 24
QUANTILES = np.linspace(0.01, 0.99, 50)


@dataclass(frozen=True)
class LevelDataset:
    samples: list[TranscriptSample]
    sizes: list[int | None]
    levels: Numbers
    weights: Numbers
    folds: Numbers


def _build_dataset(speakers: Sequence[SpeakerTranscript]) -> LevelDataset:
    """Sample each of `speakers` at every size. Each interview gets the same total weight."""
    sized_samples = [
        (sample, size)
        for speaker in speakers
        for size, max_samples in (
            _DEGRADED_SAMPLE_COUNTS_BY_SIZE if speaker.is_degraded else _SAMPLE_COUNTS_BY_SIZE
        ).items()
        for sample in sample_transcript(speaker, size, max_samples)
    ]
    samples = [sample for sample, _ in sized_samples]
    interview_names = [sample.speaker.interview.name for sample in samples]
    sample_counts = Counter(interview_names)
    weights = np.array([10 / sample_counts[name] for name in interview_names])
    levels = np.array([sample.speaker.interview.level for sample in samples])
    return LevelDataset(
        samples,
        [size for _, size in sized_samples],
        levels,
        weights,
        assign_folds(interview_names, _FOLD_COUNT),
    )


def _compute_topic_projection(speakers: Sequence[SpeakerTranscript]) -> Numbers:
    """Return a projection that removes the embedding directions that distinguish task cards.

    Stronger speakers received harder cards, so the topic would otherwise leak the level. Each window
    is centered on its speaker's mean, which preserves the directions that encode the level.
    """
    offsets_by_card: dict[tuple[int, str], list[Numbers]] = {}
    for speaker in speakers:
        offsets = speaker.embeddings - speaker.embeddings.mean(axis=0)
        for stage, offset in zip(speaker.stages, offsets, strict=True):
            offsets_by_card.setdefault((stage, speaker.interview.cards.get(stage, "")), []).append(
                offset
            )
    means = np.array(
        [np.mean(offsets, axis=0) for offsets in offsets_by_card.values() if len(offsets) >= 20]
    )
    directions = np.linalg.svd(means, full_matrices=False)[2][:_TOPIC_DIRECTION_COUNT]
    projection: Numbers = np.eye(means.shape[1]) - directions.T @ directions
    return projection


def _drop_random_fillers(sample: TranscriptSample, sample_index: int) -> list[str]:
    """Return the tokens of `sample` with some fillers dropped, to simulate the detector's misses."""
    rng = create_seeded_rng(f"fillers/{sample_index}")
    recall = rng.uniform(0.6, 1.2)
    return [token for token in sample.tokens if token != FILLER or rng.random() < recall]


def fit_level(speakers: Sequence[SpeakerTranscript], error_detector: Arrays) -> Arrays:
    dataset = _build_dataset(speakers)
    projection = _compute_topic_projection(
        [speaker for speaker in speakers if not speaker.is_degraded]
    )
    form_rows = np.array([sample.embedding for sample in dataset.samples]) @ projection
    pattern_rates = [level_model.compute_pattern_rates(sample.tokens) for sample in dataset.samples]
    document_frequencies = Counter(
        pattern
        for rates, size in zip(pattern_rates, dataset.sizes, strict=True)
        if size is None
        for pattern in rates
    )
    patterns = [
        pattern
        for pattern, _ in sorted(
            document_frequencies.items(), key=lambda item: (-item[1], item[0])
        )[:_PATTERN_COUNT]
    ]
    pattern_rows = np.array(
        [[rates.get(pattern, 0) for pattern in patterns] for rates in pattern_rates], np.float32
    )

    def fit_base_model(rows: Numbers, penalty: float) -> tuple[Arrays, Numbers]:
        """Return a ridge model of the level on `rows`, and its out-of-fold predictions."""

        def fit_model(train_indexes: Numbers) -> Arrays:
            return fit_ridge(
                rows[train_indexes],
                dataset.levels[train_indexes],
                penalty,
                dataset.weights[train_indexes],
            )

        def fit_and_predict(train_indexes: Numbers, test_indexes: Numbers) -> Numbers:
            model = fit_model(train_indexes)
            return np.asarray(rows[test_indexes] @ model["slopes"] + model["intercepts"])

        return fit_model(np.arange(len(rows))), predict_out_of_fold(dataset.folds, fit_and_predict)

    form_model, form_scores = fit_base_model(form_rows, _FORM_PENALTY)
    pattern_model, pattern_scores = fit_base_model(pattern_rows, _PATTERN_PENALTY)
    network, window_scores = fit_level_network(
        speakers,
        assign_folds([speaker.interview.name for speaker in speakers], _FOLD_COUNT),
        projection,
    )
    scores_by_speaker = dict(zip(map(id, speakers), window_scores, strict=True))
    rows = [
        level_model.compute_generic_features(_drop_random_fillers(sample, index), ENGLISH_CODE)
        | {
            "sentence_form": form_scores[index],
            "word_patterns": pattern_scores[index],
            "word_usage": float(
                scores_by_speaker[id(sample.speaker)][sample.window_indexes].mean()
            ),
            "error_likelihood": predict_error_probability(error_detector, sample.states),
        }
        for index, sample in enumerate(dataset.samples)
    ]

    arrays = {
        "form_slopes": (projection @ form_model["slopes"]).astype(np.float32),
        "form_intercept": form_model["intercepts"],
        "patterns": np.array(patterns),
        "pattern_slopes": pattern_model["slopes"],
        "pattern_intercept": pattern_model["intercepts"],
        **weight_files.nest_arrays(usage=network),
    }
    print("With fillers and pauses:")
    arrays |= _fit_level_scale(dataset, rows, _SIGNS)
    print("From the words alone:")
    word_signs = {
        name: sign for name, sign in _SIGNS.items() if name not in level_model.HESITATION_FEATURES
    }
    arrays |= weight_files.nest_arrays(words_only=_fit_level_scale(dataset, rows, word_signs))
    return arrays | _fit_vocabulary_scale(
        [rows[index] for index in _list_clean_indexes(dataset, 200)]
    )


def _list_clean_indexes(dataset: LevelDataset, size: int | None) -> list[int]:
    return [
        index
        for index, sample in enumerate(dataset.samples)
        if dataset.sizes[index] == size and not sample.speaker.is_degraded
    ]


def _fit_level_scale(
    dataset: LevelDataset, rows: Sequence[dict[str, float | None]], signs: dict[str, int]
) -> Arrays:
    """Fit the arrays of a `LevelScale` on the features in `signs`, and print its agreement."""

    def fit_model(indexes: Numbers) -> AdditiveModel:
        return fit_additive(
            [rows[index] for index in indexes],
            dataset.levels[indexes],
            signs,
            _CURVE_PENALTY,
            dataset.weights[indexes],
        )

    def fit_and_predict(train_indexes: Numbers, test_indexes: Numbers) -> Numbers:
        model = fit_model(train_indexes)
        return np.array([model.predict(rows[index]) for index in test_indexes])

    predictions = predict_out_of_fold(dataset.folds, fit_and_predict)
    slope, intercept = np.polyfit(dataset.levels, predictions, 1, w=np.sqrt(dataset.weights))
    word_counts = np.array([sample.word_count for sample in dataset.samples])
    errors = (predictions - intercept) / slope - dataset.levels
    variance = nnls(np.column_stack([np.ones(len(word_counts)), 1 / word_counts]), errors**2)[0]
    arrays = {
        "shrinkage": np.array([intercept, slope]),
        "variance": variance,
        **weight_files.nest_arrays(additive=fit_model(np.arange(len(rows))).arrays),
    }
    _print_agreement(dataset, rows, predictions, level_model.LevelScale(arrays))
    return arrays


def _print_agreement(
    dataset: LevelDataset,
    rows: Sequence[dict[str, float | None]],
    predictions: Numbers,
    model: level_model.LevelScale,
) -> None:
    for size in _SAMPLE_COUNTS_BY_SIZE:
        indexes = _list_clean_indexes(dataset, size)
        levels = [
            Level.from_observation(
                model.compute_observation(rows[index], dataset.samples[index].word_count)
            )
            for index in indexes
        ]
        coverage = np.mean(
            [
                level.range[0] <= dataset.levels[index] <= level.range[1]
                for level, index in zip(levels, indexes, strict=True)
            ]
        )
        print(
            f"Level on {size or 'all'} words, out of fold: r = "
            f"{compute_pearson(predictions[indexes], dataset.levels[indexes]):.3f}, "
            f"90% interval covers {coverage:.0%}"
        )


def _fit_vocabulary_scale(rows: Sequence[dict[str, float | None]]) -> Arrays:
    """Fit the percentile scale of the summed z-scores of the diversity features. It uses no ratings."""
    names = list(lexical_diversity.compute_diversity_features(["word"], ENGLISH_CODE))
    values = np.array([[row[name] for name in names] for row in rows], float)
    center = values.mean(axis=0)
    scale = values.std(axis=0)
    heights = np.tile([-3.0, 3.0], (len(names), 1))
    knots = center[:, None] + scale[:, None] * heights
    additive = {"names": np.array(names), "knots": knots, "heights": heights, "base": np.array(0.0)}
    totals = np.clip((values - center) / scale, -3, 3).sum(axis=1)
    return weight_files.nest_arrays(vocabulary=additive) | {
        "vocabulary_quantiles": np.quantile(totals, QUANTILES)
    }


def _fit_connected_speech_classifier(
    context: FittingContext, speakers: Sequence[SpeakerTranscript]
) -> Arrays:
    """Fit a classifier of real speech against shuffled speech and word lists."""

    def embed_examples() -> tuple[Numbers, Numbers]:
        rng = create_seeded_rng("connected")
        vocabulary = top_n_list("en", 25_000)
        positives = []
        negatives = []
        for speaker in track_progress(speakers, "Shuffling speech"):
            words = filter_words(speaker.windows[rng.integers(len(speaker.windows))])
            words = words[: rng.integers(MIN_WORDS_FOR_COHESION, WINDOW_WORD_COUNT + 1)]
            rare_fraction = rng.choice([0, 0, 0.3, 0.6, 1, 1])
            rare_words = rng.choice(vocabulary[1500:], len(words))
            shuffled = np.where(
                rng.random(len(words)) < rare_fraction, rare_words, rng.permutation(words)
            )
            positives.append(encode_window(context, words).mean(axis=0, dtype=np.float32))
            negatives.append(
                encode_window(context, shuffled.tolist()).mean(axis=0, dtype=np.float32)
            )
        return np.array(positives), np.array(negatives)

    positives, negatives = context.get_or_compute("connected_words", embed_examples)
    rows = np.vstack([positives, negatives])
    labels = np.repeat([1, 0], len(positives))
    folds = np.tile(np.arange(len(positives)) % 5, 2)

    def fit_model(train_indexes: Numbers) -> LogisticRegression:
        return LogisticRegression(alpha=1 / 3, max_iter=2000).fit(
            rows[train_indexes], labels[train_indexes]
        )

    logits = predict_out_of_fold(
        folds,
        lambda train_indexes, test_indexes: fit_model(train_indexes).decision_function(
            rows[test_indexes]
        ),
    )
    # A beginner's fragmented speech must pass, so the threshold accepts 99.5% of real speech.
    threshold = min(0.0, float(np.quantile(logits[labels == 1], 0.005)))
    print(
        "Shuffled speech and word lists caught, out of fold: "
        f"{np.mean(logits[labels == 0] < threshold):.1%}"
    )
    model = fit_model(np.arange(len(rows)))
    return {
        "slopes": model.coef_[0].astype(np.float32),
        "intercept": model.intercept_[0] - threshold,
    }


def _load_training_speakers(context: FittingContext) -> list[SpeakerTranscript]:
    interviews = [interview for interview in context.load_interviews() if not interview.is_test]
    speakers = [
        load_transcript(context, interview)
        for interview in track_progress(interviews, "Embedding interviews")
        for load_transcript in (load_speaker_transcript, load_degraded_transcript)
    ]
    return [speaker for speaker in speakers if speaker.windows]


def run_recipe(context: FittingContext) -> None:
    speakers = _load_training_speakers(context)
    clean_speakers = [speaker for speaker in speakers if not speaker.is_degraded]
    error_detector = fit_error_detector(context)
    arrays = fit_level(speakers, error_detector) | weight_files.nest_arrays(
        connected=_fit_connected_speech_classifier(context, clean_speakers),
        errors=error_detector,
        word_classes=fit_word_classifier(context),
    )
    weight_files.save_weights("level", context.form_encoder.signature, arrays)
