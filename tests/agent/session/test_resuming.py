"""Disconnections and storage failures in an interview. No turn may be lost, duplicated or changed."""

import errno
import sqlite3
import time
from datetime import datetime

import numpy as np
from sqlalchemy import event

from agent.session import session_reaper
from asr_adapters.audio import codec
from tests.support.factories.flow_factories import create_planned_flow
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import (
    ANSWER,
    SENTENCE,
    add_room_noise,
    generate_silence,
    generate_white_noise,
)
from tests.support.websocket_client import (
    WebsocketLearner,
    connect_learner,
    load_recorded_audio,
    run_reaper_once,
    send_stream,
    serve_only,
    split_into_frames,
)


def test_disconnection_during_answer_preserves_every_sample(open_connection, store):
    samples = encode_fake_speech(ANSWER)
    with open_connection() as first:
        send_stream(first, samples, last=130)
        acknowledged_count = first.wait_for("ack", frames=80)["frames"]
    with open_connection(greeted=False, resume=first.id, heard=1, is_reconnecting=True) as resumed:
        # More than was acknowledged had arrived, so some frames come twice.
        send_stream(resumed, samples, first=acknowledged_count)
        resumed.send("done", turn=1)
        assert first.greeting[-1] not in resumed.receive_utterances()
        assert resumed.turn == 2
        (turn,) = resumed.stop().turns
    assert np.array_equal(
        codec.encode_pcm16(load_recorded_audio(store, resumed.id)), codec.encode_pcm16(samples)
    )
    assert "bed early" in turn.result.transcript


def test_reload_repeats_question_and_resent_answer_counts_once(open_connection):
    with open_connection() as first:
        send_stream(first, encode_fake_speech(SENTENCE))
        first.send("done", turn=1)
        utterances = first.receive_utterances()
    with open_connection("reloaded", resume=first.id) as resumed:
        assert (resumed.id, resumed.turn, resumed.greeting) == (first.id, 2, utterances)
        send_stream(resumed, encode_fake_speech(SENTENCE))
        resumed.send("done", turn=1)
        assert len(resumed.stop().turns) == 1


def test_gap_after_reload_is_not_scored_as_pause(open_connection):
    with open_connection() as first:
        send_stream(
            first, encode_fake_speech("Last weekend I went to the beach"), ends_on_silence=True
        )
        first.wait_for("ack", turn=1)
    with open_connection("reloaded", resume=first.id) as resumed:
        assert "go on with your answer" in resumed.greeting[0]
        assert resumed.greeting[-1] == first.greeting[-1]
        send_stream(
            resumed,
            np.concatenate(
                [generate_white_noise(6, 0.0005), encode_fake_speech("and we played football.")]
            ),
            "b",
        )
        resumed.send("done", turn=1)
        resumed.receive_utterances()
        (turn,) = resumed.stop().turns
    assert "beach" in turn.result.transcript
    assert "football" in turn.result.transcript
    assert max((pause.length_s for pause in turn.result.pauses), default=0) < 0.9


def test_turn_reopened_before_disconnection_replays_as_one_turn(open_connection):
    with open_connection() as probe:
        send_stream(
            probe,
            add_room_noise(encode_fake_speech(SENTENCE), generate_silence(8)),
            ends_on_silence=True,
        )
        probe.receive_utterances()
        probe.stop()
    silence_sample_count = len(load_recorded_audio(probe._store, probe.id)) - len(
        encode_fake_speech(SENTENCE)
    )
    samples = add_room_noise(
        encode_fake_speech(SENTENCE),
        generate_silence(silence_sample_count / 16_000 + 0.2),
        encode_fake_speech("We swam in the sea all day."),
    )
    with open_connection() as first:
        send_stream(first, samples, ends_on_silence=True)
        first.wait_for("reopened")
    with open_connection(greeted=False, resume=first.id, heard=1) as resumed:
        send_stream(resumed, samples, ends_on_silence=True)
        resumed.send("done", turn=1)
        resumed.receive_utterances()
        (turn,) = resumed.stop().turns
    assert "all day" in turn.result.transcript
    assert "reopened" not in {message["type"] for message in resumed.received_messages}


def test_second_tab_takes_over_and_first_cannot_reconnect(open_connection, client):
    with client.websocket_connect("ws://localhost/interview") as socket:
        first = WebsocketLearner(socket, None, client_id="one")
        with open_connection("two", resume=first.id) as second:
            assert "another tab" in first.wait_for("failure")["message"]
            assert (second.id, second.greeting) == (first.id, first.greeting)
            assert "Go on: Placement" in client.get("/").text
    with client.websocket_connect("ws://localhost/interview") as socket:
        start = {"client_id": "one", "resume": first.id, "is_reconnecting": True}
        socket.send_json({"type": "start", "version": 1, **start})
        assert "another tab" in socket.receive_json()["message"]


def test_other_learner_cannot_resume_interview(open_connection, client):
    with open_connection() as first:
        pass
    client.cookies.clear()
    with client.websocket_connect("ws://localhost/interview") as socket:
        socket.send_json({"type": "start", "version": 1, "resume": first.id})
        assert "no such interview" in socket.receive_json()["message"]


def test_review_and_finished_interview_can_be_resumed(open_connection, services):
    serve_only(services, create_planned_flow("about-you", mode="practice"))
    with open_connection() as first:
        first.answer_turn(encode_fake_speech(SENTENCE))
    with open_connection(resume=first.id) as resumed:
        resumed.send("next", turn=resumed.get_last_message("review")["turn"], retry=True)
        assert resumed.receive_utterances()[0] == "Okay, try again."
        feedback = resumed.stop().feedback
    with open_connection(resume=first.id) as late:
        assert len(late.wait_for("feedback")["points"]) == len(feedback)


def test_stall_timeout_counts_pings_and_not_wall_time(open_connection, monkeypatch):
    monkeypatch.setattr("agent.session.audio.audio_stream._STALL_TIMEOUT_S", 0.1)
    with open_connection() as learner:
        send_stream(learner, encode_fake_speech(SENTENCE), last=20)
        time.sleep(0.5)
        for frame in split_into_frames(encode_fake_speech(SENTENCE))[20:]:
            learner.socket.send_bytes(frame)
        for _ in range(2):
            learner.send("ping")
        learner.receive_utterances()
        interview = learner.stop()
    assert "brother" in interview.turns[0].result.transcript
    assert "stopped coming" in interview.faults[0]


def test_expired_session_is_finalized_with_its_last_answer(
    open_connection, client, services, store
):
    with open_connection() as learner:
        send_stream(learner, encode_fake_speech(SENTENCE))
        learner.wait_for("ack", frames=40)
    run_reaper_once(client, services)
    assert store.get_interview(learner.id).result is None
    run_reaper_once(client, services, expired_before=datetime.max)
    interview = store.get_interview(learner.id)
    assert "brother" in interview.turns[0].result.transcript
    assert interview.feedback
    assert not interview.is_complete


def raise_disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_full_disk_is_reported_and_answer_is_scored_after_recovery(
    open_connection, client, services, store, monkeypatch
):
    with monkeypatch.context() as patch, open_connection() as learner:
        patch.setattr(store.files, "write", raise_disk_full)
        utterances = learner.answer_turn(encode_fake_speech(SENTENCE))
        failure = learner.wait_for("failure")
    assert failure["fault"] == "server"
    assert "disk is full. It is not your mistake" in failure["message"]
    monkeypatch.setattr(session_reaper, "LEASE_TIMEOUT_S", 0)
    run_reaper_once(client, services)
    assert "beach" in store.get_interview(learner.id).turns[0].result.transcript
    with open_connection() as resumed:
        assert resumed.greeting == utterances


def test_audio_rejected_by_full_database_is_not_acknowledged(open_connection, store, tmp_path):
    def limit_page_count(connection, *_):
        connection.execute(f"PRAGMA max_page_count={page_count}")

    with open_connection() as learner:
        (page_count,) = (
            sqlite3.connect(tmp_path / "viva.sqlite3").execute("PRAGMA page_count").fetchone()
        )
        event.listen(store.engine, "checkout", limit_page_count)
        send_stream(learner, encode_fake_speech(SENTENCE), last=45)
        assert "disk is full" in learner.wait_for("failure")["message"]
    assert not any(message.get("frames") for message in learner.received_messages)
    page_count = 1 << 30
    with open_connection(greeted=False, resume=learner.id, heard=1) as resumed:
        send_stream(resumed, encode_fake_speech(SENTENCE))
        resumed.send("done", turn=1)
        resumed.receive_utterances()
        assert resumed.stop().turns[0].result.transcript.split()[1] == "weekend"


def test_new_sessions_queue_at_capacity_and_resumed_ones_bypass_it(
    open_connection, client, services
):
    services.capacity_queue.capacity = 1
    with open_connection() as disconnected:
        pass
    with (
        connect_learner(client) as active,
        client.websocket_connect("ws://localhost/interview") as last,
    ):
        last.send_json({"type": "start", "version": 1})
        assert last.receive_json() == {"type": "queued", "position": 1}
        assert 'viva_learners{state="queued"} 1.0' in client.get("/metrics").text
        with connect_learner(client, client_id="tab", resume=disconnected.id) as resumed:
            resumed.stop()
        assert len(services.capacity_queue.queue) == 1
        with client.websocket_connect("ws://localhost/interview") as leaving:
            for message in ({"type": "start", "version": 1}, {"type": "stop"}):
                leaving.send_json(message)
            assert leaving.receive_json()["position"] == 2
            assert "left the queue" in leaving.receive_json()["message"]
        active.stop()
        assert last.receive_json()["type"] == "started"
