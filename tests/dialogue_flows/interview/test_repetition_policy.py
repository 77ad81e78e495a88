"""The block of sentences to repeat, and its evidence, with scripted responses."""

from itertools import pairwise

import pytest

from dialogue_flows.contracts import ItemParameters, Level
from dialogue_flows.interview.interaction_features import compute_interaction_features
from dialogue_flows.interview.repetition_evidence import (
    adjust_level,
    describe_repetition_gap,
    estimate_beginner_level,
)
from dialogue_flows.interview.turn_history import FinishAction, Outcome, group_into_tasks
from tests.support.factories.flow_factories import (
    SENTENCES,
    create_sentence_flow,
    load_shipped_flow,
)
from tests.support.interview_driver import InterviewDriver, create_answer, create_observation

LINES = load_shipped_flow("placement").lines


def advance_to_block(level=3.0, flow=None, seed=0):
    driver = InterviewDriver(flow, seed=seed)
    while not driver.action.is_repetition:
        driver.respond(create_answer(observation=create_observation(level, 100)))
    return driver


def repeat_all(driver, score):
    """Answer each sentence of the block with `score`, and return the sentences."""
    prompts = []
    while getattr(driver.action, "is_repetition", False):
        prompts.append(driver.action.prompt)
        driver.respond("answer", task_score=score)
    return prompts


def get_last_outcome(driver):
    return group_into_tasks(driver.turns)[-1].outcome


@pytest.mark.parametrize("level", [0.8, 2.5, 4.5])
@pytest.mark.parametrize("seed", range(3))
def test_placement_has_five_growing_sentences_after_two_open_prompts(level, seed):
    driver = advance_to_block(level, seed=seed)
    assert [task.stage for task in group_into_tasks(driver.turns)] == ["stem", "warm_up"]
    prompts = repeat_all(driver, 100)
    assert len(prompts) == 5
    assert prompts[0].level <= max(1, level - 1)
    for previous, prompt in pairwise(prompts):
        assert previous.level < prompt.level
        assert len(previous.text.split()) <= len(prompt.text.split())
    spoken = [line for turn in driver.turns for line in (*turn.ask.lead_in, *turn.ask.lines)]
    assert [line.text for line in spoken].count(LINES["sentence_intro"]) == 1
    assert [line.text for line in spoken if not line.shown] == [prompt.text for prompt in prompts]
    assert driver.action.lead_in[-1].text == LINES["sentence_end"]


@pytest.mark.parametrize("kind", ["silence", "dont_know", "change_topic"])
def test_failure_gives_an_easier_sentence_and_a_second_ends_the_block(kind):
    driver = advance_to_block(4)
    first_prompt = driver.action.prompt
    driver.respond(kind)
    assert get_last_outcome(driver) == Outcome.NOT_MET
    assert driver.action.is_repetition and driver.action.prompt.level < first_prompt.level
    driver.respond("answer", task_score=20)
    assert not driver.action.is_repetition


def test_block_takes_no_time_from_open_speech():
    driver = advance_to_block()
    for _ in range(2):
        driver.respond("silence", elapsed_s=driver.flow.limits.time_limit_s)
    assert driver.action.stage == "probe"


def test_sentences_steer_the_estimate_but_not_the_interaction_features():
    failing, succeeding = advance_to_block(), advance_to_block()
    features = compute_interaction_features(failing.turns)
    failing.respond("silence")
    failing.respond("dont_know")
    repeat_all(succeeding, 100)
    assert failing.action.estimate.value < succeeding.action.estimate.value - 0.4
    assert compute_interaction_features(failing.turns) == features


@pytest.mark.parametrize("kind", ["repeat", "slower", "meaning", "reword", "sample"])
def test_request_in_a_test_never_gives_a_second_hearing(kind):
    driver = advance_to_block()
    first_sentence = driver.action.question
    texts = driver.respond(kind)
    assert texts[:2] == [LINES["sentence_once"], LINES["sentence_other"]]
    assert (first_sentence not in texts, get_last_outcome(driver)) == (True, None)
    assert driver.respond(kind) == [LINES["sentence_once"], LINES["sentence_remember"]]
    driver.respond(kind)
    assert get_last_outcome(driver) == Outcome.NOT_MET


def test_attempt_after_a_refused_request_counts():
    driver = advance_to_block()
    driver.respond("repeat")
    driver.respond("repeat")
    driver.respond("answer", task_score=90)
    assert get_last_outcome(driver) == Outcome.MET


def test_second_hearing_in_practice_is_help():
    driver = InterviewDriver(create_sentence_flow(*SENTENCES, mode="practice"))
    assert driver.respond("repeat")[-1] == SENTENCES[0]
    driver.respond("answer", task_score=100)
    assert (driver.outcome, driver.action.question) == (None, SENTENCES[1])


@pytest.mark.parametrize("kind", ["not_heard", "too_noisy", "server_fault", "interrupted"])
def test_technical_fault_gives_a_fresh_sentence_and_no_outcome(kind):
    driver = advance_to_block()
    lost_prompt = driver.action.prompt
    driver.respond(kind)
    assert get_last_outcome(driver) is None
    prompts = repeat_all(driver, 100)
    assert (len(prompts), lost_prompt in prompts) == (5, False)


def test_endless_interruptions_end_the_block_but_not_the_interview():
    driver = advance_to_block()
    for _ in range(7):
        driver.respond("interrupted")
    assert driver.action.stage == "probe"


def test_declined_stop_gives_a_fresh_sentence():
    driver = advance_to_block()
    sentence = driver.action.question
    assert driver.respond("stop") == [LINES["confirm_stop"]]
    assert sentence not in driver.respond("repeat")
    assert (driver.action.is_repetition, get_last_outcome(driver)) == (True, None)


def test_unrelated_answers_get_one_reminder_and_leave_the_level():
    driver = advance_to_block()
    assert driver.respond("not_repeated")[0] == LINES["sentence_reminder"]
    driver.respond("not_repeated")
    level = Level(value=3, se=0.4)
    assert not driver.action.is_repetition
    assert adjust_level(level, driver.turns) == level


def test_plan_asks_each_sentence_whatever_the_outcome():
    plan = [{"prompt": "s3"}, {"kind": "listen_repeat"}, {"kind": "listen_repeat"}]
    driver = InterviewDriver(create_sentence_flow(*SENTENCES, plan=plan))
    assert [prompt.id for prompt in repeat_all(driver, 0)] == ["s3", "s2", "s1"]
    assert driver.action.why == "prompt_limit"


@pytest.mark.parametrize(("sentence_count", "is_helped"), [(2, False), (1, True)])
def test_plan_replaces_a_lost_sentence_or_else_says_it_again_as_help(sentence_count, is_helped):
    flow = create_sentence_flow(*SENTENCES[:sentence_count], plan=[{"prompt": "s1"}])
    driver = InterviewDriver(flow)
    assert driver.respond("too_noisy")[-1] == SENTENCES[sentence_count - 1]
    assert driver.action.helped is is_helped
    driver.respond("answer", task_score=100)
    assert isinstance(driver.action, FinishAction)


@pytest.mark.parametrize("language", ["fi", "sv"])
def test_other_packs_have_every_sentence_line(language):
    flow = create_sentence_flow("Ett två tre.", language=language)
    assert {key for key in LINES if key.startswith("sentence_")} <= flow.lines.keys()
    assert InterviewDriver(flow).action.lead_in[-1].text == flow.lines["sentence_intro"]


@pytest.mark.parametrize(
    ("level", "score", "expected_value"), [(4, 0, 3.7), (0.5, 100, 0.8)], ids=["down", "up"]
)
def test_sentences_move_the_level_by_at_most_the_stated_limit(level, score, expected_value):
    driver = advance_to_block()
    repeat_all(driver, score)
    assert adjust_level(Level(value=level, se=0.6), driver.turns) == Level(
        value=expected_value, se=0.6
    )


def test_calibrated_sentences_are_not_counted_twice():
    flow = load_shipped_flow("placement")
    parameters = {
        (prompt.id, prompt.text): ItemParameters(
            difficulty=prompt.level, discrimination=1.7, steps=(-0.7, 0.5)
        )
        for prompt in flow.sentences
    }
    driver = advance_to_block(flow=flow.with_calibration(parameters))
    repeat_all(driver, 0)
    assert adjust_level(Level(value=4, se=0.4), driver.turns).value == 4


@pytest.mark.parametrize(("score", "expected_label"), [(100, "A1"), (20, "pre-A1")])
def test_beginner_gets_a_lowest_level_from_failed_prompts_and_sentences(score, expected_label):
    driver = InterviewDriver()
    driver.respond("dont_know")
    driver.respond("dont_know")
    assert estimate_beginner_level(driver.turns) is None
    repeat_all(driver, score)
    assert estimate_beginner_level(driver.turns).cefr == expected_label


def test_learner_who_met_the_open_prompts_is_no_beginner():
    driver = advance_to_block()
    repeat_all(driver, 0)
    assert estimate_beginner_level(driver.turns) is None


def test_gap_is_described_only_if_repetition_is_far_below_open_speech():
    failing, succeeding = advance_to_block(4), advance_to_block(4)
    _, easiest = repeat_all(failing, 20)
    repeat_all(succeeding, 100)
    evidence = describe_repetition_gap(failing.turns, Level(value=3.6, se=0.4))
    assert "at B1+" in evidence and "2 of 2" in evidence and easiest.text in evidence
    assert describe_repetition_gap(failing.turns, Level(value=1.5, se=0.4)) is None
    assert describe_repetition_gap(succeeding.turns, Level(value=6, se=0.4)) is None
    assert describe_repetition_gap(failing.turns, None) is None


def test_evading_the_sentences_is_described_unless_the_level_is_low():
    driver = advance_to_block()
    driver.respond("not_repeated")
    assert describe_repetition_gap(driver.turns, Level(value=3.5, se=0.4)) is None
    driver.respond("not_repeated")
    assert "2 times" in describe_repetition_gap(driver.turns, Level(value=3.5, se=0.4))
    assert describe_repetition_gap(driver.turns, Level(value=1.5, se=0.4)) is None
