import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from agent.engine.llm import local_model
from agent.engine.llm.chat_model import ChatRequest, generate_reply
from agent.engine.llm.chat_worker import ChatWorker
from agent.engine.llm.local_model import LocalChatModel, fetch_chat_model
from asr_adapters.models.model_store import DownloadError, ModelError, PretrainedModel

SMALL_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
TIMEOUT_S = 60


class BlockingBackend:
    """Its first request runs until it is cancelled. Later ones return their text in uppercase."""

    def __init__(self):
        self.texts = []
        self.has_started = threading.Event()

    def generate_text(self, request, is_cancelled):
        self.texts.append(request.text)
        self.has_started.set()
        while len(self.texts) == 1 and not is_cancelled():
            time.sleep(0.001)
        return request.text.upper()


@pytest.fixture
def backend(monkeypatch):
    backend = BlockingBackend()
    monkeypatch.setattr(local_model, "fetch_chat_model", Path)
    monkeypatch.setattr(
        local_model, "ModelProcess", lambda _, is_low_priority: ChatWorker(backend.generate_text)
    )
    return backend


def test_cancelled_request_does_not_leak_into_the_next(backend):
    model = LocalChatModel("fake")
    with pytest.raises(TimeoutError):
        model.complete_chat(ChatRequest([], "stale", is_live=True), backend.has_started.is_set)
    assert generate_reply(model, ChatRequest([], "fresh"), TIMEOUT_S) == "FRESH"


def test_live_request_preempts_feedback_which_then_resumes(backend):
    model = LocalChatModel("fake")
    deadline = time.monotonic() + TIMEOUT_S
    with ThreadPoolExecutor() as executor:
        feedback = executor.submit(generate_reply, model, ChatRequest([], "note"), TIMEOUT_S)
        assert backend.has_started.wait(TIMEOUT_S)
        request = ChatRequest([], "live", is_live=True)
        assert model.complete_chat(request, lambda: time.monotonic() > deadline) == "LIVE"
        assert feedback.result() == "NOTE"
    assert backend.texts == ["note", "live", "note"]


@pytest.mark.parametrize("is_converted", [True, False])
def test_offline_installation_uses_its_int8_model(monkeypatch, is_converted):
    def fail_download(_):
        raise DownloadError("offline")

    monkeypatch.setattr(PretrainedModel, "fetch_gguf", fail_download)
    monkeypatch.setattr(PretrainedModel, "is_converted", lambda _: is_converted)
    monkeypatch.setattr(PretrainedModel, "fetch_converted", lambda _: Path("int8"))
    if is_converted:
        assert fetch_chat_model(SMALL_MODEL) == Path("int8")
    else:
        with pytest.raises(DownloadError):
            fetch_chat_model(SMALL_MODEL)


@pytest.mark.real_models
def test_damaged_gguf_file_is_reported(tmp_path):
    (path := tmp_path / "chat.gguf").write_text("not a model")
    with pytest.raises(ModelError, match="incomplete or damaged"):
        LocalChatModel(str(path))


@pytest.mark.real_models
@pytest.mark.parametrize("variant", ["gguf", "int8"])
def test_backend_continues_a_forced_prefix(variant):
    name = SMALL_MODEL if variant == "gguf" else str(PretrainedModel(SMALL_MODEL).fetch_converted())
    request = ChatRequest(
        [{"role": "system", "content": "Be brief."}],
        "Name the capital of France.",
        reply_prefix="That city is",
        max_tokens=2,
    )
    reply = LocalChatModel(name).complete_chat(request, lambda: False)
    assert reply.startswith("That city is Paris")
