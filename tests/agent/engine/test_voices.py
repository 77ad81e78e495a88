"""Contract tests for every synthesizer. Coqui needs its extra, and uses a tiny untrained model."""

import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from agent.engine.tts.voice_selection import load_default_synthesizer, load_synthesizer
from asr_adapters.audio import codec
from asr_adapters.models.model_store import ModelError
from dialogue_flows.contracts import load_english
from tests.support.factories.coqui_factories import create_tiny_coqui_model

pytestmark = pytest.mark.real_models

TEXT = "Maybe we can move the blue sofa over to the window."
VOICE_NAMES = {"piper": "en_US-ljspeech-medium", "espeak": "espeak:en-us"}


@pytest.fixture(scope="module", params=["piper", "espeak", "coqui"])
def synthesizer(request, tmp_path_factory):
    if request.param == "coqui":
        pytest.importorskip("TTS", reason="the coqui extra is not installed")
        return load_synthesizer(
            create_tiny_coqui_model(tmp_path_factory.mktemp("coqui")), load_english()
        )
    return load_synthesizer(VOICE_NAMES[request.param], load_english())


def test_visemes_are_aligned_with_the_audio(synthesizer):
    speech = synthesizer.synthesize(TEXT)
    samples = codec.decode_audio(io.BytesIO(speech.wav))
    times_s, visemes = zip(*speech.visemes.shapes, strict=True)
    assert np.abs(samples).max() > 0.001
    assert speech.visemes.duration_s == pytest.approx(len(samples) / codec.SAMPLE_RATE, abs=0.01)
    assert 0 <= times_s[0] <= times_s[-1] <= speech.visemes.duration_s
    assert list(times_s) == sorted(times_s)
    assert {"closed", "round", "wide"} <= set(visemes)
    assert visemes[-1] == "rest"


def test_slow_speech_has_a_longer_duration(synthesizer):
    assert (
        synthesizer.synthesize(TEXT, slow=True).visemes.duration_s
        > 1.2 * synthesizer.synthesize(TEXT).visemes.duration_s
    )


def test_markup_is_stripped_and_options_are_not_parsed(synthesizer):
    assert synthesizer.synthesize("**Good!**").visemes.duration_s == pytest.approx(
        synthesizer.synthesize("Good!").visemes.duration_s, abs=0.1
    )
    for text in ("Why?", "-w x.wav", "…", "<speak>[[a]]</speak>"):
        assert synthesizer.synthesize(text).visemes.duration_s < 5


def test_synthesis_is_thread_safe(synthesizer):
    texts = [TEXT, "Good morning.", "Thank you."]
    with ThreadPoolExecutor(3) as executor:
        concurrent_tracks = [
            speech.visemes for speech in executor.map(synthesizer.synthesize, texts)
        ]
    assert concurrent_tracks == [synthesizer.synthesize(text).visemes for text in texts]


def test_only_the_default_voice_falls_back_to_espeak(caplog):
    language = load_english().model_copy(update={"voices": ("missing.onnx", "espeak:fi")})
    assert load_default_synthesizer(language).name == "espeak:fi"
    assert "missing.onnx" in caplog.text
    with pytest.raises(ModelError, match="no voice 'xx'"):
        load_synthesizer("espeak:xx", load_english())
