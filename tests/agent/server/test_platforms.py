"""Behavior of Windows and macOS, simulated on any system."""

import asyncio
import ctypes
import errno
import mimetypes
import os
import signal
import socket
import subprocess
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient

from agent.cli.main import main
from agent.server import event_loop
from agent.settings import Settings
from agent.storage.store import Store
from agent.web.app import create_app
from agent.web.templating import CLIENT_DIR
from asr_adapters.errors import MachineError
from asr_adapters.models import windows_runtime
from asr_adapters.models.extras import has_modules
from asr_adapters.models.model_process import ModelProcess
from tests.support.factories.coqui_factories import create_tiny_coqui_model
from tests.support.synthetic_audio import SENTENCE, synthesize_speech, write_wav

# Aborts like Intel's OpenMP runtime when a process imports both libraries that ship a copy of it.
OPENMP_CONFLICT_HOOK = """
import os, sys
def abort_on_conflict(event, arguments):
    if event == "import" and {"torch", "ctranslate2"} <= {arguments[0], *sys.modules}:
        print("OMP: Error #15: libiomp5md.dll already initialized", file=sys.stderr, flush=True)
        os._exit(3)
sys.addaudithook(abort_on_conflict)
"""


def test_static_files_ignore_media_types_from_the_registry(tmp_path, monkeypatch):
    expected_types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    mimetypes.init()
    for suffix in expected_types:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_file_type("page.js")[0] == "text/plain"
    client = TestClient(create_app(Store(tmp_path), Settings()), "http://localhost")
    for path in filter(Path.is_file, (CLIENT_DIR / "static").rglob("*")):
        content_type = client.get(f"/{path.relative_to(CLIENT_DIR).as_posix()}").headers[
            "content-type"
        ]
        assert content_type.partition(";")[0] == expected_types[path.suffix]


def create_windows_error(winerror):
    error = OSError(errno.EINVAL, "simulated")
    error.winerror = winerror
    return error


@pytest.mark.parametrize(
    ("error", "has_retry", "expected_accept_count"),
    [
        (create_windows_error(64), False, 0),
        (create_windows_error(64), True, 1),
        (create_windows_error(59), True, 1),
        (ConnectionResetError(), True, 1),
    ],
)
def test_listener_survives_a_reset_during_accept(error, has_retry, expected_accept_count):
    """Runs CPython's own proactor accept loop over a proactor whose first accept fails."""

    async def run_accept_loop(listener):
        loop = asyncio.get_running_loop()
        accepted_connections = []
        futures = [loop.create_future() for _ in range(3)]
        futures[0].set_exception(error)
        futures[1].set_result(("connection", "address"))
        proactor = SimpleNamespace(accept=lambda _: futures.pop(0))
        if has_retry:
            event_loop.retry_failed_accepts(proactor)
        proactor_loop = SimpleNamespace(
            _proactor=proactor, _debug=False, _accept_futures={}, call_soon=loop.call_soon,
            is_closed=lambda: False, call_exception_handler=lambda _: None,
            _make_socket_transport=lambda connection, *_, **__: accepted_connections.append(connection),
        )  # fmt: skip
        BaseProactorEventLoop._start_serving(proactor_loop, object, listener)
        while not accepted_connections and listener.fileno() != -1:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return len(accepted_connections), listener.fileno() != -1

    with socket.socket() as listener:
        accept_count, is_listening = asyncio.run(asyncio.wait_for(run_accept_loop(listener), 10))
    assert (accept_count, is_listening) == (expected_accept_count, bool(expected_accept_count))


def test_accept_is_not_retried_on_a_closed_listener():
    async def accept_connection(listener):
        proactor = SimpleNamespace(accept=socket.socket.accept)
        event_loop.retry_failed_accepts(proactor)
        await asyncio.wait([task := proactor.accept(listener)], timeout=10)
        return task.exception()

    (listener := socket.socket()).close()
    assert isinstance(asyncio.run(accept_connection(listener)), OSError)


def test_windows_gets_the_proactor_that_retries(monkeypatch):
    def accept_once(listener):
        pass

    monkeypatch.setattr(event_loop, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Mock(), raising=False)
    monkeypatch.setattr(
        asyncio, "IocpProactor", lambda: SimpleNamespace(accept=accept_once), raising=False
    )
    assert event_loop.create_event_loop() is asyncio.ProactorEventLoop.return_value
    (proactor,) = asyncio.ProactorEventLoop.call_args.args
    assert proactor.accept is not accept_once


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_stop_signal_is_handled_on_a_loop_without_signal_handlers(signal_number):
    class WindowsLoop(asyncio.SelectorEventLoop):
        add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler

    async def wait_for_signal():
        stop_event = asyncio.Event()
        previous_handler = signal.getsignal(signal_number)
        with event_loop.handle_stop_signals(stop_event.set):
            signal.raise_signal(signal_number)
            await asyncio.wait_for(stop_event.wait(), 10)
        assert signal.getsignal(signal_number) == previous_handler

    asyncio.run(wait_for_signal(), loop_factory=WindowsLoop)


def test_missing_visual_cpp_runtime_is_named(monkeypatch):
    def load_library(name):
        raise FileNotFoundError(name)

    monkeypatch.setattr(windows_runtime, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "CDLL", load_library)
    monkeypatch.setattr(sys, "argv", ["viva", "serve"])
    with pytest.raises(SystemExit, match=r"msvcp140.dll .* Visual C\+\+ .*vc_redist.x64.exe"):
        main()


def run_with_openmp_conflict_hook(script, tmp_path):
    """The hook is also active in child processes. `script` has no `__main__` guard."""
    (tmp_path / "sitecustomize.py").write_text(OPENMP_CONFLICT_HOOK)
    (tmp_path / "script.py").write_text(script, "utf-8")
    search_paths = filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(search_paths)}
    command = [sys.executable, tmp_path / "script.py"]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.skipif(not has_modules("torch"), reason="the torch extra is not installed")
def test_wav2vec2_never_shares_a_process_with_ctranslate2(scorer, tmp_path):
    assert run_with_openmp_conflict_hook("import ctranslate2, torch", tmp_path).returncode == 3
    recording = write_wav(tmp_path / "answer.wav", synthesize_speech(SENTENCE))
    script = f"""
from agent.library import score_file
from agent.settings import Settings
print(score_file({str(recording)!r}, text={SENTENCE!r}, settings=Settings(asr="wav2vec2")).transcript)
"""
    result = run_with_openmp_conflict_hook(script, tmp_path)
    assert "with my brother" in result.stdout, result.stderr


@pytest.mark.real_models
@pytest.mark.skipif(not has_modules("TTS"), reason="the coqui extra is not installed")
def test_coqui_never_shares_a_process_with_ctranslate2(tmp_path):
    script = f"""
import ctranslate2
from agent.engine.tts.voice_selection import load_synthesizer
from dialogue_flows.contracts import load_english
synthesizer = load_synthesizer({create_tiny_coqui_model(tmp_path)!r}, load_english())
print(synthesizer.synthesize("Good morning.").wav[:4])
"""
    result = run_with_openmp_conflict_hook(script, tmp_path)
    assert result.stdout.strip() == "b'RIFF'", result.stderr


def test_model_process_reports_errors_and_restarts_after_a_crash():
    evaluate = ModelProcess(partial(partial, eval))
    process_id = evaluate("print('output is ignored') or __import__('os').getpid()")
    assert process_id != os.getpid()
    with pytest.raises(MachineError, match="ZeroDivisionError"):
        evaluate("1 / 0")
    assert evaluate("__import__('os').getpid()") == process_id
    with pytest.raises(MachineError, match="exited with status 7"):
        evaluate("__import__('os')._exit(7)")
    assert evaluate("2 + 2") == 4
