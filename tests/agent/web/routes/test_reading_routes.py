"""The reading tutor and drills, through their routes and websocket."""

import re

import pytest

from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import (
    generate_silence,
    synthesize_speech,
)
from tests.support.tutor_client import TutorClient

STORY = "The small green frog jumped across my kitchen table. It was raining."


@pytest.mark.parametrize(
    ("create_speech", "substituted_word"),
    [
        # The fake backend aligns letters, so a substitution must partly match "kitchen".
        (encode_fake_speech, "kite"),
        pytest.param(synthesize_speech, "bedroom", marks=pytest.mark.real_models),
    ],
)
def test_tutor_hints_after_silence_and_reports_miscues(client, create_speech, substituted_word):
    text_id = client.post("/read", data={"title": "<i>Frog", "text": STORY}).url.path.split("/")[-1]
    assert "&lt;i&gt;Frog" in client.get("/read").text
    with client.websocket_connect(f"ws://localhost/reading?text={text_id}") as socket:
        tutor_client = TutorClient(socket)
        tutor_client.start_sentence(0, create_speech("The small green frog"), generate_silence(5))
        assert tutor_client.receive_hint() == ("The small green frog", [4])
        tutor_client.send_audio(generate_silence(4))
        assert tutor_client.receive_hint() == ("jumped", [4])
        tutor_client.send_audio(
            create_speech("jumped across my kitchen table."), generate_silence(2)
        )
        scored_message = socket.receive_json()
        assert (scored_message["then"], scored_message["told"]) == ("go_on", [4])
        assert scored_message["measures"]["accuracy"] == pytest.approx(8 / 9)

        tutor_client.start_sentence(
            0,
            create_speech(f"The small frog jumped across my {substituted_word} table."),
            generate_silence(2),
        )
        result = socket.receive_json()["result"]
        miscues = {word["text"]: word["miscue"] for word in result["words"] if word["miscue"]}
        assert miscues == {"green": "omission", "kitchen": "substitution"}

        tutor_client.start_sentence(
            1, create_speech("Ha ha ha, my brother likes football."), generate_silence(0.5)
        )
        socket.send_json({"type": "done", "turn": 1})
        assert tutor_client.receive_hint()[0] == "It was raining."
        assert socket.receive_json()["then"] != "go_on"
        socket.send_json({"type": "hear", "sentence": 1, "word": 9})
        assert socket.receive_json()["type"] == "failure"
    first_attempt = client.app.state.store.readings.get(scored_message["record_id"]).attempts[0]
    assert first_attempt.words[4].was_helped and first_attempt.words[4].latency_s > 7


def test_scoring_failure_ends_attempt_without_hint(client, engine, monkeypatch):
    monkeypatch.setattr(engine.scorer.backend, "analyze", lambda *_: 1 / 0)
    text_id = client.post("/read", data={"text": STORY}).url.path.split("/")[-1]
    with client.websocket_connect(f"ws://localhost/reading?text={text_id}") as socket:
        TutorClient(socket).start_sentence(0, encode_fake_speech("The small"), generate_silence(5))
        message = socket.receive_json()
    assert (message["type"], message["result"]["reason"]) == ("marked", "server_fault")


def test_overlong_text_is_rejected(client):
    assert "at most 20,000" in client.post("/read", data={"text": "word " * 5000}).text


def test_drill_needs_a_word_and_opens_only_for_its_owner(client):
    assert client.post("/drills", data={"kind": "word", "text": "?"}).status_code == 422
    drill_url = client.post("/drills", data={"kind": "word", "text": "weather"}).url
    assert client.get(drill_url).status_code == 200
    learner_id = re.search(r'value="(\w+)">Delete it', client.post("/profile/leave").text)[1]
    client.post("/profile/leave", data={"erased_learner_id": learner_id})
    assert client.get(drill_url).status_code == 404
