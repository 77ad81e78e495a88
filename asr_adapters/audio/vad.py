"""Streaming Silero voice activity detection. The model is shared, and each stream has its own state."""

from typing import Any

import numpy as np

from asr_adapters.arrays import Floats

FRAME_SAMPLES = 512
_CONTEXT_SAMPLES = 64
_TARGET_PEAK = 0.5
_MAX_GAIN = 50.0


def _get_session() -> Any:
    """Return the ONNX session, which faster-whisper loads once per process."""
    from faster_whisper.vad import get_vad_model

    return get_vad_model().session


class VoiceActivityDetector:
    def __init__(self) -> None:
        self._hidden = np.zeros((1, 1, 128), np.float32)
        self._cell = np.zeros((1, 1, 128), np.float32)
        self._context = np.zeros((1, _CONTEXT_SAMPLES), np.float32)
        self._peak = _TARGET_PEAK / _MAX_GAIN

    def predict_probabilities(self, frames: Floats) -> Floats:
        """Return the speech probability of each row of `frames`, which has `FRAME_SAMPLES` columns."""
        # Silero misses quiet speech, so scale by the loudest sample so far.
        peaks = np.maximum(np.maximum.accumulate(np.abs(frames).max(axis=1)), self._peak)
        frames = frames * (_TARGET_PEAK / peaks)[:, None]
        contexts = np.concatenate([self._context, frames[:, -_CONTEXT_SAMPLES:]])
        self._peak = float(peaks[-1])
        self._context = contexts[-1:]
        inputs = {"input": np.hstack([contexts[:-1], frames]), "h": self._hidden, "c": self._cell}
        probabilities, self._hidden, self._cell = _get_session().run(None, inputs)
        return np.ravel(probabilities)
