"""Shared fixtures. Tests use fakes, unless they are marked `real_models` or `browser`."""

import gc
import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import Pool, event

from agent.cli.main import main
from agent.engine.factory import build_scorer
from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.engine.llm.local_model import LocalChatModel, fetch_chat_model
from agent.engine.tts.speech_cache import SpeechCache
from agent.settings import Settings
from agent.storage.database import DATABASE_FILE_NAME
from agent.storage.store import Store
from agent.web.app import create_app
from agent.web.services import create_services
from asr_adapters.audio.vad import VoiceActivityDetector
from asr_adapters.models.model_store import PretrainedModel
from asr_adapters.models.piper_loader import HELD_OUT_VOICE, fetch_voice_file
from asr_adapters.models.runtime import is_sharing_cores
from dialogue_flows.language_pack import load_pack
from scorers.models import seq2seq
from scorers.models.entailment import EntailmentModel
from scorers.scorer import Scorer
from tests.support.factories.flow_factories import load_shipped_flow, write_short_placement_flow
from tests.support.fakes import FakeBackend, FakeClock, FakeSynthesizer, predict_speech_from_energy
from tests.support.inference_cache import InferenceCache
from tests.support.servers.viva_process import PIPER_VOICE, run_viva_process

# Some tests compare against torch in the process that holds CTranslate2. Viva itself never does.
os.environ["KMP_DUPLICATE_LIB_OK"] = "TRUE"

# The smallest chat model that can follow the prompts, to keep the download short.
os.environ.setdefault("VIVA_LLM", "HuggingFaceTB/SmolLM2-360M-Instruct")

_REAL_MODEL_FIXTURES = {"scorer", "language_model", "deferred_models"}
# Their slow tests run models in child processes or on torch, so they gain nothing from `scorer`.
_INDEPENDENT_MODULES = {
    "test_cluster", "test_item_calibration_languages", "test_conversion",
    "test_feedback", "test_local_model", "test_model_downloads",
    "test_natural_voice", "test_platforms", "test_recipes", "test_serve", "test_tagger_training",
    "test_tls", "test_voices",
}  # fmt: skip
_REAL_TIME_GROUPS = {"shared_server", "browser"}


def get_worker_group(item):
    """Real-time tests mostly wait, so two workers run them while two others compute."""
    if "server" in item.fixturenames:
        return "shared_server"
    if item.get_closest_marker("browser"):
        return "browser"
    if item.get_closest_marker("slow") and item.path.stem not in _INDEPENDENT_MODULES:
        return "shared_models"
    return "independent"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.path.name or item.name.endswith("_in_browser"):
            item.add_marker(pytest.mark.browser)
        if _REAL_MODEL_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.real_models)
        if any(map(item.get_closest_marker, ("real_models", "browser", "services"))):
            item.add_marker(pytest.mark.slow)
        item.add_marker(pytest.mark.xdist_group(get_worker_group(item)))
    # The fast tests run while the models download. The longest go first, so that workers end together.
    items.sort(
        key=lambda item: (
            bool(item.get_closest_marker("slow")),
            item.path.parent.name != "lifecycle",
        )
    )


def pytest_ignore_collect(collection_path, config):
    # Its tests are all slow, and its imports of torch and transformers take several seconds.
    is_unused = (
        collection_path.name == "test_conversion.py" and config.option.markexpr == "not slow"
    )
    return is_unused or None


def pytest_collection_finish():
    # Otherwise each full garbage collection traverses every imported library.
    gc.freeze()


def pytest_runtest_setup(item):
    # Otherwise the browser's microphone drops audio. Only `--dist=loadgroup` isolates those tests.
    is_grouped = item.config.getoption("loadgroup", False)
    if is_grouped and hasattr(os, "nice") and get_worker_group(item) not in _REAL_TIME_GROUPS:
        os.nice(19)
    # With more workers than cores, a model's second thread only doubles its CPU time. The pool still
    # selects the instance of each job, so the tests of scheduling compare both.
    if is_grouped:
        is_sharing_cores.set(True)


@pytest.fixture(scope="session", autouse=True)
def inference_cache():
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield InferenceCache(monkeypatch)


@pytest.fixture(scope="session", autouse=True)
def disabled_fsync():
    """No test cuts the power, and a killed process loses nothing that is in the page cache."""

    def disable_synchronous_commits(connection, *_):
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA synchronous=OFF")

    event.listen(Pool, "checkout", disable_synchronous_commits)
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(os, "fsync", lambda _: None)
        yield


@pytest.fixture
def uncached_inference(inference_cache, monkeypatch):
    """For a test that compares two runs of a model on the same input."""
    monkeypatch.setattr(inference_cache, "is_enabled", False)


@pytest.fixture(scope="session")
def startup_models(scorer):
    """Download the models that a server needs before it announces its URL."""
    scorer.warm_up()
    fetch_voice_file(PIPER_VOICE)
    EntailmentModel()


@pytest.fixture(scope="session")
def deferred_models():
    """Download the models that a server would otherwise fetch during its first interviews."""
    PretrainedModel(seq2seq.DEFAULT_MODEL).fetch_converted()
    fetch_chat_model(Settings().llm)
    fetch_voice_file(HELD_OUT_VOICE)


@pytest.fixture(scope="session")
def scorer():
    return build_scorer(Settings())


@pytest.fixture
def default_scorer(request, monkeypatch):
    """The real scorer in a test that is marked `real_models`, and otherwise a fake one."""
    if request.node.get_closest_marker("real_models"):
        return request.getfixturevalue("scorer")
    monkeypatch.setattr(VoiceActivityDetector, "predict_probabilities", predict_speech_from_energy)
    return Scorer(FakeBackend(load_pack("en").language))


@pytest.fixture
def run_cli(monkeypatch, capsys, default_scorer):
    """Runs `viva` in this process. Scoring with the default settings uses `default_scorer`."""

    def build(settings, needs_audio):
        is_default = (
            settings.asr == "whisper" and settings.language == "en" and not settings.calibration
        )
        return default_scorer if is_default else build_scorer(settings, needs_audio)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["viva", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        stdout = capsys.readouterr().out
        is_json = "--json" in arguments
        return exit_info.value.code, [
            json.loads(line) for line in stdout.splitlines()
        ] if is_json else stdout

    monkeypatch.setattr("agent.cli.batch_scoring.build_scorer", build)
    return run


@pytest.fixture(scope="session")
def language_model():
    return LocalChatModel(Settings().llm)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("agent.clock.source", fake_clock := FakeClock())
    return fake_clock


@pytest.fixture
def pool():
    with closing(InferencePool()) as pool:
        yield pool


@pytest.fixture(scope="session")
def empty_database_path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("empty_store")
    # Closing the last connection merges the write-ahead log into the file.
    Store(directory).engine.dispose()
    return directory / DATABASE_FILE_NAME


@pytest.fixture
def store(tmp_path, empty_database_path):
    """It opens a copy of a migrated database, which is faster than running every migration."""
    if not (tmp_path / DATABASE_FILE_NAME).exists():
        shutil.copy(empty_database_path, tmp_path)
    return Store(tmp_path)


@pytest.fixture
def engine(tmp_path, pool, default_scorer):
    """Override this fixture, or call `replace_engine`, to serve with other models."""
    speech_cache = SpeechCache(FakeSynthesizer(), pool, tmp_path)
    return InferenceEngine(load_pack("en"), default_scorer, speech_cache, lambda: None)


@pytest.fixture
def services(store, engine, pool):
    flows = {name: load_shipped_flow(name) for name in load_pack("en").flows}
    return create_services(store, engine, pool, flows)


@pytest.fixture
def client(store, services):
    app = create_app(store, Settings())
    app.state.services = services
    with TestClient(app, "http://localhost") as client:
        yield client


@pytest.fixture
def replace_engine(client, store, engine, pool):
    """Returns a function that restarts the services of `client` with changed engine fields."""

    def restart_services(**changes):
        flows = client.app.state.services.flows
        client.app.state.services = create_services(store, replace(engine, **changes), pool, flows)
        return client.app.state.services

    return restart_services


ALL_TASK_KINDS_FLOW = """
format: 1
title: Every kind
mode: practice
banks: [viva]
lines: {greeting: Hello.}
limits: {max_minutes: 30}
plan:
  - prompt: home-city-country
  - kind: long_turn
  - prompt: picture-park
  - kind: compare
  - prompt: food-cafe
  - prompt: family-call-photo
  - prompt: home-summary-roof
  - prompt: food-summary-bakery
  - prompt: learning-aloud-class
"""


@contextmanager
def run_server(directory, *extra_options):
    """Unlike the other test servers, it uses every core, as it does by default."""
    (directory / "kinds.yaml").write_text(ALL_TASK_KINDS_FLOW, "utf-8")
    flows = write_short_placement_flow(directory), "practice", directory / "kinds.yaml"
    options = ["--port", 0, "--data-dir", directory / "data", *(f"--flow={name}" for name in flows)]
    arguments = "serve", *options, *extra_options
    with run_viva_process(*arguments, until=r"Open (http\S+)", VIVA_THREADS="") as (url, _):
        yield url


@pytest.fixture(scope="session")
def server(tmp_path_factory, deferred_models):
    """The URL of a real server, whose placement flow stops after two prompts.

    It has no chat model, which would spend up to 26 s on the summary and rewrites of each interview.
    """
    with run_server(tmp_path_factory.mktemp("server"), "--llm", "none") as url:
        yield url


@pytest.fixture
def server_with_chat_model(tmp_path, deferred_models):
    with run_server(tmp_path) as url:
        yield url
