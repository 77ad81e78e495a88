"""Tests how the role-play policy speaks stored reactions, and when it closes."""

import pytest

from dialogue_flows.interview.role_play_policy import GOAL_PLACEHOLDER
from dialogue_flows.interview.turn_history import FinishAction
from tests.support.factories.flow_factories import create_planned_flow, get_shipped_prompt
from tests.support.interview_driver import InterviewDriver, create_answer

ROLE = get_shipped_prompt("food-cafe").role
HINT = f"Try this.\n{GOAL_PLACEHOLDER}"


@pytest.fixture
def driver():
    return InterviewDriver(create_planned_flow("food-cafe"))


def test_remark_lines_are_separate_utterances_in_order(driver):
    reply = ROLE.moves[2].reply
    response = create_answer(matched=(2,), remark=f"Hi!\n{reply}\nNot sure.", follow_up="More?")
    assert driver.respond(response) == ["Hi!", reply, "Not sure.", "More?"]


def test_reply_to_a_request_does_not_replace_the_reply_to_a_move(driver):
    response = create_answer(matched=(2,), request="meaning", remark="Lunch is a meal.")
    assert driver.respond(response)[:2] == ["Lunch is a meal.", ROLE.moves[2].reply]


def test_hints_rotate_through_open_goals(driver):
    driver.respond(create_answer(matched=(0,)))
    hinted_goals = [driver.respond(create_answer(follow_up=HINT))[-1] for _ in range(3)]
    assert hinted_goals == [ROLE.moves[index].goal for index in (1, 2, 1)]


def test_closing_as_follow_up_ends_the_role_play(driver):
    assert driver.respond(create_answer(follow_up=ROLE.closing)).count(ROLE.closing) == 1
    assert isinstance(driver.action, FinishAction)


@pytest.mark.parametrize(
    ("words", "follow_up", "expected_turn_count"),
    [(5, None, 5), (5, HINT, 5), (5, "More?", 9), (None, "More?", 9), (None, None, 1)],
)
def test_role_play_ends_without_progress(driver, words, follow_up, expected_turn_count):
    while not isinstance(driver.action, FinishAction) and len(driver.turns) < 20:
        driver.respond(create_answer(words, follow_up=follow_up))
    assert len(driver.turns) == expected_turn_count
