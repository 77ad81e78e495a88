"""Tests the theta estimator against catsim, the simulation, and item calibration."""

import json
from dataclasses import replace

import numpy as np
import pytest
from catsim import ItemBank, irt
from catsim.estimation import NumericalSearchEstimator

from agent.engine.factory import load_flows
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.schemas.interview_records import StoredTurn
from agent.settings import Settings
from agent.storage.store import Store
from dialogue_flows.contracts import PRIOR_MEAN, PRIOR_SD, ItemParameters
from dialogue_flows.interview.ability_estimation import (
    THETA_GRID,
    Ability,
    compute_response_curves,
    estimate_calibrated_level,
)
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup, Turn
from dialogue_flows.psychometrics.item_calibration import (
    CalibrationError,
    ItemResponse,
    calibrate_items,
)
from dialogue_flows.psychometrics.simulation import (
    SimulatedLearner,
    Simulation,
    SimulationParameters,
    compute_exposure_rates,
)
from scorers.schemas.results import Result
from scorers.text.error_correction import split_words
from tests.support.factories.flow_factories import create_planned_flow, load_shipped_flow
from tests.support.synthetic_audio import STRONG_ANSWERS, WEAK_ANSWERS

PARAMETERS = SimulationParameters(0.1, 15)


@pytest.mark.parametrize("seed", range(5))
def test_estimator_matches_catsim_on_dichotomous_items(seed):
    rng = np.random.default_rng(seed)
    slopes = rng.uniform(0.8, 2, 20)
    difficulties = rng.uniform(0.5, 4.5, 20)
    items = np.column_stack([slopes, difficulties, np.zeros(20), np.ones(20)])
    response_vector = (rng.random(20) < [irt.icc(1.5 + seed / 2, *item) for item in items]).tolist()
    curves = [
        compute_response_curves(difficulty, slope, (0.0,))
        for slope, difficulty in zip(slopes, difficulties, strict=True)
    ]
    log_likelihoods = [
        np.log(probabilities[int(is_correct)])
        for (probabilities, _), is_correct in zip(curves, response_vector, strict=True)
    ]

    expected_mle = NumericalSearchEstimator().estimate(
        item_bank=ItemBank(items),
        administered_items=[*range(20)],
        response_vector=response_vector,
        est_theta=2.5,
    )
    assert THETA_GRID[np.argmax(sum(log_likelihoods))] == pytest.approx(expected_mle, abs=0.03)
    assert curves[0][1] == pytest.approx(
        [irt.inf(theta, *items[0]) for theta in THETA_GRID], abs=1e-6
    )
    expected_posterior = np.exp(
        [irt.log_likelihood(theta, response_vector, items) for theta in THETA_GRID]
    )
    expected_posterior *= np.exp(-0.5 * ((THETA_GRID - PRIOR_MEAN) / PRIOR_SD) ** 2)
    assert Ability(None, log_likelihoods).estimate.value == pytest.approx(
        np.average(THETA_GRID, weights=expected_posterior), abs=0.01
    )


def test_simulate_reports_low_bias_nominal_coverage_and_bounded_exposure(run_cli, tmp_path):
    exit_code, (report,) = run_cli(
        "simulate", "--learners", 400, "--html", tmp_path / "s.html", "--json"
    )
    assert exit_code == 0
    assert abs(report["by_level"]["all"]["bias"]) < 0.08
    assert 0.85 < report["by_level"]["all"]["coverage"] < 0.95
    assert max(report["exposure"].values()) <= 0.25
    assert (tmp_path / "s.html").read_text("utf-8").count("<svg") == 4


def test_exposure_is_bounded_for_identical_learners(monkeypatch):
    monkeypatch.setattr("dialogue_flows.psychometrics.simulation.PRIOR_SD", 0)
    monkeypatch.setattr("dialogue_flows.psychometrics.simulation.PRIOR_MEAN", 2.2)
    flow = load_shipped_flow("placement")
    simulation = Simulation(flow, PARAMETERS)
    assert (
        max(
            exposure_rate
            for _, exposure_rate in compute_exposure_rates(
                flow, [*map(simulation.run_interview, range(200))]
            )
        )
        <= 0.25
    )


def generate_responses(parameters, prompts, learner_count):
    for learner_index in range(learner_count):
        learner = SimulatedLearner(parameters, learner_index)
        for prompt in load_shipped_flow("placement").pool[-8:]:
            learner.simulate_answer(prompt)
        rest_observation = learner.observation
        yield from (
            ItemResponse(prompt, learner.simulate_answer(prompt)[0], rest_observation)
            for prompt in prompts
        )


def test_calibration_recovers_true_difficulties():
    prompts = [
        prompt for prompt in load_shipped_flow("placement").pool[:40] if 1.5 < prompt.level < 3.8
    ][:14]
    parameters = replace(PARAMETERS, difficulty_sd=0.6)
    model = calibrate_items(
        [*generate_responses(parameters, prompts, 300)], {prompt.id for prompt in prompts}
    )
    true_difficulties = {prompt.id: parameters.get_difficulty(prompt) for prompt in prompts}
    assert np.std([item.difficulty - true_difficulties[item.id] for item in model.items]) < 0.15
    assert np.std([item.level - true_difficulties[item.id] for item in model.items]) > 0.4
    assert model.discrimination == pytest.approx(1.7, abs=0.35)


@pytest.mark.parametrize(
    ("discrimination", "learner_count", "anchor_count", "expected_message"),
    [(1.7, 20, 3, "30 answers"), (1.7, 60, 2, "anchor"), (0, 200, 3, "hardly more")],
)
def test_calibration_rejects_insufficient_data(
    discrimination, learner_count, anchor_count, expected_message
):
    prompts = load_shipped_flow("placement").pool[:5]
    responses = [
        *generate_responses(
            replace(PARAMETERS, discrimination=discrimination), prompts, learner_count
        )
    ]
    with pytest.raises(CalibrationError, match=expected_message):
        calibrate_items(responses, {prompt.id for prompt in prompts[:anchor_count]})


def test_reported_level_includes_only_calibrated_outcomes():
    flow = create_planned_flow("food-dinner")
    key = flow.prompts[0].id, flow.prompts[0].text
    calibrated_flow = flow.with_calibration(
        {key: ItemParameters(difficulty=2, discrimination=1.5, steps=(-0.7, 0.5))}
    )
    uncalibrated_level, calibrated_level = (
        estimate_calibrated_level(
            [
                Turn(
                    ask=next_action(flow_variant, Setup(seed=0), []),
                    reply=LearnerResponse(kind="dont_know"),
                )
            ]
        )
        for flow_variant in (flow, calibrated_flow)
    )
    assert uncalibrated_level is None
    assert calibrated_level.value < PRIOR_MEAN - 0.5


@pytest.mark.real_models
def test_calibrate_items_command_reads_stored_interviews(run_cli, tmp_path):
    """High-level speakers meet every prompt and low-level ones only the first, so it is easiest."""
    rows = [
        f"  - {{id: p{index}, topic: t, level: 2.5, text: Go on, anchor: true}}"
        for index in range(4)
    ]
    plan = ", ".join(f"{{prompt: p{index}}}" for index in range(4))
    (tmp_path / "f.yaml").write_text(
        "\n".join([f"format: 1\ntitle: T\nplan: [{plan}]\nprompts:", *rows])
    )
    settings = Settings(flows=[str(tmp_path / "f.yaml")])
    flow = load_flows(settings)["f"]
    store = Store(tmp_path)
    setup = Setup(seed=0)
    strong_words = " ".join(STRONG_ANSWERS).split()
    texts = (
        [" ".join(strong_words[index * 25 : index * 25 + 25]) for index in range(4)],
        [*WEAK_ANSWERS],
    )
    texts[1][1:] = [
        f"{text} We {verb} car, and, um, sister have {verb} book."
        for text, verb in zip(texts[1][1:], ("see", "buy", "like"), strict=True)
    ]
    for learner_index in range(32):
        interview_id = store.create_interview(store.learners.create_learner().id, flow, setup)
        turns = []
        for index, text in enumerate(texts[learner_index % 2]):
            word_count = 5 if learner_index % 2 and index else 40
            turns.append(
                Turn(
                    ask=next_action(flow, setup, turns),
                    reply=LearnerResponse(kind="answer", words=word_count, task_score=90),
                )
            )
            result = Result(status="scored", words=split_words(text))
            store.update_turn(
                interview_id, StoredTurn(number=index + 1, result=result, **dict(turns[-1]))
            )
        store.set_result(interview_id, result, extract_findings(result, Evidence({}, "en")))

    output_path = tmp_path / "items.json"
    options = (
        "calibrate",
        "--items",
        "--data-dir",
        tmp_path,
        "--flow",
        tmp_path / "f.yaml",
        "--out",
        output_path,
    )
    assert run_cli(*options)[0] == 0
    assert [item["answers"] for item in json.loads(output_path.read_text())["items"]][1:] == [
        32
    ] * 3
    first_prompt, *other_prompts = load_flows(settings.model_copy(update={"items": output_path}))[
        "f"
    ].prompts
    assert first_prompt.difficulty < min(prompt.difficulty for prompt in other_prompts) - 1
    assert "already exists" in run_cli(*options)[0]
