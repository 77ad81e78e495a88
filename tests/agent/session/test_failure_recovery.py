"""A live session's response to non-speech input and to a model failure."""

import numpy as np
import pytest
from scipy.signal import lfilter

from asr_adapters.models.model_store import ModelError
from tests.support.synthetic_audio import generate_white_noise
from tests.support.websocket_client import connect_learner


@pytest.mark.real_models
def test_fan_noise_has_empty_transcript_and_repeats_question(client):
    fan_noise = lfilter([1], [1, -0.97], generate_white_noise(5, 0.01)).astype(np.float32)
    with connect_learner(client) as learner:
        assert learner.answer_turn(fan_noise)[-1] == learner.greeting[-1]
        (turn,) = learner.stop().turns
    assert (turn.result.transcript, turn.reply.observation) == ("", None)


def test_tts_model_error_is_reported_as_server_failure(client, services, monkeypatch):
    def raise_model_error(*_):
        raise ModelError("The voice is incomplete or damaged.")

    monkeypatch.setattr(services.engine.speech_cache._synthesizer, "synthesize", raise_model_error)
    with connect_learner(client, greeted=False) as learner:
        failure = learner.wait_for("failure")
    assert failure["fault"] == "server"
    assert "not your mistake" in failure["message"]
