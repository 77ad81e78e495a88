"""The calibration model that `viva calibrate` or the calibration page fits on a school's ratings.

It replaces the shipped scores for the targets that it was fitted on.
"""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field, ValidationError

from asr_adapters.errors import UserError
from dialogue_flows.contracts import (
    ENGLISH_CODE,
    MAX_SHIPPED_LEVEL,
    FrozenModel,
    Language,
    Level,
    load_english,
)
from scorers.dimensions.result_builder import ResultBuilder
from scorers.lexical.tokenization import tokenize
from scorers.models.additive import Features
from scorers.models.regressors import Float64Array, HingedLinear, Linear, Regressor
from scorers.schemas.results import DIMENSIONS, Dimension, Explanation
from scorers.text.content_vectors import ContentVectors

Target = Literal["level"] | Dimension
TARGETS: tuple[Target, ...] = ("level", *DIMENSIONS)
_MAX_ABS_Z_SCORE = 4
# A standard error of 0 identifies a level that a teacher set.
_MIN_LEVEL_ERROR = 0.01


def compute_prompt_key(prompt: str, language: Language) -> str:
    return " ".join(tokenize(prompt, language))


class FeatureScaler(FrozenModel):
    """Standardizes named features. A missing feature is imputed with its mean.

    A feature in `log_offsets` is first replaced by the logarithm of its sum with that offset.
    """

    names: list[str]
    centres: list[float]
    scales: list[float]
    log_offsets: dict[str, float] = Field(
        default_factory=dict, exclude_if=lambda offsets: not offsets
    )

    def transform(self, rows: Sequence[Features]) -> Float64Array:
        values = np.array([[row.get(name) for name in self.names] for row in rows], float)
        for name, offset in self.log_offsets.items():
            column = self.names.index(name)
            values[:, column] = np.log(values[:, column].clip(0) + offset)
        z_scores: Float64Array = np.nan_to_num((values - self.centres) / self.scales)
        return z_scores.clip(-_MAX_ABS_Z_SCORE, _MAX_ABS_Z_SCORE)


class Predictor(FrozenModel):
    inputs: FeatureScaler
    regressor: Regressor
    content: ContentVectors | None = None

    def add_content_features(
        self, features: Features, transcript: str, language: Language
    ) -> Features:
        if not self.content:
            return features
        return {**features, **self.content.compute_features(transcript, language)}

    def predict_rows(self, rows: Sequence[Features]) -> Float64Array:
        return self.regressor.predict(self.inputs.transform(rows))

    def predict(self, features: Features) -> tuple[float, dict[str, float]]:
        """Return the score and each feature's contribution: the decrease when it is set to its mean."""
        feature_count = len(self.inputs.names)
        scores = self.regressor.predict(
            self.inputs.transform([features]) * (1 - np.eye(feature_count + 1, feature_count, -1))
        )
        return float(scores[0]), dict(
            zip(self.inputs.names, (scores[0] - scores[1:]).tolist(), strict=True)
        )


class TargetModel(FrozenModel):
    """The model for one target.

    The `required` features were present in every rated recording, so speech that lacks one is out
    of distribution and is not rescored.
    """

    method: str
    required: list[str]
    general: Predictor
    by_prompt: dict[str, Predictor]
    error: float
    highest_rating: float
    # The language whose rules tokenized the keys of `by_prompt` and the content vectors. A file
    # without this field was tokenized as English, whatever its `CalibrationModel.language`.
    token_language: str = Field(ENGLISH_CODE, exclude_if=lambda code: code == ENGLISH_CODE)

    @property
    def top_band(self) -> int:
        """For the level, the index of the highest band that is labelled: see `Level.top`."""
        return min(max(MAX_SHIPPED_LEVEL, int(self.highest_rating)), 6)

    def is_applicable(self, features: Features) -> bool:
        return all(features.get(name) is not None for name in self.required)

    def get_predictor(self, prompt: str, language: Language) -> Predictor:
        return self.by_prompt.get(compute_prompt_key(prompt, language), self.general)


class CalibrationModel(FrozenModel):
    format: Literal[1] = 1
    language: str = Field(ENGLISH_CODE, exclude_if=lambda code: code == ENGLISH_CODE)
    targets: dict[Target, TargetModel]

    @classmethod
    def load(cls, path: Path) -> CalibrationModel:
        try:
            return cls.model_validate_json(path.read_bytes())
        except OSError as error:
            raise UserError(f"cannot read the model {path}: {error.strerror}") from error
        except ValidationError as error:
            raise UserError(
                f"{path} is not a model that this version of `viva calibrate` wrote"
            ) from error

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]

    @property
    def top_band(self) -> int:
        return self.targets["level"].top_band if "level" in self.targets else MAX_SHIPPED_LEVEL

    def rescore(
        self, builder: ResultBuilder, prompt: str, transcript: str, language: Language
    ) -> None:
        for target, model in self.targets.items():
            level = builder.level.value if builder.level else None
            shipped_score = level if target == "level" else builder.scores[target]
            token_language = load_english() if model.token_language == ENGLISH_CODE else language
            predictor = model.get_predictor(prompt, token_language)
            features = predictor.add_content_features(
                {**builder.features, **builder.credited_features, "shipped_score": shipped_score},
                transcript,
                token_language,
            )
            if not model.is_applicable(features):
                continue
            value, contributions = predictor.predict(features)
            if explanation := builder.explanations.get(target):
                contributions = _expand_shipped_contribution(
                    contributions, explanation, predictor, features
                )
            builder.calibration = self.version
            builder.shipped_scores[target] = shipped_score
            if target == "level":
                error = max(model.error, _MIN_LEVEL_ERROR)
                builder.level = Level.create_rounded(value, error, model.top_band)
                builder.set_explanation(target, "rated", contributions, features)
            else:
                builder.set_score(target, value, "rated", contributions, features)


def _expand_shipped_contribution(
    contributions: dict[str, float],
    shipped_explanation: Explanation,
    predictor: Predictor,
    features: Features,
) -> dict[str, float]:
    """Replace the contribution of `shipped_score`, which tells a learner nothing, by its own causes."""
    regressor = predictor.regressor
    linear = regressor.linear if isinstance(regressor, HingedLinear) else regressor
    if "shipped_score" not in contributions or not isinstance(linear, Linear):
        return contributions
    column = predictor.inputs.names.index("shipped_score")
    slope = linear.slopes[column] / predictor.inputs.scales[column]
    expanded = {name: points for name, points in contributions.items() if name != "shipped_score"}
    for contribution in (*shipped_explanation.raised, *shipped_explanation.lowered):
        if (name := contribution.measure) in features:
            expanded[name] = expanded.get(name, 0) + slope * contribution.points
    return expanded
