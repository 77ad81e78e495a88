"""Speech is stored and scored exactly once across outages, forced stops and help buttons."""

import asyncio
from datetime import datetime

import numpy as np
import pytest

from agent.protocol.backlog import BacklogDetector
from agent.session.connection_handler import ConnectionHandler
from asr_adapters.audio import codec
from tests.support.factories.flow_factories import create_planned_flow, load_shipped_flow
from tests.support.factories.school_factories import SchoolFactory
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import (
    SENTENCE,
    generate_silence,
    generate_white_noise,
)
from tests.support.websocket_client import (
    FRAME_SAMPLE_COUNT,
    connect_learner,
    load_recorded_audio,
    run_reaper_once,
    send_stream,
    serve_only,
    split_into_frames,
)

LATER_SENTENCE = "We swam in the sea all day."


def generate_paused_answer():
    samples = np.concatenate(
        [encode_fake_speech(SENTENCE), generate_silence(8), encode_fake_speech(LATER_SENTENCE)]
    )
    return samples + generate_white_noise(len(samples) / codec.SAMPLE_RATE, 0.0005)


def test_pause_in_backlog_does_not_end_turn_even_when_replayed_from_storage(open_connection, store):
    samples = generate_paused_answer()
    with open_connection() as first:
        send_stream(first, samples, last=40, ends_on_silence=True)
    # The second connection drops after the pause, so the third replays it from stored chunks.
    frame_count = len(split_into_frames(samples)) - 20
    with open_connection(greeted=False, resume=first.id, heard=1) as second:
        send_stream(second, samples, first=40, last=frame_count, ends_on_silence=True)
    assert store.get_interview(first.id).turns == []
    with open_connection(greeted=False, resume=first.id, heard=1) as third:
        send_stream(third, samples, first=frame_count, ends_on_silence=True)
        third.send("ping")
        # Live audio is endpointed again.
        third.stream_audio(generate_white_noise(8, 0.0005))
        third.wait_for("turn_ended", may_reopen=True)
        (turn,) = third.stop().turns
    stored_pcm = codec.encode_pcm16(load_recorded_audio(store, first.id))
    assert np.array_equal(stored_pcm[: len(samples)], codec.encode_pcm16(samples))
    assert "all day" in turn.result.transcript


def test_backlog_reopens_turn_whose_end_never_reached_client(open_connection, store, monkeypatch):
    samples = generate_paused_answer()
    # A fixed silence timeout, so that the connection drops inside the barge-in grace period.
    monkeypatch.setattr("agent.session.turn_input.compute_silence_timeout_s", lambda *_: 2)
    frame_count = (
        len(encode_fake_speech(SENTENCE)) + 2 * codec.SAMPLE_RATE
    ) // FRAME_SAMPLE_COUNT + 4
    with open_connection() as first:
        send_stream(first, samples, last=frame_count, ends_on_silence=True)
        first.wait_for("turn_ended", may_reopen=True)
    assert store.sessions.find(interview_id=first.id)[0].turn == 1
    with open_connection(greeted=False, resume=first.id, heard=1) as second:
        send_stream(second, samples, first=frame_count, ends_on_silence=True)
        second.send("done", turn=1)
        (turn,) = second.stop().turns
    assert "all day" in turn.result.transcript


@pytest.fixture
def assignment(client, open_connection):
    school = SchoolFactory(client.app)
    teacher = school.create_staff("teacher")
    class_id, (learner,) = school.create_class(teacher, "A")
    client.cookies.clear()
    client.cookies.update(school.create_client(learner=learner).cookies)
    return school.create_assignment(teacher, class_id)


def stop_assignment(client, services, assignment):
    client.app.state.store.sessions.stop_sessions(assignment.id)
    client.portal.call(services.session_registry.renew_leases)


@pytest.mark.parametrize("is_socket_open", [False, True], ids=["closed", "unresponsive"])
def test_teacher_stop_waits_for_buffered_audio(
    open_connection, client, services, store, assignment, is_socket_open
):
    with open_connection(assignment=assignment.id) as first:
        first.send("ping")
        send_stream(first, encode_fake_speech(SENTENCE), last=10)
        first.send("ping")
        first.wait_for("pong")
        first.wait_for("pong")
        if is_socket_open:
            stop_assignment(client, services, assignment)
    stop_assignment(client, services, assignment)
    run_reaper_once(client, services)
    with open_connection(greeted=False, resume=first.id, heard=1) as second:
        send_stream(second, encode_fake_speech(SENTENCE), first=10)
        second.send("ping")
        second.send("ping")
        second.wait_for("feedback")
    (turn,) = store.get_interview(first.id).turns
    assert "brother" in turn.result.transcript


def test_stopped_session_is_reported_once_resume_window_expires(
    open_connection, client, services, store, assignment
):
    with open_connection(assignment=assignment.id) as learner:
        pass
    stop_assignment(client, services, assignment)
    run_reaper_once(client, services, expired_before=datetime.max)
    assert store.get_interview(learner.id).feedback is not None


def test_teacher_stop_before_speech_stores_no_turn(
    open_connection, client, services, store, assignment
):
    with open_connection(assignment=assignment.id) as learner:
        send_stream(learner, generate_silence(2.5))
    stop_assignment(client, services, assignment)
    run_reaper_once(client, services, expired_before=datetime.max)
    interview = store.get_interview(learner.id)
    assert interview.feedback is not None
    assert interview.turns == []


def test_stopped_session_accepts_no_new_turn(open_connection, client, services, store, assignment):
    with open_connection(assignment=assignment.id) as first:
        pass
    stop_assignment(client, services, assignment)
    # An impossible `heard` would otherwise make every turn part of the backlog.
    with open_connection(greeted=False, resume=first.id, heard=99) as second:
        second.wait_for("feedback")
    assert store.get_interview(first.id).turns == []


def test_speech_before_help_button_is_scored_and_question_is_repeated(client):
    with connect_learner(client, create_planned_flow("free-weekend", "food-dinner")) as learner:
        learner.send_answer(encode_fake_speech(SENTENCE), done=False)
        learner.send("help", turn=1, want="repeat")
        assert learner.receive_utterances() == ["Of course.", learner.greeting[-1]]
        learner.send_answer(generate_silence(0.5), done=False)
        learner.send("help", turn=2, want="repeat")
        learner.receive_utterances()
        interview = learner.stop()
    spoken_turn, silent_turn = interview.turns
    assert (spoken_turn.result.status, spoken_turn.reply.kind) == ("scored", "repeat")
    assert spoken_turn.reply.words >= 8
    assert silent_turn.result.reason == "request"
    assert interview.result.status == "scored"


def test_resumed_question_has_its_preparation_time(open_connection, services):
    prompt = next(prompt for prompt in load_shipped_flow("practice").prompts if prompt.prepare_s)
    serve_only(services, create_planned_flow(prompt.id))
    with open_connection() as first:
        send_stream(first, generate_silence(0.5))
    with open_connection("reloaded", resume=first.id) as second:
        assert second.get_last_message("card")["prepare_s"] == prompt.prepare_s


def test_audio_filter_note_is_recorded_once(open_connection, store):
    with open_connection(may_filter_audio=True) as first:
        pass
    with open_connection(resume=first.id, may_filter_audio=True):
        (note,) = store.get_interview(first.id).faults
    assert "noise suppression" in note


@pytest.mark.parametrize("stored_frame_count", [0, 30])
def test_audio_delivered_after_finalization_is_stored_once_and_scored(
    open_connection, client, services, store, assignment, stored_frame_count
):
    samples = encode_fake_speech(SENTENCE)
    with open_connection(assignment=assignment.id) as first:
        if stored_frame_count:
            send_stream(first, samples, last=stored_frame_count)
    run_reaper_once(client, services, expired_before=datetime.max)
    assert store.get_interview(first.id).feedback is not None
    # The second delivery is a client that missed the acknowledgement.
    for _ in range(2):
        with open_connection(greeted=False, resume=first.id, heard=1) as late:
            send_stream(late, samples)
            late.send("stop")
            late.wait_for("feedback")
            assert late.get_last_message("ack")["frames"] == len(split_into_frames(samples))
    interview = store.get_interview(first.id)
    stored_pcm = codec.encode_pcm16(load_recorded_audio(store, first.id))
    assert np.array_equal(stored_pcm, codec.encode_pcm16(samples))
    assert "brother" in interview.result.transcript
    assert sum("answer 1 arrived after" in fault for fault in interview.faults) == 1
    assert client.get(first.report_url).status_code == 200


def test_interview_that_its_learner_stopped_accepts_no_late_audio(open_connection, store):
    with open_connection() as first:
        first.stop()
    with open_connection(greeted=False, resume=first.id, heard=1) as late:
        send_stream(late, encode_fake_speech(SENTENCE))
        late.wait_for("feedback")
    assert store.get_interview(first.id).turns == []


def test_pause_on_slow_uplink_does_not_end_turn(open_connection, monkeypatch):
    record_message = BacklogDetector.record_message
    clock_s = 0

    def record_at_half_speed(detector, message, _arrival_s):
        nonlocal clock_s
        clock_s += len(message) / codec.SAMPLE_RATE if isinstance(message, bytes) else 0
        record_message(detector, message, clock_s)

    monkeypatch.setattr(BacklogDetector, "record_message", record_at_half_speed)
    with open_connection() as learner:
        learner.send("answer", turn=1, take="a", sample_rate=codec.SAMPLE_RATE)
        for index, frame in enumerate(split_into_frames(generate_paused_answer())):
            if index % 40 == 0:
                learner.send("ping")
            learner.socket.send_bytes(frame)
        learner.send("done", turn=1)
        (turn,) = learner.stop().turns
    assert "all day" in turn.result.transcript


def test_teacher_note_counts_only_answers(client):
    with connect_learner(client, create_planned_flow("free-weekend", "food-dinner")) as learner:
        learner.send_answer(generate_silence(0.5), done=False)
        learner.send("help", turn=1, want="repeat")
        learner.receive_utterances()
        assert learner.stop().faults == ["It was ended early after 0 answers."]


def test_cancellation_at_shutdown_does_not_propagate_to_asgi_server(client, monkeypatch):
    async def raise_cancellation(*_, **__):
        raise asyncio.CancelledError

    monkeypatch.setattr(ConnectionHandler, "handle_connection", raise_cancellation)
    with client.websocket_connect("ws://localhost/interview") as socket:
        assert socket.receive()["type"] == "websocket.close"
