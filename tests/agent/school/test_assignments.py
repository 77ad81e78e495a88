"""Flow snapshots, extra time and scoring versions of an assignment."""

import json

import pytest

from asr_adapters.errors import UserError
from tests.support.factories.flow_factories import EXAM_PLAN, build_exam_flow, simulate_exam
from tests.support.html_forms import get_page
from tests.support.websocket_client import connect_learner


def test_snapshot_does_not_make_default_time_limit_explicit(services, store):
    assignment_service = services.assignments
    repository = store.assignments
    digest = assignment_service.save_flow_snapshot(build_exam_flow(plan=EXAM_PLAN))
    first_version = json.loads(repository.load_snapshot(digest))
    del first_version["snapshot_version"]
    first_version["rules"]["limits"]["max_minutes"] = 8.0
    for snapshot_digest in (digest, repository.save_snapshot(json.dumps(first_version))):
        assert len(simulate_exam(assignment_service.load_flow_snapshot(snapshot_digest))) == 12


def test_extra_time_applies_to_interview_in_progress(classroom):
    assignment = classroom.add_assignment()
    interview_id = classroom.start_interview(assignment)
    for percent in (25, 50):
        form_data = {"learner_id": classroom.learner.id, "extra_time_percent": percent}
        classroom.post_action(assignment, "allow", **form_data)
    limits = classroom.services.assignments.load_flow_snapshot(
        classroom.store.get_interview(interview_id).flow_digest
    ).limits
    assert (limits.patience, limits.max_minutes, limits.max_answer_s) == (1.5, 12, 270)


def test_extra_time_extends_preparation_and_flow_edit_leaves_snapshot_unchanged(
    learner_client, classroom
):
    flow_url = classroom.teacher_client.post("/school/flows", data={"title": "Mine"}).headers[
        "location"
    ]
    prompt = {
        "text": "Tell me a story.",
        "level": "2,5",
        "topic": "t",
        "kind": "long_turn",
        "prepare_s": "20",
    }
    assert (
        "needs passage"
        in classroom.teacher_client.post(
            f"{flow_url}/prompts", data=prompt | {"kind": "read_aloud"}
        ).text
    )
    classroom.teacher_client.post(f"{flow_url}/prompts", data=prompt)
    assignment = classroom.add_assignment(flow=flow_url.split("/")[-1])
    source = classroom.teacher_client.get(f"{flow_url}/export.yaml").text
    get_page(classroom.teacher_client, flow_url).find_form("source").submit(
        source=source.replace("a story", "a joke")
    )
    assert "Version 3" in classroom.teacher_client.get(flow_url).text
    allowance = {"learner_id": classroom.learners[0].id, "extra_time_percent": 50}
    classroom.teacher_client.post(f"/school/assignments/{assignment.id}/allow", data=allowance)
    with connect_learner(learner_client, assignment=assignment.id) as learner:
        card = learner.get_last_message("card")
        assert (card["question"], card["prepare_s"]) == ("Tell me a story.", 30)
        learner.stop()
    assert (
        classroom.teacher_client.post(
            "/school/flows", files={"file": ("f.yaml", source.encode("utf-16"))}
        ).status_code
        == 303
    )


def test_authored_test_cannot_be_assigned_as_practice(classroom):
    classroom.services.flows["exam"] = build_exam_flow()
    for flow_id in (classroom.save_authored_flow(plan=EXAM_PLAN), "exam"):
        with pytest.raises(UserError, match="is a test"):
            classroom.add_assignment(flow=flow_id, mode="practice")
    flow_id = classroom.save_authored_flow(plan=EXAM_PLAN, mode="practice")
    assert classroom.add_assignment(flow=flow_id, mode="practice").terms.mode == "practice"


def test_weights_upgrade_is_recorded_on_rescoring(classroom, monkeypatch):
    store = classroom.store
    learner = classroom.learner
    assignment = classroom.add_assignment(attempts=2)
    interview = store.get_interview(classroom.create_attempt(learner, assignment, 2.0))
    monkeypatch.setattr("scorers.scorer.get_weights_version", lambda: "upgraded")

    for _ in range(2):
        classroom.services.results.save_result(interview, interview.result)
    grade = classroom.get_grade(assignment)
    assert (grade.scoring_version, grade.flags) == ("upgraded", ["model_changed"])
    (change,) = store.review.list_changes(interview.id)
    assert (change.old, change.new) == (interview.scoring_version, "upgraded")
    assert store.get_interview(classroom.start_interview(assignment)).scoring_version == "upgraded"
