"""The JSON API."""

import pytest

from agent.library import score_file
from asr_adapters.audio import codec
from tests.support.factories.school_factories import CUT_SCORES
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import (
    SENTENCE,
    synthesize_speech,
    write_wav,
)


@pytest.mark.parametrize(
    "create_speech",
    [encode_fake_speech, pytest.param(synthesize_speech, marks=pytest.mark.real_models)],
)
def test_score_route_matches_score_file(
    classroom, default_scorer, create_speech, tmp_path, monkeypatch
):
    teacher_client = classroom.teacher_client
    wav = codec.encode_audio(create_speech(SENTENCE), "WAV")
    response_json = teacher_client.post(
        "/api/score", files={"file": wav}, data={"text": SENTENCE}
    ).json()
    monkeypatch.setattr("agent.library._load_scorer", lambda *settings: default_scorer)
    assert response_json["status"] == "scored"
    assert (
        response_json["scores"]
        == score_file(write_wav(tmp_path / "a.wav", create_speech(SENTENCE)), text=SENTENCE).scores
    )
    assert (
        "not audio" in teacher_client.post("/api/score", files={"file": b"words"}).json()["detail"]
    )


@pytest.mark.parametrize("classroom", ["AB"], indirect=True)
def test_api_creates_assignment_and_lists_results(classroom):
    teacher_client = classroom.teacher_client
    url = f"/api/classes/{classroom.class_id}/assignments"
    terms = {"title": "T", "flow": "cards", "cuts": CUT_SCORES}
    assert "no flow" in teacher_client.post(url, json=terms | {"flow": "x"}).json()["detail"]
    assignment_json = teacher_client.post(
        url, json=terms | {"closes_at": "2099-01-01T12:00:00+02:00"}
    ).json()
    assert assignment_json["terms"]["closes_at"] == "2099-01-01T10:00:00Z"
    classroom.create_attempt(
        classroom.learners[0], classroom.store.assignments.get(assignment_json["id"]), 3.5
    )
    results = teacher_client.get(f"/api/assignments/{assignment_json['id']}/results").json()
    assert [(row["status"], row["placement"]) for row in results[:2]] == [
        ("complete", "Upper"),
        ("not taken", ""),
    ]


def test_api_docs_list_only_api_routes(classroom):
    teacher_client = classroom.teacher_client
    assert "/api/score" in teacher_client.get("/api/docs").text
    assert all(
        path.startswith("/api/") for path in teacher_client.get("/api/openapi.json").json()["paths"]
    )
