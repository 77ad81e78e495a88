"""What a learner is shown about each sentence on a picture card."""

from types import SimpleNamespace

import pytest

from agent.web.templating import render_template
from scorers.schemas.results import GradedSentence
from scorers.text.error_correction import split_words
from tests.support.factories.flow_factories import get_shipped_prompt

PARK = get_shipped_prompt("picture-park")
STORED_SENTENCE = {
    "character": "the boy",
    "model_answer": "A boy runs.",
    "words": [{"text": "Boy", "grade": 100}],
    "score": 100,
    "better": None,
    "start": None,
}


def grade_text(scorer, text, doubted_word=""):
    words = [
        word.model_copy(update={"confidence": 0.1 if word.text == doubted_word else 0.9})
        for word in split_words(text)
    ]
    return scorer.backend.grade_sentences(PARK, words)


@pytest.mark.real_models
def test_each_sentence_has_its_own_verdict(scorer):
    text = "A lady is pedalling past. The boy play tennis. The girl is happy. There are two dogs."
    assert [
        (sentence.verdict, sentence.better, sentence.picture_shows)
        for sentence in grade_text(scorer, text)
    ] == [
        ("true", None, None),
        ("false", None, "A boy is playing football."),
        ("unverified", None, None),
        ("false", None, "There is a small brown dog."),
    ]


@pytest.mark.real_models
def test_doubted_word_is_neither_repeated_nor_called_false(scorer):
    text = "A man sitting on a bench."
    assert grade_text(scorer, text)[0].better == "A man is sitting on a bench."
    assert grade_text(scorer, text, "bench.") == []
    (sentence,) = grade_text(scorer, "A boy is playing tennis.", "tennis.")
    assert sentence.verdict == "unverified"
    (sentence,) = grade_text(scorer, "A girl flying a kit.")
    assert (sentence.verdict, sentence.better) == ("unverified", None)


@pytest.mark.parametrize(
    ("changes", "expected_text", "is_ticked"),
    [
        ({}, "Boy", True),
        ({"better": "A boy."}, "<ins>A boy.</ins>", False),
        ({"verdict": "false", "picture_shows": "A <b>."}, "<ins>A &lt;b&gt;.</ins>", False),
        ({"verdict": "unverified"}, "cannot tell", False),
    ],
)
def test_report_ticks_only_a_true_sentence_without_correction(changes, expected_text, is_ticked):
    result = SimpleNamespace(sentences=[GradedSentence(**STORED_SENTENCE | changes)])
    html = render_template("learner/picture_sentences.html", turn=SimpleNamespace(result=result))
    assert expected_text in html
    assert ("✓" in html) == is_ticked
