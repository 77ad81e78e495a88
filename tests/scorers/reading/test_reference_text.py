"""The accepted pronunciations of a reference text, and the text that the tutor speaks."""

import pytest

from scorers.lexical.pronunciation_dictionary import parse_ipa, phonemize_text
from scorers.reading.homographs import load_homographs
from scorers.reading.reference_text import build_speech_text, parse_reference, split_reference_words

READ_PRESENT = ("R", "IY1", "D")
READ_PAST = ("R", "EH1", "D")


def parse_text(text):
    return parse_reference(tuple(text.split()))


def test_split_reference_words_keeps_only_spoken_symbols():
    assert split_reference_words("Tom & Ann - 5 - 3 = 2 🙂") == "Tom & Ann 5 - 3 = 2".split()


def test_only_capitalized_word_outside_the_dictionary_is_unknown_name():
    words = parse_text("Anna's friend Zorblat saw a flurbish USB.")
    assert [word.text for word in words if word.is_unknown_name] == ["Zorblat"]


@pytest.mark.parametrize(
    ("text", "expected", "rival"),
    [("Yesterday I read", READ_PAST, READ_PRESENT), ("Did she read", READ_PRESENT, READ_PAST)],
)
def test_grammar_decides_the_tense_of_read(text, expected, rival):
    word = parse_text(text)[-1]
    assert (word.pronunciations, word.rival_pronunciations) == ((expected,), (rival,))


@pytest.mark.real_models
@pytest.mark.parametrize("text", ["read", "I read"])
def test_both_senses_are_accepted_without_evidence(text):
    word = parse_text(text)[-1]
    assert {*word.pronunciations} == {READ_PRESENT, READ_PAST}
    assert not word.rival_pronunciations


@pytest.mark.real_models
def test_each_homograph_is_scored_and_spoken_in_its_own_sense():
    words = "We live near a live volcano.".split()
    reference = parse_reference(tuple(words))
    verb, adjective = ("L", "IH1", "V"), ("L", "AY1", "V")
    for index, expected, rival in ((1, verb, adjective), (4, adjective, verb)):
        assert reference[index].pronunciations == (expected,)
        assert reference[index].rival_pronunciations == (rival,)
        speech_text = build_speech_text(words, [index], "en")
        assert parse_ipa(phonemize_text(speech_text, "en-us")) == expected


@pytest.mark.parametrize("accent", ["en-us", "en"])
def test_respellings_differ_and_do_not_depend_on_context(accent):
    for word, senses in load_homographs().words.items():
        first, second = (
            {
                parse_ipa(phonemize_text(frame.format(sense.spelling), accent).split()[-1])
                for frame in ("{}", "the {}", "they will {}", "we have {}")
            }
            for sense in senses
        )
        assert len(first) == len(second) == 1, word
        assert first != second, word


@pytest.mark.parametrize(
    ("language_code", "text", "expected"),
    [
        ("en", "Dr. Lee paid $4.50 on May 3.", "doctor Lee paid four dollars fifty on May third."),
        ("en", "NO, say [[a]] & go!", "NO, say [[a]] and go!"),
        ("sv", "Kom kl. 7.", "Kom klockan sju."),
    ],
)
def test_speech_text_spells_out_written_forms(language_code, text, expected):
    words = text.split()
    assert build_speech_text(words, range(len(words)), language_code) == expected
