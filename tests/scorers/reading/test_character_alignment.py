"""Miscues in Finnish and Swedish, from the recognizer's words and confidences."""

import pytest

from dialogue_flows.language_pack import load_pack
from scorers.reading.character_alignment import align_characters
from scorers.schemas.results import ScoredWord


def align_texts(text, heard_text, confidence=0.9, language_code="fi"):
    hypothesis = [
        ScoredWord(text=word, start=index, end=index + 1, confidence=confidence)
        for index, word in enumerate(heard_text.split())
    ]
    return align_characters(text.split(), hypothesis, load_pack(language_code).language)


@pytest.mark.parametrize(("confidence", "expected_miscue"), [(0.9, "substitution"), (0.3, None)])
def test_wrong_ending_is_a_substitution_only_if_heard_confidently(confidence, expected_miscue):
    words = align_texts("Minä asun Turussa.", "Minä asut Turussa.", confidence).words
    assert [(word.said, word.miscue) for word in words] == [
        (None, None),
        ("asut", expected_miscue),
        (None, None),
    ]


@pytest.mark.parametrize(
    ("language_code", "text", "heard_text"),
    [
        ("fi", "Kesäloma alkaa nyt.", "Kesä loma alkaanyt"),
        ("fi", "Se maksoi 125 €.", "Se maksoi sata kaksikymmentä viisi euroa."),
        ("fi", "Ostin kaksikymmentä viisi kirjaa.", "Ostin 25 kirjaa."),
        ("fi", "Odotin 3 tunnin ajan.", "Odotin kolmen tunnin ajan."),
        ("sv", "Hon föddes 1999, t.ex.", "Hon föddes nittonhundranittionio till exempel"),
        ("sv", "Ge mig 1 fotboll.", "Ge mej en fot boll."),
    ],
)
def test_compounds_numbers_and_homophones_match(language_code, text, heard_text):
    alignment = align_texts(text, heard_text, language_code=language_code)
    assert not any(word.miscue or word.said for word in alignment.words)
    assert not (alignment.extra_words or alignment.is_off_script)


def test_wrong_number_and_omitted_short_word_are_miscues():
    words = align_texts("Minulla on jo 12 kirjaa.", "Minulla on kolme kirjaa.").words
    assert [word.miscue for word in words] == [None, None, "omission", "substitution", None]


@pytest.mark.parametrize(
    ("heard_text", "confidence", "expected_labels"),
    [
        ("Minä asut asun Turussa", 0.9, [("self_correction", 1)]),
        ("Minä asun minä asun Turussa", 0.3, [("repeat", 0), ("repeat", 1)]),
        ("Minä asun nyt Turussa", 0.9, [("insertion", 2)]),
        ("Minä asun nyt Turussa", 0.3, []),
    ],
)
def test_extra_words_have_a_kind_and_a_text_index(heard_text, confidence, expected_labels):
    alignment = align_texts("Minä asun Turussa.", heard_text, confidence)
    assert [(word.miscue, word.text_index) for word in alignment.extra_words] == expected_labels
    assert alignment.features["reading_accuracy"] == 1


def test_other_text_is_off_script():
    assert align_texts("Minä asun Turussa.", "Koira juoksee pihalla kovaa", 0.2).is_off_script
