"""Chat completion on llama.cpp. It is loaded only in a `ModelProcess`."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import xllamacpp

from agent.engine.llm.chat_model import ChatRequest
from asr_adapters.models.model_store import ModelError

_SLOT_CONTEXT_TOKENS = 1024
# A cancellation takes effect between batches of the prompt.
_BATCH_TOKENS = 64


class LlamaBackend:
    """Has one cache slot for live requests and one for the rest, so neither evicts the other's prefix."""

    def __init__(self, path: Path, thread_count: int) -> None:
        parameters = xllamacpp.CommonParams()
        parameters.model.path = str(path)
        parameters.n_parallel = 2
        parameters.n_ctx = 2 * _SLOT_CONTEXT_TOKENS
        parameters.n_batch = parameters.n_ubatch = _BATCH_TOKENS
        parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = thread_count
        # Otherwise the server retains earlier prompts, and so learners' words, in up to 8 GB.
        parameters.cache_ram_mib = 0
        parameters.cache_idle_slots = False
        # A memory map would stay resident beside the repacked copy of the weights.
        parameters.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        parameters.verbosity = -1
        parameters.offline = True
        # The library always listens on a port. Nothing uses it, so the key is discarded.
        parameters.hostnames = ["127.0.0.1"]
        parameters.port = 0
        parameters.api_keys = [secrets.token_hex()]
        parameters.ui = False
        try:
            self._server = xllamacpp.Server(parameters)
        except RuntimeError as error:
            raise ModelError(
                f"The model {path} is incomplete or damaged ({error}). "
                "Delete its folder and start Viva again to fetch it anew."
            ) from error

    def generate_text(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        chunks: list[dict[str, Any]] = []

        def append_chunk(chunk: dict[str, Any] | list[dict[str, Any]]) -> bool:
            chunks.extend(chunk if isinstance(chunk, list) else [chunk])
            return is_cancelled()

        messages = request.messages
        if request.reply_prefix:
            messages.append({"role": "assistant", "content": request.reply_prefix})
        body = {
            "messages": messages,
            "max_tokens": request.max_tokens,
            "temperature": 0,
            "stop": list(request.stop),
            "id_slot": int(request.is_live),
            "stream": True,
            "return_progress": True,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        self._server.handle_chat_completions(body, append_chunk)
        if errors := [chunk for chunk in chunks if "choices" not in chunk]:
            raise ModelError(f"The language model failed: {errors[0]}")
        deltas = (choice["delta"] for chunk in chunks for choice in chunk["choices"])
        return request.reply_prefix + "".join(delta.get("content") or "" for delta in deltas)
