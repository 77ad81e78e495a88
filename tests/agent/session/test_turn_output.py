"""Utterances that are synthesized ahead, and interruptions of a question."""

import asyncio
import base64
import io

import numpy as np
import pytest

from agent.engine.tts.piper import PiperSynthesizer
from agent.engine.tts.speech_cache import SpeechCache
from agent.protocol.transport import Transport
from agent.session.audio.echo_detection import find_interruption_onset_s
from agent.session.turn_output import TurnOutput
from asr_adapters.audio import codec
from asr_adapters.errors import MachineError
from dialogue_flows.interview.turn_history import Utterance
from scorers.fitting.datasets.augmentation import add_reverberation, compute_active_rms
from tests.support.factories.flow_factories import create_planned_flow
from tests.support.fakes import FakeSynthesizer
from tests.support.synthetic_audio import (
    SENTENCE,
    add_room_noise,
    generate_silence,
    generate_white_noise,
    synthesize_speech,
)
from tests.support.websocket_client import connect_learner

FOLLOW_UP = Utterance(text="You have a dog. What is its name?", personal=True)
SPEECH_RMS = 0.1
SPEECH_DB = -17


class RecordingSynthesizer(FakeSynthesizer):
    def __init__(self):
        self.texts = []

    def synthesize(self, text, slow=False):
        self.texts.append(text)
        return super().synthesize(text, slow)


class RecordingTransport(Transport):
    def __init__(self):
        super().__init__()
        self.is_open = True
        self.sent_messages = []

    async def send(self, message, audio=None):
        self.sent_messages.append(message)


@pytest.fixture
def synthesizer():
    return RecordingSynthesizer()


@pytest.fixture
def transport():
    return RecordingTransport()


@pytest.fixture
def output(synthesizer, transport, pool, tmp_path):
    flow = create_planned_flow("food-dinner")
    return TurnOutput(SpeechCache(synthesizer, pool, tmp_path), transport, flow, True)


def test_prepared_utterance_is_synthesized_once_and_not_stored(output, synthesizer, tmp_path):
    async def prepare_and_send():
        await output.prepare_utterance(FOLLOW_UP)
        assert output.spoken_s == 0
        await output.send_utterance(FOLLOW_UP)

    asyncio.run(prepare_and_send())
    assert (synthesizer.texts, output.spoken_s) == ([FOLLOW_UP.text], 1)
    assert [*tmp_path.iterdir()] == []


def test_oldest_prepared_utterance_is_evicted(output, synthesizer):
    async def prepare_and_send():
        for text in (FOLLOW_UP.text, *"abcdefgh"):
            await output.prepare_utterance(Utterance(text=text, personal=True))
        await output.send_utterance(FOLLOW_UP)

    asyncio.run(prepare_and_send())
    assert synthesizer.texts.count(FOLLOW_UP.text) == 2


def test_failed_preparation_is_retried_when_sent(output, synthesizer, monkeypatch):
    def raise_machine_error(text, slow):
        raise MachineError("out of memory")

    async def prepare_and_send():
        with monkeypatch.context() as patch, pytest.raises(MachineError):
            patch.setattr(synthesizer, "synthesize", raise_machine_error)
            await output.prepare_utterance(FOLLOW_UP)
        await output.send_utterance(FOLLOW_UP)

    asyncio.run(prepare_and_send())
    assert synthesizer.texts == [FOLLOW_UP.text]


def test_only_the_last_part_of_a_split_question_opens_the_turn(output, transport):
    output.speech_cache.split_utterance = lambda utterance: [Utterance(text=text) for text in "ab"]
    asyncio.run(output.send_utterance(FOLLOW_UP, opened_turn=3))
    assert [(message.text, message.turn) for message in transport.sent_messages] == [
        (FOLLOW_UP.text, None),
        (FOLLOW_UP.text, 3),
    ]


def send_probe(learner, samples, turn=1):
    audio = base64.b64encode(codec.encode_pcm16(samples).tobytes()).decode()
    learner.send("probe", turn=turn, sample_rate=16_000, speech_db=SPEECH_DB, audio=audio)


def test_question_in_a_test_is_not_interruptible(client):
    with connect_learner(client, create_planned_flow("food-dinner", mode="test")) as learner:
        assert not learner.get_last_message("say")["interruptible"]
        send_probe(learner, generate_white_noise(1, SPEECH_RMS))
        learner.stop()
    assert "probe_result" not in {message["type"] for message in learner.received_messages}


def test_probe_in_practice_is_answered_only_for_the_current_question(client):
    # The fake voice activity detector takes any loud audio for speech.
    samples = np.concatenate([generate_silence(0.8), generate_white_noise(0.8, SPEECH_RMS)])
    with connect_learner(client, create_planned_flow("food-dinner", mode="practice")) as learner:
        assert learner.get_last_message("say")["interruptible"]
        for probed_samples, turn in ((samples, 2), (samples[:0], 1)):
            send_probe(learner, probed_samples, turn)
            assert learner.wait_for("probe_result")["onset_s"] is None
        send_probe(learner, samples)
        assert 0.5 < learner.wait_for("probe_result")["onset_s"] < 0.8
        assert learner.stop().turns == []


@pytest.mark.real_models
def test_only_the_learners_speech_interrupts():
    def set_level(samples, level_db):
        return samples * SPEECH_RMS * 10 ** (level_db / 20) / compute_active_rms(samples)

    def find_onset_s(*parts):
        return find_interruption_onset_s(add_room_noise(*parts), SPEECH_DB, lambda: played)

    wav = PiperSynthesizer("en_US-ljspeech-medium").synthesize("What do you like about it?").wav
    played = codec.decode_audio(io.BytesIO(wav))
    echo = add_reverberation(played, np.random.default_rng(0))[:24_000]
    speech = synthesize_speech(SENTENCE)
    speech = np.pad(speech[np.argmax(np.abs(speech) > 0.02) :][:12_000], (12_000, 0))
    cough = generate_white_noise(0.3) * np.exp(-np.arange(4800, dtype=np.float32) / 2000)
    assert 0.4 < find_onset_s(set_level(speech, 0) + set_level(echo, -25)) < 0.75
    assert find_onset_s(set_level(echo, 0)) is None
    assert find_onset_s(set_level(speech, -15)) is None
    assert find_onset_s(*[set_level(cough, 3), generate_silence(0.1)] * 3) is None
