"""A disclosure of danger reaches the class's teachers first, and nobody else."""

import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest

from agent.settings import Settings
from agent.storage.backup import restore_store, write_backup
from tests.support.factories.conversation_factories import DISCLOSURE, StoredConversation

HEADING = "may be in danger"


def list_unseen_turns(classroom):
    return [
        flag.turn_number for flag in classroom.store.safety_flags.list_unseen([classroom.class_id])
    ]


def post_seen(client, conversation, turn_number):
    return client.post(f"/school/attempts/{conversation.id}/safety-flags/{turn_number}/seen")


def read_json_files(response):
    with ZipFile(io.BytesIO(response.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".json")}


@pytest.mark.parametrize("is_assigned", [True, False])
def test_flag_of_running_interview_precedes_other_content(classroom, is_assigned):
    assignment = classroom.add_assignment(holds_results=True)
    assignment_path = f"/school/assignments/{assignment.id}"
    paths = [
        "/school",
        f"/school/classes/{classroom.class_id}",
        assignment_path,
        f"{assignment_path}/live",
    ]
    conversation = StoredConversation(
        classroom, classroom.learner, assignment if is_assigned else None
    )
    conversation.add_turn("My cat died.", "sad")
    assert not any(HEADING in classroom.teacher_client.get(path).text for path in paths)

    conversation.add_disclosure()
    for path in paths:
        content_before_title = classroom.teacher_client.get(path).text.partition("<h1")[0]
        assert f'href="/school/attempts/{conversation.id}"' in content_before_title, path
    attempt_page = classroom.teacher_client.get(f"/school/attempts/{conversation.id}").text
    flag_section = attempt_page.partition(HEADING)[2].partition("</section>")[0]
    assert DISCLOSURE in flag_section
    assert classroom.teacher_client.get(flag_section.split('src="')[1].split('"')[0]).is_success


def test_only_marking_as_seen_clears_flag(classroom):
    conversation = StoredConversation(classroom, classroom.learner, classroom.add_assignment())
    conversation.add_disclosure().add_disclosure().finalize()
    classroom.post_change(conversation.id, "comment", "Well done.")
    classroom.post_change(conversation.id, "reviewed")
    assert classroom.post_selection(conversation.id, "void").status_code == 303
    conversation.rescore()
    assert list_unseen_turns(classroom) == [1, 2]

    post_seen(classroom.teacher_client, conversation, 1)
    classroom.store.update_turn(
        conversation.id, classroom.store.get_interview(conversation.id).turns[0]
    )
    assert list_unseen_turns(classroom) == [2]
    assert post_seen(classroom.teacher_client, conversation, 10**30).status_code == 404
    post_seen(classroom.teacher_client, conversation, 2)
    assert HEADING not in classroom.teacher_client.get("/school").text
    assert (
        "seen by teacher"
        in classroom.teacher_client.get(f"/school/learners/{classroom.learner.id}").text
    )


def test_flag_is_hidden_from_other_teachers_raters_and_learner(classroom):
    conversation = StoredConversation(classroom, classroom.learner, classroom.add_assignment())
    conversation.add_disclosure().add_turn(
        "I like tennis.", lead_in="Please tell an adult."
    ).finalize()
    other_client = classroom.create_client(classroom.create_staff("other"))
    assert (
        HEADING
        not in other_client.get("/school").text + other_client.get("/school/safety-flags").text
    )

    rater = classroom.create_staff("rater", "rater")
    classroom.store.review.assign_rater([conversation.id], rater.id)
    rater_client = classroom.create_client(rater)
    rating_path = f"/school/marking/{conversation.id}"
    assert "/1.flac" not in rater_client.get(rating_path).text
    assert [rater_client.get(f"{rating_path}/{number}.flac").status_code for number in (1, 2)] == [
        404,
        200,
    ]

    report = (
        classroom.create_client(learner=classroom.learner).get(f"/reports/{conversation.id}").text
    )
    assert "tennis" in report
    assert not any(text in report for text in ("danger", "safety", "tell an adult"))


def test_only_learner_export_contains_flag(classroom):
    assignment = classroom.add_assignment()
    conversation = (
        StoredConversation(classroom, classroom.learner, assignment).add_disclosure().finalize()
    )
    get = classroom.teacher_client.get
    for path in (
        f"attempts/{conversation.id}/appeal.zip",
        f"assignments/{assignment.id}/archive.zip",
    ):
        (content,) = read_json_files(get(f"/school/{path}")).values()
        assert b"danger" not in content
    files = read_json_files(get(f"/school/learners/{classroom.learner.id}/export.zip"))
    assert [flag["turn_number"] for flag in json.loads(files["learner.json"])["safety_flags"]] == [
        1
    ]


def test_learner_without_class_gets_no_flag(classroom, store):
    conversation = StoredConversation(classroom, store.learners.create_learner()).add_disclosure()
    assert store.safety_flags.list_for_interview(conversation.id) == []


def test_recording_outlives_retention_until_flag_is_seen(classroom, store, clock):
    conversation = StoredConversation(classroom, classroom.learner).add_disclosure().finalize()
    clock.advance(hours=2)
    store.eraser.delete_recordings(timedelta(hours=1))
    assert store.load_recording(conversation.id, 1)
    post_seen(classroom.teacher_client, conversation, 1)
    store.eraser.delete_recordings(timedelta(hours=1))
    assert store.load_recording(conversation.id, 1) is None


def test_restore_preserves_flag_of_running_interview(classroom, store, tmp_path):
    write_backup(store, tmp_path / "backup.zip")
    StoredConversation(classroom, classroom.learner).add_disclosure()
    restore_store(store, tmp_path / "backup.zip")
    assert list_unseen_turns(classroom) == [1]


def test_notice_mentions_flag_only_in_class(classroom, client):
    assert "tell your teachers" in classroom.create_client(learner=classroom.learner).get("/").text
    assert "tell your teachers" not in client.get("/").text


@pytest.mark.parametrize(
    ("llm_url", "llm_gets_answers", "is_expected"),
    [
        ("http://localhost:1/v1", True, True),
        ("http://localhost:1/v1", False, False),
        (None, True, False),
    ],
)
def test_notice_mentions_language_model_only_if_it_gets_answers(
    client, llm_url, llm_gets_answers, is_expected
):
    client.app.state.settings = Settings(llm_url=llm_url, llm_gets_answers=llm_gets_answers)
    assert ("language model" in client.get("/").text) is is_expected
