"""The chat model that live interviews and background jobs share."""

import math
from collections.abc import Callable
from typing import Literal

from agent.clock import get_monotonic_s
from agent.engine.llm.chat_model import ChatModel, ChatRequest

# Which interviews' answers may be sent to the model.
AnswerAccess = Literal["none", "practice", "all"]

# Longer than a turn, so that it spans the gaps between one interview's live requests.
_LIVE_USE_WINDOW_S = 30


class SharedChatModel:
    def __init__(self, model: ChatModel, answer_access: AnswerAccess) -> None:
        self._model = model
        self._answer_access = answer_access
        self._last_live_time_s = -math.inf

    @property
    def has_recent_live_request(self) -> bool:
        return get_monotonic_s() - self._last_live_time_s < _LIVE_USE_WINDOW_S

    def can_read_answers(self, is_practice: bool) -> bool:
        return self._answer_access == "all" or (is_practice and self._answer_access == "practice")

    def complete_chat(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        if request.is_live:
            self._last_live_time_s = get_monotonic_s()
        return self._model.complete_chat(request, is_cancelled)
