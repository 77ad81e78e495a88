"""Interrupted and failed downloads of a real model, and a default install that has no torch."""

import asyncio
import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from agent.engine import model_downloads
from asr_adapters.models.model_store import DownloadError, ModelError, PretrainedModel
from scorers.models.text_encoders import TextEncoder, load_meaning_encoder
from tests.support.servers.mock_hub import run_mock_hub

MODEL_NAME = "sentence-transformers/all-MiniLM-L6-v2"
# As in the server, the download runs in a daemon thread while the main thread can be interrupted.
FETCH_SCRIPT = """
import asyncio, signal, sys
from agent.engine.threads import run_in_daemon_thread
from asr_adapters.models.model_store import PretrainedModel
signal.signal(signal.SIGINT, signal.default_int_handler)
async def main():
    print(await run_in_daemon_thread(PretrainedModel(sys.argv[1]).fetch_converted))
asyncio.run(main())
"""


@pytest.fixture
def hub():
    with run_mock_hub({MODEL_NAME: PretrainedModel(MODEL_NAME).fetch_original()}) as hub:
        yield hub


@pytest.fixture
def start_fetch(hub, tmp_path):
    """Starts a process in which torch and transformers cannot be imported."""
    (tmp_path / "modules").mkdir()
    for module_name in ("torch", "transformers"):
        (tmp_path / "modules" / f"{module_name}.py").write_text("raise ImportError")
    environment = hub.environment | {
        "VIVA_MODELS_DIR": str(tmp_path / "models"),
        "PYTHONPATH": str(tmp_path / "modules"),
    }
    return lambda name=MODEL_NAME: subprocess.Popen(
        [sys.executable, "-c", FETCH_SCRIPT, name],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def assert_fetch_succeeds(process, tmp_path):
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    text = "She walks to the station."
    assert np.array_equal(
        TextEncoder(output.strip()).embed(text), load_meaning_encoder().embed(text)
    )
    directories = [str(path) for path in (tmp_path / "models").iterdir() if path.is_dir()]
    assert directories == [output.strip()]


@pytest.mark.real_models
@pytest.mark.parametrize("interruption", ["kill", "ctrl_c"])
def test_interrupted_download_restarts_only_the_incomplete_file(
    hub, start_fetch, tmp_path, interruption
):
    if interruption == "ctrl_c" and sys.platform == "win32":
        pytest.skip("Windows cannot send SIGINT to a single process")
    hub.stalled_file = "model.safetensors"
    process = start_fetch()
    assert hub.stall_event.wait(60)
    process.kill() if interruption == "kill" else process.send_signal(signal.SIGINT)
    process.communicate(timeout=30)

    hub.stalled_file = None
    hub.is_available = False
    assert "DownloadError: Could not download" in start_fetch().communicate(timeout=60)[1]
    assert not [*(tmp_path / "models").rglob("*.incomplete")]

    hub.is_available = True
    assert_fetch_succeeds(start_fetch(), tmp_path)
    assert hub.downloaded_files.count("model.safetensors") == 2
    assert hub.downloaded_files.count("config.json") == 1


@pytest.mark.real_models
def test_corrupt_download_is_discarded_and_fetched_again(hub, start_fetch, tmp_path):
    hub.corrupt_file = "model.safetensors"
    errors = start_fetch().communicate(timeout=120)[1]
    assert "DownloadError: Could not convert" in errors and "A file is corrupt" in errors
    hub.corrupt_file = None
    assert_fetch_succeeds(start_fetch(), tmp_path)


@pytest.mark.real_models
def test_concurrent_processes_download_once(hub, start_fetch, tmp_path):
    first_process = start_fetch()
    second_process = start_fetch()
    first_process.communicate(timeout=120)
    assert first_process.returncode == 0
    assert_fetch_succeeds(second_process, tmp_path)
    assert hub.downloaded_files.count("model.safetensors") == 1


@pytest.mark.real_models
def test_unknown_model_name_is_not_retried(start_fetch):
    errors = start_fetch("school/unknown").communicate(timeout=60)[1]
    assert "ModelError: Could not download school/unknown" in errors


def test_download_is_retried_until_it_succeeds(monkeypatch, caplog):
    monkeypatch.setattr(model_downloads, "FIRST_RETRY_DELAY_S", 0)
    errors = [DownloadError("connection reset"), DownloadError("timeout")]

    def load_model():
        if errors:
            raise errors.pop()

    model = model_downloads.DeferredModel(is_ready=False)
    asyncio.run(model.load(load_model))
    assert model.is_ready and not errors
    assert "connection reset" in caplog.text


def test_permanent_failure_is_stored_and_not_raised():
    def load_model():
        raise ModelError("disk full")

    model = model_downloads.DeferredModel(is_ready=False)
    asyncio.run(model.load(load_model))
    assert (model.is_ready, str(model.error)) == (False, "disk full")
