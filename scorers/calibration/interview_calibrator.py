"""Fits a calibration model on whole interviews, and tests whether it beats the model in use.

Only regressions with one slope per feature are tried, whose parameters are aggregates over all
speakers. An SVM stores speakers' feature rows and a per-prompt model stores their words, which would
outlive their erasure.
"""

import math
from collections.abc import Sequence

import numpy as np

from dialogue_flows.contracts import MAX_SHIPPED_LEVEL, Language
from scorers.calibration.agreement import Estimate, bootstrap_rmse_reduction, compute_agreement
from scorers.calibration.cross_validation import Numbers
from scorers.calibration.estimators import LOG_FEATURE_METHODS, RESCALING_METHODS
from scorers.calibration.interview_fit import MIN_SPEAKERS_PER_BAND, InterviewFit, Verdict
from scorers.calibration.model_selection import (
    MAX_RMSE_RATIO_TO_CONSTANT,
    MAX_RMSE_RATIO_TO_SHIPPED,
    ModelSelector,
)
from scorers.calibration.predictor_fitting import PredictorFitter
from scorers.calibration.rasch import compute_fair_scores
from scorers.calibration.ratings import RatedRecording, RatingScale, list_rater_pairs
from scorers.dimensions.calibration_model import TargetModel

_C2_BAND = 6
# The probability that a speaker of a band is scored above one of the band below.
_MIN_BAND_AUC = 0.7
# A larger extrapolation of the sample size is not informative.
_MAX_SAMPLE_GROWTH = 10
_MIN_CURRENT_RECORDINGS = 5


def calibrate_interviews(
    recordings: Sequence[RatedRecording],
    language: Language,
    active_model: TargetModel | None = None,
    is_current: Sequence[bool] = (),
) -> InterviewFit:
    """Cross-validate by speaker, and compare with a constant, the shipped model and `active_model`.

    Either all `recordings` have a shipped score or none has. `is_current` marks those that the
    installed weights scored, and may be empty if all were.
    """
    target = recordings[0].target
    scale = RatingScale.for_staff_ratings(target)
    speakers = [recording.speaker for recording in recordings]
    fair_scores = compute_fair_scores([recording.ratings for recording in recordings])
    selector = ModelSelector(PredictorFitter(recordings, fair_scores, scale, language))
    has_shipped_score = "shipped_score" in selector.complete_features
    method = selector.select_method(
        [
            *(RESCALING_METHODS if has_shipped_score else ()),
            "ridge",
            *(LOG_FEATURE_METHODS if target == "level" else ()),
        ]
    )
    scores = selector.predictions[method]
    model = selector.fit_model(
        method,
        # Every interview with a shipped score is rescored, so that an assignment has one scale.
        ["shipped_score"] if has_shipped_score else ["speech_rate", "word_variety"],
        _find_top_band(recordings, scores) if target == "level" else scale.highest,
    )

    # The last baseline is the model in use.
    baselines = {}
    if has_shipped_score:
        baselines["shipped"] = np.array([recording.machine_score for recording in recordings])
    active_scores = _predict_with_model(active_model, recordings, scale) if active_model else None
    if active_scores is not None and active_model != model:
        baselines["active"] = active_scores
    for name, baseline_scores in baselines.items():
        selector.add_predictions(name, baseline_scores)
    before = next(reversed(baselines), None)

    fair_steps = scale.convert_to_steps(fair_scores)
    reductions = {
        name: bootstrap_rmse_reduction(
            scale.convert_to_steps(baseline), scale.convert_to_steps(scores), fair_steps, speakers
        )
        for name, baseline in {
            "constant": np.full(len(scores), fair_scores.mean()),
            **baselines,
        }.items()
    }
    rmse = selector.agreement[method]["rmse"]
    verdict: Verdict = "better"
    if active_model == model:
        verdict = "in_use"
    elif rmse >= MAX_RMSE_RATIO_TO_CONSTANT * fair_steps.std() or np.ptp(fair_scores) == 0:
        verdict = "no_signal"
    elif any(
        rmse >= MAX_RMSE_RATIO_TO_SHIPPED * selector.agreement[name]["rmse"]
        or _is_worse_on_subset(scores - fair_scores, baseline - fair_scores, is_current)
        for name, baseline in baselines.items()
    ):
        verdict = "not_better"
    elif any(reduction.low <= 0 for reduction in reductions.values()):
        verdict = "inconclusive"

    first_ratings, second_ratings, _ = list_rater_pairs(recordings, scale)
    return InterviewFit(
        verdict=verdict,
        model=model,
        fair_scores=fair_scores,
        scores_before=baselines[before] if before else None,
        scores_after=scores,
        agreement_before=selector.agreement[before] if before else None,
        agreement_after=selector.agreement[method],
        rmse_reduction=reductions[before or "constant"],
        is_before_calibrated=before == "active",
        rater_agreement=(
            compute_agreement(first_ratings, second_ratings) if len(first_ratings) else None
        ),
        additional_recording_count=(
            _estimate_additional_count([*reductions.values()], len(recordings))
            if verdict == "inconclusive"
            else None
        ),
    )


def _predict_with_model(
    model: TargetModel, recordings: Sequence[RatedRecording], scale: RatingScale
) -> Numbers | None:
    """Return the scores that `recordings` get under `model`, or `None` if one of them gets none."""
    rows = [recording.features for recording in recordings]
    scores = np.where(
        [model.is_applicable(row) for row in rows],
        model.general.predict_rows(rows).clip(0, scale.highest),
        np.array([row["shipped_score"] for row in rows], float),
    )
    return None if np.isnan(scores).any() else scores


def _is_worse_on_subset(errors: Numbers, baseline_errors: Numbers, mask: Sequence[bool]) -> bool:
    """Detect a fit that corrects an error of older weights, which the installed ones do not have."""
    indexes = np.flatnonzero(mask)
    return len(indexes) >= _MIN_CURRENT_RECORDINGS and bool(
        np.square(errors[indexes]).mean() > np.square(baseline_errors[indexes]).mean()
    )


def _estimate_additional_count(reductions: Sequence[Estimate], recording_count: int) -> int | None:
    """Extrapolate until every interval excludes 0. Its width falls with the root of the count."""
    growth = max(
        ((reduction.value - reduction.low) / reduction.value) ** 2 for reduction in reductions
    )
    if growth > _MAX_SAMPLE_GROWTH:
        return None
    return 10 * max(1, math.ceil(recording_count * (growth - 1) / 10))


def _find_top_band(recordings: Sequence[RatedRecording], scores: Numbers) -> int:
    """Return the highest band up to which out-of-fold `scores` separate each band from the one below."""
    bands = np.array([int(recording.human_score) for recording in recordings])
    speakers = np.array([recording.speaker for recording in recordings])
    for band in range(MAX_SHIPPED_LEVEL + 1, _C2_BAND + 1):
        masks = bands >= band, bands == band - 1
        if any(len(set(speakers[mask])) < MIN_SPEAKERS_PER_BAND for mask in masks):
            return band - 1
        upper_scores, lower_scores = (scores[mask] for mask in masks)
        auc = np.mean(upper_scores[:, None] > lower_scores)
        # A band that no prediction reaches would accept a cut score that no learner can pass.
        if auc < _MIN_BAND_AUC or upper_scores.max() < band:
            return band - 1
    return _C2_BAND
