"""Tests reactions in role-plays and on picture cards, with model-written turns."""

import shutil
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest

from agent.engine.nlu.reactions.reaction_catalog import DialogueAct, LineKey, load_catalog
from agent.engine.nlu.reactions.task_reactions import TaskReactor, list_reaction_utterances
from dialogue_flows.contracts import Character, Move, Role
from dialogue_flows.interview.turn_history import FinishAction
from dialogue_flows.language_pack import load_pack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import load_meaning_encoder, load_multilingual_encoder
from tests.support.factories.flow_factories import create_planned_flow, get_shipped_prompt
from tests.support.interview_driver import InterviewDriver, create_answer

LINES = load_catalog(load_pack("en")).lines
CAFE = get_shipped_prompt("food-cafe").role


@pytest.fixture(scope="module")
def reactor():
    return TaskReactor(load_pack("en"), load_meaning_encoder(), EntailmentModel())


def create_driver(prompt_id, **prompt_fields):
    flow = create_planned_flow(prompt_id, mode="practice")
    prompts = (flow.prompts[0].model_copy(update=prompt_fields),)
    return InterviewDriver(replace(flow, prompts=prompts))


def run_turn(reactor, driver, text):
    """Return the examiner's utterances, with each line of the English catalog replaced by its key."""
    response = reactor.react_to_turn(driver.action, text, create_answer(len(text.split())))
    keys = {variant: key for key, variants in LINES.items() for variant in variants}
    return [keys.get(utterance, utterance) for utterance in driver.respond(response)]


@pytest.mark.parametrize("code", ["en", "fi", "sv"])
def test_shipped_catalog_has_every_act_and_distinct_variants(code):
    catalog = load_catalog(load_pack(code))
    assert set(catalog.role_play_examples) == set(get_args(DialogueAct))
    assert set(get_args(LineKey)) - set(catalog.lines) <= {"scene_true", "scene_false"}
    assert all(len(set(variants)) >= 2 for variants in catalog.lines.values())
    assert set(catalog.lines["hint"]) <= set(list_reaction_utterances(load_pack(code)))


def test_pack_without_reactions_leaves_response_unchanged(tmp_path):
    directory = shutil.copytree(load_pack("sv").directory, tmp_path / "pack")
    (directory / "reactions.yaml").unlink()
    pack = load_pack(str(directory))
    response = create_answer(matched=(1,))
    ask = create_driver("food-cafe").action
    assert TaskReactor(pack, None, None).react_to_turn(ask, "Hej", response) is response
    assert not list(list_reaction_utterances(pack))


@pytest.mark.real_models
@pytest.mark.parametrize(
    ("text", "expected_utterances"),
    [
        ("I don't want a drink.", ["refusal", "anything_else"]),
        ("5 dollars?", ["confirmed", "anything_else"]),
        ("Fifteen dollars?", ["restated", CAFE.moves[2].reply, "anything_else"]),
        ("That's far too expensive.", ["price_complaint", "anything_else"]),
        ("Thanks, and have you got coffee?", ["thanks", CAFE.moves[1].reply, "anything_else"]),
        ("I'll take the soup.", [CAFE.moves[4].reply, "anything_else"]),
        ("What's the wifi password?", ["question", "hint", CAFE.moves[0].goal]),
        ("Yes.", ["go_ahead"]),
        ("No, thanks.", ["last_hint", CAFE.moves[0].goal]),
    ],
)
def test_role_play_reaction_after_the_price(reactor, text, expected_utterances):
    driver = create_driver("food-cafe")
    assert run_turn(reactor, driver, "How much is lunch?")[0] == CAFE.moves[2].reply
    assert run_turn(reactor, driver, text) == expected_utterances


@pytest.mark.real_models
def test_second_goodbye_closes_the_role_play(reactor):
    driver = create_driver("food-cafe")
    assert run_turn(reactor, driver, "Goodbye.")[0] == "last_hint"
    assert run_turn(reactor, driver, "Bye.")[0] == CAFE.closing


@pytest.mark.real_models
def test_repeated_unknown_question_repeats_no_line_and_ends(reactor):
    driver = create_driver("food-cafe")
    turns = [
        driver.respond(reactor.react_to_turn(driver.action, "Is there wifi?", create_answer()))
        for _ in range(5)
    ]
    assert all(set(first).isdisjoint(second) for first, second in pairwise(turns))
    assert isinstance(driver.action, FinishAction)


@pytest.mark.real_models
def test_custom_move_takes_precedence_over_the_generic_reaction(reactor):
    moves = (
        Move(goal="Bargain.", says=("Can you lower the price?",), reply="All right, nine."),
        Move(goal="Ask the size.", says=("What size is the hat?",), reply="It is large."),
    )
    driver = create_driver("food-cafe", role=Role(opening="Hats!", moves=moves, closing="Bye."))
    assert run_turn(reactor, driver, "Could I get it a bit cheaper?")[0] == moves[0].reply


@pytest.mark.real_models
@pytest.mark.parametrize(
    ("prompt_id", "text", "expected_matches", "expected_key", "expected_index"),
    [
        ("picture-library", "The old man is breaking a computer.", (), "look_again", 3),
        ("picture-classroom", "A girl is not painting a picture.", (), "look_again", 1),
        ("picture-park", "A lady is cycling. The boy is flying a kite.", (1,), "look_again", 2),
        ("picture-park", "The grandpa is checking today's news.", (0,), None, 1),
        ("picture-park", "I walk my dog every morning.", (), "aside", 0),
        ("picture-park", "Maybe they are neighbours.", (), "guess", 0),
        ("picture-park", "There are three trees.", (), "scene_true", 0),
        ("picture-park", "It is raining.", (), "scene_false", 0),
    ],
)
def test_picture_reaction(reactor, prompt_id, text, expected_matches, expected_key, expected_index):
    driver = create_driver(prompt_id)
    question = get_shipped_prompt(prompt_id).characters[expected_index].question
    assert run_turn(reactor, driver, text) == [*filter(None, [expected_key]), question]
    assert driver.turns[0].reply.matched == expected_matches


@pytest.mark.real_models
def test_pronoun_refers_to_the_character_in_the_question(reactor):
    driver = create_driver("picture-park")
    (question,) = run_turn(reactor, driver, "A boy is playing football.")
    assert run_turn(reactor, driver, "He is walking his dog.") == ["look_again", question]


@pytest.mark.real_models
def test_negated_description_is_false_without_an_entailment_model():
    reactor = TaskReactor(load_pack("sv"), load_multilingual_encoder(), None)
    characters = (
        Character(name="mannen", question="Mannen?", answers=("En man läser en tidning.",)),
        Character(name="kvinnan", question="Kvinnan?", answers=("En kvinna cyklar.",)),
    )
    ask = create_driver("picture-park", characters=characters).action
    text = "Kvinnan cyklar. Mannen läser inte en tidning."
    response = reactor.react_to_turn(ask, text, create_answer())
    assert (response.matched, response.follow_up) == ((1,), "Mannen?")
