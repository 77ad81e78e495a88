import pytest

from scorers.reading.extra_words import label_extra_words
from scorers.schemas.results import ScoredWord


def label_reading(reading):
    """A word of `reading` that starts with "+" is extra."""
    words, extra_words = [], []
    for index, text in enumerate(reading.split()):
        word = ScoredWord(text=text.lstrip("+"), start=index, end=index + 1)
        (extra_words if text[0] == "+" else words).append(word)
    return [(word.miscue, word.text_index) for word in label_extra_words(words, extra_words)]


@pytest.mark.parametrize(
    ("reading", "expected"),
    [
        ("the +big +green road", [("insertion", 1)] * 2),
        ("the road +today", [("insertion", 2)]),
        ("he saw the dog and +the ran", [("insertion", 5)]),
        ("+The +old the old man", [("repeat", 0), ("repeat", 1)]),
        ("The old +the +old man", [("repeat", 0), ("repeat", 1)]),
        ("a +horse house", [("self_correction", 1)]),
        ("two +book books", [("self_correction", 1)]),
        ("+the +cat the dog ran", [("repeat", 0), ("self_correction", 1)]),
        ("the big +sofa +the +big hat", [("self_correction", 2), ("repeat", 0), ("repeat", 1)]),
        ("an +el +e +fant elephant", [("sounding_out", 1)] * 3),
        ("a +C-A-T cat", [("sounding_out", 1)]),
        ("+She +gave +him +all a tall boy ran", [("insertion", 0)] * 4),
        ("minä +asut asun täällä", [("self_correction", 1)]),
    ],
)
def test_extra_words_are_labeled_as_in_a_running_record(reading, expected):
    assert label_reading(reading) == expected
