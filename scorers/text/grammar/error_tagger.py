"""RoBERTa with a trained adapter, and a head that labels each word with the edit that it needs."""

from functools import lru_cache

import numpy as np
from scipy.special import softmax

from scorers.models import weight_files
from scorers.models.text_encoders import FORM_MODEL, TextEncoder
from scorers.text.grammar.edit_proposals import TaggedChunk
from scorers.text.grammar.text_chunks import TextChunk

ADAPTER_PATH = weight_files.WEIGHTS_DIR / "grammar_adapter.npz"


def load_grammar_encoder() -> TextEncoder:
    return TextEncoder(FORM_MODEL, adapter_path=ADAPTER_PATH)


class ErrorTagger:
    def __init__(self, arrays: weight_files.Arrays, encoder: TextEncoder) -> None:
        self._encoder = encoder
        self._weight, self._bias = arrays["weight"].astype(np.float32), arrays["bias"]
        self._operations: list[str] = arrays["operations"].tolist()
        self._insertions: list[str] = arrays["insertions"].tolist()
        # The grammar score covers all answers, so it needs their tags again after each turn.
        self._get_tags = lru_cache(maxsize=1024)(self._compute_tags)

    def tag_chunk(self, chunk: TextChunk) -> TaggedChunk:
        return self._get_tags(chunk.context, chunk.words)

    def _compute_tags(self, context: tuple[str, ...], words: tuple[str, ...]) -> TaggedChunk:
        states = self._encoder.encode_words(context + words)[len(context) :]
        logits = np.split(states @ self._weight.T + self._bias, [len(self._operations)], axis=1)
        operation_probabilities, insertion_probabilities = (
            softmax(part, axis=1).astype(np.float16) for part in logits
        )
        return TaggedChunk(
            words,
            self._operations,
            operation_probabilities,
            self._insertions,
            insertion_probabilities,
        )
