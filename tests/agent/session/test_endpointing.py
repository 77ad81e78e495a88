"""Endpointing, with synthetic speech and the real models."""

import io

import numpy as np
import pytest

from agent.engine.tts.piper import PiperSynthesizer
from agent.engine.tts.speech_cache import SpeechCache
from agent.session.audio.pcm_decoder import PcmDecoder
from agent.session.endpointer import Endpointer
from agent.session.turn_state import TimeoutChosen, TurnPhase
from asr_adapters.audio import codec
from dialogue_flows.authoring.flow_schema import Limits
from scorers.fitting.datasets.augmentation import add_reverberation, compute_active_rms, mix_at_snr
from tests.support.factories.flow_factories import create_planned_flow, get_shipped_prompt
from tests.support.synthetic_audio import (
    ANSWER,
    SENTENCE,
    STRONG_ANSWERS,
    add_room_noise,
    generate_silence,
    synthesize_speech,
    synthesize_transcript,
)
from tests.support.websocket_client import connect_learner, load_recorded_audio

pytestmark = pytest.mark.real_models

FLOW = create_planned_flow("food-dinner", "free-weekend")
DINNER = "We usually eat rice and fish for dinner, and my father cooks it in our kitchen."


def synthesize_trimmed(text):
    """Return synthetic speech without leading or trailing silence."""
    loud_indexes = np.flatnonzero(np.abs(synthesize_speech(text)) > 0.02)
    return synthesize_speech(text)[loud_indexes[0] : loud_indexes[-1]]


def get_recording_duration_s(store, learner, turn=1):
    return len(load_recorded_audio(store, learner.id, turn)) / 16_000


def test_hesitant_sentence_is_one_turn_and_ends_soon_after_its_last_word(client, store):
    speech = np.concatenate(
        [
            synthesize_trimmed("My city is"),
            generate_silence(2),
            synthesize_trimmed("um"),
            generate_silence(2),
            synthesize_trimmed("very big."),
        ]
    )
    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(add_room_noise(speech, generate_silence(8)), done=False)
        (turn,) = learner.stop().turns
    assert turn.result.transcript.lower().split()[3] == "very"
    assert sum(pause.length_s > 1.7 for pause in turn.result.pauses) == 2
    assert "reopened" not in {message["type"] for message in learner.received_messages}
    assert get_recording_duration_s(store, learner) - len(speech) / 16_000 < 3.2


def test_turn_end_is_independent_of_frame_size():
    pcm = codec.encode_pcm16(
        add_room_noise(synthesize_speech(SENTENCE), generate_silence(6))
    ).tobytes()

    def get_turn_duration_s(frame_size):
        endpointer = Endpointer(Limits())
        decoder = PcmDecoder(16_000)
        for start in range(0, len(pcm), frame_size):
            endpointer.receive(decoder.decode(pcm[start : start + frame_size]))
            while endpointer.can_advance:
                endpointer.advance()
                if endpointer.state.phase is TurnPhase.AWAITING_TIMEOUT:
                    endpointer.apply_event(TimeoutChosen(2))
        assert endpointer.state.end_reason == "silence"
        return endpointer.duration_s

    assert (
        get_turn_duration_s(256)
        == get_turn_duration_s(50_000)
        == pytest.approx(len(pcm) / 32_000 - 4.3, abs=0.4)
    )


def test_short_word_at_first_sample_is_transcribed(client):
    yes = synthesize_trimmed("Yes.")
    yes = codec.resample(yes, round(len(yes) / 0.2)) if len(yes) < 4000 else yes[:3200]
    with connect_learner(client, FLOW) as learner:
        assert learner.answer_turn(add_room_noise(yes, generate_silence(8)), done=False) == [
            "Please tell me a little more."
        ]
        learner.answer_turn(synthesize_trimmed("Rice is what we eat every evening."))
        first, second = learner.stop().turns
    assert first.result.transcript.lower().startswith("ye")
    assert second.result.transcript.startswith("Rice")


def test_barge_in_is_appended_to_previous_answer(client, store):
    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(
            add_room_noise(synthesize_speech(DINNER), generate_silence(8)), done=False
        )
        learner.stop()
        gap_s = (
            get_recording_duration_s(store, learner) + 0.3 - len(synthesize_speech(DINNER)) / 16_000
        )
    with connect_learner(client, FLOW) as learner:
        learner.send_answer(
            add_room_noise(
                synthesize_speech(DINNER),
                generate_silence(gap_s),
                synthesize_trimmed("Sometimes we have soup too."),
                generate_silence(8),
            ),
            done=False,
        )
        learner.wait_for("reopened")
        learner.receive_utterances()
        (turn,) = learner.stop().turns
    assert "rice" in turn.result.transcript and "soup" in turn.result.transcript


@pytest.mark.parametrize("decibels", [-15, -3])
def test_echo_neither_reopens_turn_nor_is_scored(
    client, store, pool, replace_engine, tmp_path, decibels
):
    synthesizer = PiperSynthesizer("en_US-ljspeech-medium")
    replace_engine(speech_cache=SpeechCache(synthesizer, pool, tmp_path))

    def simulate_echo(message):
        samples = add_reverberation(
            codec.decode_audio(io.BytesIO(message["wav"])), np.random.default_rng(0)
        )
        return (
            samples
            * compute_active_rms(synthesize_speech(DINNER))
            / compute_active_rms(samples)
            * 10 ** (decibels / 20)
        )

    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(
            add_room_noise(synthesize_speech(DINNER), generate_silence(8)), done=False
        )
        learner.stop()
        until_closed = add_room_noise(synthesize_speech(DINNER), generate_silence(8))[
            : round(get_recording_duration_s(store, learner) * 16_000)
        ]
    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(until_closed, done=False)
        question = simulate_echo(learner.get_last_message("say"))
        learner.stream_audio(add_room_noise(generate_silence(0.15), question))
        assert learner.receive() == {"type": "turn_ended", "turn": 1, "may_reopen": False}
        learner.answer_turn(
            add_room_noise(question[-2400:], generate_silence(1), synthesize_speech(SENTENCE))
        )
        first, second = learner.stop().turns
    assert first.result.transcript.endswith("kitchen.")
    assert second.result.transcript.split()[1:3] == ["weekend", "I"]
    assert second.result.words[0].start > 1


def test_babble_noise_neither_delays_turn_end_nor_is_transcribed(client, store):
    speech = np.concatenate([generate_silence(2), synthesize_speech(DINNER), generate_silence(10)])
    utterances = [synthesize_transcript(text, "en_US-ljspeech-medium") for text in STRONG_ANSWERS]
    voices = [codec.resample(utterances[index % 2], 14_000 + 1000 * index) for index in range(6)]
    babble = sum(
        np.resize(np.roll(voice, 31_000 * index), len(speech)) for index, voice in enumerate(voices)
    )
    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(mix_at_snr(speech, babble, 9), done=False)
        (turn,) = learner.stop().turns
    assert (
        get_recording_duration_s(store, learner) < 2 + len(synthesize_speech(DINNER)) / 16_000 + 6
    )
    assert turn.result.transcript.lower().startswith("we usually")
    assert turn.result.transcript.endswith("kitchen.")


def test_spoken_intents_are_answered_and_not_scored(client):
    prompt = get_shipped_prompt("home-city-country")
    with connect_learner(client, create_planned_flow(prompt.id, "food-dinner")) as learner:
        assert learner.answer_turn(synthesize_speech("Sorry?")) == ["Of course.", prompt.text]
        reply = learner.answer_turn(synthesize_speech("More slowly, please."))
        assert reply == ["Of course. I will speak more slowly.", prompt.text]
        assert (
            "“Countryside” means"
            in learner.answer_turn(synthesize_speech("What does countryside mean?"))[0]
        )
        assert "different question" in learner.answer_turn(synthesize_speech("I don't know."))[0]
        interview = learner.stop()
    assert [turn.result.reason for turn in interview.turns] == ["request"] * 3 + ["no_answer"]
    assert interview.turns[2].ask.lines[0].slow
    assert interview.result.status == "unscorable"


def test_long_answer_with_fillers_is_fully_transcribed(client):
    text = ANSWER.replace(". ", ". Um, ") + " Um, it was a lovely weekend."
    with connect_learner(client, FLOW) as learner:
        learner.answer_turn(
            add_room_noise(synthesize_speech(text), generate_silence(8)), done=False
        )
        transcript = learner.stop().turns[0].result.transcript
    words = ["beach", "sea", "film", "mother", "early", "lovely"]
    assert [word for word in words if word in transcript] == words, transcript
