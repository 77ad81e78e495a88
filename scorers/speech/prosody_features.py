"""Pitch and rhythm features. They need no transcript and are invariant to the speaker's mean pitch."""

from collections.abc import Sequence

import numpy as np

from scorers.speech.acoustics import STEP_S, find_runs
from scorers.speech.segment_analysis import SegmentAnalysis

_MIN_VOICED_STEPS = 20
_OCTAVE_JUMP_SEMITONES = 3
_STEPS_PER_POINT = 6


def compute_prosody_features(analyses: Sequence[SegmentAnalysis]) -> dict[str, float | None]:
    ranges = []
    slopes = []
    syllables_s = []
    pairwise_variabilities = []
    for acoustics in (analysis.acoustics for analysis in analyses):
        voiced = acoustics.semitones[np.isfinite(acoustics.semitones)]
        if len(voiced) >= _MIN_VOICED_STEPS:
            ranges.append(np.ptp(np.percentile(voiced, [10, 90])))
            pitch_deltas = np.abs(np.diff(acoustics.semitones))
            slopes += (pitch_deltas[pitch_deltas < _OCTAVE_JUMP_SEMITONES] / STEP_S).tolist()
        for start_s, end_s in acoustics.speech_spans:
            intervals_s = np.diff(
                [time_s for time_s in acoustics.nuclei_s if start_s <= time_s <= end_s]
            )
            syllables_s += intervals_s.tolist()
            pairwise_variabilities += (
                2 * np.abs(np.diff(intervals_s)) / (intervals_s[1:] + intervals_s[:-1])
            ).tolist()
    return {
        "f0_range": float(np.mean(ranges)) if ranges else None,
        "f0_slope": float(np.mean(slopes)) if slopes else None,
        "syllable_sd_s": float(np.std(syllables_s)) if len(syllables_s) > 1 else None,
        "npvi": 100 * float(np.mean(pairwise_variabilities)) if pairwise_variabilities else None,
    }


def extract_pitch_contour(analyses: Sequence[SegmentAnalysis]) -> list[list[tuple[float, float]]]:
    """Return the pitch contour downsampled for plotting. A median per point removes octave errors."""
    segment_acoustics = [analysis.acoustics for analysis in analyses]
    voiced = np.concatenate(
        [acoustics.semitones[np.isfinite(acoustics.semitones)] for acoustics in segment_acoustics]
    )
    median_semitones = np.median(voiced) if len(voiced) else 0
    contours = []
    for acoustics in segment_acoustics:
        for start, end in find_runs(np.isfinite(acoustics.semitones)):
            point_count = (end - start) // _STEPS_PER_POINT
            windows = acoustics.semitones[start:][: point_count * _STEPS_PER_POINT].reshape(
                point_count, _STEPS_PER_POINT
            )
            if point_count > 1:
                times_s = acoustics.start_s + STEP_S * (
                    start + _STEPS_PER_POINT * (np.arange(point_count) + 0.5)
                )
                relative_semitones = (np.median(windows, axis=1) - median_semitones).astype(float)
                contours.append(
                    [
                        *zip(
                            times_s.round(2).tolist(),
                            relative_semitones.round(1).tolist(),
                            strict=True,
                        )
                    ]
                )
    return contours
