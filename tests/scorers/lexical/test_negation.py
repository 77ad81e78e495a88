"""Tests the removal of sentential negation."""

import pytest

from dialogue_flows.language_pack import load_pack
from scorers.lexical.negation import is_negated, remove_negation


@pytest.mark.parametrize(
    ("code", "text", "expected_text"),
    [
        ("en", "She is not painting.", "She is painting."),
        ("en", "She isn’t painting.", "She is painting."),
        ("en", "She doesn't paint.", "She paint."),
        ("en", "No, she has a notebook.", "No, she has a notebook."),
        ("fi", "Hän ei maalaa.", "Hän maalaa."),
        ("sv", "Hon målar inte.", "Hon målar."),
    ],
)
def test_remove_negation(code, text, expected_text):
    language = load_pack(code).language
    assert remove_negation(text, language) == expected_text
    assert is_negated(text, language) == (text != expected_text)
