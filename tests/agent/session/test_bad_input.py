"""Arbitrary and oversized input on the websocket."""

import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect

from agent.protocol import messages as protocol
from agent.protocol import transport
from asr_adapters.audio import codec
from tests.support.fakes import encode_fake_speech
from tests.support.strategies import SEEDED, TURNS
from tests.support.synthetic_audio import SENTENCE, generate_white_noise
from tests.support.websocket_client import connect_learner

MESSAGES = st.one_of(
    st.builds(
        protocol.AnswerStart,
        turn=TURNS,
        sample_rate=st.sampled_from([8000, 16_000, 44_100]),
        take=st.sampled_from(["", "a", "b"]),
        first_frame=st.integers(0, 3),
        ends_on_silence=st.booleans(),
    ),
    *(
        st.builds(kind, turn=TURNS)
        for kind in (protocol.Done, protocol.StreamInterrupted, protocol.Next, protocol.Help)
    ),
    st.builds(protocol.Ping),
    st.just(protocol.Start(version=1)),
    st.just(protocol.Hear(sentence=0)),
    st.integers(0, 9000).map(
        lambda size: codec.encode_pcm16(generate_white_noise(size / 16_000, 0.001)).tobytes()
    ),
)
JUNK = st.one_of(
    st.none(),
    st.text(max_size=20),
    st.just(b"odd"),
    st.dictionaries(
        st.sampled_from(["type", "turn", "sample_rate"]),
        st.sampled_from(["answer", "done", -1, 1e99, None, []]),
    ).map(json.dumps),
)


@settings(SEEDED, max_examples=120)
@given(st.lists(MESSAGES, max_size=25), JUNK, st.sampled_from(["", "tab"]))
def test_arbitrary_messages_end_in_report_or_client_failure(
    client, store, messages, junk, client_id
):
    with connect_learner(client, client_id=client_id) as learner:
        for message in [*messages, *([] if junk is None else [junk]), protocol.Stop()]:
            if isinstance(message, bytes):
                learner.socket.send_bytes(message)
            else:
                learner.socket.send_text(
                    message if isinstance(message, str) else message.model_dump_json()
                )
        with pytest.raises(WebSocketDisconnect):
            learner.wait_for("the end")
    last = [message for message in learner.received_messages if message["type"] != "pong"][-1]
    assert last["type"] == "feedback" or (junk is not None and last["fault"] == "client")
    numbers = [turn.number for turn in store.get_interview(learner.id).turns]
    assert numbers == [*range(1, len(numbers) + 1)]


@pytest.mark.parametrize(
    ("frames", "cause"),
    [
        ([bytes(protocol.MAX_FRAME_BYTES + 2)], "at most 1,048,576 bytes"),
        ([b""] * 2000, "a second"),
    ],
    ids=["size", "rate"],
)
def test_messages_over_size_or_rate_limit_are_rejected(client, monkeypatch, frames, cause):
    monkeypatch.setattr(transport, "MAX_MESSAGE_BURST", 100)
    monkeypatch.setattr(transport, "MAX_MESSAGES_PER_S", 10)
    with connect_learner(client) as learner:
        for frame in frames:
            learner.socket.send_bytes(frame)
        assert cause in learner.wait_for("failure")["message"]


def test_answer_ends_at_duration_limit_and_is_stored(client, store):
    with connect_learner(client) as learner:
        learner.send("answer", turn=1, sample_rate=16_000, ends_on_silence=False)
        learner.stream_audio(
            np.concatenate([encode_fake_speech(SENTENCE), generate_white_noise(200, 0.0005)])
        )
        learner.receive_utterances()
        (turn,) = learner.stop().turns
    assert "beach" in turn.result.transcript
    assert len(
        codec.decode_audio(io.BytesIO(store.load_recording(learner.id, 1)))
    ) / 16_000 == pytest.approx(180, abs=0.1)
