"""Distinguishes the acoustic echo of the examiner's voice from the learner's speech.

Browsers cancel most echo, but not all. The server has the played signal, and measures its coherence
with the recorded one. A loudspeaker and a room act as a fixed filter, which keeps coherence high.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.signal import fftconvolve

from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.vad import FRAME_SAMPLES, VoiceActivityDetector

MAX_ECHO_DELAY_S = 0.6
# A whole echo is searched for in this much audio, so it may start up to about 1.4 s into it.
WHOLE_ECHO_WINDOW_S = 2.0

_WINDOW_SAMPLES = 512
_HOP_SAMPLES = 128
_BINS = slice(4, 110)
_MIN_ECHO_COHERENCE = 0.42
_MIN_TAIL_COHERENCE = 0.13
_MIN_OVERLAP_FRAMES = 8
_COHERENCE_BIAS_FRAMES = 3
# The barge-in window after a turn ends, in frames of 32 ms.
_GRACE_FRAMES = 38
_RECENT_FRAMES = 10
_MIN_VOICED_FRAMES = 5
_PRE_ROLL_FRAMES = 5
_MIN_SPEECH_POWER_RATIO = 10**-1.5
_MIN_NOISE_POWER_RATIO = 2.0
# An interruption of a question. Levels are relative to the learner's loudest syllables.
_AUDIBLE_LEVEL_DB = -18
_NEAR_LEVEL_DB = -8
_MIN_NEAR_FRAMES = 4
# Longer than a cough or a "yes".
_MIN_INTERRUPTION_FRAMES = 14
_MAX_PAUSE_FRAMES = 20
_MIN_VOICE_PROBABILITY = 0.8
_MAX_INTERRUPTION_COHERENCE = 0.27
_ONSET_MARGIN_FRAMES = 8


def _compute_stft(samples: Floats) -> NDArray[np.complex64]:
    padded = np.pad(samples, (0, max(0, _WINDOW_SAMPLES - len(samples))))
    frames = sliding_window_view(padded, _WINDOW_SAMPLES)[::_HOP_SAMPLES] * np.hanning(
        _WINDOW_SAMPLES
    )
    return np.fft.rfft(frames)[:, _BINS].astype(np.complex64)


def _average_coherence(
    cross_power: Floats, recorded_power: Floats, played_power: Floats
) -> NDArray[np.float64]:
    """Average over the frequency bins, which are the last axis."""
    coherences = cross_power / (recorded_power * played_power + 1e-12)
    return np.asarray(np.average(coherences, axis=-1, weights=recorded_power**0.25 + 1e-9))


def _compute_coherence(recorded: NDArray[np.complex64], played: NDArray[np.complex64]) -> float:
    """Return the fraction of `recorded` that one fixed filter on `played` explains."""
    recorded_power, played_power = (
        np.square(np.abs(stft)).sum(axis=0) for stft in (recorded, played)
    )
    cross_power = np.square(np.abs((recorded * played.conj()).sum(axis=0)))
    return float(_average_coherence(cross_power, recorded_power, played_power))


def _compute_max_coherence(recorded: Floats, played: Floats) -> float:
    """Return the highest coherence of `recorded` with any span of `played`."""
    recorded_stft, played_stft = (
        _compute_stft(samples).astype(np.complex128) for samples in (recorded, played)
    )
    cross_power = np.abs(fftconvolve(played_stft.conj(), recorded_stft[::-1], axes=0)) ** 2
    span = np.ones((len(recorded_stft), 1))
    # The floor is above the FFT's rounding error, which would dominate in digital silence.
    played_power = np.maximum(fftconvolve(np.abs(played_stft) ** 2, span, axes=0), 1e-9)
    recorded_power = np.square(np.abs(recorded_stft)).sum(axis=0)
    return float(_average_coherence(cross_power, recorded_power, played_power).max())


def is_echo(recorded: Floats, played: Floats) -> bool:
    """Whether `recorded` is an echo of any span of `played`."""
    return _compute_max_coherence(recorded, played) > _MIN_ECHO_COHERENCE


def find_interruption_onset_s(
    recorded: Floats, speech_db: float, load_played: Callable[[], Floats]
) -> float | None:
    """Return where the learner starts to speak over the examiner in `recorded`, if they do.

    `speech_db` is the level of the learner's loudest syllables. `load_played` returns the
    examiner's audio, and is called only if `recorded` has speech at that level.
    """
    frames = recorded[: len(recorded) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    if len(frames) < _MIN_INTERRUPTION_FRAMES:
        return None
    levels_db = 10 * np.log10(np.square(frames).mean(axis=1) + 1e-12) - speech_db
    is_voice = VoiceActivityDetector().predict_probabilities(frames) > _MIN_VOICE_PROBABILITY
    audible_indexes = np.flatnonzero(levels_db > _AUDIBLE_LEVEL_DB)
    if not len(audible_indexes):
        return None
    # Only the last run of audible frames counts, so that an earlier cough is not in the answer.
    is_run_start = np.diff(audible_indexes, prepend=-np.inf) > _MAX_PAUSE_FRAMES
    run_indexes = audible_indexes[np.flatnonzero(is_run_start)[-1] :]
    voiced_indexes = run_indexes[is_voice[run_indexes]]
    if (
        len(voiced_indexes) < _MIN_INTERRUPTION_FRAMES
        or np.sum(levels_db[voiced_indexes] > _NEAR_LEVEL_DB) < _MIN_NEAR_FRAMES
    ):
        return None
    run_samples = frames[run_indexes[0] : run_indexes[-1] + 1].ravel()
    if _compute_max_coherence(run_samples, load_played()) > _MAX_INTERRUPTION_COHERENCE:
        return None
    return max(0, int(run_indexes[0]) - _ONSET_MARGIN_FRAMES) * FRAME_SAMPLES / SAMPLE_RATE


def count_echo_samples(recorded: Floats, played: Floats) -> int:
    """Return how many leading samples of `recorded` are a delayed echo of the end of `played`."""
    max_delay_samples = round(MAX_ECHO_DELAY_S * SAMPLE_RATE)
    recorded_stft = _compute_stft(recorded[:max_delay_samples])
    played_stft = _compute_stft(np.pad(played, (0, _WINDOW_SAMPLES))[-max_delay_samples:])
    counts = range(_MIN_OVERLAP_FRAMES, min(len(recorded_stft), len(played_stft)) + 1)
    # Coherence over few frames is biased upwards, so a short overlap must match better.
    coherences = [
        _compute_coherence(recorded_stft[:count], played_stft[-count:])
        - _COHERENCE_BIAS_FRAMES / count
        for count in counts
    ]
    if not coherences or max(coherences) < _MIN_TAIL_COHERENCE:
        return 0
    return counts[int(np.argmax(coherences))] * _HOP_SAMPLES + _WINDOW_SAMPLES


def count_whole_echo_samples(recorded: Floats, played: Floats) -> int:
    """Return the index at which an echo of `played` ends, or 0 if `recorded` starts with none.

    It finds what `count_echo_samples` cannot: an echo of more than `MAX_ECHO_DELAY_S`. The index
    may be past the end of `recorded`.
    """
    window = recorded[: round(WHOLE_ECHO_WINDOW_S * SAMPLE_RATE)]
    recorded_stft, played_stft = (
        _compute_stft(samples).astype(np.complex128) for samples in (window, played)
    )
    # Row `n` aligns the last frame of `played` with frame `n` of `recorded`.
    reversed_stft = played_stft[::-1].conj()
    cross_power = np.abs(fftconvolve(recorded_stft, reversed_stft, axes=0)) ** 2
    recorded_span, played_span = (np.ones((len(stft), 1)) for stft in (recorded_stft, played_stft))
    recorded_power = fftconvolve(np.abs(recorded_stft) ** 2, played_span, axes=0)
    played_power = fftconvolve(recorded_span, np.abs(reversed_stft) ** 2, axes=0)
    coherences = _average_coherence(
        cross_power, np.maximum(recorded_power, 1e-9), np.maximum(played_power, 1e-9)
    )
    # A short overlap is coherent by chance, above all with the same words in another voice.
    overlap_counts = np.convolve(recorded_span[:, 0], played_span[:, 0])
    coherences[overlap_counts < MAX_ECHO_DELAY_S * SAMPLE_RATE / _HOP_SAMPLES] = 0
    if coherences.max() <= _MIN_ECHO_COHERENCE:
        return 0
    return (int(coherences.argmax()) + 1) * _HOP_SAMPLES + _WINDOW_SAMPLES


class BargeInDetector:
    """Detects the learner's speech in the audio just after a turn has ended."""

    def __init__(self, turn_audio: Floats, examiner_audio: Floats) -> None:
        frames = turn_audio[len(turn_audio) % FRAME_SAMPLES :].reshape(-1, FRAME_SAMPLES)
        powers = np.square(frames).mean(axis=1)
        speech_power = np.percentile(powers, 95)
        noise_power = np.percentile(powers[-30:], 90)
        self._min_power = max(
            speech_power * _MIN_SPEECH_POWER_RATIO, noise_power * _MIN_NOISE_POWER_RATIO
        )
        self._examiner_audio = examiner_audio[: 3 * SAMPLE_RATE]
        self._vad = VoiceActivityDetector()
        self._vad.predict_probabilities(frames[-60:])
        self._voiced: list[bool] = []
        self.onset_index: int | None = None

    def is_decided(self, samples: Floats, backlog_sample_count: int = 0) -> bool:
        """`samples` is all audio since the turn ended. `onset_index` is set if the learner spoke.

        The grace period starts after the first `backlog_sample_count` samples of `samples`.
        """
        grace_end = backlog_sample_count // FRAME_SAMPLES + _GRACE_FRAMES
        for end in range(len(self._voiced) + 1, len(samples) // FRAME_SAMPLES + 1):
            frame = samples[(end - 1) * FRAME_SAMPLES : end * FRAME_SAMPLES]
            is_voice = self._vad.predict_probabilities(frame[None])[0] > 0.5
            self._voiced.append(bool(is_voice and np.square(frame).mean() > self._min_power))
            first = max(0, end - _RECENT_FRAMES)
            recent = self._voiced[first:]
            if sum(recent) >= _MIN_VOICED_FRAMES and recent[-1]:
                if not is_echo(
                    samples[first * FRAME_SAMPLES : end * FRAME_SAMPLES], self._examiner_audio
                ):
                    self.onset_index = (
                        max(0, first + recent.index(True) - _PRE_ROLL_FRAMES) * FRAME_SAMPLES
                    )
                    return True
                self._voiced[first:] = [False] * len(recent)
            if end >= grace_end and not any(self._voiced[grace_end - 4 : grace_end]):
                return True
            if end >= grace_end + _RECENT_FRAMES:
                return True
        return False
