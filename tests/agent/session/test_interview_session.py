"""The server's side of an interview, over the websocket."""

import threading
from dataclasses import replace

import pytest
from fastapi import WebSocketDisconnect
from scipy.signal import resample_poly

from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.schemas.interview_records import StoredTurn
from agent.school.turn_contexts import build_turn_context
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import Setup, Turn
from scorers.schemas.results import Result
from tests.support.factories.flow_factories import create_planned_flow, load_shipped_flow
from tests.support.fakes import FakeSynthesizer, encode_fake_speech
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import (
    ANSWER,
    SENTENCE,
    STRONG_ANSWERS,
    WEAK_ANSWERS,
    add_room_noise,
    generate_silence,
    generate_white_noise,
    synthesize_speech,
)
from tests.support.websocket_client import connect_learner, load_recorded_audio

FLOW = load_shipped_flow("placement")
FIRST_ACTION = next_action(FLOW, Setup(seed=0), [])


@pytest.mark.real_models
@pytest.mark.usefixtures("uncached_inference")
def test_live_answer_scores_same_as_its_recording(client, store, scorer):
    with connect_learner(client) as learner:
        learner.answer_turn(resample_poly(synthesize_speech(SENTENCE), 3, 1), rate=48_000)
        (turn,) = learner.stop().turns
    stored = load_recorded_audio(store, learner.id)
    assert len(stored) == len(synthesize_speech(SENTENCE))
    assert turn.result == score_audio(scorer, stored, build_turn_context(FIRST_ACTION, []))


def test_reply_to_long_answer_does_not_wait_for_last_segment(client, engine, monkeypatch):
    has_replied = threading.Event()
    analyze = engine.scorer.backend.analyze
    samples = encode_fake_speech(ANSWER)

    def block_last_segment(output, transcript):
        assert output.segment.end_s < len(samples) / 16_000 - 1.5 or has_replied.wait(60)
        return analyze(output, transcript)

    with connect_learner(client) as learner:
        monkeypatch.setattr(engine.scorer.backend, "analyze", block_last_segment)
        # Uncached speech would be queued behind the blocked segment.
        monkeypatch.setattr(engine.speech_cache, "_read_entry", FakeSynthesizer().synthesize)
        learner.answer_turn(samples)
        has_replied.set()
        (turn,) = learner.stop().turns
    assert "bed early" in turn.result.transcript
    assert turn.acted_on.words < turn.reply.words


@pytest.mark.real_models
def test_prompt_level_follows_proficiency_and_history_replays(client):
    flow = replace(FLOW, prompts=tuple(FLOW.open_prompts))

    def get_final_prompt_level(answers):
        with connect_learner(client, flow) as learner:
            for text in answers[:2]:
                learner.answer_turn(synthesize_speech(text))
            learner.answer_turn(generate_silence(1))
            learner.answer_turn(generate_silence(1))
            learner.answer_turn(generate_silence(1))
            stored = learner.stop()
        for index, turn in enumerate(stored.turns[:-1]):
            history = [*stored.history[:index], Turn(ask=turn.ask, reply=turn.acted_on)]
            assert next_action(flow, stored.setup, history) == stored.turns[index + 1].ask
        return stored.turns[-1].ask.prompt.level

    assert get_final_prompt_level(WEAK_ANSWERS) < 2.1
    assert get_final_prompt_level(STRONG_ANSWERS) > 3


@pytest.mark.real_models
@pytest.mark.parametrize(
    "samples",
    [generate_silence(2), generate_white_noise(2), generate_silence(0)],
    ids=["silence", "noise", "nothing"],
)
def test_audio_without_speech_is_not_scored(client, samples):
    with connect_learner(client) as learner:
        assert learner.answer_turn(samples) == [
            "Sorry, I couldn't hear you.",
            FIRST_ACTION.question,
        ]
        assert learner.stop().result.level is None
    assert "No speech was heard" in client.get(learner.report_url).text


def test_results_of_test_mode_are_sent_only_at_end(client):
    with connect_learner(client) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCE))
        learner.answer_turn(generate_silence(1))
        assert "turn_scored" not in {message["type"] for message in learner.received_messages}
        assert "beach" not in client.get(learner.report_url).text
        learner.stop()
    assert learner.get_last_message("turn_scored")["turn"] == 2
    assert "beach" in client.get(learner.report_url).text


def test_returning_learner_gets_different_first_prompt(client):
    client.get("/")
    questions = []
    for _ in range(2):
        with connect_learner(client) as learner:
            questions.append(learner.greeting[-1])
            learner.answer_turn(generate_silence(1))
            learner.stop()
    assert questions[0] != questions[1]


def test_stalled_microphone_ends_turn(client, monkeypatch):
    monkeypatch.setattr("agent.session.audio.audio_stream._STALL_TIMEOUT_S", 0.3)
    with connect_learner(client) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCE), done=False)
        (turn,) = learner.stop().turns
    assert turn.result.status == "scored"
    assert max((pause.length_s for pause in turn.result.pauses), default=0) < 1


def test_model_failure_keeps_recording_and_reports_server_fault(client, store, engine, monkeypatch):
    monkeypatch.setattr(engine.scorer.backend, "analyze", lambda *_: 1 / 0)
    with connect_learner(client) as learner:
        assert "not your mistake" in learner.answer_turn(encode_fake_speech(SENTENCE))[0]
        assert learner.stop().turns[0].result.reason == "server_fault"
    assert store.load_recording(learner.id, 1)


def test_report_is_accessible_only_to_its_owner(client):
    client.get("/")
    with connect_learner(client) as learner:
        learner.answer_turn(generate_silence(1))
        learner.stop()
    assert "key" not in learner.report_url
    urls = learner.report_url, f"{learner.report_url}/turns/1.flac"
    assert [client.get(url).status_code for url in urls] == [200, 200]
    client.cookies.clear()
    for _ in ("with no cookie", "with another cookie"):
        assert {client.get(url + key).status_code for url in urls for key in ("", "?key=x")} == {
            404
        }
        client.get("/")


def test_cross_origin_and_foreign_host_requests_are_rejected(client):
    headers = {"origin": "https://elsewhere.example"}
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("ws://localhost/interview", headers=headers),
    ):
        pass
    assert client.post("/profile", data={"name": "A"}, headers=headers).status_code == 403
    assert client.get("/", headers={"host": "elsewhere.example"}).status_code == 400


@pytest.mark.parametrize(
    ("first_message", "expected_cause"),
    [
        ('{"type": "start", "version": 99}', "version 1"),
        ('{"type": "start", "version": 1, "flow": "x"}', "placement, cards"),
        ('{"type": "start", "version": 1, "flow": "practice", "topic": "x"}', "food"),
        ("not json", "Invalid JSON"),
        ('{"type": "dance"}', "dance"),
    ],
)
def test_invalid_start_message_gets_failure_with_cause(client, first_message, expected_cause):
    with client.websocket_connect("ws://localhost/interview") as socket:
        socket.send_text(first_message)
        failure = socket.receive_json()
    assert failure["fault"] == "client"
    assert expected_cause in failure["message"]


def test_pages_report_loading_until_services_are_set(client):
    assert client.get("/healthz").status_code == 200
    client.app.state.services = None
    assert client.get("/healthz").status_code == 503
    assert "getting ready" in client.get("/").text


def test_report_escapes_markup(client, store):
    markup = "<script>alert(1)</script>"
    owner = store.learners.create_learner()
    interview_id = store.create_interview(owner.id, FLOW, Setup(seed=0, topic=markup))
    ask = FIRST_ACTION.model_copy(update={"question": markup})
    store.update_turn(
        interview_id,
        StoredTurn(number=1, ask=ask, result=Result.from_rejection("too_short", markup)),
    )
    overall = Result.from_rejection("too_short")
    store.set_result(interview_id, overall, extract_findings(overall, Evidence({}, "en")))
    page = client.get(f"/reports/{interview_id}?key={owner.code}").text
    assert page.count("&lt;script&gt;") == 3
    assert markup not in page


@pytest.mark.parametrize(
    ("is_verified", "samples", "expected_kind"),
    [
        (True, add_room_noise(generate_silence(12)), "silence"),
        (False, add_room_noise(generate_silence(12)), "not_heard"),
        (True, generate_silence(12), "not_heard"),
    ],
    ids=["working", "unchecked", "muted"],
)
def test_silence_counts_only_with_verified_microphone(client, is_verified, samples, expected_kind):
    with connect_learner(
        client, create_planned_flow("food-dinner", "free-weekend"), microphone_checked=is_verified
    ) as learner:
        assert "I couldn't hear you" in learner.answer_turn(samples, done=False)[0]
        assert learner.stop().turns[0].reply.kind == expected_kind
