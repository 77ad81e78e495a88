"""Minimal pairs: their data, their pages, and what a drill reports as heard."""

import pytest

from agent.feedback.drill_transcript import format_heard_text
from agent.schemas.feedback_records import Drill
from agent.schemas.minimal_pairs import load_contrasts
from agent.settings import Settings
from dialogue_flows.language_pack import load_pack
from scorers.lexical.pronunciation_dictionary import look_up_variants, strip_stress
from scorers.schemas.results import Result, ScoredWord
from tests.support.tutor_client import connect_tutor


def list_phone_differences(first_word, second_word):
    """Return the differing phones for each two pronunciations of equal length."""
    return [
        [(first, second) for first, second in zip(*pronunciations, strict=True) if first != second]
        for first_phones in look_up_variants(first_word.lower())
        for second_phones in look_up_variants(second_word.lower())
        if len(first_phones) == len(second_phones)
        for pronunciations in [(strip_stress(first_phones), strip_stress(second_phones))]
    ]


def test_each_pair_differs_in_exactly_its_contrast():
    contrasts = load_contrasts(load_pack("en")).values()
    invalid_pairs = [
        pair
        for contrast in contrasts
        for pair in contrast.pairs
        if [contrast.phones] not in (differences := list_phone_differences(*pair))
        or [] in differences
    ]
    assert invalid_pairs == []
    assert len(contrasts) >= 20 and all(len(contrast.pairs) >= 3 for contrast in contrasts)


def test_pairs_are_filtered_by_phone_and_absent_in_other_languages(client):
    page = client.get("/pairs?sound=TH").text
    assert "think, sink" in page and "sheep, ship" not in page
    assert "/pairs" in client.get("/read").text
    for path in ("/pairs/unknown", "/pairs/unknown/say", "/pairs/th-s/words/10.wav"):
        assert client.get(path).status_code == 404
    client.app.state.settings = Settings(language="fi")
    assert client.get("/pairs").status_code == 404
    assert "/pairs" not in client.get("/read").text


def test_pair_drill_is_graded_against_its_competitor_and_not_stored(
    learner_client, classroom, monkeypatch
):
    graded_drills = []
    monkeypatch.setattr(
        "agent.session.reading_runner.grade_drill_attempt",
        lambda drill, result: graded_drills.append(drill) or (90, True),
    )
    with connect_tutor(learner_client, "pairs=ee-i") as tutor:
        message = tutor.read_sentence(1, "ship")
    assert graded_drills == [Drill(kind="pair", text="ship", focus="sheep")]
    assert (message["score"], message["heard"]) == (90, "ship")
    assert classroom.store.practice.list_drills(classroom.learner.id) == []
    assert classroom.store.files.list_names("recordings") == []


@pytest.mark.parametrize(
    ("kind", "fields", "has_passed", "expected_text"),
    [
        ("sentence", {}, True, "two books"),
        ("sentence", {}, False, "two box"),
        ("word", {}, False, ""),
        ("word", {"miscue": "substitution", "said": "book"}, False, "two book"),
        ("word", {"miscue": "substitution"}, False, "two box"),
        ("word", {"miscue": "omission"}, False, "two"),
    ],
)
def test_heard_text_agrees_with_grade(kind, fields, has_passed, expected_text):
    words = [ScoredWord(text="two", start=0), ScoredWord(text="books", start=1, **fields)]
    result = Result(status="scored", transcript="two box", words=words)
    drill = Drill(kind=kind, text="two books")
    assert format_heard_text(drill, result, has_passed) == expected_text


def test_report_offers_drill_and_pairs_for_every_sound_to_teach(classroom, learner_client):
    interview_id = classroom.create_attempt(classroom.learner, None, weak_phone="TH")
    # The notes have a maximum count, so they may omit a weak phone.
    for points in (classroom.store.get_interview(interview_id).feedback, []):
        classroom.store.set_feedback(interview_id, points)
        page = learner_client.get(f"/reports/{interview_id}").text
        assert "Sounds to teach" in page
        assert (page.count('name="focus" value="TH"'), page.count("/pairs?sound=TH")) == (1, 1)
