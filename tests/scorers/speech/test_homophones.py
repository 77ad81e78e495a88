import pytest

from asr_adapters.recognizers.base import UntimedWord
from scorers.speech.homophones import restore_negations


@pytest.mark.parametrize(
    ("text", "is_negation"),
    [
        ("My favorite is fish. My husband know like fish.", True),
        ("I know have car but we know need it.", True),
        ("The people I know like it.", False),
        ("I know like, five people.", False),
        ("You know like a big house.", False),
        ("I know swim.", False),
    ],
)
def test_know_becomes_no_only_where_it_negates_a_verb(text, is_negation):
    words = restore_negations([UntimedWord(word, 0.9) for word in text.split()])
    expected_text = text.replace("know", "no") if is_negation else text
    assert " ".join(word.text for word in words) == expected_text
