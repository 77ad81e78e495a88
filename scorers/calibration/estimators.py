"""Regression methods for calibration.

They are SpeechRater's three, the Autorater's three rater models, two that rescale the shipped score,
and one that extends the level above B2.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import numpy as np
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

from dialogue_flows.contracts import MAX_SHIPPED_LEVEL
from scorers.calibration.cross_validation import Numbers
from scorers.calibration.rasch import Ratings
from scorers.dimensions.calibration_model import FeatureScaler
from scorers.models.regressors import (
    HingedLinear,
    Linear,
    Logistic,
    Regressor,
    SupportVectors,
    Tree,
)

AUTORATER_FEATURES = ("phonation_ratio", "speech_rate", "silence_mean_s")
_MIN_RATINGS_PER_RATER_MODEL = 10
_MIN_ROWS_PER_HINGE_SIDE = 8


@dataclass(frozen=True)
class TrainingSet:
    """Standardized feature `rows`, each with its fair score and its ratings by rater."""

    rows: Numbers
    fair_scores: Numbers
    ratings: Ratings
    max_score: float
    feature_names: Sequence[str]


def _fit_ridge(data: TrainingSet) -> Linear:
    model = RidgeCV(alphas=np.logspace(0, 4, 9)).fit(data.rows, data.fair_scores)
    return Linear(slopes=model.coef_.tolist(), intercept=model.intercept_)


def _fit_rescaling(data: TrainingSet) -> Linear:
    """Regress on the shipped score alone. Its two parameters need few ratings."""
    slopes = np.zeros(len(data.feature_names))
    column = data.feature_names.index("shipped_score")
    design = np.column_stack([data.rows[:, column], np.ones(len(data.rows))])
    slopes[column], intercept = np.linalg.lstsq(design, data.fair_scores)[0]
    return Linear(slopes=slopes.tolist(), intercept=intercept)


def _fit_rescaling_with_ridge(data: TrainingSet) -> Linear:
    """Add a ridge regression of the rescaling's residuals, which shrinks toward it and not the mean."""
    rescaling = _fit_rescaling(data)
    ridge = _fit_ridge(replace(data, fair_scores=data.fair_scores - rescaling.predict(data.rows)))
    return Linear(
        slopes=np.add(rescaling.slopes, ridge.slopes).tolist(),
        intercept=rescaling.intercept + ridge.intercept,
    )


def _fit_hinged_ridge(data: TrainingSet) -> Regressor:
    """Equate the quantiles of a ridge regression with those of the ratings, with a knot at B2.

    The features are compressed above B2, and a regression shrinks toward the mean, so a single slope
    would hardly ever reach C2.
    """
    ridge = _fit_ridge(data)
    values = np.sort(ridge.predict(data.rows))
    excess = np.maximum(values - MAX_SHIPPED_LEVEL, 0)
    if min(np.sum(excess > 0), np.sum(excess == 0)) < _MIN_ROWS_PER_HINGE_SIDE:
        return ridge
    design = np.column_stack([np.ones(len(values)), values, excess])
    intercept, slope, extra_slope = np.linalg.lstsq(design, np.sort(data.fair_scores))[0]
    if min(slope, slope + extra_slope) <= 0:
        return ridge
    return HingedLinear(
        linear=Linear(
            slopes=(slope * np.array(ridge.slopes)).tolist(),
            intercept=intercept + slope * ridge.intercept,
        ),
        knot=intercept + slope * MAX_SHIPPED_LEVEL,
        upper_slope=1 + extra_slope / slope,
    )


def _fit_svm(data: TrainingSet) -> Regressor:
    gamma = 0.25 / data.rows.shape[1]
    score_sd = data.fair_scores.std() + 1e-9
    model = SVR(gamma=gamma, C=2 * score_sd, epsilon=0.2 * score_sd).fit(
        data.rows, data.fair_scores
    )
    combination = Linear(slopes=model.dual_coef_[0].tolist(), intercept=model.intercept_[0])
    return SupportVectors(
        vectors=model.support_vectors_.round(4).tolist(), combination=combination, gamma=gamma
    )


def _fit_tree(data: TrainingSet) -> Regressor:
    min_leaf_size = max(5, len(data.rows) // 20)
    nodes: Any = (
        DecisionTreeRegressor(max_depth=3, min_samples_leaf=min_leaf_size, random_state=0)
        .fit(data.rows, data.fair_scores)
        .tree_
    )

    def convert_node(index: int) -> Tree:
        if nodes.children_left[index] < 0:
            return Tree(value=nodes.value[index, 0, 0])
        left = convert_node(nodes.children_left[index])
        right = convert_node(nodes.children_right[index])
        return Tree(
            value=nodes.value[index, 0, 0],
            column=nodes.feature[index],
            threshold=nodes.threshold[index],
            below=left,
            above=right,
        )

    return convert_node(0)


def _fit_autorater(
    data: TrainingSet, rater_model: Literal["ignored", "bias", "separate"]
) -> Regressor:
    """Fit logistic regression to the individual ratings, expressed as fractions of the scale.

    `rater_model` selects one pooled curve, a pooled curve with a bias per rater, or a curve per rater.
    """
    row_indexes, raters, ratings = map(
        np.array,
        zip(
            *(
                (row_index, *item)
                for row_index, by_rater in enumerate(data.ratings)
                for item in by_rater.items()
            ),
            strict=True,
        ),
    )
    rows = data.rows[row_indexes]
    fractions = np.clip(ratings / data.max_score, 0.01, 0.99)
    feature_count = data.rows.shape[1]
    rater_masks = raters == np.unique(raters)[:, None]

    def fit_curve(rows: Numbers, fractions: Numbers) -> Linear:
        model = LogisticRegression(alpha=0.1, max_iter=1000)
        model.fit(
            np.tile(rows, (2, 1)),
            np.repeat([1, 0], len(rows)),
            np.concatenate([fractions, 1 - fractions]),
        )
        slopes, biases = np.split(model.coef_[0], [feature_count])
        return Linear(
            slopes=slopes.tolist(),
            intercept=model.intercept_[0] + biases.sum() / max(len(biases), 1),
        )

    curves = []
    if rater_model == "bias":
        curves = [fit_curve(np.hstack([rows, rater_masks.T]), fractions)]
    elif rater_model == "separate":
        curves = [
            fit_curve(rows[mask], fractions[mask])
            for mask in rater_masks
            if mask.sum() >= _MIN_RATINGS_PER_RATER_MODEL
        ]
    return Logistic(curves=curves or [fit_curve(rows, fractions)], low=0, high=data.max_score)


Method = Callable[[TrainingSet], Regressor]
METHODS: dict[str, Method] = {"ridge": _fit_ridge, "SVM": _fit_svm, "tree": _fit_tree}
# These require `shipped_score` among the features.
RESCALING_METHODS: dict[str, Method] = {
    "rescaling": _fit_rescaling,
    "rescaling with ridge": _fit_rescaling_with_ridge,
}
# For the level only. Skewed features are log-transformed: advanced speakers' error and filler rates
# differ by a large ratio but a small amount.
LOG_FEATURE_METHODS: dict[str, Method] = {"hinged ridge on log features": _fit_hinged_ridge}
AUTORATER_METHODS: dict[str, Method] = {
    "Autorater, raters ignored": partial(_fit_autorater, rater_model="ignored"),
    "Autorater, bias per rater": partial(_fit_autorater, rater_model="bias"),
    "Autorater, model per rater": partial(_fit_autorater, rater_model="separate"),
}


def describe_tree(tree: Tree, scaler: FeatureScaler) -> Sequence[str]:
    """Format `tree` as indented rules, with thresholds converted to feature units by `scaler`."""
    if tree.below is None or tree.above is None:
        return [f"score {tree.value:.1f}"]
    threshold = scaler.centres[tree.column] + tree.threshold * scaler.scales[tree.column]
    left_lines, right_lines = (
        [f"  {line}" for line in describe_tree(subtree, scaler)]
        for subtree in (tree.below, tree.above)
    )
    return [
        f"if {scaler.names[tree.column]} <= {threshold:.3g}:",
        *left_lines,
        "else:",
        *right_lines,
    ]
