"""Listen and repeat over the real socket, with fake models."""

import io
import json
from html import unescape
from zipfile import ZipFile

import numpy as np
import pytest

from agent.cli.commands.calibrate_items import extract_item_responses
from agent.school import exports
from agent.school.review_flags import compute_shingles
from agent.school.turn_contexts import extract_answers
from agent.session.endpointer import Endpointer
from asr_adapters.audio.codec import SAMPLE_RATE
from dialogue_flows.authoring.flow_schema import Limits
from dialogue_flows.contracts import Level, load_english
from dialogue_flows.interview.turn_history import Outcome
from tests.support.factories.correction_factories import rescore_attempt
from tests.support.factories.flow_factories import (
    SENTENCES,
    create_sentence_flow,
    load_shipped_flow,
)
from tests.support.factories.school_factories import Classroom
from tests.support.fakes import FakeRecognizer, FakeSentimentClassifier, encode_fake_speech
from tests.support.synthetic_audio import (
    ANSWER,
    add_room_noise,
    generate_silence,
    generate_white_noise,
)
from tests.support.websocket_client import connect_learner, send_stream, serve_only

FLOW = create_sentence_flow(*SENTENCES)
LINES = FLOW.lines


def dump_received_text(learner):
    return json.dumps([message | {"wav": ""} for message in learner.received_messages])


def list_outcomes(interview):
    return [(prompt.id, outcome) for prompt, outcome in interview.outcomes]


def press_repeat(learner, samples):
    learner.send_answer(samples, done=False)
    learner.send("help", turn=learner.turn, want="repeat")
    return learner.receive_utterances()


@pytest.mark.parametrize("mode", ["test", "practice"])
def test_sentence_reaches_the_client_only_as_audio(client, mode):
    client.get("/")
    with connect_learner(client, create_sentence_flow(*SENTENCES, mode=mode)) as learner:
        assert learner.greeting[1:] == [LINES["sentence_intro"], ""]
        card = learner.get_last_message("card")
        assert (card["question"], card["offers_repeat"]) == (LINES["sentence_card"], mode != "test")
        assert not learner.get_last_message("say")["interruptible"]
        for _ in range(2):
            press_repeat(learner, encode_fake_speech("Well then"))
        page = client.get(learner.report_url).text
        assert not any(text in dump_received_text(learner) + page for text in SENTENCES)
        assert client.get(f"/reports/{learner.id}/turns/2/words/0.wav").status_code == 404
        assert all(not turn.result.words for turn in learner.stop().turns)


def test_report_attempt_page_and_export_mark_the_words_kept(client, store):
    classroom = Classroom(client, "Ana")
    serve_only(classroom.services, FLOW)
    assignment = classroom.add_assignment(flow=FLOW.name)
    client.cookies["viva_code"] = classroom.learner.code
    with connect_learner(client, assignment=assignment.id) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCES[0]))
        learner.answer_turn(encode_fake_speech("My uncle buy a boat."))
        interview = learner.stop()
    assert list_outcomes(interview) == [("s1", Outcome.MET), ("s2", Outcome.IN_PART)]
    assert (interview.result.scores["task"], interview.result.reasons["level"]) == (
        88,
        "repetition",
    )
    for url in (f"/reports/{learner.id}", f"/school/attempts/{learner.id}"):
        page = unescape(classroom.teacher_client.get(url).text)
        assert "4 of 6 words kept" in page and "My uncle buy a boat." in page
        assert 'aria-label="yellow (left out)"' in page and 'aria-label="bought (changed)"' in page
    with ZipFile(io.BytesIO(), "w") as archive:
        exports.add_attempt(archive, store, learner.id, classroom.learner)
        assert "75%: My uncle (bought) a [yellow] boat." in archive.read("transcript.txt").decode()


def test_teacher_gets_a_flag_with_evidence_if_repetition_is_far_below_the_level(client, store):
    classroom = Classroom(client, "Ana")
    serve_only(classroom.services, FLOW)
    assignment = classroom.add_assignment(flow=FLOW.name)
    client.cookies["viva_code"] = classroom.learner.code
    with connect_learner(client, assignment=assignment.id) as learner:
        for _ in range(2):
            learner.answer_turn(encode_fake_speech("The the"))
        result = learner.stop().result
    assert "repetition_gap" not in store.attempts.get_flags(learner.id)
    advanced_result = result.model_copy(update={"level": Level(value=4.5, se=0.3)})
    rescore_attempt(classroom, learner.id, advanced_result)
    assert "repetition_gap" in store.attempts.get_flags(learner.id)
    page = classroom.teacher_client.get(f"/school/attempts/{learner.id}").text
    assert "2 of 2 were not repeated in full" in page


def test_repeated_words_are_not_the_learners_own(client, engine):
    plan = [{"prompt": "home-city-country"}, {"prompt": "s1"}]
    sentence = "Every day he go to the old market with his two little brothers."
    flow = create_sentence_flow(sentence, banks=["viva"], plan=plan)
    with connect_learner(client, flow) as learner:
        learner.answer_turn(encode_fake_speech(ANSWER))
        learner.answer_turn(encode_fake_speech("Because trees are beautiful and quiet."))
        learner.answer_turn(encode_fake_speech(sentence.replace("old", "... ... old")))
        interview = learner.stop()
    open_interview = interview.model_copy(update={"turns": interview.turns[:2]})
    assert interview.turns[2].result.scores["task"] == 100
    assert (len(extract_answers(interview.turns)), interview.result.corrections) == (2, [])
    assert list(interview.measured_results) == [1, 2]
    english = load_english()
    assert compute_shingles(interview, english) == compute_shingles(open_interview, english)
    responses = extract_item_responses(interview, engine.scorer)
    assert [(item.prompt.id, item.outcome) for item in responses] == [("s1", Outcome.MET)]


@pytest.mark.parametrize(
    ("is_checked", "expected_outcomes"), [(True, [("s1", Outcome.NOT_MET)]), (False, [])]
)
def test_silence_fails_only_on_a_working_microphone(client, is_checked, expected_outcomes):
    with connect_learner(client, FLOW, microphone_checked=is_checked) as learner:
        learner.answer_turn(generate_white_noise(2, 0.0005))
        assert list_outcomes(learner.stop()) == expected_outcomes


def test_button_after_a_repetition_keeps_the_repetition(client):
    with connect_learner(client, FLOW) as learner:
        press_repeat(learner, encode_fake_speech("The bus is"))
        assert list_outcomes(learner.stop()) == [("s1", Outcome.IN_PART)]


def test_unrelated_answer_has_no_outcome_but_lowers_the_mean_of_sentences(client):
    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCES[0]))
        assert learner.answer_turn(encode_fake_speech(ANSWER))[0] == LINES["sentence_reminder"]
        interview = learner.stop()
    assert list_outcomes(interview) == [("s1", Outcome.MET)]
    assert interview.result.scores["task"] == 50


def test_practice_names_a_missing_word_and_a_retry_is_help(client):
    with connect_learner(client, create_sentence_flow(*SENTENCES, mode="practice")) as learner:
        (tip,) = learner.answer_turn(encode_fake_speech("The bus is"))
        learner.send("next", turn=1, retry=True)
        assert learner.receive_utterances()[-1] == ""
        learner.answer_turn(encode_fake_speech(SENTENCES[0]))
        interview = learner.stop()
    assert "“red”" in tip
    assert [turn.result.scores["task"] for turn in interview.turns] == [75, 100]
    assert list_outcomes(interview) == [("s1", Outcome.IN_PART)]


def test_disclosure_after_a_repetition_is_noticed(client, engine):
    engine.dialogue.sentiment = FakeSentimentClassifier()
    with connect_learner(client, FLOW) as learner:
        texts = learner.answer_turn(encode_fake_speech(f"{SENTENCES[0]} My father hits me."))
        assert texts[-1] == LINES["offer_to_go_on"]
        assert learner.stop().turns[0].is_disclosure


def test_reload_gives_a_fresh_sentence(open_connection, services, client):
    serve_only(services, FLOW)
    with open_connection() as first:
        pass
    with open_connection("reloaded", resume=first.id) as resumed:
        assert resumed.greeting == [LINES["interrupted"], LINES["sentence_intro"], ""]
        resumed.answer_turn(encode_fake_speech(SENTENCES[1]))
        interview = resumed.stop()
    assert list_outcomes(interview) == [("s2", Outcome.MET)]
    assert client.get(f"/reports/{first.id}/turns/1.wav").status_code == 200


@pytest.mark.parametrize(
    ("speech", "expected_outcomes"), [("The bus", []), (SENTENCES[0], [("s1", Outcome.MET)])]
)
def test_broken_stream_voids_only_an_unfinished_repetition(client, speech, expected_outcomes):
    with connect_learner(client, FLOW, client_id="tab") as learner:
        send_stream(learner, encode_fake_speech(speech))
        learner.send("hold", turn=1)
        learner.receive_utterances()
        assert learner.turn == 2
        assert list_outcomes(learner.stop()) == expected_outcomes


def test_reconnection_continues_an_open_repetition(open_connection, services):
    serve_only(services, FLOW)
    samples = encode_fake_speech(SENTENCES[0])
    with open_connection() as first:
        send_stream(first, samples, last=10)
    with open_connection(greeted=False, resume=first.id, heard=1, is_reconnecting=True) as resumed:
        send_stream(resumed, samples)
        resumed.send("done", turn=1)
        resumed.receive_utterances()
        assert list_outcomes(resumed.stop()) == [("s1", Outcome.MET)]


def test_failed_scoring_is_retried_as_a_repetition(client, monkeypatch):
    def raise_error(*_):
        raise RuntimeError("The recognizer failed.")

    with connect_learner(client, FLOW) as learner:
        with monkeypatch.context() as patch:
            patch.setattr(FakeRecognizer, "transcribe", raise_error)
            texts = learner.answer_turn(encode_fake_speech("The bus is"))
            learner.send("answer", turn=2, sample_rate=SAMPLE_RATE)
        (turn,) = learner.stop().turns
    assert texts == [LINES["server_fault"], LINES["sentence_other"], ""]
    assert turn.result.scores["task"] == 75


def test_beginner_gets_a_lowest_level_and_a_report(client, store):
    client.get("/")
    with connect_learner(client, load_shipped_flow("placement")) as learner:
        for _ in range(2):
            learner.answer_turn(encode_fake_speech("I don't know."))
        for _ in range(2):
            learner.answer_turn(encode_fake_speech("Maybe some bananas."))
        interview = learner.stop()
    assert interview.result.level.cefr == "pre-A1"
    assert "the sentences that you repeated" in client.get(learner.report_url).text


@pytest.mark.parametrize("delay_s", [0.9, 2, 3])
def test_delayed_echo_of_a_sentence_is_muted_and_the_answer_kept(delay_s):
    played = generate_white_noise(2, 0.2)
    echo = np.concatenate([generate_silence(delay_s), 0.5 * played])[len(played) :]
    answer = encode_fake_speech(SENTENCES[0])
    endpointer = Endpointer(Limits(), played, mutes_whole_echo=True)
    for block in np.array_split(add_room_noise(echo, generate_silence(0.3), answer), 40):
        endpointer.receive(block, ends_on_silence=False)
        endpointer.advance()
    endpointer.flush()
    assert not endpointer.samples[: len(echo)].any()
    assert np.allclose(endpointer.samples[-len(answer) :], answer, atol=0.01)
