"""Striking out and restoring corrections."""

import io
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

from agent.schemas.coaching_records import Coaching
from scorers.schemas.results import GradedSentence, GradedWord
from tests.support.factories.correction_factories import (
    create_marked_attempt,
    create_marked_result,
    post_review,
    rescore_attempt,
)

WRONG = "My {brother like>brother likes:agreement} football."
OTHER = "We have {two dog>two dogs:plural} at home."


def get_drill_text(classroom):
    drills = classroom.store.practice.list_drills(classroom.learner.id)
    return " ".join(drill.text for drill in drills)


def collect_outputs(classroom, assignment, interview_id):
    """Return the text of each page and export that may quote a correction."""
    teacher_client = classroom.teacher_client
    learner_client = classroom.create_client(learner=classroom.learner)
    archive = teacher_client.get(f"/school/attempts/{interview_id}/appeal.zip").content
    attempt = classroom.store.attempts.list_attempts(assignment, classroom.learner.id)[0]
    return [
        learner_client.get(f"/reports/{interview_id}").text,
        get_drill_text(classroom),
        ZipFile(io.BytesIO(archive)).read("attempt.json").decode(),
        attempt.findings.model_dump_json(),
        teacher_client.get(f"/school/learners/{classroom.learner.id}").text,
    ]


def test_struck_correction_leaves_every_output_until_restored(classroom):
    assignment = classroom.add_assignment()
    interview_id = create_marked_attempt(classroom, classroom.learner, assignment, WRONG, OTHER)
    store = classroom.store
    original = store.get_interview(interview_id)
    store.set_coaching(interview_id, Coaching(summary=["Say “brother likes”."]))

    assert post_review(classroom, interview_id).status_code == 303
    assert store.get_interview(interview_id).coaching is None
    for _ in range(2):
        for output in collect_outputs(classroom, assignment, interview_id):
            assert "brother likes" not in output
            assert "two dogs" in output
        rescore_attempt(classroom, interview_id, original.result)
    assert "Restore" in classroom.teacher_client.get(f"/school/attempts/{interview_id}").text

    post_review(classroom, interview_id, is_struck=False)
    for output in collect_outputs(classroom, assignment, interview_id):
        assert "brother likes" in output
    restored = store.get_interview(interview_id)
    assert (restored.result, restored.feedback) == (original.result, original.feedback)
    changes = store.review.list_changes(interview_id)
    assert [(change.by, change.new) for change in changes] == [
        ("teacher", "struck out"),
        ("teacher", "shown"),
    ]


def test_concurrent_requests_log_one_change_without_models(client, classroom):
    interview_id = create_marked_attempt(classroom, classroom.learner, None, WRONG)
    client.app.state.services = None
    with ThreadPoolExecutor(3) as executor:
        responses = [*executor.map(lambda _: post_review(classroom, interview_id), range(3))]
    assert [response.status_code for response in responses] == [303] * 3
    assert len(classroom.store.review.list_changes(interview_id)) == 1


def test_drill_remains_while_another_correction_needs_it(classroom):
    first_id = create_marked_attempt(classroom, classroom.learner, None, WRONG, WRONG)
    second_id = create_marked_attempt(classroom, classroom.learner, None, WRONG)
    for interview_id, index in ((second_id, 0), (first_id, 0), (first_id, 1)):
        assert "brother likes" in get_drill_text(classroom)
        post_review(classroom, interview_id, index=index)
    assert "brother likes" not in get_drill_text(classroom)


def test_withheld_attempt_gets_no_drill_from_review_and_no_struck_drill_on_release(classroom):
    assignment = classroom.add_assignment(holds_results=True)
    interview_id = create_marked_attempt(classroom, classroom.learner, assignment, WRONG, OTHER)
    post_review(classroom, interview_id)
    assert get_drill_text(classroom) == ""
    classroom.post_action(assignment, "release")
    assert "two dogs" in get_drill_text(classroom)
    assert "brother likes" not in get_drill_text(classroom)


def test_picture_sentence_correction_can_be_struck(classroom):
    sentence = GradedSentence(
        character="boy",
        model_answer="The boy is running.",
        words=[GradedWord(text=text, grade=50) for text in ("He", "jogs")],
        score=50,
        better="The boy is running.",
        start=0,
    )
    result = create_marked_result("He jogs").model_copy(update={"sentences": [sentence]})
    interview_id = create_marked_attempt(classroom, classroom.learner, None, result)
    assert "running" in get_drill_text(classroom)
    post_review(classroom, interview_id)
    assert "running" not in get_drill_text(classroom)
    assert "is running" not in classroom.teacher_client.get(f"/reports/{interview_id}").text


def test_unknown_key_is_rejected(classroom):
    interview_id = create_marked_attempt(classroom, classroom.learner, None, WRONG)
    response = classroom.teacher_client.post(
        f"/school/attempts/{interview_id}/corrections", data={"key": "0", "is_struck": True}
    )
    assert response.status_code == 400
    assert classroom.store.review.list_changes(interview_id) == []
