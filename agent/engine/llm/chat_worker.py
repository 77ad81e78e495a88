"""The child process of a `LocalChatModel`."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path

from agent.engine.llm.chat_model import ChatRequest
from agent.engine.llm.serial_runner import POLL_INTERVAL_S
from agent.engine.threads import resolve_future


class ChatWorker:
    """Generates in a thread and is polled, since a `ModelProcess` call cannot be interrupted."""

    def __init__(self, generate_text: Callable[[ChatRequest, Callable[[], bool]], str]) -> None:
        self._generate_text = generate_text
        self._is_cancelled = threading.Event()
        self._future: Future[str] | None = None

    def __call__(self, request: ChatRequest, is_cancelled: bool) -> str | None:
        """Start `request` unless it is running. Return its reply, or None while it is incomplete."""
        if self._future is None:
            self._is_cancelled.clear()
            self._future = Future()
            job = partial(self._generate_text, request, self._is_cancelled.is_set)
            threading.Thread(target=resolve_future, args=(self._future, job), daemon=True).start()
        if is_cancelled:
            self._is_cancelled.set()
        future = self._future
        if not wait([future], POLL_INTERVAL_S).done:
            return None
        self._future = None
        return future.result()


def load_chat_worker(path: Path, thread_count: int) -> ChatWorker:
    """`path` is a GGUF file or a CTranslate2 directory."""
    # Otherwise a thread spins at each barrier while its preempted partner cannot run.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    # Each library has its own OpenMP runtime, so only one may be imported.
    if path.is_file():
        from agent.engine.llm.llama_backend import LlamaBackend

        return ChatWorker(LlamaBackend(path, thread_count).generate_text)
    from agent.engine.llm.ctranslate2_backend import CTranslate2Backend

    return ChatWorker(CTranslate2Backend(path).generate_text)
