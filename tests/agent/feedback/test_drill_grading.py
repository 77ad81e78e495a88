"""Grades drills on synthesized speech, with the real models."""

import pytest

from agent.feedback.drill_grading import grade_drill_attempt
from agent.feedback.drills import (
    create_correction_drill,
    create_phone_drill,
    create_word_drill,
)
from agent.schemas.feedback_records import Drill
from scorers.scorer import TurnContext
from tests.support.factories.result_factories import CORRECTION
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import synthesize_speech, synthesize_transcript


@pytest.mark.parametrize(
    ("drill", "correct_text", "incorrect_text"),
    [
        (create_word_drill("weather"), "weather.", "weaver."),
        (Drill(kind="sentence", text="two books", focus="two books"), "two books.", "two book."),
        (create_correction_drill(CORRECTION), "He goes.", "He go."),
        (
            create_phone_drill("DH"),
            "This is my mother and that is my brother.",
            "Dis is my mudder and dat is my brudder.",
        ),
    ],
    ids=["word", "ending", "sentence", "sound"],
)
def test_drill_passes_correct_speech_and_fails_incorrect_speech(
    scorer, drill, correct_text, incorrect_text
):
    correct_result, incorrect_result = (
        score_audio(scorer, synthesize_speech(text), TurnContext(text=drill.text, is_tutored=True))
        for text in (correct_text, incorrect_text)
    )
    assert grade_drill_attempt(drill, correct_result)[1]
    assert incorrect_result.status == "scored"
    assert not grade_drill_attempt(drill, incorrect_result)[1]


@pytest.mark.parametrize(
    ("drill", "rival"),
    [
        (create_word_drill("very"), "berry"),
        (Drill(kind="pair", text="very", focus="berry"), "berry"),
    ],
)
def test_drill_tells_a_minimal_pair_apart(scorer, drill, rival):
    # The held-out voice says a lone "berry" as "very", so the tutor's voice is used.
    results = [
        score_audio(
            scorer,
            synthesize_transcript(f"{word}.", "en_US-ljspeech-medium"),
            TurnContext(text=drill.text, is_tutored=True),
        )
        for word in (drill.text, rival)
    ]
    assert [grade_drill_attempt(drill, result)[1] for result in results] == [True, False]
