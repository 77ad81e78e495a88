"""Estimates theta as a posterior on a grid over the level scale.

A speaker's answers have correlated errors, so all their speech is one observation, replaced after
each turn. Task outcomes (a graded-response model) also affect item selection, but enter the
reported level only for calibrated prompts.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dialogue_flows.contracts import PRIOR_MEAN, PRIOR_SD, Level, Observation, Prompt
from dialogue_flows.interview.turn_history import (
    Outcome,
    Turn,
    get_latest_observation,
    list_outcomes,
)

GridArray = NDArray[np.float64]

THETA_GRID = np.linspace(-1, 7, 161)
# With theta at a prompt's level, `IN_PART` is the likeliest outcome. The discrimination is assumed.
DISCRIMINATION = 1.7
STEP_OFFSETS = (-0.7, 0.5)
# Talkativeness affects every outcome, so all uncalibrated outcomes together count as this many.
_EFFECTIVE_OUTCOME_COUNT = 0.7
# They count as more when no level model uses the same evidence.
_EFFECTIVE_OUTCOME_COUNT_WITHOUT_LEVEL_MODEL = 4
# An assumption: working memory affects every repetition, so uncalibrated ones count as this many.
EFFECTIVE_SENTENCE_COUNT = 1.5


@lru_cache(maxsize=8192)
def compute_response_curves(
    difficulty: float,
    discrimination: float = DISCRIMINATION,
    steps: tuple[float, ...] = STEP_OFFSETS,
) -> tuple[GridArray, GridArray]:
    """Return each outcome's probability, and the Fisher information, at each point of `THETA_GRID`."""
    logits = discrimination * (THETA_GRID - difficulty - np.array(steps)[:, None])
    cumulative = np.vstack(
        [np.ones_like(THETA_GRID), 1 / (1 + np.exp(-logits)), np.zeros_like(THETA_GRID)]
    )
    probabilities = -np.diff(cumulative, axis=0) + 1e-12
    slopes = np.diff(discrimination * cumulative * (1 - cumulative), axis=0)
    return probabilities, (slopes**2 / probabilities).sum(axis=0)


def _get_prompt_curves(prompt: Prompt) -> tuple[GridArray, GridArray]:
    parameters = prompt.calibrated
    return (
        compute_response_curves(**dict(parameters))
        if parameters
        else compute_response_curves(prompt.level)
    )


def compute_log_likelihood(
    outcomes: Sequence[tuple[Prompt, Outcome]], effective_count: float
) -> GridArray:
    """The uncalibrated `outcomes` together weigh at most as much as `effective_count` others."""
    uncalibrated_count = sum(not prompt.calibrated for prompt, _ in outcomes)
    uncalibrated_weight = min(1, effective_count / max(uncalibrated_count, 1))
    terms = (
        np.log(_get_prompt_curves(prompt)[0][outcome])
        * (1 if prompt.calibrated else uncalibrated_weight)
        for prompt, outcome in outcomes
    )
    return sum(terms, np.zeros_like(THETA_GRID))


class Ability:
    """The posterior of theta, as `weights` on `THETA_GRID`."""

    def __init__(
        self,
        observation: Observation | None,
        log_likelihoods: Sequence[GridArray] = (),
        prior_mean: float = PRIOR_MEAN,
        prior_sd: float = PRIOR_SD,
    ) -> None:
        log_posterior = -0.5 * ((THETA_GRID - prior_mean) / prior_sd) ** 2 + sum(log_likelihoods)
        if observation:
            log_posterior -= 0.5 * (THETA_GRID - observation.value) ** 2 / observation.variance
        weights = np.exp(log_posterior - log_posterior.max())
        self.weights: GridArray = weights / weights.sum()

    @classmethod
    def from_turns(
        cls, turns: Sequence[Turn], known_level: float | None = None, has_level_model: bool = True
    ) -> Ability:
        """Return the posterior for item selection, which includes uncalibrated outcomes."""
        outcomes = list_outcomes(turns)
        effective_count = (
            _EFFECTIVE_OUTCOME_COUNT
            if has_level_model
            else _EFFECTIVE_OUTCOME_COUNT_WITHOUT_LEVEL_MODEL
        )
        open_outcomes = [pair for pair in outcomes if not pair[0].is_repetition]
        sentence_outcomes = [pair for pair in outcomes if pair[0].is_repetition]
        log_likelihoods = [
            compute_log_likelihood(open_outcomes, effective_count),
            compute_log_likelihood(sentence_outcomes, EFFECTIVE_SENTENCE_COUNT),
        ]
        return cls(
            get_latest_observation(turns),
            log_likelihoods,
            PRIOR_MEAN if known_level is None else known_level,
        )

    @property
    def estimate(self) -> Level:
        mean = float(self.weights @ THETA_GRID)
        return Level.create_rounded(mean, float(self.weights @ (THETA_GRID - mean) ** 2) ** 0.5)

    def compute_information(self, prompt: Prompt, offset: float = 0) -> float:
        """Return the expected Fisher information of `prompt`, with theta shifted by `offset`."""
        return float(
            self.weights @ np.interp(THETA_GRID + offset, THETA_GRID, _get_prompt_curves(prompt)[1])
        )


def estimate_calibrated_level(turns: Sequence[Turn]) -> Level | None:
    """Return the level to report, or `None` if no calibrated prompt has an outcome.

    With `None`, the level comes from the observation alone.
    """
    log_likelihoods = [
        np.log(_get_prompt_curves(prompt)[0][outcome])
        for prompt, outcome in list_outcomes(turns)
        if prompt.calibrated
    ]
    return (
        Ability(get_latest_observation(turns), log_likelihoods).estimate
        if log_likelihoods
        else None
    )
