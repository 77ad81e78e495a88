"""Correction of typing errors."""

import pytest

from scorers.lexical.spelling import correct_typo


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("becuase", "because"), ("freind", "friend"), ("beatiful", "beautiful"), ("dont", "don't")],
)
def test_typo_becomes_the_common_word(typed, expected):
    assert correct_typo(typed) == expected


@pytest.mark.parametrize("word", ["meticulous", "goed", "childs", "universi", "okonomiyaki", "..."])
def test_rare_words_grammar_errors_and_false_starts_are_kept(word):
    assert correct_typo(word) == word
