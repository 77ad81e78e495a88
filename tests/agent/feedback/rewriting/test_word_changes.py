"""The marked words, the drills and the report section of a better answer."""

import pytest

from agent.feedback.drill_grading import grade_drill_attempt
from agent.feedback.rewriting.word_changes import create_better_answer_drills, list_sentence_drills
from agent.schemas.coaching_records import BetterAnswer, Coaching
from tests.support.factories.correction_factories import create_marked_attempt, create_marked_result

ANSWER = BetterAnswer(
    turn=1,
    original="I like music. My brother play guitar in the our garden. It are fun.",
    better="I like music. My brother plays the guitar in our garden. It is fun.",
)
PENDING = 'id="better-answers" data-pending'


def test_only_changed_sentences_become_drills():
    texts = [drill.text for drill in list_sentence_drills(ANSWER)]
    assert texts == ["My brother plays the guitar in our garden.", "It is fun."]


@pytest.mark.parametrize(
    ("transcript", "should_pass"),
    [
        ("My brother plays the guitar in our garden.", True),
        ("My mother plays the guitar in our garden.", True),
        ("Um, my brother plays the guitar in our garden.", True),
        ("My brother play the guitar in our garden.", False),
        ("My brother plays guitar in our garden.", False),
        ("My brother plays the guitar in the our garden.", False),
        ("My brother plays the guitar.", False),
    ],
)
def test_drill_tolerates_one_misheard_word_but_not_original_error(transcript, should_pass):
    (drill,) = create_better_answer_drills([ANSWER])
    assert grade_drill_attempt(drill, create_marked_result(transcript))[1] == should_pass


def test_report_shows_better_answer_once_coaching_is_stored(classroom, learner_client):
    interview_id = create_marked_attempt(classroom, classroom.learner, None, ANSWER.original)
    report_url = f"/reports/{interview_id}"
    audio_url = f"{report_url}/turns/1/better.wav"
    assert PENDING in learner_client.get(report_url).text
    assert learner_client.get(audio_url).status_code == 404

    classroom.store.set_coaching(interview_id, Coaching(better_answers=[ANSWER]))
    page = learner_client.get(report_url).text
    assert PENDING not in page and audio_url in page
    assert "brother <del>play</del> guitar in <del>the</del> our" in page
    assert "brother <ins>plays</ins> <ins>the</ins> guitar in our" in page
    assert learner_client.get(audio_url).content.startswith(b"RIFF")
