"""The readings of numerals, units, symbols and abbreviations."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorers.lexical.number_words import MAX_FORMS
from scorers.lexical.pronunciation_dictionary import get_pronunciations, strip_stress
from scorers.lexical.written_forms import list_spoken_forms
from tests.support.strategies import SEEDED


def is_accepted(text, reading, language_code="en"):
    words = text.split()
    patterns = [
        "|".join(forms or [word.lower().strip(".,")])
        for word, forms in zip(words, list_spoken_forms(words, language_code), strict=True)
    ]
    return bool(re.fullmatch(" ".join(f"({pattern})" for pattern in patterns), reading))


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("at 3:00 on May 3", "at three o'clock on may third"),
        ("7.45 pm", "quarter to eight in the evening"),
        ("14:30", "half past two"),
        ("3 May 1905", "the third of may nineteen oh five"),
        ("3-5 May", "the third to the fifth of may"),
        ("12/05/2020", "december fifth twenty twenty"),
        ("the mid-1990s", "the mid nineteen nineties"),
        ("$4.50", "four fifty"),
        ("$4.50", "four dollars and fifty cents"),
        ("$5 million", "five million dollars"),
        ("$10-$15", "ten to fifteen dollars"),
        ("50p or €3", "fifty p or three euros"),
        ("150 people", "a hundred fifty people"),
        ("room 305", "room three oh five"),
        ("555-0199", "five five five zero one nine nine"),
        ("3.14", "three point one four"),
        ("2 1/2 or 2¾", "two and a half or two and three quarters"),
        ("won 3-0", "won three nil"),
        ("Henry VIII, Chapter IV", "henry the eighth chapter four"),
        ("5 km at 60 mph", "five kilometers at sixty miles an hour"),
        ("10kg at -20°C", "ten kilos at minus twenty degrees"),
        ("5 - 3 = 2 & 10 %", "five minus three equals two and ten percent"),
        (
            "Dr. Lee of St. Ann's, No. 5 Mill St.",
            "doctor lee of saint ann's number five mill street",
        ),
        ("e.g. the USA, etc.", "for example the u s a et cetera"),
        ("a 10-year-old", "a ten year old"),
    ],
)
def test_natural_english_reading_is_accepted(text, reading):
    assert is_accepted(text, reading)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("3:15", "quarter to three"),
        ("$4.50", "four dollars fifteen"),
        ("13 cats", "thirteenth cats"),
        ("in St. Albans", "in street albans"),
        ("5 km", "five meters"),
    ],
)
def test_wrong_english_reading_is_rejected(text, reading):
    assert not is_accepted(text, reading)


@pytest.mark.parametrize(
    ("language_code", "text", "reading"),
    [
        ("fi", "3. toukokuuta", "kolmantena toukokuuta"),
        ("fi", "n. 10 000 €", "noin kymmenen tuhatta euroa"),
        ("sv", "t.ex. 45 kr", "till exempel fyrtiofem kronor"),
        ("sv", "den 3:e maj 1999", "den tredje maj nitton hundra nittionio"),
    ],
)
def test_finnish_and_swedish_reading_is_accepted(language_code, text, reading):
    assert is_accepted(text, reading, language_code)


def test_ordinary_words_have_no_forms():
    words = "No, the book I read in May is well-known, and I am in the Sun.".split()
    assert not any(list_spoken_forms(words, "en"))


@SEEDED
@given(
    st.lists(st.text("0123456789$£€%:./,-–'stpmIVX½²٣ #@", min_size=1), max_size=4),
    st.sampled_from(["en", "fi", "sv", "zz"]),
)
def test_forms_of_any_tokens_are_bounded_lowercase_words(words, language_code):
    for forms in list_spoken_forms(words, language_code):
        assert len(forms) <= MAX_FORMS
        assert all(form and form == form.lower() and not re.search(r"\d", form) for form in forms)


def test_pronunciations_of_a_price_include_its_short_reading():
    variants = [" ".join(strip_stress(variant)) for variant in get_pronunciations("$4.50,")]
    assert "F AO R F IH F T IY" in variants
    assert len(variants) <= 10
