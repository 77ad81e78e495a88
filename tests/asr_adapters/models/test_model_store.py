import os
import subprocess
import sys

import pytest

from asr_adapters.models.model_store import ModelError, PretrainedModel
from asr_adapters.models.runtime import CTranslate2Model
from scorers.models import weight_files
from tests.support.synthetic_audio import SENTENCE, synthesize_speech, write_wav


@pytest.mark.real_models
def test_download_error_reports_cause_size_and_hint(tmp_path):
    recording = write_wav(tmp_path / "a.wav", synthesize_speech(SENTENCE))
    offline_environment = {
        "VIVA_MODELS_DIR": str(tmp_path),
        "HF_HOME": str(tmp_path),
        "HF_HUB_OFFLINE": "1",
    }
    command = [sys.executable, "-m", "agent", "score", recording]
    process = subprocess.run(
        command, env=os.environ | offline_environment, capture_output=True, text=True
    )
    assert process.returncode == 1
    for expected_text in (
        "970 MB",
        "Could not download openai/whisper-small",
        "internet connection",
    ):
        assert expected_text in process.stderr
    assert "Traceback" not in process.stderr


def test_cached_model_needs_no_network(scorer, monkeypatch):
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("it connected"))
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: pytest.fail("it looked up a host"))
    assert (PretrainedModel("openai/whisper-small").fetch_converted() / "model.bin").is_file()


def test_corrupt_model_error_suggests_deleting_directory(tmp_path):
    with pytest.raises(ModelError, match="Delete that folder"):
        CTranslate2Model("Whisper", tmp_path)


def test_load_weights_rejects_different_encoder():
    with pytest.raises(ModelError, match=r"fitted on .*whisper-small"):
        weight_files.load_weights("delivery", '["openai/whisper-base", "int8"]')
