"""Restricts a background job to idle time, and measures its timeouts in idle time only."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass

from agent.clock import get_monotonic_s
from agent.engine.llm.chat_model import ChatModel, ChatRequest
from asr_adapters.errors import UserError

_log = logging.getLogger(__name__)

_POLL_INTERVAL_S = 0.05


class IdleTimeout:
    """An `is_cancelled` callback. On a wall clock, every job would time out during a lesson."""

    def __init__(self, timeout_s: float, is_idle: Callable[[], bool]) -> None:
        self._remaining_s = timeout_s
        self._is_idle = is_idle
        self._last_poll_s = get_monotonic_s()

    def __call__(self) -> bool:
        now_s = get_monotonic_s()
        if self._is_idle():
            self._remaining_s -= now_s - self._last_poll_s
        self._last_poll_s = now_s
        return self._remaining_s <= 0


@dataclass(frozen=True)
class IdleChatModel:
    """Starts each request of `model` only while `is_idle` returns true, until `is_stopped` is set."""

    model: ChatModel
    is_idle: Callable[[], bool]
    is_stopped: threading.Event

    def complete_chat(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        """Raises `TimeoutError` after a failure of `model` too, since callers treat both alike."""

        def is_abandoned() -> bool:
            return self.is_stopped.is_set() or is_cancelled()

        while not is_abandoned():
            if self.is_idle():
                try:
                    return self.model.complete_chat(request, is_abandoned)
                except UserError as error:
                    # A server's error message may quote the request, and so the learner.
                    _log.warning("The language model failed with %s.", type(error).__name__)
                    break
            self.is_stopped.wait(_POLL_INTERVAL_S)
        raise TimeoutError
