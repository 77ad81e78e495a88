"""Cross-validates regression methods by speaker, and refits the one with the lowest RMSE."""

from collections.abc import Collection, Sequence
from functools import partial

import numpy as np

from scorers.calibration.agreement import compute_agreement
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.calibration.predictor_fitting import FOLD_COUNT, PredictorFitter
from scorers.dimensions.calibration_model import TargetModel
from scorers.schemas.feature_catalog import FEATURES

# The lowest RMSE of several methods is biased downward, so it must beat each baseline by a margin.
MAX_RMSE_RATIO_TO_CONSTANT = 0.9
MAX_RMSE_RATIO_TO_SHIPPED = 0.98


class ModelSelector:
    """`predictions` are out of fold and in score units. They and `agreement` are keyed by method."""

    def __init__(self, fitter: PredictorFitter) -> None:
        self._fitter = fitter
        recordings = fitter.recordings
        self.folds = assign_folds([recording.speaker for recording in recordings], FOLD_COUNT)
        self.complete_features = [
            name
            for name in FEATURES
            if all(recording.features.get(name) is not None for recording in recordings)
        ]
        self.predictions: dict[str, Numbers] = {}
        self.agreement: dict[str, dict[str, float]] = {}

    def add_predictions(self, name: str, scores: Numbers) -> None:
        self.predictions[name] = scores
        scale = self._fitter.scale
        self.agreement[name] = compute_agreement(
            scale.convert_to_steps(scores), scale.convert_to_steps(self._fitter.fair_scores)
        )

    def select_method(self, methods: Sequence[str]) -> str:
        """Cross-validate each of `methods`, and return the one with the lowest RMSE."""
        for method in methods:
            fit_and_predict = partial(self._fitter.fit_and_predict, method)
            self.add_predictions(method, predict_out_of_fold(self.folds, fit_and_predict))
        return min(methods, key=lambda method: self.agreement[method]["rmse"])

    def fit_model(
        self, method: str, input_type_features: Collection[str], highest_rating: float
    ) -> TargetModel:
        """Fit on all recordings. The model requires the `input_type_features` that they all have."""
        general_predictor, prompt_predictors = self._fitter.fit_predictors(
            method, np.arange(len(self._fitter.recordings))
        )
        return TargetModel(
            method=method,
            required=[name for name in self.complete_features if name in input_type_features],
            general=general_predictor,
            by_prompt=prompt_predictors,
            error=self.agreement[method]["rmse"] * self._fitter.scale.step,
            highest_rating=highest_rating,
            token_language=self._fitter.language.code,
        )
