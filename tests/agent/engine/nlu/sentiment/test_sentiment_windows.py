import pytest

from agent.engine.nlu.sentiment.sentiment_windows import split_windows
from dialogue_flows.contracts import load_english


@pytest.mark.parametrize("text", ["", " ... ", "Um, uh.", "?!"])
def test_text_without_words_has_no_windows(text):
    assert split_windows(text, load_english()) == []


def test_fillers_repetitions_and_pauses_do_not_split_a_sentence():
    assert split_windows("My, um, my cat ... died.", load_english()) == ["my cat died"]


def test_adjacent_short_sentences_are_joined():
    assert "my father hits me" in split_windows("My father. Hits me.", load_english())


def test_each_clause_is_a_window():
    assert "but he died" in split_windows("I had a dog but he died", load_english())


def test_every_phrase_of_a_long_unpunctuated_text_is_in_a_short_window():
    words = [f"w{index}x" for index in range(61)]
    windows = split_windows(" ".join(words), load_english())
    assert max(len(window.split()) for window in windows) == 10
    for start in range(len(words) - 5):
        assert any(" ".join(words[start : start + 6]) in window for window in windows)


def test_appending_a_sentence_keeps_the_earlier_windows():
    text = "I live in a town and I work in a shop. It is small."
    longer_windows = split_windows(f"{text} I walk there.", load_english())
    assert set(split_windows(text, load_english())) < set(longer_windows)
