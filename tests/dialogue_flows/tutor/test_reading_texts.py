"""The shipped reading texts, and sentence splitting."""

import pytest

from dialogue_flows.language_pack import load_pack
from dialogue_flows.tutor.reading_texts import ReadingText, load_shipped_texts


def test_shipped_texts_cover_five_levels():
    texts = load_shipped_texts(load_pack("en"))
    assert len(texts) >= 12
    assert {int(text.level) for text in texts.values()} == {1, 2, 3, 4, 5}


def test_split_sentences_handles_titles_abbreviations_and_long_sentences():
    text = ReadingText(
        id="t",
        title="T",
        text='A title\r\n\r\nMr. Lee said, "Stop!" We did - at\r\nonce. ' + "word " * 70,
    )
    sentences = text.split_sentences(load_pack("en").language)
    assert [len(words) for words in sentences] == [2, 4, 24, 25, 25]


@pytest.mark.parametrize(
    ("language_code", "expected_sentences"),
    [
        ("en", ["Then Prof. Lee came in.", "We stood up."]),
        ("en", ["1. Open the box.", "2. Take out 3.", "Close it."]),
        (
            "en",
            [
                "J. K. Rowling met John F. Kennedy.",
                "So did I.",
                "Tom took vitamin C.",
                "It helped.",
            ],
        ),
        ("en", ["She lives at No. 5 Baker St.", "He said no.", "We saw St. Paul's on Jan. 5."]),
        ("en", ["At 9 a.m. Tom left.", "He came back at 6 p.m.", "The U.S. Army did not."]),
        ("en", ["Bring fruit, e.g. Spanish oranges, etc.", "Tom & Ann know that 5 - 3 = 2."]),
        ("fi", ["Tulen 3. toukokuuta klo 14.", "Esim. Matti ja prof. Virtanen tulevat."]),
        ("fi", ["Ostin mm. Fazerin suklaata, leipää jne.", "Se maksoi n. 5 €."]),
        ("sv", ["Vi ses kl. 14 hos t.ex. Anna.", "Bl.a. Erik kommer den 3:e maj.", "Bra."]),
    ],
)
def test_split_sentences_keeps_internal_periods_and_spoken_symbols(
    language_code, expected_sentences
):
    text = ReadingText(id="t", title="T", text=" ".join(expected_sentences))
    sentences = text.split_sentences(load_pack(language_code).language)
    assert [" ".join(words) for words in sentences] == expected_sentences


def test_numbered_line_starts_a_sentence_after_a_line_without_a_period():
    text = ReadingText(id="t", title="T", text="You need\n1. Two eggs\n2. Some milk")
    sentences = text.split_sentences(load_pack("en").language)
    assert [words[0] for words in sentences] == ["You", "1.", "2."]
