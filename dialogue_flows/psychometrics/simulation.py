"""Runs a flow with simulated learners. All results depend on the following assumptions.

A learner has a true level. Outcomes follow a graded-response model whose true difficulties differ
from the author's. The outcome determines the word count, which is also lower for a prompt well
below the learner's level. Observations have the shipped level model's error variances.
Repeated sentences follow the same model, at the true level plus a memory offset per learner.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import PRIOR_MEAN, PRIOR_SD, Level, Observation, Prompt
from dialogue_flows.interview.ability_estimation import THETA_GRID, compute_response_curves
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.item_selection import EXPOSURE_WINDOW_SIZE, find_overexposed_prompts
from dialogue_flows.interview.repetition_evidence import adjust_level
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    Outcome,
    Setup,
    Turn,
    get_latest_observation,
    get_required_word_count,
    group_into_tasks,
)

_ANSWER_LENGTH_RATIOS = {Outcome.NOT_MET: 0.2, Outcome.IN_PART: 0.7, Outcome.MET: 1.6}
_FOLLOW_UP_LENGTH_RATIO = 0.4
_TALKATIVENESS_SD = 0.3
_EXAMINER_WORDS_PER_S = 2.4
_TURN_GAPS_S = 4
_MEMORY_SD = 0.5
_REPETITION_SCORES = {Outcome.NOT_MET: 30, Outcome.IN_PART: 70, Outcome.MET: 100}


@dataclass(frozen=True)
class SimulationParameters:
    """If `discrimination` is 0, outcomes and word counts are independent of the prompt."""

    speaker_variance: float
    word_variance: float
    discrimination: float = 1.7
    difficulty_sd: float = 0.4
    seed: int = 0

    def get_difficulty(self, prompt: Prompt) -> float:
        return prompt.difficulty + self.difficulty_sd * _draw_deviate(self.seed, prompt.id)


@cache
def _draw_deviate(seed: int, prompt_id: str) -> float:
    return float(np.random.default_rng([seed, *prompt_id.encode()]).standard_normal())


class SimulatedLearner:
    def __init__(self, parameters: SimulationParameters, learner_index: int) -> None:
        self._parameters = parameters
        self._rng = np.random.default_rng([parameters.seed, learner_index])
        self.level = float(np.clip(self._rng.normal(PRIOR_MEAN, PRIOR_SD), 0.2, 5.5))
        self._speaker_error = self._rng.normal(0, math.sqrt(parameters.speaker_variance))
        self._talkativeness = self._rng.lognormal(0, _TALKATIVENESS_SD)
        # A separate generator, so that the sentences change no draw for the open answers.
        self._repetition_rng = np.random.default_rng([parameters.seed, learner_index, 1])
        self._memory_offset = self._repetition_rng.normal(0, _MEMORY_SD)
        self._outcomes: dict[str, Outcome] = {}
        self._word_count = 0
        self._noise = 0.0
        self._elapsed_s = 0.0

    def _draw_outcome(self, prompt: Prompt, theta: float, rng: np.random.Generator) -> Outcome:
        probabilities = np.full(3, 1 / 3)
        if discrimination := self._parameters.discrimination:
            difficulty = round(self._parameters.get_difficulty(prompt), 2)
            theta_index = int(np.abs(THETA_GRID - theta).argmin())
            probabilities = compute_response_curves(difficulty, discrimination)[0][:, theta_index]
        return Outcome(rng.choice(3, p=probabilities / probabilities.sum()))

    def simulate_answer(self, prompt: Prompt, is_follow_up: bool = False) -> tuple[Outcome, int]:
        """Return the outcome of `prompt` and the answer's word count."""
        parameters = self._parameters
        difficulty = self._parameters.get_difficulty(prompt)
        if prompt.id not in self._outcomes:
            self._outcomes[prompt.id] = self._draw_outcome(prompt, self.level, self._rng)
        outcome = self._outcomes[prompt.id]
        elicited_level = (
            min(difficulty, self.level + 0.5) if parameters.discrimination else self.level
        )
        length_ratio = _ANSWER_LENGTH_RATIOS[outcome] * (
            _FOLLOW_UP_LENGTH_RATIO if is_follow_up else 1
        )
        word_count = max(
            3, round(self._talkativeness * length_ratio * get_required_word_count(elicited_level))
        )
        self._word_count += word_count
        self._noise += self._rng.normal(0, math.sqrt(parameters.word_variance * word_count))
        return outcome, word_count

    @property
    def observation(self) -> Observation:
        return Observation(
            value=self.level + self._speaker_error + self._noise / self._word_count,
            words=self._word_count,
            speaker_variance=self._parameters.speaker_variance,
            word_variance=self._parameters.word_variance,
        )

    def simulate_response(self, ask: AskAction) -> LearnerResponse:
        prompt = ask.prompt
        examiner_word_count = sum(
            len(utterance.text.split()) for utterance in (*ask.lead_in, *ask.lines)
        )
        self._elapsed_s += (
            examiner_word_count / _EXAMINER_WORDS_PER_S + ask.prepare_s + _TURN_GAPS_S
        )
        words_per_s = 0.5 + 0.35 * self.level
        if ask.is_repetition:
            theta = self.level + self._memory_offset
            score = _REPETITION_SCORES[self._draw_outcome(prompt, theta, self._repetition_rng)]
            self._elapsed_s += len(prompt.text.split()) / words_per_s
            return LearnerResponse(kind="answer", elapsed_s=self._elapsed_s, task_score=score)
        outcome, word_count = self.simulate_answer(prompt, ask.part != "prompt")
        self._elapsed_s += word_count / words_per_s
        targets = sorted(prompt.role.goals) if prompt.role else range(len(prompt.characters))
        return LearnerResponse(
            kind="answer",
            elapsed_s=self._elapsed_s,
            words=word_count,
            task_score=(30, 75, 95)[outcome],
            observation=self.observation,
            matched=tuple(targets[: round(len(targets) * outcome / 2)]),
        )


@dataclass(frozen=True)
class SimulatedInterview:
    """One interview. `level` is the true level, and `estimate` the reported one."""

    level: float
    turns: Sequence[Turn]

    @cached_property
    def prompts(self) -> list[Prompt]:
        """The prompts asked, without the sentences to repeat."""
        tasks = group_into_tasks(self.turns)
        return [task.prompt for task in tasks if not task.prompt.is_repetition]

    @cached_property
    def asked_ids(self) -> set[str]:
        return {turn.ask.prompt.id for turn in self.turns}

    @cached_property
    def estimate(self) -> Level:
        observation = get_latest_observation(self.turns)
        prior = Level(value=PRIOR_MEAN, se=PRIOR_SD)
        return adjust_level(
            Level.from_observation(observation) if observation else prior, self.turns
        )

    @property
    def error(self) -> float:
        return self.estimate.value - self.level

    @property
    def is_covered(self) -> bool:
        return self.estimate.range[0] <= self.level <= self.estimate.range[1]

    @property
    def minutes(self) -> float:
        return self.turns[-1].reply.elapsed_s / 60


def simulate_interview(
    flow: Flow, setup: Setup, respond: Callable[[AskAction], LearnerResponse]
) -> list[Turn]:
    turns: list[Turn] = []
    while isinstance(ask := next_action(flow, setup, turns), AskAction):
        turns.append(Turn(ask=ask, reply=respond(ask)))
    return turns


class Simulation:
    """Runs interviews sequentially, so that exposure control behaves as it does on a server."""

    def __init__(self, flow: Flow, parameters: SimulationParameters) -> None:
        self._flow = flow
        self._parameters = parameters
        self._asked_ids: list[set[str]] = []

    def run_interview(self, learner_index: int) -> SimulatedInterview:
        flow = self._flow
        learner = SimulatedLearner(self._parameters, learner_index)
        has_topics = flow.rules.by_topic and flow.topics
        setup = Setup(
            seed=learner_index,
            topic=flow.topics[learner_index % len(flow.topics)] if has_topics else None,
            overused=find_overexposed_prompts(
                [] if flow.is_practice else self._asked_ids[-EXPOSURE_WINDOW_SIZE:]
            ),
        )
        interview = SimulatedInterview(
            learner.level, simulate_interview(flow, setup, learner.simulate_response)
        )
        self._asked_ids.append(interview.asked_ids)
        return interview


def summarize_interviews(interviews: Sequence[SimulatedInterview]) -> dict[str, float]:
    errors = np.array([interview.error for interview in interviews])
    return {
        "learners": len(interviews),
        "bias": float(errors.mean()),
        "rmse": float(np.sqrt(np.square(errors).mean())),
        "coverage": float(np.mean([interview.is_covered for interview in interviews])),
        "prompts": float(np.mean([len(interview.prompts) for interview in interviews])),
        "sentences": float(
            np.mean([len(interview.asked_ids) - len(interview.prompts) for interview in interviews])
        ),
        "minutes": float(np.mean([interview.minutes for interview in interviews])),
    }


def compute_exposure_rates(
    flow: Flow, interviews: Sequence[SimulatedInterview]
) -> list[tuple[Prompt, float]]:
    """Return each prompt but the stems, with the fraction of `interviews` that asked it."""
    asked_ids = [interview.asked_ids for interview in interviews]
    return [
        (prompt, sum(prompt.id in ids for ids in asked_ids) / len(asked_ids))
        for prompt in (*flow.pool, *flow.sentences)
    ]
