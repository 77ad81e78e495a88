"""Converts one stream's PCM frames to the 16 kHz samples that are stored and scored."""

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.vad import FRAME_SAMPLES, VoiceActivityDetector

EMPTY_AUDIO: Floats = np.zeros(0, np.float32)
_PRE_ROLL_SAMPLES = 3 * FRAME_SAMPLES


class PcmDecoder:
    def __init__(self, sample_rate: int, max_trim_s: float = 0) -> None:
        """Up to `max_trim_s` of leading silence is dropped, since a disconnection is not a pause."""
        self._sample_rate = sample_rate
        self._resampler = codec.Resampler()
        self._trimmable_count = round(max_trim_s * SAMPLE_RATE)
        self._vad = VoiceActivityDetector()
        self._pending = EMPTY_AUDIO
        self._pre_roll = EMPTY_AUDIO

    def decode(self, pcm: bytes) -> Floats:
        if not pcm:
            return EMPTY_AUDIO
        return self._quantize_and_trim(
            self._resampler.feed(codec.decode_pcm16(pcm), self._sample_rate)
        )

    def flush(self) -> Floats:
        return self._quantize_and_trim(self._resampler.convert(None))

    def _quantize_and_trim(self, samples: Floats) -> Floats:
        # Quantized as it will be stored, so that the recording gets the same scores later.
        samples = codec.decode_pcm16(codec.encode_pcm16(samples).tobytes())
        if self._trimmable_count <= 0:
            return samples
        self._pending = np.concatenate([self._pending, samples])
        while len(self._pending) >= FRAME_SAMPLES:
            frame, rest = np.split(self._pending, [FRAME_SAMPLES])
            self._trimmable_count -= FRAME_SAMPLES
            if self._trimmable_count <= 0 or self._vad.predict_probabilities(frame[None])[0] > 0.5:
                self._trimmable_count = 0
                return np.concatenate([self._pre_roll, self._pending])
            self._pre_roll = np.concatenate([self._pre_roll, frame])[-_PRE_ROLL_SAMPLES:]
            self._pending = rest
        return EMPTY_AUDIO
