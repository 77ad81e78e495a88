import dataclasses

import numpy as np
import pytest

from agent.engine.nlu.sentiment.stance_detection import PositionClassifier
from dialogue_flows.contracts import Prompt, Side
from dialogue_flows.language_pack import load_pack
from scorers.models.entailment import Inference


def create_prompt(text, *views):
    sides = tuple(Side(view=view, follow_up="Why?") for view in views)
    return Prompt(id="opinion", text=text, level=2, topic="work", kind="opinion", sides=sides)


CHOICE_PROMPT = create_prompt(
    "Is it better to work inside or outside?", "Work inside is better.", "Work outside is better."
)
AGREEMENT_PROMPT = create_prompt("Work is fun. Do you agree?", "Work is fun.", "Work is dull.")


class FakeEncoder:
    """Two texts are similar if both contain "work" or neither does."""

    def embed(self, text):
        return np.array([1.0, 0.0] if "work" in text.lower() else [0.0, 1.0])


class FakeEntailmentModel:
    def predict_inference(self, premise, hypothesis):
        is_contradiction = "hate" in premise and "inside" in hypothesis
        return Inference(0.9, 0.0, 0.1) if is_contradiction else Inference(0.0, 0.0, 1.0)


def create_classifier(language_code="en"):
    return PositionClassifier(load_pack(language_code), FakeEncoder(), FakeEntailmentModel())


@pytest.mark.parametrize(
    ("text", "side_index", "expected_position"),
    [
        ("I like to work in the sun.", 1, 1),
        ("Outside.", 1, 1),
        ("I like pizza.", 1, None),
        ("Yes.", 1, None),
        ("", 1, None),
        ("I don't know about work.", 1, None),
        ("Um, it, it depends.", 0, "both"),
        ("I like both.", 0, "both"),
        ("None of them.", 0, "neither"),
        ("I don't like both.", 0, "neither"),
        ("Both are good, but I prefer to work outside.", 1, 1),
        ("I prefer to work outside because both air and sun are there.", 1, 1),
        ("Both my parents work outside, like me.", 1, 1),
        ("I have two cats at home and both are black.", 0, None),
        ("I hate to work in a room.", None, 1),
        ("I work on Mondays.", None, None),
    ],
)
def test_position_on_a_choice(text, side_index, expected_position):
    position = create_classifier().classify_position(CHOICE_PROMPT, text, side_index)
    assert position == expected_position


@pytest.mark.parametrize(("text", "expected_position"), [("No.", 1), ("I like pizza.", None)])
def test_yes_or_no_takes_a_side_when_agreement_is_asked(text, expected_position):
    assert create_classifier().classify_position(AGREEMENT_PROMPT, text, 1) == expected_position


@pytest.mark.parametrize(
    ("language_code", "text", "expected_position"),
    [
        ("fi", "Molemmat ovat hyviä.", "both"),
        ("fi", "Ei kumpikaan.", "neither"),
        ("sv", "Det beror på.", "both"),
        ("sv", "Inget av dem.", "neither"),
    ],
)
def test_phrases_come_from_the_pack(language_code, text, expected_position):
    classifier = create_classifier(language_code)
    assert classifier.classify_position(CHOICE_PROMPT, text, None) == expected_position


@pytest.mark.parametrize(
    ("language_code", "text", "has_reason"),
    [
        ("en", "Outside, because I like the sun.", True),
        ("en", "Outside, because, um...", False),
        ("en", "Outside is better.", False),
        ("fi", "Maalla, koska siellä on rauhallista.", True),
        ("sv", "Hyra, eftersom det är enkelt.", True),
    ],
)
def test_reason_is_detected(language_code, text, has_reason):
    assert create_classifier(language_code).has_reason(text) is has_reason


def test_pack_without_the_file_matches_no_phrase(tmp_path):
    pack = dataclasses.replace(load_pack("sv"), directory=tmp_path)
    classifier = PositionClassifier(pack, FakeEncoder(), None)
    assert classifier.classify_position(CHOICE_PROMPT, "Det beror på.", None) is None
    assert not classifier.has_reason("Hyra, eftersom det är enkelt.")
