"""The rules of `ClaimVerifier`, with a support model that accepts only the card's own words."""

import numpy as np
import pytest

from dialogue_flows.contracts import Character, load_english
from scorers.text.error_correction import split_words
from scorers.text.pictures.card_knowledge import extract_concepts
from scorers.text.pictures.claim_verification import ClaimVerifier
from scorers.text.semantic_matching import join_words, split_claims
from tests.support.factories.flow_factories import get_shipped_prompt

PARK = get_shipped_prompt("picture-park")


class LexicalSupportModel:
    def compute_similarities(self, text, others):
        words = set(text.lower().strip(".").split())
        shared_counts = [len(words & set(other.lower().strip(".").split())) for other in others]
        return np.array(shared_counts) / len(words)

    def predict_support(self, phrase, profile, has_person):
        concepts = extract_concepts(phrase)
        statement = max(profile.statements, key=lambda item: len(concepts & item.concepts))
        return float(concepts <= statement.concepts), statement


def verify_sentence(text, characters=PARK.characters, facts=PARK.facts, asked_index=None):
    verifier = ClaimVerifier(LexicalSupportModel(), characters, facts)
    return verifier.verify_sentence(text, asked_index)


@pytest.mark.parametrize(
    ("text", "expected_character"),
    [
        ("Grandpa read newspaper.", 0),
        ("In the picture I can see a lady who is riding a red bike.", 1),
        ("The boy's T-shirt is red.", 2),
        ("The girl in pink fly a yellow and red kite.", 3),
        ("On the right there is a bearded man with a puppy.", 4),
        ("Behind the boy a woman is on a bike.", 1),
        ("A man is sitting on a bench reading a newspaper.", 0),
        ("There are 3 trees.", None),
        ("There are two children.", None),
    ],
)
def test_true_sentence_is_attributed_to_its_character(text, expected_character):
    judgment = verify_sentence(text)
    assert (judgment.verdict, judgment.character) == ("true", expected_character)


@pytest.mark.parametrize(
    ("text", "expected_evidence"),
    [
        ("The boy is sleeping.", "playing football"),
        ("The girl is kicking a ball.", "flying a kite"),
        ("The old man is reading a newspaper and eating a sandwich.", "reading a newspaper"),
        ("The old woman is reading a newspaper.", "reading a newspaper"),
        ("The woman is riding a blue bicycle.", "red bike"),
        ("The girl in the green dress is flying a kite.", "pink dress"),
        ("The boy is wearing a cap.", "red shirt"),
        ("The man on the left is walking a dog.", "reading a newspaper"),
        ("The man is walking two dogs.", "a small brown dog"),
        ("Two boys are playing football.", "A boy"),
        ("There are six people in the park.", "five people"),
        ("The dog is black.", "brown dog"),
        ("The boy isn't playing football.", "playing football"),
        ("Nobody is riding a bike.", "riding a bicycle"),
        ("There is no dog.", "dog"),
    ],
)
def test_false_sentence_has_evidence_and_no_support(text, expected_evidence):
    judgment = verify_sentence(text)
    assert (judgment.verdict, judgment.has_support) == ("false", False)
    assert expected_evidence in judgment.evidence


@pytest.mark.parametrize(
    "text",
    [
        "The girl is happy.",
        "Maybe the woman is going to work.",
        "The boy is not sleeping.",
        "The boy is playing football because it is Sunday.",
        "The woman is wearing an orange top.",
        "Perhaps the man has two cats at home.",
        "?",
    ],
)
def test_undecidable_sentence_is_unverified(text):
    assert verify_sentence(text).verdict == "unverified"


def test_pronoun_refers_to_the_asked_character():
    text = "He is walking his dog."
    assert [verify_sentence(text, asked_index=index).verdict for index in (2, 4)] == [
        "false",
        "true",
    ]


@pytest.mark.parametrize(
    ("text", "expected_verdict"),
    [
        ("The man is driving a red tractor.", "true"),
        ("The man is driving a green tractor.", "false"),
        ("The woman is driving a tractor.", "false"),
        ("The man in the hat is driving a tractor.", "unverified"),
        ("The old man is driving a tractor.", "unverified"),
        ("Two children are feeding ducks.", "true"),
        ("Four children are feeding ducks.", "false"),
        ("The cow is eating grass.", "true"),
        ("There are nine people.", "unverified"),
    ],
)
def test_card_with_only_model_answers_refutes_only_what_it_states(text, expected_verdict):
    characters = [
        Character(name=name, question="?", answers=(answer,))
        for name, answer in [
            ("the farmer", "A man is driving a red tractor."),
            ("the two children", "Two children are feeding the ducks."),
            ("the cow", "A cow is eating grass."),
        ]
    ]
    assert verify_sentence(text, characters, ()).verdict == expected_verdict


def test_character_without_facts_is_serialized_as_before():
    character = Character(name="the cow", question="?", answers=("A cow is eating.",))
    assert character.model_dump().keys() == {"name", "question", "answers"}


@pytest.mark.parametrize(
    "expected_claims",
    [
        ["A man is reading,", "a woman rides a bike", "the boy in red is running"],
        ["There are many people,", "an old man reads"],
        ["The girl she is talking to a boy wearing a hat."],
        ["A man and a boy are running because they are late."],
    ],
)
def test_each_clause_about_a_person_is_a_claim(expected_claims):
    claims = split_claims(split_words(" ".join(expected_claims)), load_english())
    assert [join_words(claim) for claim in claims] == expected_claims
