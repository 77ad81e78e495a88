"""Kokoro: when an interview gets it, how its cache fills, and its real audio and visemes."""

import asyncio
import io
from contextlib import ExitStack

import numpy as np
import pytest
import soundfile

from agent.engine.tts import natural_voice, voice_selection
from agent.engine.tts.kokoro import KokoroSynthesizer
from agent.engine.tts.natural_voice import NaturalVoice
from agent.engine.tts.speech_cache import SpeechCache
from agent.engine.tts.time_stretch import slow_down_speech
from agent.schemas.speech_records import SynthesizedSpeech, VisemeTrack
from asr_adapters.audio import codec
from asr_adapters.errors import MachineError
from asr_adapters.models.model_store import ModelError
from dialogue_flows.contracts import load_english
from dialogue_flows.interview.task_policy import list_cacheable_utterances
from dialogue_flows.interview.turn_history import Utterance
from tests.support.factories.flow_factories import create_planned_flow
from tests.support.fakes import FakeSynthesizer
from tests.support.kokoro_voice import fetch_kokoro_voice_name
from tests.support.websocket_client import connect_learner, serve_only

TONE_HZ = 200
TONE = 0.5 * np.sin(2 * np.pi * TONE_HZ * np.arange(1600, dtype=np.float32) / 16_000)
KOKORO_SPEECH = SynthesizedSpeech(
    codec.encode_audio(TONE, "WAV"),
    VisemeTrack(duration_s=0.1, shapes=[(0, "open"), (0.05, "rest")]),
)
TEXTS = ["Hello.", "Thank you."]


class FakeKokoro:
    def __init__(self):
        self.real_time_factor = 0.5
        self.texts = []
        self.error = None

    def load(self, name, is_background):
        if self.error:
            raise self.error
        return self

    def synthesize(self, text, slow=False):
        if self.error:
            raise self.error
        self.texts.append(text)
        return KOKORO_SPEECH


@pytest.fixture
def kokoro():
    return FakeKokoro()


@pytest.fixture
def voice(kokoro, pool, tmp_path, monkeypatch):
    monkeypatch.setattr(natural_voice, "get_core_count", lambda: 4)
    monkeypatch.setattr(natural_voice, "_IDLE_POLL_INTERVAL_S", 0.001)
    fallback = SpeechCache(FakeSynthesizer(), pool, tmp_path)
    return NaturalVoice("kokoro:fake", fallback, pool, tmp_path / "kokoro", kokoro.load)


def load_and_fill(voice, kokoro, texts=TEXTS):
    assert asyncio.run(voice.load())
    asyncio.run(voice.fill_cache([texts]))
    kokoro.texts.clear()


@pytest.mark.parametrize(
    ("texts", "is_personal", "learner_count", "real_time_factor", "expected"),
    [
        (TEXTS, True, 1, 0.5, True),
        ([*TEXTS, "Uncached."], False, 1, 0.5, False),
        (TEXTS, True, 2, 0.5, False),
        (TEXTS, True, 1, 3.0, False),
        (TEXTS, False, 12, 3.0, True),
    ],
)
def test_voice_serves_cached_flows_and_personal_ones_only_with_spare_cpu(
    voice, kokoro, texts, is_personal, learner_count, real_time_factor, expected
):
    load_and_fill(voice, kokoro)
    kokoro.real_time_factor = real_time_factor
    with ExitStack() as stack:
        for _ in range(learner_count):
            stack.enter_context(voice.track_learner())
        assert voice.can_serve(texts, is_personal) == expected


def test_cache_fills_shared_texts_first_and_only_while_no_learner_is_connected(voice, kokoro):
    async def fill_after_learner():
        with voice.track_learner():
            task = asyncio.create_task(voice.fill_cache([["a", "shared"], ["b", "b", "shared"]]))
            await asyncio.wait([task], timeout=0.1)
            assert kokoro.texts == []
        await task
        await voice.fill_cache([["a", "c"]])

    asyncio.run(fill_after_learner())
    assert kokoro.texts == ["shared", "a", "b", "c"]


def test_unwritable_cache_stops_the_fill(voice, kokoro, tmp_path, caplog):
    (tmp_path / "kokoro").write_text("not a directory")
    asyncio.run(voice.fill_cache([TEXTS]))
    assert kokoro.texts == TEXTS[:1]
    assert "stopped until the next start" in caplog.text


def test_slow_utterance_is_stretched_from_the_cache(voice, kokoro):
    load_and_fill(voice, kokoro)
    speech = asyncio.run(voice.get_speech(Utterance(text="Hello.", slow=True)))
    assert kokoro.texts == []
    assert speech.visemes.duration_s == pytest.approx(0.14)
    assert speech.visemes.shapes[1] == (pytest.approx(0.07), "rest")


def test_stretching_keeps_the_pitch():
    wav = codec.encode_audio(np.tile(TONE, 10), "WAV")
    speech = slow_down_speech(SynthesizedSpeech(wav, VisemeTrack(duration_s=1, shapes=[])))
    samples, sample_rate = soundfile.read(io.BytesIO(speech.wav))
    assert len(samples) / sample_rate == pytest.approx(speech.visemes.duration_s)
    assert np.abs(np.fft.rfft(samples)).argmax() / 1.4 == pytest.approx(TONE_HZ, abs=2)
    assert samples[-2000:-1000].std() > 0.2


def test_unavailable_voice_is_reported_once_and_never_selected(voice, kokoro, caplog):
    kokoro.error = ModelError("Could not download it.\nCheck the connection.")
    assert [asyncio.run(voice.load()) for _ in range(2)] == [False, False]
    assert caplog.messages == [
        "The voice kokoro:fake is unavailable, so Viva speaks with fake. Could not download it."
    ]
    assert not voice.can_serve([], has_personal_utterances=False)


def test_fallback_speaks_if_synthesis_fails(voice, kokoro):
    load_and_fill(voice, kokoro)
    kokoro.error = MachineError("The model's process exited.")
    assert asyncio.run(voice.get_speech(Utterance(text="Hello."))) == KOKORO_SPEECH
    speech = asyncio.run(voice.get_speech(Utterance(text="Uncached.")))
    assert speech == FakeSynthesizer().synthesize("Uncached.")


def test_only_personal_utterances_are_split_into_sentences(voice):
    text = "Ask Mr. Lee at 3 p.m. today. Why? “Go” is a verb."
    assert voice.split_utterance(Utterance(text=text)) == [Utterance(text=text)]
    assert [part.text for part in voice.split_utterance(Utterance(text=text, personal=True))] == [
        "Ask Mr. Lee at 3 p.m. today.",
        "Why?",
        "“Go” is a verb.",
    ]


@pytest.mark.parametrize(
    ("setting", "expected_startup_name", "expected_natural_name"),
    [
        (None, "en_US-ljspeech-medium", "kokoro:af_heart"),
        ("kokoro:voice.bin", "en_US-ljspeech-medium", "kokoro:voice.bin"),
        ("en_GB-cori-high", "en_GB-cori-high", None),
    ],
)
def test_kokoro_is_never_loaded_at_startup(
    monkeypatch, pool, setting, expected_startup_name, expected_natural_name
):
    def load_fake_synthesizer(name, language):
        synthesizer = FakeSynthesizer()
        synthesizer.name = name
        return synthesizer

    monkeypatch.setattr(voice_selection, "load_synthesizer", load_fake_synthesizer)
    speech_cache, voice = voice_selection.create_speech_caches(setting, load_english(), pool)
    assert speech_cache.name == expected_startup_name
    assert (voice and voice.name) == expected_natural_name


def test_interview_keeps_its_voice_on_a_resume(client, replace_engine, voice, kokoro):
    flow = create_planned_flow("food-dinner", "free-weekend")
    serve_only(replace_engine(natural_voice=voice), flow)
    client.get("/")

    def has_kokoro_question(learner):
        return learner.get_last_message("say")["wav"] == KOKORO_SPEECH.wav

    with connect_learner(client, client_id="first") as early_learner:
        assert not has_kokoro_question(early_learner)
    load_and_fill(voice, kokoro, [*list_cacheable_utterances(flow)])
    with connect_learner(client, client_id="first", resume=early_learner.id) as learner:
        assert not has_kokoro_question(learner)
    with connect_learner(client, client_id="second") as late_learner:
        assert has_kokoro_question(late_learner)
    with connect_learner(client, client_id="second", resume=late_learner.id) as learner:
        assert has_kokoro_question(learner)


def test_missing_voice_file_is_a_model_error(tmp_path):
    with pytest.raises(ModelError, match="does not exist"):
        KokoroSynthesizer(f"kokoro:{tmp_path / 'missing.bin'}")


@pytest.mark.real_models
def test_kokoro_closes_the_lips_while_its_audio_is_quiet():
    synthesizer = KokoroSynthesizer(fetch_kokoro_voice_name())
    speech = synthesizer.synthesize("**Papa**, stop. Happy puppy!")
    samples, sample_rate = soundfile.read(io.BytesIO(speech.wav))
    starts_s, visemes = zip(*speech.visemes.shapes, strict=True)
    assert speech.visemes.duration_s == pytest.approx(len(samples) / sample_rate)
    assert list(starts_s) == sorted(starts_s)
    assert (visemes.count("closed"), visemes[-1]) == (6, "rest")
    shape_indexes = np.searchsorted(starts_s, np.arange(len(samples)) / sample_rate, "right") - 1
    sample_visemes = np.array(visemes)[shape_indexes]
    assert samples[sample_visemes == "open"].std() > 2 * samples[sample_visemes == "closed"].std()
    assert synthesizer.synthesize("…").visemes.shapes == []
