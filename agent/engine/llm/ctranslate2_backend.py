"""Chat completion on CTranslate2 int8, for ChatML models that cannot be converted to GGUF."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tokenizers import Tokenizer

from agent.engine.llm.chat_model import ChatMessage, ChatRequest
from asr_adapters.models import runtime
from asr_adapters.models.model_store import ModelError

# `tokenizers` cannot apply a chat template, and a converted model may not include one.
_START_TOKEN = "<|im_start|>"
_END_TOKEN = "<|im_end|>"


class CTranslate2Backend:
    def __init__(self, directory: Path) -> None:
        self._model = runtime.CTranslate2Model("Generator", directory)
        self._tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        if self._tokenizer.token_to_id(_START_TOKEN) is None:
            raise ModelError(
                f"{directory} is not a ChatML chat model. Use one of the SmolLM2-Instruct models."
            )

    def generate_text(self, request: ChatRequest, is_cancelled: Callable[[], bool]) -> str:
        suffix = f"{_START_TOKEN}assistant\n{request.reply_prefix}"
        result = self._model().generate_batch(
            [self._tokenize_messages(request.messages[-1:], suffix)],
            static_prompt=self._tokenize_messages(request.preamble),
            max_length=request.max_tokens,
            end_token=_END_TOKEN,
            include_prompt_in_result=False,
            # The callback must not reference `self`. The generator's thread releases it last, and
            # would abort the process if that freed the generator.
            callback=lambda _: is_cancelled(),
        )[0]
        return request.reply_prefix + str(self._tokenizer.decode(result.sequences_ids[0]))

    def _tokenize_messages(self, messages: Sequence[ChatMessage], suffix: str = "") -> list[str]:
        text = "".join(
            f"{_START_TOKEN}{message['role']}\n{message['content']}{_END_TOKEN}\n"
            for message in messages
        )
        return list(self._tokenizer.encode(text + suffix, add_special_tokens=False).tokens)
