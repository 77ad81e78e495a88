"""A cross-encoder for natural language inference in English."""

import json
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import softmax
from tokenizers import Tokenizer

from asr_adapters.arrays import Floats
from asr_adapters.models import runtime
from asr_adapters.models.model_store import CLASSIFIER_HEAD_FILE, PretrainedModel

ENTAILMENT_MODEL = "cross-encoder/nli-MiniLM2-L6-H768"
_MAX_TOKENS = 192


class Inference(NamedTuple):
    """Probabilities, in the order of the model's labels."""

    contradiction: float
    entailment: float
    neutral: float


class EntailmentModel:
    def __init__(self) -> None:
        directory = PretrainedModel(ENTAILMENT_MODEL).fetch_converted()
        self.signature = json.dumps([ENTAILMENT_MODEL, runtime.QUANTIZATION])
        self._model = runtime.CTranslate2Model("Encoder", directory)
        self._head = dict(np.load(directory / CLASSIFIER_HEAD_FILE))
        self._tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # A growing answer is classified again after each segment.
        self.predict_inference = lru_cache(maxsize=4096)(self._compute_inference)
        self.embed_pair = lru_cache(maxsize=4096)(self._compute_pair_embedding)

    def _encode_pair(self, premise: str, hypothesis: str) -> Floats:
        token_ids = self._tokenizer.encode(premise, hypothesis).ids
        output = self._model().forward_batch([token_ids]).last_hidden_state
        states: Floats = np.array(runtime.convert_to_array(output))[0]
        return states

    def _compute_pair_embedding(self, premise: str, hypothesis: str) -> Floats:
        """Return the mean hidden state of the pair, without its first and last token."""
        mean: Floats = self._encode_pair(premise, hypothesis)[1:-1].mean(axis=0)
        return mean

    def _compute_inference(self, premise: str, hypothesis: str) -> Inference:
        first_state = self._encode_pair(premise, hypothesis)[0]
        head = self._head
        pooled = np.tanh(head["dense.weight"] @ first_state + head["dense.bias"])
        logits = head["out_proj.weight"] @ pooled + head["out_proj.bias"]
        return Inference(*map(float, softmax(logits)))
