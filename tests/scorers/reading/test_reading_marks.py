"""Marks readings in a synthetic voice, with the real models."""

import pytest

from scorers.reading.spoken_text import choose_spoken_text
from scorers.scorer import TurnContext
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import synthesize_speech


@pytest.mark.parametrize(
    ("text", "spoken", "expected_marks"),
    [
        ("The man walked to the house.", "The man walked to the horse.", [("house.", "horse")]),
        ("We ran home to see the cat.", "We ran home to see the dog.", [("cat.", "dog")]),
        ("She opens the window.", "She open the window.", [("opens", "open")]),
        (
            "The pen costs $4.50.",
            "The pen costs five dollars fifty.",
            [("$4.50.", "five dollars fifty")],
        ),
        ("Dr. Smith paid $25 at 3:00.", "Doctor Smith paid twenty five dollars at three.", []),
        ("No, no, no, no, said the hen.", "No, no, no, no, said the hen.", []),
        ("comfortable", "comfortable.", []),
    ],
)
def test_only_the_misread_words_are_marked(scorer, text, spoken, expected_marks):
    result = score_audio(scorer, synthesize_speech(spoken), TurnContext(text=text, is_tutored=True))
    assert [word.text for word in result.words] == text.split()
    assert [(word.text, word.said) for word in result.words if word.miscue] == expected_marks
    assert "insertion" not in [word.miscue for word in result.extra_words]


def test_restart_and_self_correction_are_no_errors(scorer):
    samples = synthesize_speech("They live in, they live in a big horse, house by the river.")
    context = TurnContext(text="They live in a big house by the river.", is_tutored=True)
    result = score_audio(scorer, samples, context)
    assert result.scores["task"] == 100
    assert [(word.miscue, word.text_index) for word in result.extra_words] == [
        ("repeat", 0),
        ("repeat", 1),
        ("repeat", 2),
        ("self_correction", 5),
    ]


@pytest.mark.parametrize(
    ("text", "recognized", "expected_words"),
    [
        ("It costs $4.50.", "it costs four fifty", "It costs four fifty"),
        ("It costs $25.", "it costs twenty-five dollars", "It costs twenty-five dollars"),
        ("See Quaxville now.", "see quacks will now", "See quacks will now."),
        ("See Quaxville now.", "see now", "See Quaxville now."),
    ],
)
def test_written_form_follows_the_recognized_words(text, recognized, expected_words):
    spoken_text = choose_spoken_text(text, recognized.split())
    assert " ".join(word.text for word in spoken_text.words) == expected_words
    assert {*spoken_text.source_indices} == {0, 1, 2}
