"""Memoizes deterministic model calls, since many tests score the same audio and embed the same texts.

A key has the model's identity and its entire input, including the batch. Every distinct input
therefore still reaches the real model, and all code around the model runs each time.
"""

import hashlib
import pickle
from copy import deepcopy
from functools import wraps

from asr_adapters.recognizers.whisper import WhisperRecognizer
from scorers.fitting.datasets.synthetic_speech import SpeechGenerator
from scorers.models.text_encoders import TextEncoder


def _get_whisper_identity(recognizer):
    return recognizer.signature, recognizer._options


# Each method, with a function that returns the state of its instance that affects the result.
_MEMOIZED_METHODS = (
    (WhisperRecognizer, "_run_encoder", lambda recognizer: recognizer.signature),
    (WhisperRecognizer, "_decode", _get_whisper_identity),
    (WhisperRecognizer, "align", _get_whisper_identity),
    (WhisperRecognizer, "compute_foreign_confidence", _get_whisper_identity),
    (TextEncoder, "_compute_embedding", lambda encoder: encoder.signature),
    (SpeechGenerator, "synthesize_ipa", lambda generator: None),
)


class InferenceCache:
    def __init__(self, monkeypatch):
        self.is_enabled = True
        for model_class, name, get_identity in _MEMOIZED_METHODS:
            method = self._memoize_method(getattr(model_class, name), get_identity)
            monkeypatch.setattr(model_class, name, method)

    def _memoize_method(self, method, get_identity):
        results = {}

        @wraps(method)
        def call_method(model, *arguments, **options):
            if not self.is_enabled:
                return method(model, *arguments, **options)
            key = hashlib.sha256(pickle.dumps((get_identity(model), arguments, options))).digest()
            if key not in results:
                results[key] = method(model, *arguments, **options)
            return deepcopy(results[key])

        return call_method
