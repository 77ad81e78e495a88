"""The checks that decide whether a sentence may be praised or taught."""

from types import SimpleNamespace

import pytest

from agent.feedback.sentence_form import create_error_estimator, is_well_formed


@pytest.mark.parametrize(
    "sentence",
    [
        "I want to cook and I want to eat.",
        "Where are you from?",
        "I know what he does.",
        "We waited for about an hour.",
        "When it rains, I stay at home.",
        "I gave the book to her.",
        "Do you know my very, very old car?",
    ],
)
def test_complete_sentence_is_well_formed(sentence):
    assert is_well_formed(sentence, lambda _: 0)


@pytest.mark.parametrize(
    "sentence",
    [
        "My parents live in.",
        "My cousin's name is.",
        "I asked how much I need to.",
        "In the garden of my school.",
        "Because it is cold.",
        "I went to and bought it.",
        "We moved from to London.",
        "There is a there is a tree.",
        "I liked it, but so we left.",
        "Always I walk to school.",
    ],
)
def test_fragment_or_restart_is_not_well_formed(sentence):
    assert not is_well_formed(sentence, lambda _: 0)


@pytest.mark.parametrize(
    ("sentence", "is_expected"),
    [
        ("She doesn't never practice.", False),
        ("I did not eat nothing.", False),
        ("We don't have no money.", False),
        ("I don't smoke and I never drink.", True),
        ("I am not sure why nobody came.", True),
    ],
)
def test_double_negative_is_not_well_formed(sentence, is_expected):
    assert is_well_formed(sentence, lambda _: 0) is is_expected


def test_error_limit_grows_with_word_count():
    long_sentence = "I like tea because it keeps me warm on cold days in the middle of winter."
    assert is_well_formed(long_sentence, lambda _: 0.3)
    assert not is_well_formed("I like tea.", lambda _: 0.3)


def test_error_estimate_counts_disfluent_words():
    grammar = SimpleNamespace(
        remove_disfluencies=lambda words: "I can swim.",
        estimate_error_count=lambda words, question: (0.25, len(words)),
    )
    assert create_error_estimator(grammar)("I will I can swim.") == 2.25
