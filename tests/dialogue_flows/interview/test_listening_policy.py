"""Tests the policy's replies to requests, bad news, disclosures and free talk."""

from itertools import pairwise

import pytest

from dialogue_flows.interview.task_policy import is_follow_up_next
from dialogue_flows.interview.turn_history import FinishAction, LearnerResponse, group_into_tasks
from dialogue_flows.interview.utterances import list_variants
from tests.support.factories.flow_factories import create_planned_flow, load_shipped_flow
from tests.support.interview_driver import InterviewDriver, create_answer, create_observation


def start_conversation(**setup):
    return InterviewDriver(load_shipped_flow("conversation"), **setup)


def get_variants(driver, key):
    return list_variants(driver.flow.lines[key])


@pytest.mark.parametrize("flow_name", ["placement", "conversation"])
@pytest.mark.parametrize("response", ["dont_know", "repeat", "wait", create_answer()])
def test_first_line_never_comes_twice_running(flow_name, response):
    driver = InterviewDriver(load_shipped_flow(flow_name))
    first_lines = [driver.respond(response)[0] for _ in range(5)]
    assert all(first != second for first, second in pairwise(first_lines))


@pytest.mark.parametrize("request_fields", [{"kind": "slower"}, {"request": "slower"}])
def test_slower_lasts_for_the_interview(request_fields):
    driver = InterviewDriver()
    driver.respond(create_answer().model_copy(update=request_fields))
    for _ in range(3):
        driver.respond(create_answer())
        assert all(utterance.slow for utterance in (*driver.action.lead_in, *driver.action.lines))


def test_answer_with_a_question_gets_the_reply_and_then_a_follow_up():
    driver = start_conversation()
    response = create_answer(request="question", remark="I am a program.", follow_up="Why?")
    assert driver.respond(response) == ["I am a program.", "Why?"]


def test_bad_news_in_practice_gets_sympathy_and_an_offer():
    driver = InterviewDriver(load_shipped_flow("practice"), topic="family")
    sympathy, offer = driver.respond(create_answer(5, sentiment="sad"))
    assert sympathy in get_variants(driver, "sympathy")
    assert offer == driver.flow.lines["offer_change"]
    assert driver.action.lead_in[0].expression == "concern"
    assert driver.respond("too_short", is_refusal=True) == [driver.flow.lines["listening"]]
    driver.respond(create_answer())
    assert driver.action.prompt.topic != "family"
    assert driver.outcome is None


def test_bad_news_in_a_test_leaves_the_subject():
    driver = InterviewDriver()
    stem = driver.action.prompt
    assert (
        driver.respond(create_answer(5, sentiment="sad"))[1] == driver.flow.lines["leave_subject"]
    )
    assert driver.action.prompt != stem


@pytest.mark.parametrize("flow_name", ["placement", "cards", "conversation"])
def test_disclosure_gets_the_care_line_once_and_may_end_the_interview(flow_name):
    driver = InterviewDriver(load_shipped_flow(flow_name))
    care, question = driver.respond("answer", sentiment="danger")
    assert "adult you trust" in care
    assert question == driver.flow.lines["offer_to_go_on"]
    assert driver.respond("stop") == [driver.flow.lines["gentle_closing"]]


def test_disclosure_found_after_the_reply_is_answered_in_the_next_move():
    driver = InterviewDriver()
    driver.respond(create_answer())
    turn = driver.turns[0]
    driver.turns[0] = turn.model_copy(update={"reply": create_answer(sentiment="danger")})
    assert "adult you trust" in driver.respond(create_answer())[0]
    assert "adult you trust" not in " ".join(driver.respond("change_topic"))


def test_good_news_is_cheered_only_in_practice():
    for driver, key in ((start_conversation(), "good_news"), (InterviewDriver(), "acknowledge")):
        assert driver.respond(create_answer(sentiment="good"))[0] in get_variants(driver, key)


def test_stop_needs_a_confirmation_only_in_a_test():
    practice_driver = start_conversation()
    practice_driver.respond("stop")
    assert practice_driver.action.why == "stopped"
    driver = InterviewDriver()
    question = driver.action.question
    assert driver.respond("stop") == [driver.flow.lines["confirm_stop"]]
    assert driver.respond("repeat")[-1] == question
    driver.respond("stop")
    driver.respond("stop")
    assert driver.action.why == "stopped"


def test_a_test_grants_two_topic_changes():
    driver = InterviewDriver()
    for _ in range(2):
        driver.respond("change_topic")
    prompt = driver.action.prompt
    assert driver.respond("change_topic")[0] == driver.flow.lines["no_change"]
    assert driver.action.prompt == prompt
    assert [task.outcome for task in group_into_tasks(driver.turns)] == [None] * 3


def test_named_topic_selects_its_prompt_or_an_open_question():
    driver = start_conversation()
    driver.respond("change_topic", phrase="football", next_prompt="talk-sport")
    assert driver.action.prompt.id == "talk-sport"
    assert driver.respond("change_topic", phrase="trams")[0] in get_variants(driver, "open_topic")


def test_topic_without_a_follow_up_is_not_taken_up():
    driver = start_conversation()
    utterances = driver.respond("change_topic", phrase="kissing", follow_up="")
    assert utterances[0] in get_variants(driver, "change_topic")


def test_skipped_prompt_is_not_asked():
    drivers = InterviewDriver(), InterviewDriver()
    drivers[0].respond(create_answer())
    skipped_id = drivers[0].action.prompt.id
    drivers[1].respond(create_answer(skipped_prompts=(skipped_id,)))
    assert drivers[1].action.prompt.id != skipped_id


@pytest.mark.parametrize("is_generated", [False, True])
def test_only_a_generated_follow_up_is_open_ended_and_personal(is_generated):
    driver = InterviewDriver(create_planned_flow("food-dinner", mode="practice"))
    driver.respond(create_answer(follow_up="Who cooks?", is_generated=is_generated))
    assert driver.action.is_open_ended == driver.action.lines[0].personal == is_generated


@pytest.mark.parametrize(("level", "min_level", "max_level"), [(1.2, 0, 1.9), (4.5, 3.3, 6)])
def test_free_talk_continues_and_follows_the_level(level, min_level, max_level):
    driver = start_conversation()
    for index in range(1, 61):
        observation = create_observation(level, 40 * index)
        driver.respond(
            create_answer(task_score=None, observation=observation, elapsed_s=60 * index)
        )
        assert not isinstance(driver.action, FinishAction)
    levels = [task.prompt.level for task in group_into_tasks(driver.turns)[1:6]]
    assert min_level < sum(levels) / len(levels) < max_level


def test_conversation_opens_with_a_remembered_fact():
    action = start_conversation(opening_question="How is your dog?").action
    assert (action.question, action.lines[0].personal) == ("How is your dog?", True)


def test_uncertain_stop_is_confirmed_in_practice_too():
    driver = start_conversation()
    assert driver.respond("stop", is_uncertain=True) == [driver.flow.lines["confirm_end"]]


def test_learner_who_goes_on_after_the_offer_is_listened_to():
    driver = start_conversation()
    driver.respond(create_answer(sentiment="sad"))
    assert driver.respond(create_answer())[-1] == driver.flow.lines["listening"]


def test_free_talk_moves_on_after_two_questions_in_place_of_an_answer():
    driver = start_conversation()
    stem = driver.action.prompt
    driver.respond("question", remark="No.")
    assert driver.action.prompt == stem
    assert driver.respond("question", remark="Never.")[0] == "Never."
    assert driver.action.prompt != stem


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        (create_answer(), True),
        (create_answer(request="question", remark="I am a program."), True),
        (create_answer(request="change_topic"), False),
        (create_answer(sentiment="sad"), False),
        (create_answer(sentiment="danger"), False),
        (LearnerResponse(kind="too_short"), False),
        (LearnerResponse(kind="repeat"), False),
        (LearnerResponse(kind="stop", matched=(0,)), False),
    ],
)
def test_follow_up_prediction_agrees_with_the_policy(response, expected):
    driver = start_conversation()
    driver.respond(response.model_copy(update={"follow_up": "Why?"}))
    assert (getattr(driver.action, "question", "") == "Why?") is expected
    assert is_follow_up_next(driver.flow, driver.turns) is expected


@pytest.mark.parametrize(
    ("response", "expected_part"),
    [
        (create_answer().model_copy(update={"words": 4}), "follow_up"),
        (create_answer().model_copy(update={"words": 3}), "prompt"),
        (LearnerResponse(kind="too_short"), "prompt"),
    ],
)
def test_free_talk_changes_subject_after_a_short_answer_to_a_follow_up(response, expected_part):
    driver = start_conversation()
    driver.respond(create_answer(follow_up="Why?"))
    driver.respond(response.model_copy(update={"follow_up": "When?"}))
    assert (driver.action.part, driver.action.manner) == (expected_part, "first")


@pytest.mark.parametrize(("extra_words", "expected_count"), [(0, 3), (1, 5)])
def test_free_talk_stays_on_a_subject_while_answers_grow(extra_words, expected_count):
    driver = start_conversation()
    for index in range(7):
        changes = {"words": 10 + extra_words * index, "follow_up": f"Question {index}?"}
        driver.respond(create_answer().model_copy(update=changes))
    assert len(group_into_tasks(driver.turns)[0].turns) == 1 + expected_count
