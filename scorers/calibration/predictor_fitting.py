"""Fits the predictors of one target on a subset of its rated recordings."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from dialogue_flows.contracts import Language
from scorers.calibration.cross_validation import Numbers, assign_folds
from scorers.calibration.estimators import (
    AUTORATER_FEATURES,
    AUTORATER_METHODS,
    LOG_FEATURE_METHODS,
    METHODS,
    RESCALING_METHODS,
    TrainingSet,
)
from scorers.calibration.ratings import RatedRecording, RatingScale
from scorers.dimensions.calibration_model import FeatureScaler, Predictor, compute_prompt_key
from scorers.models.additive import Features
from scorers.schemas.feature_catalog import FEATURES
from scorers.text.content_vectors import CONTENT_FEATURES, ContentVectors

FOLD_COUNT = 5
PER_PROMPT_SUFFIX = ", per prompt"
_MIN_RECORDINGS_PER_PROMPT = 40
# The coefficient of variation above which a non-negative feature is log-transformed.
_MIN_LOG_VARIATION = 0.3
# Of the feature's mean. It keeps the logarithm of 0 finite.
_LOG_OFFSET_FRACTION = 0.1
_ALL_METHODS = METHODS | AUTORATER_METHODS | RESCALING_METHODS | LOG_FEATURE_METHODS


def _fit_scaler(
    feature_rows: Sequence[Features], names: Sequence[str], uses_logarithms: bool
) -> FeatureScaler:
    """Fit a scaler to the features in `names` that at least half of `feature_rows` have."""
    columns = {
        name: np.array([value for row in feature_rows if (value := row.get(name)) is not None])
        for name in names
    }
    dense_columns = {
        name: values for name, values in columns.items() if len(values) >= len(feature_rows) / 2
    }
    log_offsets = {
        name: _LOG_OFFSET_FRACTION * float(values.mean())
        for name, values in dense_columns.items()
        if uses_logarithms and name != "shipped_score" and _is_ratio_scaled(values)
    }
    for name, offset in log_offsets.items():
        dense_columns[name] = np.log(dense_columns[name] + offset)
    return FeatureScaler(
        names=list(dense_columns),
        centres=[float(np.mean(values)) for values in dense_columns.values()],
        scales=[_compute_scale(values) for values in dense_columns.values()],
        log_offsets=log_offsets,
    )


def _compute_scale(values: Numbers) -> float:
    # The standard deviation of a constant column can be a rounding error instead of 0.
    return float(np.std(values)) if np.ptp(values) else 1.0


def _is_ratio_scaled(values: Numbers) -> bool:
    return bool(values.min() >= 0 and values.std() > _MIN_LOG_VARIATION * values.mean())


class PredictorFitter:
    """Fits predictors of `fair_scores` on subsets of `recordings`."""

    def __init__(
        self,
        recordings: Sequence[RatedRecording],
        fair_scores: Numbers,
        scale: RatingScale,
        language: Language,
    ) -> None:
        self.recordings = recordings
        self.fair_scores = fair_scores
        self.scale = scale
        self.language = language
        self._prompt_keys = np.array(
            [compute_prompt_key(recording.prompt, language) for recording in recordings]
        )
        prompt_counts = Counter(self._prompt_keys.tolist())
        self.frequent_prompt_keys = [
            key
            for key, count in prompt_counts.items()
            if key and count >= _MIN_RECORDINGS_PER_PROMPT
        ]

    def fit_predictors(
        self, method: str, train_indexes: Numbers
    ) -> tuple[Predictor, dict[str, Predictor]]:
        """Return the general predictor and, if `method` is per prompt, predictors by prompt key."""
        base_method = method.removesuffix(PER_PROMPT_SUFFIX)
        # Totals are excluded: across prompts, length depends more on the prompt than on the speaker.
        general_features = [
            name
            for name, feature in FEATURES.items()
            if not feature.is_total and name not in CONTENT_FEATURES
        ]
        general_predictor = self._fit_predictor(
            base_method,
            train_indexes,
            AUTORATER_FEATURES if base_method in AUTORATER_METHODS else general_features,
        )
        indexes_by_prompt = {
            key: train_indexes[self._prompt_keys[train_indexes] == key]
            for key in self.frequent_prompt_keys
            if base_method != method
        }
        return general_predictor, {
            key: self._fit_predictor(base_method, indexes, list(FEATURES), include_content=True)
            for key, indexes in indexes_by_prompt.items()
            if len(indexes) >= _MIN_RECORDINGS_PER_PROMPT / 2
        }

    def fit_and_predict(
        self, method: str, train_indexes: Numbers, test_indexes: Numbers
    ) -> Numbers:
        general_predictor, prompt_predictors = self.fit_predictors(method, train_indexes)
        scores = general_predictor.predict_rows(
            [self.recordings[index].features for index in test_indexes]
        )
        for position, index in enumerate(test_indexes):
            if predictor := prompt_predictors.get(self._prompt_keys[index]):
                recording = self.recordings[index]
                features = predictor.add_content_features(
                    recording.features, recording.result.transcript, self.language
                )
                scores[position] = predictor.predict_rows([features])[0]
        return np.clip(scores, 0, self.scale.highest)

    def _fit_content_vectors(self, train_indexes: Numbers) -> ContentVectors:
        transcripts = [self.recordings[index].result.transcript for index in train_indexes]
        return ContentVectors.fit(
            transcripts,
            self.scale.round_to_steps(self.fair_scores[train_indexes]).tolist(),
            self.language,
        )

    def _fit_predictor(
        self,
        method: str,
        train_indexes: Numbers,
        feature_names: Sequence[str],
        include_content: bool = False,
    ) -> Predictor:
        feature_rows = [self.recordings[index].features for index in train_indexes]
        if include_content:
            # Content features are out of fold: vectors fitted on an answer would leak its rating.
            folds = assign_folds(
                [self.recordings[index].speaker for index in train_indexes], FOLD_COUNT
            )
            vectors_by_fold = {
                fold: self._fit_content_vectors(train_indexes[folds != fold]) for fold in set(folds)
            }
            feature_rows = [
                {
                    **row,
                    **vectors_by_fold[fold].compute_features(
                        self.recordings[index].result.transcript, self.language
                    ),
                }
                for row, fold, index in zip(feature_rows, folds, train_indexes, strict=True)
            ]
        scaler = _fit_scaler(feature_rows, feature_names, method in LOG_FEATURE_METHODS)
        training_set = TrainingSet(
            scaler.transform(feature_rows),
            self.fair_scores[train_indexes],
            [self.recordings[index].ratings for index in train_indexes],
            self.scale.highest,
            scaler.names,
        )
        regressor = _ALL_METHODS[method](training_set)
        return Predictor(
            inputs=scaler,
            regressor=regressor,
            content=self._fit_content_vectors(train_indexes) if include_content else None,
        )
