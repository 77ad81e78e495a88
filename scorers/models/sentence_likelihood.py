"""Sentence likelihood under a small causal language model. It generates no text."""

from functools import lru_cache

from tokenizers import Tokenizer

from asr_adapters.models import runtime
from asr_adapters.models.model_store import PretrainedModel

_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


class SentenceLikelihoodModel:
    def __init__(self) -> None:
        model_directory = PretrainedModel(_MODEL).fetch_converted()
        self._model = runtime.CTranslate2Model("Generator", model_directory, can_multithread=False)
        self._tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
        self.get_log_probability = lru_cache(maxsize=4096)(self._compute_log_probability)

    def _compute_log_probability(self, sentence: str) -> float:
        # The first token gets no score, so a line break takes its position.
        tokens = self._tokenizer.encode(f"\n{sentence}").tokens
        return float(sum(self._model().score_batch([tokens])[0].log_probs))
