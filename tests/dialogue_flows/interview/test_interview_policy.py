"""Tests the interview policy with scripted responses. Each response's `elapsed_s` is the clock."""

import itertools
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue_flows.contracts import Level, format_cefr_label
from dialogue_flows.interview.ability_estimation import Ability
from dialogue_flows.interview.interaction_features import compute_interaction_features
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.task_policy import list_cacheable_utterances
from dialogue_flows.interview.turn_history import (
    AskAction,
    FinishAction,
    InputErrorKind,
    LearnerResponse,
    Outcome,
    RepetitionErrorKind,
    Setup,
    Turn,
    group_into_tasks,
)
from dialogue_flows.interview.utterances import list_variants
from dialogue_flows.language_pack import Intent, load_pack
from dialogue_flows.psychometrics.simulation import simulate_interview
from tests.support.factories.flow_factories import (
    create_planned_flow,
    get_shipped_prompt,
    load_shipped_flow,
)
from tests.support.interview_driver import InterviewDriver, create_answer, create_observation


def create_responder(level, words, turn_duration_s=25):
    """Return a simulated learner who meets prompts up to `level`."""
    turn_count = 0

    def respond(ask):
        nonlocal turn_count
        is_within_level = ask.prompt.level < level + 0.2
        if ask.is_repetition:
            score = 100 if is_within_level else 40
            return create_answer(None, score, elapsed_s=turn_duration_s * turn_count)
        turn_count += 1
        targets = ask.prompt.role.goals if ask.prompt.role else range(len(ask.prompt.characters))
        return create_answer(
            words if is_within_level else words // 3,
            observation=create_observation(level, words * turn_count),
            elapsed_s=turn_duration_s * turn_count,
            matched=tuple(targets),
        )

    return respond


def run_interview(level, words, flow_name="placement", turn_duration_s=25, **setup):
    turns = simulate_interview(
        load_shipped_flow(flow_name),
        Setup(**{"seed": 0, **setup}),
        create_responder(level, words, turn_duration_s),
    )
    return list_open_tasks(turns)


def list_open_tasks(turns):
    return [task for task in group_into_tasks(turns) if not task.prompt.is_repetition]


@pytest.mark.parametrize(
    ("level", "expected_label"),
    [(0.9, "pre-A1"), (1, "A1"), (2.49, "A2"), (2.5, "A2+"), (3.99, "B1+"), (6, "B2 or above")],
)
def test_format_cefr_label_maps_level_to_band(level, expected_label):
    assert format_cefr_label(level) == expected_label


def test_format_cefr_label_extends_to_higher_top_band():
    assert [format_cefr_label(level, top=5) for level in (4.6, 5.2)] == ["B2+", "C1 or above"]


@pytest.mark.parametrize("seed", range(5))
def test_prompt_level_follows_learner_level(seed):
    high_levels, low_levels = (
        [task.prompt.level for task in run_interview(*learner, seed=seed)[2:]]
        for learner in ((4.6, 70), (1, 12))
    )
    assert np.mean(high_levels) > 4
    assert np.mean(low_levels) < 1.6


@pytest.mark.parametrize("seed", range(5))
def test_stages_run_from_warm_up_through_probes_to_met_wind_down(seed):
    tasks = run_interview(2.8, 40, seed=seed)
    stages = [task.stage for task in tasks]
    assert stages[:3] == ["stem", "warm_up", "probe"]
    assert (stages[-1], tasks[-1].outcome) == ("wind_down", Outcome.MET)
    for task, next_task in itertools.pairwise(tasks):
        assert task.outcome == Outcome.MET or next_task.stage != "probe" or task.stage != "probe"
    assert len({task.prompt.kind for task in tasks}) >= 3
    assert len({task.prompt.topic for task in tasks}) >= len(tasks) - 2
    assert "from an estimate of" in tasks[2].turns[0].ask.why


def test_interview_ends_on_convergence_or_time_limit():
    assert len(run_interview(3, 150)) == 6 < len(run_interview(3, 30))
    assert run_interview(3, 30, turn_duration_s=100)[-1].turns[-1].reply.elapsed_s <= 600


def test_standard_error_is_bounded_by_speaker_variance():
    assert Level.from_observation(create_observation(3, 10**6)).se == pytest.approx(0.3, abs=0.01)


def test_selection_excludes_seen_prompts():
    seen_ids = frozenset()
    for seed in range(3):
        asked_ids = {task.prompt.id for task in run_interview(2.5, 40, seed=seed, seen=seen_ids)}
        assert not asked_ids & seen_ids
        seen_ids |= asked_ids


@pytest.mark.parametrize("first_kind", ["dont_know", "not_heard"])
def test_estimate_recovers_from_failed_first_turns(first_kind):
    respond = create_responder(4.5, 70)
    initial_responses = iter([LearnerResponse(kind=first_kind)] * 2)
    turns = simulate_interview(
        load_shipped_flow("placement"),
        Setup(seed=0),
        lambda ask: next(initial_responses, None) or respond(ask),
    )
    assert min(task.prompt.level for task in list_open_tasks(turns)[4:]) > 3.5


@pytest.mark.parametrize("input_error", get_args(InputErrorKind))
def test_input_error_repeats_question_and_preserves_estimate(input_error):
    driver = InterviewDriver()
    first_action = driver.action
    assert driver.respond(input_error) == [
        list_variants(load_pack("en").lines[input_error])[0],
        first_action.prompt.text,
    ]
    driver.respond(input_error)
    assert driver.action.prompt != first_action.prompt
    assert driver.action.estimate == first_action.estimate
    driver.respond(input_error)
    driver.respond(input_error)
    assert driver.action.why == "not_heard"


def test_stored_response_with_former_kind_loads():
    assert LearnerResponse.model_validate_json('{"kind": "use_english"}').kind == "wrong_language"


def test_silence_escalates_to_encouragement_rewording_and_easier_prompt():
    driver = InterviewDriver()
    stem = driver.action
    assert "Take your time" in driver.respond("silence")[0]
    assert driver.respond("silence")[1] == stem.prompt.easier
    assert "different question" in driver.respond("silence")[0]
    assert driver.outcome == Outcome.NOT_MET
    assert driver.action.prompt.level < stem.prompt.level


def test_dont_know_selects_easier_prompt():
    driver = InterviewDriver()
    driver.respond(create_answer(observation=create_observation(4, 200)))
    hard_action = driver.action
    driver.respond("dont_know")
    assert driver.action.prompt.level < hard_action.prompt.level
    assert driver.action.estimate.value < hard_action.estimate.value


def test_repair_intents_are_answered_and_preserve_estimate():
    driver = InterviewDriver(create_planned_flow("home-city-country"))
    ask = driver.action
    assert driver.respond("repeat") == ["Of course.", ask.question]
    driver.respond("slower")
    assert driver.action.lines[0].slow
    assert driver.respond("meaning", remark="It means land.") == ["It means land.", ask.question]
    assert driver.respond("meaning", phrase="zzz")[-1] == ask.prompt.easier
    assert driver.action.estimate == ask.estimate


def test_short_answer_gets_one_elaboration_request():
    driver = InterviewDriver()
    assert driver.respond("too_short") == ["Please tell me a little more."]
    driver.respond("too_short")
    assert (driver.outcome, driver.action.manner) == (Outcome.NOT_MET, "first")


@pytest.mark.parametrize(
    ("transcript", "expected"),
    [
        ("Sorry?", ("repeat", "")),
        ("Sorry, can you say that again, please?", ("repeat", "")),
        ("Pardon? One more time.", ("repeat", "")),
        ("More slowly, please.", ("slower", "")),
        ("Could you speak a little slower?", ("slower", "")),
        ("What does 'countryside' mean?", ("meaning", "countryside")),
        ("What means free time?", ("meaning", "free time")),
        ("What does that mean?", ("reword", "")),
        ("I don't understand. Can you repeat?", ("repeat", "")),
        ("Sorry, I don't know.", ("dont_know", "")),
        ("I don't know, maybe pizza.", None),
        ("Sorry, how much is it?", None),
        ("I walk slowly.", None),
        ("What my family does for me means a lot.", None),
        ("Yes.", None),
    ],
)
def test_detect_intent_distinguishes_requests_from_answers(transcript, expected):
    assert load_pack("en").dialogue.detect_intent(transcript) == expected


@pytest.mark.parametrize("matched", [(0,), (1,), ()])
def test_follow_up_depends_on_matched_side(matched):
    opinion = get_shipped_prompt("home-city-country")
    expected_text = opinion.sides[matched[0]].follow_up if matched else opinion.follow_ups[0]
    assert InterviewDriver(create_planned_flow(opinion.id)).respond(
        create_answer(matched=matched)
    ) == ["I see.", expected_text]


def test_follow_ups_cover_omitted_characters():
    driver = InterviewDriver(create_planned_flow("picture-park"))
    characters = get_shipped_prompt("picture-park").characters
    assert driver.respond(create_answer(matched=(0, 2, 3))) == [characters[1].question]
    assert driver.respond(create_answer(matched=(1,))) == [characters[4].question]
    driver.respond(create_answer(matched=(4,)))
    assert isinstance(driver.action, FinishAction)


def test_role_play_continues_until_all_goals_match():
    driver = InterviewDriver(create_planned_flow("food-cafe"))
    role = get_shipped_prompt("food-cafe").role
    assert driver.respond(create_answer(2, matched=(2,)))[0] == role.moves[2].reply
    assert "Look at your card" in driver.respond(create_answer(6))[0]
    utterances = driver.respond(create_answer(9, matched=(1, 0)))
    assert utterances[:3] == [role.moves[1].reply, role.moves[0].reply, role.closing]
    assert driver.outcome == Outcome.MET


def test_cards_flow_follows_its_plan():
    tasks = run_interview(2.5, 40, "cards")
    assert [task.prompt.kind for task in tasks] == ["question", "picture", "opinion", "opinion"]
    assert tasks[1].turns[0].ask.lead_in[-1].text == "Here is your card."
    assert [turn.ask.part for turn in tasks[2].turns] == ["prompt", "follow_up"]


def test_practice_selects_one_topic_and_excludes_test_prompts():
    for topic in load_shipped_flow("practice").topics:
        tasks = run_interview(2.5, 40, "practice", topic=topic)
        assert [task.prompt.topic for task in tasks] == [topic] * 4
    assert "test" not in {prompt.use for prompt in load_shipped_flow("practice").prompts}


def test_help_is_limited_to_practice():
    prompt = get_shipped_prompt("food-dinner")
    practice_driver = InterviewDriver(create_planned_flow(prompt.id, mode="practice"))
    test_driver = InterviewDriver(create_planned_flow(prompt.id))
    assert prompt.starter in practice_driver.respond("starter")[0]
    assert prompt.sample in practice_driver.respond("sample")
    assert practice_driver.respond(create_answer())[-1] == prompt.follow_ups[0]
    assert practice_driver.outcome is None
    assert "cannot help" in test_driver.respond("sample")[0]
    utterances = test_driver.respond(create_answer(8))
    assert utterances == ["I see.", prompt.follow_ups[0]]
    assert set(utterances) <= set(list_cacheable_utterances(test_driver.flow))


def test_retry_is_helped_and_preserves_estimate():
    driver = InterviewDriver(create_planned_flow("food-dinner", mode="practice"))
    driver.respond(create_answer(3, wants_retry=True))
    assert driver.action.helped
    initial_estimate = Ability.from_turns(driver.turns).estimate
    driver.respond(create_answer(80))
    assert Ability.from_turns(driver.turns).estimate == initial_estimate


def test_interaction_features_match_turn_history():
    driver = InterviewDriver(create_planned_flow("food-dinner", "food-cafe"))
    for response in (
        "repeat",
        "silence",
        create_answer(delay_s=2),
        create_answer(4, 20, matched=(0,), delay_s=4),
    ):
        driver.respond(response)
    assert compute_interaction_features(driver.turns) == pytest.approx(
        {
            "response_delay_s": 3,
            "uptake": 0.5,
            "elaboration": 1,
            "repair_share": 0.5,
            "questions_asked": 1 / 3,
        }
    )


RESPONSES = st.builds(
    LearnerResponse,
    kind=st.sampled_from(
        [
            *get_args(InputErrorKind),
            *get_args(Intent),
            *get_args(RepetitionErrorKind),
            "silence",
            "too_short",
        ]
    ),
) | st.builds(
    create_answer,
    st.none() | st.integers(0, 200),
    st.floats(0, 100),
    observation=st.builds(create_observation, st.floats(-3, 9), st.integers(1, 2000)),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(["placement", "cards", "practice"]),
    st.lists(RESPONSES, min_size=1, max_size=20),
    st.integers(),
)
def test_interview_terminates_and_replays_deterministically(flow_name, responses, seed):
    driver = InterviewDriver(load_shipped_flow(flow_name), seed=seed)
    while isinstance(driver.action, AskAction):
        turn_count = len(driver.turns)
        assert turn_count < 80
        driver.respond(
            responses[turn_count % len(responses)].model_copy(update={"elapsed_s": 10 * turn_count})
        )
    stored_turns = [Turn.model_validate_json(turn.model_dump_json()) for turn in driver.turns]
    for index, turn in enumerate(stored_turns):
        assert next_action(driver.flow, driver.setup, stored_turns[:index]) == turn.ask
