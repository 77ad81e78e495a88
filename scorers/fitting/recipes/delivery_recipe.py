"""Fits sentence-level pronunciation, fluency and prosody on speechocean762's training split.

Each stage is fitted on out-of-fold outputs of the previous stage, with folds grouped by speaker.
"""

from collections.abc import Sequence
from functools import partial
from itertools import compress

import numpy as np
from scipy.linalg import solve

from asr_adapters.terminal import track_progress
from scorers.calibration.agreement import compute_pearson
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.dimensions import delivery
from scorers.dimensions.delivery import DELIVERY_DIMENSIONS
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.fitting_context import FittingContext
from scorers.fitting.recipes import pronunciation_recipe
from scorers.fitting.recipes.pronunciation_recipe import AnalyzedSample
from scorers.fitting.trainers import fit_additive, rescale_additive
from scorers.models import weight_files
from scorers.models.additive import AdditiveModel
from scorers.models.kernel_ridge import ANCHOR_STEPS, compute_kernel
from scorers.models.weight_files import Arrays
from scorers.speech.pronunciation import PronunciationModel
from scorers.speech.segment_analysis import strip_model_outputs

FeatureRow = dict[str, float | None]

_KERNEL_RIDGE_PENALTY = 3
_CURVE_PENALTY = 100
# Below the usual limit of 0.10, as a margin for other speakers.
_MAX_GROUP_DIFFERENCE = 0.09
# In score points.
_AGE_PENALTIES = (0, 2, 4, 10, 25, 40)
# The fraction of the features' contributions that is subtracted from the kernel ridge targets.
_FEATURE_CONTRIBUTION_FRACTION = 0.65
# Without `word_accuracy`, whose model reads the encoder states too: residuals from it hide their signal.
_ACCURACY_SIGNS = {
    "phone_accuracy": 1, "phone_likelihood": 1, "phone_clarity": 1, "word_confidence": 1,
}  # fmt: skip
_FLUENCY_SIGNS = {
    "phones_per_s": 1, "hesitation_share": -1, "mid_clause_pauses_per_word": -1,
    "disfluency_ratio": -1,
}  # fmt: skip
_PROSODY_SIGNS = {"f0_range": 1, "syllable_sd_s": -1, "stress_accuracy": 1}
_SIGNS_BY_DIMENSION = {
    "pronunciation": {
        "pronunciation_impression": 1,
        "pronunciation_sequence": 1,
        "word_accuracy": 1,
        **_ACCURACY_SIGNS,
    },
    "fluency": {
        "fluency_impression": 1,
        "fluency_sequence": 1,
        **_FLUENCY_SIGNS,
        "word_accuracy": 1,
        "word_confidence": 1,
    },
    "prosody": {
        "prosody_impression": 1,
        "prosody_sequence": 1,
        **_FLUENCY_SIGNS,
        **_PROSODY_SIGNS,
        "word_accuracy": 1,
        "word_confidence": 1,
    },
}
_READING_SIGNS = {"text_match": 1, "extra_words_per_word": -1}
_ACOUSTIC_ONLY_SIGNS = {
    "speech_rate": 1, "articulation_rate": 1, "phonation_ratio": 1, "silence_mean_s": -1,
    "silences_per_s": -1, "filled_share": -1, "syllable_sd_s": -1,
}  # fmt: skip


def _load_feature_rows(
    context: FittingContext, samples: Sequence[AnalyzedSample]
) -> dict[str, list[FeatureRow]]:
    """Return the delivery features of `samples`, by scoring mode."""

    def extract_rows() -> dict[str, list[FeatureRow]]:
        models = {
            fold: PronunciationModel(arrays)
            for fold, arrays in pronunciation_recipe.fit_models(context).items()
        }
        rows: dict[str, list[FeatureRow]] = {"open": [], "reading": [], "wordless": []}
        for sample in track_progress(samples, "Extracting features"):
            for evidence in (
                delivery.extract_delivery_evidence(sample.analyses, models[sample.fold], None),
                delivery.extract_delivery_evidence(
                    sample.analyses, models[sample.fold], sample.source.utterance.text
                ),
                delivery.extract_delivery_evidence(
                    [strip_model_outputs(analysis) for analysis in sample.analyses], None, None
                ),
            ):
                rows[evidence.mode].append(evidence.features)
        return rows

    return context.get_or_compute("measured", extract_rows)


def _fit_rescaled_additive(
    rows: Sequence[FeatureRow],
    targets: Numbers,
    offsets: Numbers,
    signs: dict[str, int],
    clean_mask: Numbers,
) -> AdditiveModel:
    """Fit `targets` plus `offsets`, and rescale to `targets` alone.

    Only rows in `clean_mask` set the scale, because the raters rated the unaugmented audio.
    """
    clean_rows = [rows[index] for index in np.flatnonzero(clean_mask).tolist()]
    model = fit_additive(rows, targets + offsets, signs, _CURVE_PENALTY)
    return rescale_additive(model, clean_rows, targets[clean_mask])


def _compute_group_differences(
    utterances: Sequence[RatedUtterance], predictions: Numbers, targets: Numbers
) -> dict[str, float]:
    """Return the standardized mean difference, machine minus human, by sex and by age group."""
    errors = (np.clip(predictions, 0, 100) - targets) / targets.std()
    groups = np.array(
        [(entry.sex, "children" if entry.is_child else "adults") for entry in utterances]
    )
    return {
        str(group): round(float(errors[(groups == group).any(axis=1)].mean()), 2)
        for group in np.unique(groups)
    }


def _fit_dimension(
    label: str,
    samples: Sequence[AnalyzedSample],
    rows: Sequence[FeatureRow],
    targets: Numbers,
    signs: dict[str, int],
) -> Arrays:
    """Fit with the first of `_AGE_PENALTIES` whose out-of-fold group differences are in the limit.

    Adding the penalty to children's targets is the Lagrangian form of a constraint on the difference
    between age groups. It shifts weight among the features; age is never an input.
    """
    utterances = [sample.source.utterance for sample in samples]
    folds = assign_folds([utterance.speaker for utterance in utterances], 10)
    clean_mask = np.array([sample.source.kind == "clean" for sample in samples])
    is_child = np.array([utterance.is_child for utterance in utterances])

    def fit_model(penalty: float, indexes: Numbers) -> AdditiveModel:
        return _fit_rescaled_additive(
            [rows[index] for index in indexes],
            targets[indexes],
            penalty * is_child[indexes],
            signs,
            clean_mask[indexes],
        )

    def fit_and_predict(penalty: float, train_indexes: Numbers, test_indexes: Numbers) -> Numbers:
        model = fit_model(penalty, train_indexes)
        return np.array([model.predict(rows[index]) for index in test_indexes])

    for penalty in _AGE_PENALTIES:
        predictions = predict_out_of_fold(folds, partial(fit_and_predict, penalty))[clean_mask]
        differences = _compute_group_differences(
            [*compress(utterances, clean_mask)], predictions, targets[clean_mask]
        )
        if max(map(abs, differences.values())) <= _MAX_GROUP_DIFFERENCE:
            break
    pearson = compute_pearson(predictions, targets[clean_mask])
    print(f"{label}, out of fold: r = {pearson:.3f}; age penalty {penalty}; SMD {differences}")
    return fit_model(penalty, np.arange(len(rows))).arrays


def _fit_kernel_ridge(
    samples: Sequence[AnalyzedSample], targets: Numbers, folds: Numbers
) -> tuple[Arrays, list[Numbers]]:
    """Regress `targets` on pooled encoder states.

    Returns the weights, and the out-of-fold scores of each sample's segments.
    """
    segment_counts = [len(sample.analyses) for sample in samples]
    pooled_states = np.array(
        [analysis.pooled_states for sample in samples for analysis in sample.analyses]
    )
    duration_fractions = np.array(
        [
            analysis.speech_s / sum(sibling.speech_s for sibling in sample.analyses)
            for sample in samples
            for analysis in sample.analyses
        ]
    )
    center = pooled_states.mean(axis=0)
    scale = pooled_states.std(axis=0)
    target_means = targets.mean(axis=0)
    anchors = np.clip(np.round((pooled_states - center) / scale * ANCHOR_STEPS), -127, 127).astype(
        np.int8
    )
    rows = anchors.astype(np.float32) / ANCHOR_STEPS
    centered_targets = np.repeat(targets - target_means, segment_counts, axis=0)
    kernel = compute_kernel(rows, rows, np.square(rows).mean(axis=1))

    def solve_weights(train_indexes: Numbers) -> Numbers:
        regularized = kernel[np.ix_(train_indexes, train_indexes)] + np.diag(
            _KERNEL_RIDGE_PENALTY / duration_fractions[train_indexes]
        )
        return np.asarray(
            solve(regularized, centered_targets[train_indexes], assume_a="pos"), np.float32
        )

    scores = predict_out_of_fold(
        np.repeat(folds, segment_counts),
        lambda train_indexes, test_indexes: (
            kernel[np.ix_(test_indexes, train_indexes)] @ solve_weights(train_indexes)
        ),
    )
    arrays = {"centre": center, "scale": scale, "anchors": anchors, "means": target_means}
    return arrays | {"weights": solve_weights(np.arange(len(rows)))}, np.split(
        scores + target_means, np.cumsum(segment_counts)[:-1]
    )


def run_recipe(context: FittingContext) -> None:
    samples = pronunciation_recipe.analyze_samples(context)
    rows = _load_feature_rows(context, samples)
    ratings: dict[str, Numbers] = {
        dimension: 10 * np.array([sample.source.utterance.scores[dimension] for sample in samples])
        for dimension in DELIVERY_DIMENSIONS
    }
    folds = assign_folds([sample.source.utterance.speaker for sample in samples], 10)

    # The encoder processes one segment at a time, so its states omit the pauses between segments.
    # If they explained all the variance from speaking rate, a long silence would not lower the
    # score. The kernel ridge model is therefore fitted on residuals.
    residuals = []
    for dimension, signs in (
        ("pronunciation", _ACCURACY_SIGNS),
        ("fluency", _FLUENCY_SIGNS),
        ("prosody", _FLUENCY_SIGNS),
    ):
        feature_model = fit_additive(rows["open"], ratings[dimension], signs, _CURVE_PENALTY)
        contributions = np.array(
            [sum(feature_model.compute_contributions(row).values()) for row in rows["open"]]
        )
        residuals.append(ratings[dimension] - _FEATURE_CONTRIBUTION_FRACTION * contributions)
    kernel_ridge, embedding_scores = _fit_kernel_ridge(samples, np.column_stack(residuals), folds)

    def fit_dimension(mode: str, dimension: str, signs: dict[str, int]) -> Arrays:
        return _fit_dimension(
            f"{dimension} ({mode})", samples, rows[mode], ratings[dimension], signs
        )

    models = {"impression": kernel_ridge}
    for mode, extra_signs in (("open", {}), ("reading", _READING_SIGNS)):
        for row, sample, segment_scores in zip(rows[mode], samples, embedding_scores, strict=True):
            row.update(delivery.compute_embedding_scores(sample.analyses, segment_scores))
        for dimension in DELIVERY_DIMENSIONS:
            models[f"{mode}_{dimension}"] = fit_dimension(
                mode, dimension, _SIGNS_BY_DIMENSION[dimension] | extra_signs
            )
    weight_files.save_weights(
        "delivery", context.whisper.signature, weight_files.nest_arrays(**models)
    )
    acoustic_only = fit_dimension("wordless", "fluency", _ACOUSTIC_ONLY_SIGNS)
    weight_files.save_weights(
        "wordless",
        weight_files.NO_ENCODER,
        weight_files.nest_arrays(wordless_fluency=acoustic_only),
    )
