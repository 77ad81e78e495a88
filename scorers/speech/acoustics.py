"""Acoustic analysis of a segment with Praat: speech spans, syllable nuclei, pitch and sustained spans."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import parselmouth
from numpy.typing import NDArray
from scipy.signal import find_peaks

from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import FRAME_S, SpeechSegment

Span = tuple[float, float]

STEP_S = 0.01
MIN_PAUSE_S = 0.25

_MIN_SPEECH_SPAN_S = 0.05
_SILENCE_BELOW_PEAK_DB = 27
_NUCLEUS_DIP_DB = 2
_MIN_SUSTAINED_S = 0.15
_MAX_SUSTAINED_DRIFT_DB = 3.0
_MAX_SUSTAINED_DRIFT_SEMITONES = 1.2
_BAND_EDGES_HZ = (100, 400, 700, 1000, 1400, 1900, 2500, 3400)


@dataclass(frozen=True)
class Acoustics:
    """Acoustic analysis of a segment.

    Times are relative to the start of the recording. `semitones` has one value per `STEP_S`.
    """

    start_s: float
    semitones: Floats
    speech_spans: list[Span]
    nuclei_s: list[float]
    sustained_spans: list[Span]


def find_runs(mask: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Return the half-open index range of each run of true values in `mask`."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def merge_spans(spans: list[Span], gap_s: float) -> list[Span]:
    """Merge `spans` that are separated by less than `gap_s`."""
    merged: list[Span] = []
    for start_s, end_s in sorted(spans):
        if merged and start_s - merged[-1][1] < gap_s:
            merged[-1] = (merged[-1][0], max(end_s, merged[-1][1]))
        else:
            merged.append((start_s, end_s))
    return merged


def compute_overlap_s(span: Span, *others: Span) -> float:
    return sum(max(0, min(span[1], end_s) - max(span[0], start_s)) for start_s, end_s in others)


def extract_acoustics(segment: SpeechSegment) -> Acoustics:
    times_s = np.arange(0, segment.duration_s - 1e-6, STEP_S)
    # Praat raises an error on very short audio.
    samples = np.pad(segment.samples, (0, max(0, SAMPLE_RATE // 4 - len(segment.samples))))
    praat_sound = parselmouth.Sound(samples.astype(np.float64), SAMPLE_RATE)
    intensity = praat_sound.to_intensity(minimum_pitch=70, time_step=STEP_S)
    intensity_db = np.interp(times_s, intensity.xs(), np.maximum(intensity.values[0], 0))
    pitch = praat_sound.to_pitch_ac(time_step=STEP_S, pitch_floor=65, pitch_ceiling=600)
    pitch_hz = pitch.selected_array["frequency"]
    pitch_hz = pitch_hz[
        np.clip(np.round((times_s - pitch.x1) / STEP_S).astype(int), 0, len(pitch_hz) - 1)
    ]

    # VAD is robust to noise but slow to detect a pause; intensity is fast but sensitive to noise.
    vad_mask = segment.speech_mask[(times_s / FRAME_S).astype(int)]
    peak_db = np.percentile(intensity_db[vad_mask], 98)
    floor_db = np.percentile(intensity_db, 5)
    threshold_db = max(peak_db - _SILENCE_BELOW_PEAK_DB, min(floor_db + 3, peak_db - 14))
    speech_mask = vad_mask & (intensity_db > threshold_db)
    semitones = 12 * np.log2(np.where(speech_mask & (pitch_hz > 0), pitch_hz, np.nan) / 100)
    peak_indices = find_peaks(intensity_db, prominence=_NUCLEUS_DIP_DB, distance=8)[0]

    def find_spans(mask: NDArray[np.bool_], min_duration_s: float) -> list[Span]:
        spans = [
            (segment.start_s + start * STEP_S, segment.start_s + end * STEP_S)
            for start, end in find_runs(mask)
        ]
        return [(start_s, end_s) for start_s, end_s in spans if end_s - start_s >= min_duration_s]

    return Acoustics(
        segment.start_s,
        semitones.astype(np.float32),
        merge_spans(find_spans(speech_mask, _MIN_SPEECH_SPAN_S), MIN_PAUSE_S),
        [
            segment.start_s + float(times_s[index])
            for index in peak_indices
            if np.isfinite(semitones[index])
        ],
        find_spans(_detect_sustained_frames(segment.samples, semitones), _MIN_SUSTAINED_S),
    )


def compute_band_power(samples: Floats, step_s: float, edges_hz: Sequence[int]) -> Floats:
    """Return spectral power with one row per `step_s` and one column per band between `edges_hz`."""
    window_size = 512
    hop_size = round(step_s * SAMPLE_RATE)
    frames = np.lib.stride_tricks.sliding_window_view(
        np.pad(samples, window_size // 2), window_size
    )[::hop_size]
    power = np.abs(np.fft.rfft(frames * np.hanning(window_size))) ** 2
    return np.add.reduceat(power, np.array(edges_hz) * window_size // SAMPLE_RATE, axis=1)[:, :-1]


def _detect_sustained_frames(samples: Floats, semitones: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Return a mask of voiced frames whose pitch and spectrum are stable over 80 ms, as in "uh"."""
    bands = compute_band_power(samples, STEP_S, _BAND_EDGES_HZ)[: len(semitones)]
    half_window = 4
    spectral_shape_db = 10 * np.log10(bands / (bands.sum(axis=1, keepdims=True) + 1e-12) + 1e-3)
    indices = np.arange(len(semitones))
    before = np.maximum(indices - half_window, 0)
    after = np.minimum(indices + half_window, len(indices) - 1)
    drift_db = np.sqrt(np.square(spectral_shape_db[after] - spectral_shape_db[before]).mean(axis=1))
    drift_semitones = np.abs(semitones[after] - semitones[before])
    steady_mask: NDArray[np.bool_] = (drift_db < _MAX_SUSTAINED_DRIFT_DB) & (
        drift_semitones < _MAX_SUSTAINED_DRIFT_SEMITONES
    )
    return steady_mask & np.isfinite(semitones)
