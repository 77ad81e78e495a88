"""Data that released versions stored must load without loss."""

import json

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from agent.schemas.fact_records import Fact
from agent.schemas.school_records import AttemptRank
from agent.storage.store import Store
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import LearnerResponse
from dialogue_flows.language_pack import load_pack
from scorers.dimensions.calibration_model import CalibrationModel
from tests.support.factories.school_factories import PASSWORD, SchoolFactory
from tests.support.stored_data import (
    FIRST_FORMAT_DIRECTORY,
    SECOND_FORMAT_DIRECTORY,
    install_database,
    read_sqlite_rows,
)
from tests.support.websocket_client import connect_learner, run_reaper_once


@pytest.fixture
def second_format(tmp_path):
    """The raw rows of revision 0002."""
    return install_database(SECOND_FORMAT_DIRECTORY, tmp_path)


def project_keys(value, template):
    """Return `value` without the dictionary keys that `template` lacks, recursively."""
    if isinstance(template, dict):
        return {key: project_keys(value[key], template[key]) for key in template}
    if isinstance(template, list):
        return [project_keys(*pair) for pair in zip(value, template, strict=True)]
    return value


def assert_rows_preserved(expected_rows, data_directory):
    assert project_keys(read_sqlite_rows(data_directory), expected_rows) == expected_rows


def assert_json_preserved(value, stored_json):
    """Catches a renamed field, which would silently load as its default."""
    expected = json.loads(stored_json)
    assert project_keys(to_jsonable_python(value), expected) == expected


def test_revision_0001_database_loads_without_loss(first_format, client, services, store, tmp_path):
    assert first_format.pop("alembic_version") == [{"version_num": "0001"}]
    store = store
    finished, interrupted = first_format["interviews"]
    interrupted["faults"] = '["The server stopped during the interview."]'
    assert_rows_preserved(first_format, tmp_path)

    assert store.get_interview(finished["id"]).turns[0].reply.kind == "wrong_language"
    teacher = SchoolFactory(client.app).create_client(
        store.accounts.verify_password("teacher", PASSWORD)
    )
    assert "beach" in teacher.get(f"/reports/{finished['id']}").text
    assert "Heard in class" in teacher.get(f"/school/attempts/{finished['id']}").text

    run_reaper_once(client, services)
    assert "beach" in store.get_interview(interrupted["id"]).turns[0].result.transcript
    assert store.get_interview(interrupted["id"]).feedback

    client.cookies["viva_code"] = store.learners.get(finished["learner_id"]).code
    with connect_learner(client, assignment=finished["assignment_id"]) as learner:
        assert learner.greeting[-1] == "What did you do last weekend?"
        learner.stop()
    assert (
        services.assignments.load_flow_snapshot(first_format["pinned"][0]["digest"]).lines[
            "wrong_language"
        ]
        == "English, please."
    )


def test_format_1_flow_loads_without_loss():
    flow = load_flow(str(FIRST_FORMAT_DIRECTORY / "flow.yaml"), load_pack("en"))
    assert [prompt.id for prompt in flow.prompts] == ["weekend", "town"]
    assert (flow.lines["wrong_language"], flow.limits.max_minutes) == ("English, please.", 5)


def test_revision_0002_rows_are_preserved(second_format, tmp_path):
    assert second_format.pop("alembic_version") == [{"version_num": "0002"}]
    assert all(second_format.values())
    Store(tmp_path)
    assert_rows_preserved(second_format, tmp_path)


def test_revision_0002_interviews_load_every_field(second_format, tmp_path):
    store = Store(tmp_path)
    finished_row = second_format["interviews"][0]
    interview = store.get_interview(finished_row["id"])
    for column in ("setup", "result", "findings", "feedback", "overrides"):
        assert_json_preserved(getattr(interview, column), finished_row[column])
    for turn, turn_row in zip(interview.turns, second_format["turns"], strict=True):
        for column in ("ask", "reply", "acted_on", "result"):
            assert_json_preserved(getattr(turn, column), turn_row[column])

    (session_row,) = second_format["sittings"]
    lease = store.sessions.acquire_lease(session_row["interview_id"], "tab")
    for column in ("ask", "decided"):
        assert_json_preserved(getattr(lease.session_at_acquire, column), session_row[column])
    assert [(chunk.frames, chunk.ending) for chunk in lease.list_chunks()] == [(50, "done")]


def test_revision_0002_school_and_practice_data_load(second_format, tmp_path):
    store = Store(tmp_path)
    (assignment_row,) = second_format["assignments"]
    assignment = store.assignments.get(assignment_row["id"])
    assert_json_preserved(assignment.terms, assignment_row["terms"])
    flow_json = store.assignments.load_snapshot(assignment.flow_digest)
    assert_json_preserved(TypeAdapter(Flow).validate_json(flow_json), flow_json)

    teacher = store.accounts.verify_password("teacher", PASSWORD)
    assert store.classes.get_owner_id(assignment.class_id) == teacher.id
    ann, bo = store.learners.list_for_class(assignment.class_id)
    assert store.learners.find_for_sign_in(ann.code) == ann
    assert store.assignments.get_allowance(assignment.id, bo.id).extra_time_percent == 25
    (attempt,) = store.attempts.list_attempts(assignment, ann.id)
    assert (attempt.level.value, attempt.rank) == (3.5, AttemptRank.COMPLETE)
    assert [rating.values for rating in store.review.list_blind_ratings(assignment.id)] == [
        {"level": 3.0}
    ]

    assert [drill.text for drill in store.practice.list_drills(ann.id)] == ["he goes"]
    (record,) = store.readings.list_for_learner(ann.id)
    (reading,) = record.attempts
    assert_json_preserved(reading.words, second_format["readings"][0]["words"])


def test_revision_0002_data_accepts_facts_and_safety_flags(second_format, tmp_path):
    store = Store(tmp_path)
    interview = store.get_interview(second_format["interviews"][0]["id"])
    assert store.safety_flags.list_for_interview(interview.id) == []
    reply = LearnerResponse(kind="answer", sentiment="danger")
    store.update_turn(interview.id, interview.turns[0].model_copy(update={"reply": reply}))
    store.facts.add_facts(
        interview.learner_id, [Fact("key", "Text.", "Why?")], interview.started_at
    )
    assert [flag.turn_number for flag in store.safety_flags.list_for_interview(interview.id)] == [1]
    assert [fact.text for fact in store.facts.list_facts(interview.learner_id)] == ["Text."]


def test_released_assignment_admits_learners_after_weights_change(
    first_format, client, store, monkeypatch
):
    monkeypatch.setattr("scorers.scorer.get_weights_version", lambda: "upgraded")
    finished_row = first_format["interviews"][0]
    client.cookies["viva_code"] = store.learners.get(finished_row["learner_id"]).code
    run_reaper_once(client, client.app.state.services)
    with connect_learner(client, assignment=finished_row["assignment_id"]) as learner:
        assert learner.stop().scoring_version.startswith("upgraded")
    finished = store.get_interview(finished_row["id"])
    assert finished.scoring_version == finished_row["scoring_version"]
    assert_json_preserved(finished.result, finished_row["result"])


def test_calibration_version_equals_released_digest(second_format, tmp_path):
    digest = second_format["assignments"][0]["school_digest"]
    model_json = Store(tmp_path).assignments.load_snapshot(digest)
    assert CalibrationModel.model_validate_json(model_json).version == "6415f9521ab6"
