"""Fits a calibration model for one target, and accepts it only if it beats the baselines."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from dialogue_flows.contracts import Language
from scorers.calibration import estimators, rasch
from scorers.calibration.agreement import compute_agreement
from scorers.calibration.cross_validation import predict_out_of_fold
from scorers.calibration.estimators import AUTORATER_FEATURES, AUTORATER_METHODS, METHODS
from scorers.calibration.model_selection import (
    MAX_RMSE_RATIO_TO_CONSTANT,
    MAX_RMSE_RATIO_TO_SHIPPED,
    ModelSelector,
)
from scorers.calibration.predictor_fitting import PER_PROMPT_SUFFIX, PredictorFitter
from scorers.calibration.ratings import (
    MIN_RECORDINGS,
    MIN_SPEAKERS,
    RatedRecording,
    RatingScale,
    list_rater_pairs,
)
from scorers.dimensions.calibration_model import TargetModel
from scorers.models.regressors import Tree

# The presence of these features identifies the input type: audio or text, with or without ASR, and
# reading or open speech.
_INPUT_TYPE_FEATURES = {
    "shipped_score", "speech_rate", "word_confidence", "text_match", "sentence_form",
}  # fmt: skip


@dataclass
class Calibration:
    """The result of `calibrate`. Its field names are keys of the command's JSON output.

    `agreement` holds cross-validated metrics by method. If `model` is None, `declined` is the reason.
    """

    recordings: int
    model: TargetModel | None = None
    declined: str | None = None
    agreement: dict[str, dict[str, float]] = field(default_factory=dict)
    severity: dict[str, float] = field(default_factory=dict)
    tree: Sequence[str] = ()


def describe_insufficient_data(speakers: Sequence[str], ratings: rasch.Ratings) -> str | None:
    """Return the user-facing reason why `ratings` cannot be fitted, or None if they can."""
    if len(ratings) < MIN_RECORDINGS or len(set(speakers)) < MIN_SPEAKERS:
        return (
            f"there are {len(ratings)} usable recordings from {len(set(speakers))} speakers, "
            f"and it takes at least {MIN_RECORDINGS} from {MIN_SPEAKERS}"
        )
    if len({rating for by_rater in ratings for rating in by_rater.values()}) == 1:
        return "every recording has the same mark"
    if len(groups := rasch.find_connected_raters(ratings)) > 1:
        group_list = " | ".join(", ".join(group) for group in groups)
        return (
            f"these groups of raters share no recordings: {group_list}. "
            "Have them all rate a few of the same"
        )
    return None


def calibrate(
    all_recordings: Sequence[RatedRecording], scale: RatingScale, language: Language
) -> Calibration:
    """Cross-validate every applicable method on `all_recordings`, and fit the best.

    Recordings that were not measured are skipped. The result has no model if the data is
    insufficient, or if no method beats both a constant prediction and the shipped model.
    """
    recordings = [recording for recording in all_recordings if recording.result.is_measured]
    speakers = [recording.speaker for recording in recordings]
    ratings = [recording.ratings for recording in recordings]
    if reason := describe_insufficient_data(speakers, ratings):
        return Calibration(len(recordings), declined=reason)
    facets = rasch.fit_facets(ratings)
    fair_scores = facets.fair_scores
    fitter = PredictorFitter(recordings, fair_scores, scale, language)
    selector = ModelSelector(fitter)

    methods = [
        *METHODS,
        *(method + PER_PROMPT_SUFFIX for method in METHODS if fitter.frequent_prompt_keys),
    ]
    if recordings[0].target in {"fluency", "level"} and set(AUTORATER_FEATURES) <= set(
        selector.complete_features
    ):
        methods += AUTORATER_METHODS
    best_method = selector.select_method(methods)
    modal_scores = predict_out_of_fold(
        selector.folds,
        lambda train_indexes, test_indexes: np.full(
            len(test_indexes),
            Counter(scale.round_to_steps(fair_scores[train_indexes])).most_common(1)[0][0],
        ),
    )
    selector.add_predictions("commonest score", modal_scores)
    if "shipped_score" in selector.complete_features:
        shipped_scores = np.array([recording.machine_score for recording in recordings], float)
        selector.add_predictions("shipped model", shipped_scores)
    agreement = dict(selector.agreement)
    first_ratings, second_ratings, _ = list_rater_pairs(recordings, scale)
    if len(first_ratings):
        agreement["between raters"] = compute_agreement(first_ratings, second_ratings)

    tree_predictor = fitter.fit_predictors("tree", np.arange(len(recordings)))[0]
    assert isinstance(tree_predictor.regressor, Tree)
    tree_rules = estimators.describe_tree(tree_predictor.regressor, tree_predictor.inputs)
    calibration = Calibration(
        len(recordings), agreement=agreement, severity=facets.severity, tree=tree_rules
    )
    best_rmse = agreement[best_method]["rmse"]
    if best_rmse > MAX_RMSE_RATIO_TO_CONSTANT * min(
        agreement["commonest score"]["rmse"], scale.convert_to_steps(fair_scores).std()
    ):
        calibration.declined = "no fit is clearly better than giving everybody the same score"
    elif (
        "shipped model" in agreement
        and best_rmse > MAX_RMSE_RATIO_TO_SHIPPED * agreement["shipped model"]["rmse"]
    ):
        calibration.declined = "no fit is clearly better than the shipped model"
    else:
        highest_rating = max(recording.human_score for recording in recordings)
        calibration.model = selector.fit_model(best_method, _INPUT_TYPE_FEATURES, highest_rating)
    return calibration
