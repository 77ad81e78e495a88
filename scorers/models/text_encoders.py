"""Text encoders: RoBERTa for linguistic form and MiniLM for semantics."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Encoding, Tokenizer

from asr_adapters.arrays import Floats
from asr_adapters.models import runtime
from asr_adapters.models.model_store import PretrainedModel

FORM_MODEL = "FacebookAI/roberta-base"

_MAX_TOKENS = 256


class TextEncoder:
    def __init__(
        self, name: str, layers: int | None = None, adapter_path: Path | None = None
    ) -> None:
        # The error tagger is converted from the form encoder's download, after that encoder.
        model = PretrainedModel(name, keeps_download=name == FORM_MODEL and not adapter_path)
        model_directory = model.fetch_converted(layers, adapter_path)
        self.signature = json.dumps([name, runtime.QUANTIZATION, layers])
        self._model = runtime.CTranslate2Model("Encoder", model_directory)
        self._tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # Features of an interview's earlier answers are recomputed after every turn.
        self.embed = lru_cache(maxsize=4096)(self._compute_embedding)

    def _compute_embedding(self, text: str) -> Floats:
        """Return the mean hidden state of a short `text`."""
        mean: Floats = self._encode_text(text)[1][1:-1].mean(axis=0)
        return mean

    def encode_words(self, words: Sequence[str]) -> Floats:
        """Return one row per word: the hidden state of its first subword."""
        encoding, states = self._encode_text(" ".join(words))
        word_starts = np.cumsum([0, *(len(word) + 1 for word in words[:-1])])
        subword_ends = [end for _, end in encoding.offsets[1:-1]]
        rows: Floats = states[1 + np.searchsorted(subword_ends, word_starts, side="right")]
        return rows

    def _encode_text(self, text: str) -> tuple[Encoding, Floats]:
        # No batching: the output for `text` must not depend on other texts in a batch.
        encoding = self._tokenizer.encode(text or ".")
        states = self._model().forward_batch([encoding.ids]).last_hidden_state
        return encoding, np.array(runtime.convert_to_array(states))[0]


@cache
def load_form_encoder() -> TextEncoder:
    """Return the process's one instance, which the level model and homographs share."""
    # The middle layers encode the most syntax; later layers would only add latency.
    return TextEncoder(FORM_MODEL, layers=8)


def load_meaning_encoder() -> TextEncoder:
    return TextEncoder("sentence-transformers/all-MiniLM-L6-v2")


def load_multilingual_encoder() -> TextEncoder:
    return TextEncoder("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
