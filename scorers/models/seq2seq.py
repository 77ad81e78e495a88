"""Likelihood scoring of candidate texts with Flan-T5. Text that it generates is never shown to users."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from asr_adapters.arrays import Floats
from asr_adapters.models import runtime
from asr_adapters.models.model_store import PretrainedModel

DEFAULT_MODEL = "google/flan-t5-base"


def is_seq2seq_stored() -> bool:
    return PretrainedModel(DEFAULT_MODEL).is_converted()


class Seq2SeqScorer:
    def __init__(self, name: str = DEFAULT_MODEL) -> None:
        model_directory = PretrainedModel(name).fetch_converted()
        self._model = runtime.CTranslate2Model("Translator", model_directory, can_multithread=False)
        self._tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
        self._get_subwords = lru_cache(maxsize=4096)(self._tokenize_word)

    def score_words(self, llm_prompt: str, candidates: Sequence[Sequence[str]]) -> list[Floats]:
        """For each of `candidates`, return the conditional log probability of each word, then of EOS."""
        source = self._tokenizer.encode(llm_prompt).tokens
        subwords = [[self._get_subwords(word) for word in candidate] for candidate in candidates]
        targets = [[subword for word in candidate for subword in word] for candidate in subwords]
        results = self._model().score_batch([source] * len(candidates), targets)
        word_offsets = [np.cumsum([0, *map(len, candidate), 1]) for candidate in subwords]
        return [
            np.diff(np.cumsum([0, *result.log_probs])[offsets])
            for result, offsets in zip(results, word_offsets, strict=True)
        ]

    def predict_first_words(self, llm_prompt: str, count: int) -> dict[str, float]:
        """Return the `count` most probable first tokens for `llm_prompt`, with their log probabilities."""
        result = self._model().translate_batch(
            [self._tokenizer.encode(llm_prompt).tokens],
            num_hypotheses=count,
            max_decoding_length=1,
            return_alternatives=True,
            return_scores=True,
        )[0]
        return {
            "".join(tokens).lstrip("▁"): score
            for tokens, score in zip(result.hypotheses, result.scores, strict=True)
        }

    def _tokenize_word(self, word: str) -> list[str]:
        return list(self._tokenizer.encode(word, add_special_tokens=False).tokens)
