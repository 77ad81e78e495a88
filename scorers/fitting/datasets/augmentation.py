"""Audio augmentation: additive noise, babble, reverberation, band limiting and lossy codecs."""

import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import av
import numpy as np
from numpy.random import Generator
from scipy import signal

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE


def compute_active_rms(samples: Floats) -> float:
    """Return the RMS of the 50 ms frames within 20 dB of the loudest, which excludes pauses."""
    power = np.square(samples[: len(samples) // 800 * 800]).reshape(-1, 800).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean())) + 1e-9


def mix_at_snr(speech: Floats, noise: Floats, snr_db: float) -> Floats:
    """Add `noise`, looped or truncated to the length of `speech`. The mix is scaled to avoid clipping."""
    noise = np.resize(noise, len(speech))
    mixed = speech + noise * (
        compute_active_rms(speech) / compute_active_rms(noise) / 10 ** (snr_db / 20)
    )
    return (mixed / max(1.0, float(np.abs(mixed).max()))).astype(np.float32)


def limit_bandwidth(samples: Floats, sample_rate: int) -> Floats:
    """Downsample `samples` to `sample_rate`, then resample them to `SAMPLE_RATE`."""
    downsampled = signal.resample_poly(samples, sample_rate, SAMPLE_RATE).astype(np.float32)
    return codec.resample(downsampled, sample_rate)


def apply_codec(samples: Floats, container: str, codec_name: str, bit_rate: int) -> Floats:
    """Encode `samples` with the FFmpeg encoder `codec_name`, and decode the result."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format=container) as output:
        stream = output.add_stream(codec_name, rate=SAMPLE_RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.cctx.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate = SAMPLE_RATE
        output.mux([*stream.encode(frame), *stream.encode(None)])
    buffer.seek(0)
    return codec.decode_audio(buffer)


def add_reverberation(samples: Floats, rng: Generator) -> Floats:
    """Convolve `samples` with a random impulse response whose RT60 is 0.15 to 0.5 s."""
    length = int(rng.uniform(0.15, 0.5) * SAMPLE_RATE)
    impulse_response = rng.standard_normal(length) * np.exp(-6.9 * np.arange(length) / length)
    impulse_response *= 10 ** (-rng.uniform(4, 15) / 20) / np.linalg.norm(impulse_response)
    impulse_response[0] = 1
    reverberant: Floats = signal.fftconvolve(samples, impulse_response)[: len(samples)].astype(
        np.float32
    )
    return reverberant


class NoiseAugmenter:
    """Augments audio with ESC-10 clips, colored noise, and babble mixed from `voice_paths`."""

    def __init__(self, esc10_directory: Path, voice_paths: Sequence[Path]) -> None:
        self._noise_paths = sorted(esc10_directory.glob("*/*.ogg"))
        self._voice_paths = voice_paths
        self._decode_noise = cache(codec.decode_audio)

    def sample_voice(self, rng: Generator) -> Floats:
        """Return a random voice recording, with leading and trailing silence trimmed."""
        samples = codec.decode_audio(self._voice_paths[int(rng.integers(len(self._voice_paths)))])
        active_indexes = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 8)
        return samples[
            active_indexes[0] : max(active_indexes[-1] + 1, active_indexes[0] + SAMPLE_RATE // 10)
        ]

    def sample_noise(self, length: int, rng: Generator) -> Floats:
        """Return `length` samples of an ESC-10 clip (50%), colored noise (25%) or babble (25%)."""
        selector = rng.random()
        if selector < 0.5:
            clip = self._decode_noise(self._noise_paths[rng.integers(len(self._noise_paths))])
            # Short clips are padded with digital silence, which would add no noise.
            clip = clip[np.abs(clip) > 1e-5]
            return np.resize(np.roll(clip, rng.integers(len(clip))), length)
        if selector < 0.75:
            white = rng.standard_normal(length)
            colored: Floats = signal.lfilter([1], [1, -rng.choice([0, 0.8, 0.97])], white)
            return colored.astype(np.float32)
        voices = [self.sample_voice(rng) for _ in range(6)]
        babble: Floats = np.sum(
            [np.resize(voice, length) / compute_active_rms(voice) for voice in voices], axis=0
        )
        return babble

    def augment_audio(self, samples: Floats, rng: Generator) -> Floats:
        """Apply a random subset of reverberation, spectral tilt, noise, band limiting and MP3."""
        if rng.random() < 0.25:
            samples = add_reverberation(samples, rng)
        if rng.random() < 0.4:
            samples = signal.lfilter([1, rng.uniform(-0.8, 0.8)], 1, samples).astype(np.float32)
        if rng.random() < 0.65:
            samples = mix_at_snr(samples, self.sample_noise(len(samples), rng), rng.uniform(10, 22))
        if rng.random() < 0.35:
            samples = limit_bandwidth(samples, int(rng.choice([8000, 8000, 11025])))
        if rng.random() < 0.2:
            samples = samples / max(1.0, float(np.abs(samples).max()))
            samples = apply_codec(samples, "mp3", "libmp3lame", 24_000)
        return samples
