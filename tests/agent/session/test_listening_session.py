"""Spoken conversations over the real socket, with fake models."""

import pytest

from dialogue_flows.interview.utterances import list_variants
from tests.support.factories.flow_factories import (
    create_planned_flow,
    get_shipped_prompt,
    load_shipped_flow,
)
from tests.support.fakes import FakeResponseGenerator, FakeSentimentClassifier, encode_fake_speech
from tests.support.websocket_client import connect_learner, wait_until

ANSWER = "On Sunday we walked along the river and played tennis."


@pytest.fixture
def generator(engine):
    engine.dialogue.generator_slot.generator = generator = FakeResponseGenerator()
    return generator


@pytest.fixture
def conversation(client, engine):
    engine.dialogue.sentiment = FakeSentimentClassifier()
    with connect_learner(client, load_shipped_flow("conversation")) as learner:
        yield learner


def get_variants(key):
    return list_variants(load_shipped_flow("conversation").lines[key])


def test_generated_follow_up_is_stored_and_reaches_no_score(generator, conversation):
    acknowledgement, question = conversation.answer_turn(encode_fake_speech(ANSWER))
    assert (acknowledgement in get_variants("acknowledge"), question) == (True, "Why tennis?")
    conversation.answer_turn(encode_fake_speech("Because irrelevant things are fun."))
    interview = conversation.stop()
    assert interview.turns[0].reply.follow_up == interview.turns[1].ask.question == "Why tennis?"
    assert "relevance" not in interview.turns[1].result.features
    assert (interview.is_complete, interview.faults) == (True, [])


def test_follow_up_is_generated_while_the_turn_is_open(generator, conversation):
    conversation.send("answer", turn=1, sample_rate=16_000, ends_on_silence=False)
    conversation.stream_audio(encode_fake_speech(f"{ANSWER} ... ... ..."))
    wait_until(lambda: generator.contexts)
    conversation.send("done", turn=1)
    assert conversation.receive_utterances()[-1] == "Why tennis?"


def test_slow_generator_gives_a_filler_and_then_the_bank(generator, conversation, monkeypatch):
    monkeypatch.setattr("agent.session.reply_composer._MAX_SILENCE_S", -10)
    generator.is_released.clear()
    _, filler, question = conversation.answer_turn(encode_fake_speech(ANSWER))
    assert filler in get_variants("thinking")
    assert question == load_shipped_flow("conversation").stems[0].follow_ups[0]


def test_loaded_server_asks_from_the_bank_without_generating(generator, conversation, pool):
    pool.core_count = 0
    _, question = conversation.answer_turn(encode_fake_speech(ANSWER))
    assert question == load_shipped_flow("conversation").stems[0].follow_ups[0]
    assert generator.contexts == []


def test_a_test_never_calls_the_generator(generator, client):
    flow = create_planned_flow("home-city-country")
    with connect_learner(client, flow) as learner:
        question = learner.answer_turn(encode_fake_speech(ANSWER))[-1]
    assert question == get_shipped_prompt("home-city-country").follow_ups[0]
    assert generator.contexts == []


def test_practice_generates_the_follow_up_after_the_review(generator, client):
    with connect_learner(client, create_planned_flow("food-dinner", mode="practice")) as learner:
        learner.answer_turn(encode_fake_speech(ANSWER))
        wait_until(lambda: generator.contexts)
        learner.send("next", turn=1)
        assert learner.receive_utterances()[-1] == "Why tennis?"


def test_bad_news_gets_no_tip_and_no_generated_question(generator, client, engine):
    engine.dialogue.sentiment = FakeSentimentClassifier()
    flow = create_planned_flow("food-dinner", mode="practice")
    with connect_learner(client, flow) as learner:
        sympathy, offer = learner.answer_turn(encode_fake_speech("My mother died last week."))
        assert (sympathy in get_variants("sympathy"), offer) == (True, flow.lines["offer_change"])
        assert learner.get_last_message("say")["expression"] == "concern"
    assert generator.contexts == []


def test_disclosure_is_stored_with_its_words_and_not_scored(conversation, store):
    care, _ = conversation.answer_turn(encode_fake_speech("My father hits me."))
    assert care in get_variants("care")
    assert conversation.answer_turn(encode_fake_speech("No."))[0] in get_variants("gentle_closing")
    conversation.wait_for("feedback")
    turn = store.get_interview(conversation.id).turns[0]
    assert (turn.reply.sentiment, turn.result.reason) == ("danger", "personal")
    assert turn.result.transcript == "My father hits me."
