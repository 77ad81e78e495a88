"""How the tutor ends a sentence, and what it stores."""

import pytest

from agent.session.sentence_listener import SentenceListener
from scorers.schemas.results import Result, ScoredWord, Stress
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import generate_silence
from tests.support.tutor_client import connect_tutor

FIRST_SENTENCE = "The frog sat on the table."
STORY = f"{FIRST_SENTENCE} It was raining."
WRONG_STRESS = Stress(expected=1, heard=2, score=0)


@pytest.fixture
def text_id(learner_client, classroom):
    return classroom.store.practice.add_text("Frog", STORY, class_id=classroom.class_id)


@pytest.fixture
def tutor(learner_client, text_id):
    with connect_tutor(learner_client, f"text={text_id}") as tutor_client:
        yield tutor_client


def list_marks(store, message):
    attempt = store.readings.get(message["record_id"]).first_attempts[message["sentence"]]
    return [word.mark for word in attempt.words]


def count_calls(monkeypatch, owner, name):
    calls = []
    function = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or function(*args))
    return calls


@pytest.mark.parametrize("word_count", [1, 6, 20])
def test_correct_last_word_ends_sentence_early_and_is_scored_once(
    client, engine, monkeypatch, word_count
):
    text = " ".join(f"{letter}word" for letter in "abcdefghijklmnopqrst"[:word_count])
    text_id = client.post("/read", data={"text": text}).url.path.split("/")[-1]
    analyze_calls = count_calls(monkeypatch, engine.scorer.backend, "analyze")
    score_calls = count_calls(monkeypatch, engine.scorer.backend, "extract_delivery_evidence")
    with connect_tutor(client, f"text={text_id}") as tutor:
        assert tutor.read_sentence(0, text, silence_s=0.6)["measures"]["accuracy"] == 1
    assert (len(analyze_calls), len(score_calls)) == (1, 1)


def test_short_pause_before_last_word_does_not_end_sentence(tutor, store):
    tutor.start_sentence(0, encode_fake_speech("The frog sat on the"), generate_silence(3))
    tutor.send_audio(encode_fake_speech("table."), generate_silence(0.6))
    assert list_marks(store, tutor.receive_result()) == ["correct"] * 6


def test_wrong_last_word_ends_sentence_as_substitution(tutor, store):
    message = tutor.read_sentence(0, "The frog sat on the tame.", silence_s=1.4)
    assert list_marks(store, message)[-1] == "substitution"
    assert (message["told"], message["then"]) == ([], "try_again")
    assert message["measures"]["accuracy"] == pytest.approx(5 / 6)


@pytest.mark.parametrize(
    ("text", "fields", "expected_explanation"),
    [
        ("wind.", {"rivals": {"wind": 12}}, "“wind” was pronounced as its other meaning"),
        ("record", {"rivals": {"record": 3}, "stress": WRONG_STRESS}, "“record” was pronounced as"),
        ("garden", {"stress": WRONG_STRESS}, "“garden” was said with the stress on the wrong"),
        ("garden", {"stress": WRONG_STRESS, "said": "guitar"}, None),
        ("garden", {"rivals": {"garden": 3}}, None),
        ("live", {"rivals": {"live": -1.5, "love": 10}}, None),
    ],
)
def test_substitution_with_expected_spelling_is_explained(
    client, monkeypatch, text, fields, expected_explanation
):
    async def receive_attempt(_):
        word = ScoredWord(text=text, start=0, end=1, score=10, miscue="substitution", **fields)
        return Result(status="scored", transcript=text, words=[word])

    monkeypatch.setattr(SentenceListener, "receive_attempt", receive_attempt)
    text_id = client.post("/read", data={"text": text}).url.path.split("/")[-1]
    drill_query = client.post("/drills", data={"kind": "word", "text": text}).url.query.decode()
    with connect_tutor(client, f"text={text_id}") as tutor:
        message = tutor.read_sentence(0, text)
    with connect_tutor(client, drill_query) as tutor:
        drill_message = tutor.read_sentence(0, text)
    page = client.get(f"/records/{message['record_id']}").text
    for content in (message["message"], drill_message["message"], page):
        assert expected_explanation in content if expected_explanation else "” was " not in content


def test_told_last_word_is_an_error(tutor, store):
    message = tutor.read_sentence(0, "The frog sat on the", silence_s=13)
    assert list_marks(store, message)[-1] == "told"
    assert (message["told"], message["measures"]["accuracy"]) == ([5], pytest.approx(5 / 6))


def test_record_has_first_attempt_and_its_audio_across_connections(learner_client, store, text_id):
    with connect_tutor(learner_client, f"text={text_id}") as tutor:
        record_id = tutor.read_sentence(0, "The sat on the table.")["record_id"]
    recording = store.load_recording(record_id, 0)
    assert "read ✓" not in learner_client.get("/read").text
    with connect_tutor(learner_client, f"text={text_id}&record={record_id}") as tutor:
        tutor.read_sentence(0, FIRST_SENTENCE)
        tutor.socket.send_json({"type": "hear", "sentence": 1})
        message = tutor.read_sentence(1, "It was raining.")
    assert (message["record_id"], message["measures"]["accuracy"]) == (record_id, 8 / 9)
    attempts = store.readings.get(record_id).first_attempts
    assert [attempt.was_modeled for attempt in attempts.values()] == [False, True]
    assert recording and store.load_recording(record_id, 0) == recording
    assert "read ✓" in learner_client.get("/read").text
    assert "Viva records your readings" in learner_client.get(f"/read/{text_id}").text


def test_record_of_classmate_is_not_resumed(learner_client, classroom, text_id):
    with connect_tutor(learner_client, f"text={text_id}") as tutor:
        record_id = tutor.read_sentence(0, FIRST_SENTENCE)["record_id"]
    classmate_client = classroom.create_client(learner=classroom.learners[1])
    classmate_client.portal = learner_client.portal
    with connect_tutor(classmate_client, f"text={text_id}&record={record_id}") as tutor:
        assert tutor.read_sentence(1, "It was raining.")["record_id"] != record_id


def test_no_audio_is_stored_outside_a_class(client, store):
    page = client.post("/read", data={"text": STORY})
    with connect_tutor(client, f"text={page.url.path.split('/')[-1]}") as tutor:
        record_id = tutor.read_sentence(0, FIRST_SENTENCE)["record_id"]
    assert "keeps your results, but not the sound" in page.text
    assert store.files.list_names("recordings") == []
    record_page = client.get(f"/records/{record_id}").text
    assert "100%" in record_page and "<audio" not in record_page


def test_page_of_edited_text_is_told_to_reload(learner_client, text_id):
    with connect_tutor(learner_client, f"text={text_id}&digest=outdated") as tutor:
        assert "reload" in tutor.socket.receive_json()["message"]
