"""Extraction of original tokens from answers."""

from dialogue_flows.contracts import load_english
from scorers.text.original_tokens import OriginalTokenFilter
from tests.support.synthetic_audio import QUESTION


def extract_original_tokens(answer, prompt=""):
    return OriginalTokenFilter(load_english()).filter_answer(answer, prompt)


def test_filter_normalizes_repetitions_and_numbers():
    expected_tokens = extract_original_tokens("i have 25 cats.")
    assert extract_original_tokens("I I have, I have twenty five cats") == expected_tokens


def test_filter_drops_words_copied_from_prompt():
    answer = "What did you do last weekend? I slept."
    assert extract_original_tokens(answer, QUESTION) == ["i", "slept"]
