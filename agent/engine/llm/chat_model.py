"""The port that every chat model implements."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

ChatMessage = dict[str, str]

MAX_REPLY_TOKENS = 48


@dataclass(frozen=True)
class ChatRequest:
    """`preamble` repeats across requests, so it can be cached. `text` is the last user message."""

    preamble: Sequence[ChatMessage]
    text: str
    # The start of the reply. A backend that cannot force it returns a reply of its own.
    reply_prefix: str = ""
    # A backend may end the reply before any of these strings.
    stop: tuple[str, ...] = ()
    max_tokens: int = MAX_REPLY_TOKENS
    # Whether a learner is waiting for the reply during an interview.
    is_live: bool = False

    @property
    def messages(self) -> list[ChatMessage]:
        return [*self.preamble, {"role": "user", "content": self.text}]


class ChatModel(Protocol):
    def complete_chat(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        """Return the whole reply. Raises `TimeoutError` promptly once `is_cancelled` returns true."""
        ...


def generate_reply(model: ChatModel, request: ChatRequest, timeout_s: float) -> str:
    deadline_s = time.monotonic() + timeout_s
    return model.complete_chat(request, lambda: time.monotonic() >= deadline_s)
