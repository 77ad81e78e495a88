"""A chat model in a child process: on llama.cpp where possible, and otherwise on CTranslate2."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from agent.engine.llm.chat_model import ChatRequest
from agent.engine.llm.chat_worker import load_chat_worker
from agent.engine.llm.serial_runner import POLL_INTERVAL_S, SerialRunner
from asr_adapters.models.model_process import ModelProcess
from asr_adapters.models.model_store import TRANSFORMERS_FILES, ModelError, PretrainedModel
from asr_adapters.models.runtime import get_thread_count


def fetch_chat_model(name: str) -> Path:
    """Return the GGUF file or the CTranslate2 directory of the model `name`."""
    path = Path(name)
    if path.suffix == ".gguf":
        if not path.is_file():
            raise ModelError(f"There is no file {name}.")
        return path
    model = PretrainedModel(name)
    if "smollm" not in path.name.lower() or (path / "model.bin").is_file():
        return model.fetch_converted()
    try:
        return PretrainedModel(name, (*TRANSFORMERS_FILES, "*.jinja")).fetch_gguf()
    except ModelError:
        # An offline installation may have only the variant that an earlier release converted.
        if not model.is_converted():
            raise
        return model.fetch_converted()


class LocalChatModel:
    """Runs one request at a time. A live request preempts one that is not live.

    With `is_idle`, the process has the lowest priority, so that it never delays a live turn, and a
    request that is not live starts only while `is_idle` is set.
    """

    def __init__(self, name: str, is_idle: threading.Event | None = None) -> None:
        path = fetch_chat_model(name)
        self._poll_worker = ModelProcess(
            partial(load_chat_worker, path, get_thread_count()), is_low_priority=is_idle is not None
        )
        self._is_idle = is_idle
        self._runner = SerialRunner()
        self._live_requests: list[ChatRequest] = []

    def complete_chat(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        job = partial(self._generate_text, request)
        if request.is_live:
            self._live_requests.append(request)
            try:
                return self._runner.run_job(job, is_cancelled)
            finally:
                self._live_requests.remove(request)
        while not is_cancelled():
            if self._live_requests or (self._is_idle and not self._is_idle.is_set()):
                time.sleep(POLL_INTERVAL_S)
                continue
            # After a preemption, the next attempt resumes from the cached part of the prompt.
            with suppress(TimeoutError):
                return self._runner.run_job(
                    job, lambda: bool(self._live_requests) or is_cancelled()
                )
        raise TimeoutError

    def _generate_text(self, request: ChatRequest, is_abandoned: threading.Event) -> str:
        while (text := self._poll_worker(request, is_abandoned.is_set())) is None:
            pass
        return text
