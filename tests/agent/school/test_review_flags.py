"""The flags for speech that was not counted, and their evidence on the attempt page."""

from typing import get_args

import pytest

from agent.school.review_flags import UNCOUNTED_LABELS
from scorers.schemas.results import REASONS, UncountedReason, UncountedSpan
from tests.support.factories.correction_factories import rescore_attempt


def create_rescored_attempt(classroom, spans=(), **features):
    interview_id = classroom.create_attempt(classroom.learners[0], classroom.add_assignment())
    result = classroom.store.get_interview(interview_id).result
    changes = {"uncounted": list(spans), "features": {"own_word_count": 150, **features}}
    rescore_attempt(classroom, interview_id, result.model_copy(update=changes))
    return interview_id


def create_span(reason, word_count):
    return UncountedSpan(
        reason=reason, answer=0, question="Why?", text="<b>Seldom</b> have I", word_count=word_count
    )


def test_every_reason_has_wording_for_teachers_and_learners():
    assert UNCOUNTED_LABELS.keys() == set(get_args(UncountedReason)) <= REASONS.keys()


@pytest.mark.parametrize(
    ("spans", "features", "expected_flags"),
    [
        ([create_span("scripted", 30)], {}, ["uncounted"]),
        ([create_span("scripted", 8)], {}, []),
        ([create_span("copied", 30)], {}, []),
        ([create_span("repeated", 90)], {}, ["uncounted"]),
        ([], {"wrong_language_share": 0.3}, ["other_language"]),
        ([], {"written_style_share": 0.9}, ["written_style"]),
    ],
)
def test_flag_depends_on_the_fraction_of_words(classroom, spans, features, expected_flags):
    interview_id = create_rescored_attempt(classroom, spans, **features)
    assert classroom.store.attempts.get_flags(interview_id) == expected_flags


def test_attempt_page_quotes_the_words_with_their_reason(classroom):
    interview_id = create_rescored_attempt(classroom, [create_span("scripted", 30)])
    page = classroom.teacher_client.get(f"/school/attempts/{interview_id}").text
    assert "Some speech was not counted" in page
    assert UNCOUNTED_LABELS["scripted"] in page
    assert "&lt;b&gt;Seldom&lt;/b&gt; have I" in page


@pytest.mark.parametrize(("word_count", "is_expected"), [(30, True), (8, False)])
def test_report_says_that_words_were_not_counted(classroom, word_count, is_expected):
    interview_id = create_rescored_attempt(classroom, [create_span("scripted", word_count)])
    page = classroom.teacher_client.get(f"/reports/{interview_id}").text
    assert "not a certificate" in page
    assert ("Some of your words were not counted" in page) == is_expected
