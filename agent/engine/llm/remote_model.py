"""A client for OpenAI's `/chat/completions`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pydantic import BaseModel, Field

from agent.engine.llm.chat_model import ChatRequest
from agent.engine.llm.serial_runner import SerialRunner
from asr_adapters.recognizers.openai_client import (
    OpenAIClient,
    ParameterNegotiator,
    Parameters,
    ServiceError,
    UnsupportedParametersError,
)

# Ollama's own limit for loading a model.
_REQUEST_TIMEOUT_S = 300
_MAX_TOKENS_WITH_REASONING = 2048
_PARAMETER_SETS: list[Parameters] = [
    # The token limit is the request's own.
    {"temperature": 0},
    # Self-hosted reasoning models. Not all of them can disable reasoning.
    {"temperature": 0, "max_tokens": _MAX_TOKENS_WITH_REASONING, "reasoning_effort": "none"},
    # OpenAI's reasoning models reject `temperature` and `max_tokens`.
    {"max_completion_tokens": _MAX_TOKENS_WITH_REASONING, "reasoning_effort": "low"},
    {"max_completion_tokens": _MAX_TOKENS_WITH_REASONING},
]
# A server with no reasoning parser leaves the reasoning in `content`.
_INLINE_REASONING = re.compile(r".*</think>|<think>.*", re.DOTALL)


class _AssistantMessage(BaseModel):
    content: str | None = None
    reasoning: object = None
    reasoning_content: object = None


class _Choice(BaseModel):
    message: _AssistantMessage
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class RemoteChatModel:
    def __init__(self, url: str, model: str, api_key: str = "") -> None:
        self._client = OpenAIClient("chat", url, api_key, _REQUEST_TIMEOUT_S)
        self._model = model
        self._negotiator = ParameterNegotiator(_PARAMETER_SETS)
        self._runner = SerialRunner()

    def complete_chat(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        """The request outlives its cancellation, since Ollama aborts a model load on disconnect."""
        if request.reply_prefix:
            # The API has no portable way to force the start of a reply.
            request = replace(
                request, text=f'{request.text}\n(Start with "{request.reply_prefix}".)'
            )
        send = partial(self._request_completion, request)
        try:
            return self._runner.run_job(lambda _: self._negotiator.negotiate(send), is_cancelled)
        except TimeoutError:
            raise TimeoutError(f"{self._client.description} did not answer in time.") from None

    def _request_completion(self, request: ChatRequest, parameters: Parameters) -> str:
        body = {"model": self._model, "messages": request.messages, **parameters}
        if parameters.keys().isdisjoint({"max_tokens", "max_completion_tokens"}):
            body["max_tokens"] = request.max_tokens
        completion = self._client.send_request(lambda sdk: sdk.chat.completions, body, _Completion)
        choice = completion.choices[0]
        message = choice.message
        text, inline_count = _INLINE_REASONING.subn("", message.content or "")
        text = text.strip()
        has_reasoning = message.reasoning or message.reasoning_content or inline_count
        if choice.finish_reason == "length" and (has_reasoning or not text):
            raise UnsupportedParametersError(
                f"{self._client.description} reached the token limit while {self._model} was "
                "reasoning. Choose another --llm."
            )
        if not text:
            raise ServiceError(f"{self._client.description} returned no text from {self._model}.")
        return text
