import pytest

from agent.engine.nlu.intent.intent_tokens import (
    list_tokens,
    match_spelling,
    split_sentences,
    split_words,
)
from dialogue_flows.language_pack import load_pack

ENGLISH = load_pack("en").language


@pytest.mark.parametrize(
    ("text", "expected_sentences"),
    [
        ("Um, can you, can you rep repeat?", ["can you repeat"]),
        ("Thank you. You speak fast.", ["thank you", "you speak fast"]),
        ("I like ... um ... tea", ["i like tea"]),
        ("I don’t know um. Pardon", ["i don't know", "pardon"]),
    ],
)
def test_split_words_drops_disfluencies_within_sentences(text, expected_sentences):
    sentences = split_sentences(split_words(text, ENGLISH))
    assert [" ".join(list_tokens(sentence)) for sentence in sentences] == expected_sentences


def test_word_span_includes_false_start_and_punctuation():
    text = "Fine. Par pardon? "
    word = split_words(text, ENGLISH)[-1]
    assert text[word.start : word.end] == "Par pardon?"


@pytest.mark.parametrize(
    ("token", "expected"), [("neighbors", "neighbours"), ("cat", None), ("garden", None)]
)
def test_match_spelling_accepts_only_close_long_words(token, expected):
    assert match_spelling(token, ["your", "neighbours", "cats"]) == expected
