"""Detects pauses in babble noise, which voice activity detection classifies as speech.

The speaker is louder than the babble. If the audio has almost no quiet frames, a long run of frames
near the noise floor is a pause, provided that its level is as steady as that of many voices. Fluent
speech has few quiet frames too, but its softer stretches rise and fall with each syllable.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import find_objects, label, maximum_filter1d, minimum_filter1d, uniform_filter1d

from asr_adapters.arrays import Floats

# A frame is 32 ms.
_HISTORY_FRAMES = 1000
_SMOOTHING_FRAMES = 7
_MIN_PAUSE_FRAMES = 25
_MIN_WORD_FRAMES = 3
_PEAK_FRAMES = 10
_QUIET_BELOW_SPEAKER_DB = 27
_MAX_QUIET_FRACTION = 0.05
_BELOW_SPEAKER_DB = 3.5
_ABOVE_NOISE_DB = 7.0
# Six talkers have about 1.8 and 3.3 dB, and one talker about 3.8 and 7 dB.
_MAX_MEAN_STEP_DB = 2.7
_MAX_DEVIATION_DB = 4.5


def _convert_db_to_ratio(decibels: float) -> float:
    return float(10 ** (decibels / 10))


def _remove_short_runs(mask: NDArray[np.bool_], min_length: int) -> NDArray[np.bool_]:
    """A binary opening. It runs on every frame, where `binary_opening` takes three times as long."""
    eroded = minimum_filter1d(mask, min_length, mode="constant")
    opened: NDArray[np.bool_] = maximum_filter1d(eroded, min_length, mode="constant")
    return opened


def _is_babble(powers: Floats, speech_mask: NDArray[np.bool_]) -> bool:
    """Only the frames in `speech_mask` count, since a real pause would make any speech look steady."""
    if not speech_mask[1:].any():
        return False
    levels_db = 10 * np.log10(powers + 1e-9)
    return bool(
        np.abs(np.diff(levels_db))[speech_mask[1:]].mean() < _MAX_MEAN_STEP_DB
        and levels_db[speech_mask].std() < _MAX_DEVIATION_DB
    )


class BabbleDetector:
    def __init__(self) -> None:
        self._powers = np.zeros(0)
        self._speech_mask = np.zeros(0, bool)

    def add_frame(self, frame: Floats, is_speech: bool) -> None:
        """`is_speech` is the decision of voice activity detection."""
        self._powers = np.append(self._powers[1 - _HISTORY_FRAMES :], float(frame @ frame))
        self._speech_mask = np.append(self._speech_mask[1 - _HISTORY_FRAMES :], is_speech)

    def detect_pauses(self, frame_count: int) -> NDArray[np.bool_] | None:
        """Return a pause mask for the last `frame_count` frames, or `None` without babble noise."""
        # A device may send digital silence while it starts.
        powers = self._powers[(self._powers > 0).argmax() :]
        if not powers.any() or len(powers) < _MIN_PAUSE_FRAMES + _PEAK_FRAMES:
            return None
        smoothed_powers = uniform_filter1d(powers, _SMOOTHING_FRAMES, mode="nearest")
        speaker_power = np.partition(smoothed_powers, -_PEAK_FRAMES)[-_PEAK_FRAMES]
        quiet_power = speaker_power / _convert_db_to_ratio(_QUIET_BELOW_SPEAKER_DB)
        if np.count_nonzero(powers < quiet_power) / len(powers) > _MAX_QUIET_FRACTION:
            return None
        noise_index = len(smoothed_powers) // 10
        noise_power = np.partition(smoothed_powers, noise_index)[noise_index]
        threshold = min(
            speaker_power / _convert_db_to_ratio(_BELOW_SPEAKER_DB),
            noise_power * _convert_db_to_ratio(_ABOVE_NOISE_DB),
        )
        loud_mask = _remove_short_runs(smoothed_powers > threshold, _MIN_WORD_FRAMES)
        pause_mask = _remove_short_runs(~loud_mask, _MIN_PAUSE_FRAMES)
        speech_mask = self._speech_mask[-len(powers) :]
        for (run,) in find_objects(label(pause_mask)[0]):
            if run.stop > len(powers) - frame_count:
                pause_mask[run] = _is_babble(powers[run], speech_mask[run])
        return np.concatenate([np.ones(frame_count, bool), pause_mask])[-frame_count:]
