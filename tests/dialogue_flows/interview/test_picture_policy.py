"""Tests the picture policy's replies to false descriptions and to comments."""

from dialogue_flows.interview.turn_history import FinishAction
from tests.support.factories.flow_factories import create_planned_flow, get_shipped_prompt
from tests.support.interview_driver import InterviewDriver, create_answer

QUESTIONS = [character.question for character in get_shipped_prompt("picture-park").characters]


def create_driver(mode):
    return InterviewDriver(create_planned_flow("picture-park", mode=mode))


def create_false_answer(index):
    return create_answer(remark="Look again.", follow_up=QUESTIONS[index])


def test_practice_asks_to_look_again_at_most_twice_per_character():
    driver = create_driver("practice")
    for _ in range(2):
        assert driver.respond(create_false_answer(3)) == ["Look again.", QUESTIONS[3]]
    assert "Look again." not in driver.respond(create_false_answer(3))
    assert isinstance(driver.action, FinishAction)


def test_test_mode_asks_only_the_neutral_question():
    driver = create_driver("test")
    assert driver.respond(create_false_answer(3)) == [QUESTIONS[3]]
    assert driver.respond(create_false_answer(3)) == [QUESTIONS[0]]


def test_described_character_is_not_asked_about_again():
    driver = create_driver("practice")
    driver.respond(create_answer(matched=(3,)))
    assert driver.respond(create_false_answer(3)) == [QUESTIONS[1]]


def test_reaction_to_a_comment_precedes_the_question():
    response = create_answer(matched=(0,), remark="That could be.")
    assert create_driver("test").respond(response) == ["That could be.", QUESTIONS[1]]


def test_picture_task_ends_if_every_answer_is_false():
    driver = create_driver("practice")
    for index in range(4):
        driver.respond(create_false_answer(index))
    assert isinstance(driver.action, FinishAction)
