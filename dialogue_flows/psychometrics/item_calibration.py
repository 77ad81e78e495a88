"""Estimates prompts' difficulties from learners' outcomes.

Each outcome is paired with theta as measured without that prompt, because an answer that
contributed to theta would bias the fit toward agreement. The likelihood is marginalized over the
posterior of theta. The anchors keep their mean level, which identifies the scale.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import Literal

import numpy as np

from dialogue_flows.contracts import FrozenModel, ItemParameters, Observation, Prompt
from dialogue_flows.interview.ability_estimation import (
    STEP_OFFSETS,
    Ability,
    compute_response_curves,
)
from dialogue_flows.interview.turn_history import Outcome

MIN_ANSWERS = 30
MIN_ANCHORS = 3
_DIFFICULTIES = np.arange(-10, 131) / 20
_DISCRIMINATIONS = (0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4, 1.7, 2.0, 2.4, 2.8)
# The distance in logits between the thresholds of `IN_PART` and `MET`.
_STEP_GAPS = (1.0, 1.5, 2.0, 2.7, 3.5)
_MIN_DISCRIMINATION = 0.5
# The standard deviation of the prior around the author's level.
_AUTHOR_SD = 0.8


class CalibrationError(Exception):
    """The responses are insufficient for a calibration. The message gives the reason."""


@dataclass(frozen=True)
class ItemResponse:
    prompt: Prompt
    outcome: Outcome
    rest_observation: Observation


class Item(FrozenModel):
    id: str
    text: str
    level: float
    answers: int
    difficulty: float
    se: float


class ItemModel(FrozenModel):
    format: Literal[1] = 1
    discrimination: float
    steps: tuple[float, float]
    items: list[Item]

    @property
    def by_prompt(self) -> dict[tuple[str, str], ItemParameters]:
        return {
            (item.id, item.text): ItemParameters(
                difficulty=item.difficulty, discrimination=self.discrimination, steps=self.steps
            )
            for item in self.items
        }


def calibrate_items(responses: Sequence[ItemResponse], anchors: set[str]) -> ItemModel:
    """Fit each prompt that has `MIN_ANSWERS` responses. `anchors` has the IDs that fix the scale."""
    responses_by_prompt: dict[tuple[str, str], list[ItemResponse]] = {}
    for response in responses:
        responses_by_prompt.setdefault((response.prompt.id, response.prompt.text), []).append(
            response
        )
    groups = [
        group for _, group in sorted(responses_by_prompt.items()) if len(group) >= MIN_ANSWERS
    ]
    anchor_indices = [index for index, group in enumerate(groups) if group[0].prompt.id in anchors]
    if len(anchor_indices) < MIN_ANCHORS:
        raise CalibrationError(
            f"{MIN_ANCHORS} anchor prompts need {MIN_ANSWERS} answers each, and "
            f"{len(anchor_indices)} of the {len(anchors)} anchors have that many. Mark prompts whose "
            "level you trust with anchor: true, or collect more interviews"
        )
    abilities = [
        np.array([Ability(response.rest_observation).weights for response in group])
        for group in groups
    ]
    fits = {
        curve_shape: [
            _compute_difficulty_posterior(*pair, *curve_shape)
            for pair in zip(groups, abilities, strict=True)
        ]
        for curve_shape in (
            (slope, _compute_step_offsets(gap / slope))
            for slope, gap in product(_DISCRIMINATIONS, _STEP_GAPS)
        )
    }
    discrimination, steps = max(
        fits, key=lambda curve_shape: sum(fit[0] for fit in fits[curve_shape])
    )
    if discrimination < _MIN_DISCRIMINATION:
        raise CalibrationError(
            "stronger learners met these prompts hardly more often than weaker ones"
        )
    best_fits = fits[discrimination, steps]
    shift = fmean(groups[index][0].prompt.level - best_fits[index][1] for index in anchor_indices)
    items = [
        Item(
            **group[0].prompt.model_dump(include={"id", "text", "level"}),
            answers=len(group),
            difficulty=round(mean + shift, 2),
            se=round(se, 2),
        )
        for group, (_, mean, se) in zip(groups, best_fits, strict=True)
    ]
    return ItemModel(discrimination=discrimination, steps=steps, items=items)


def _compute_step_offsets(width: float) -> tuple[float, float]:
    center = fmean(STEP_OFFSETS)
    return round(center - width / 2, 2), round(center + width / 2, 2)


# `calibrate_items` fits every prompt with one curve shape before the next.
@lru_cache(maxsize=1)
def _stack_response_curves(discrimination: float, steps: tuple[float, float]) -> np.ndarray:
    """Return the probabilities with the shape (outcome, difficulty, theta)."""
    return np.stack(
        [
            compute_response_curves(float(difficulty), discrimination, steps)[0]
            for difficulty in _DIFFICULTIES
        ],
        axis=1,
    )


def _compute_difficulty_posterior(
    group: Sequence[ItemResponse],
    abilities: np.ndarray,
    discrimination: float,
    steps: tuple[float, float],
) -> tuple[float, float, float]:
    """Return one prompt's log evidence, and its difficulty's posterior mean and standard deviation."""
    curves = _stack_response_curves(discrimination, steps)
    outcomes = np.array([response.outcome for response in group])
    log_posterior = np.zeros(len(_DIFFICULTIES))
    for outcome, probabilities in enumerate(curves):
        log_posterior += np.log(probabilities @ abilities[outcomes == outcome].T).sum(axis=1)
    log_posterior -= 0.5 * ((_DIFFICULTIES - group[0].prompt.level) / _AUTHOR_SD) ** 2
    log_evidence = np.logaddexp.reduce(log_posterior)
    weights = np.exp(log_posterior - log_evidence)
    mean = float(weights @ _DIFFICULTIES)
    return float(log_evidence), mean, float(weights @ (_DIFFICULTIES - mean) ** 2) ** 0.5
