"""Detects silent and filled pauses in audio, because recognizers omit both."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scorers.schemas.results import Pause
from scorers.speech.acoustics import (
    MIN_PAUSE_S,
    STEP_S,
    Span,
    compute_overlap_s,
    find_runs,
    merge_spans,
)
from scorers.speech.phone_head import FILLER
from scorers.speech.segment_analysis import SegmentAnalysis

_MIN_FILLER_S = 0.12
_MAX_VOWEL_S = 0.3
_FILLER_LOG_PROBABILITY_THRESHOLD = float(np.log(0.5))
_FILLER_TOLERANCE_S = 0.15


def find_speech_spans(analyses: Sequence[SegmentAnalysis]) -> list[Span]:
    spans = [span for analysis in analyses for span in analysis.acoustics.speech_spans]
    return merge_spans(spans, MIN_PAUSE_S)


def find_pauses(analyses: Sequence[SegmentAnalysis]) -> list[Pause]:
    """Return the pauses in chronological order, excluding leading and trailing silence."""
    fillers = merge_spans(
        [
            span
            for analysis in analyses
            for span in _find_filler_spans(analysis)
            if not compute_overlap_s(span, *analysis.foreign_spans)
        ],
        _FILLER_TOLERANCE_S,
    )
    silences = [
        (previous_span[1], next_span[0])
        for previous_span, next_span in pairwise(find_speech_spans(analyses))
    ]
    pauses = [
        Pause(start=round(start_s, 2), end=round(end_s, 2), kind="silent")
        for start_s, end_s in silences
    ]
    pauses += [
        Pause(start=round(start_s, 2), end=round(end_s, 2), kind="filled")
        for start_s, end_s in fillers
    ]
    return sorted(pauses, key=lambda pause: pause.start)


def _find_filler_spans(analysis: SegmentAnalysis) -> list[Span]:
    """Return voiced spans outside all words that are sustained or that a model labels as fillers."""
    acoustics = analysis.acoustics
    frames = analysis.frames
    sustained_spans = merge_spans(acoustics.sustained_spans, 3 * STEP_S)
    if frames is None:
        prolonged_spans = [span for span in sustained_spans if span[1] - span[0] >= _MAX_VOWEL_S]
        return [*prolonged_spans, *analysis.transcribed_fillers]
    unaligned_mask = np.isfinite(acoustics.semitones)
    for word in analysis.words:
        start_step, end_step = (
            round((time_s - acoustics.start_s) / STEP_S) for time_s in word.evidence.span
        )
        unaligned_mask[start_step:end_step] = False
    voiced_spans = [
        (acoustics.start_s + start * STEP_S, acoustics.start_s + end * STEP_S)
        for start, end in find_runs(unaligned_mask)
    ]
    peaks = find_runs(
        frames.posteriors.log_probabilities[:, FILLER] > _FILLER_LOG_PROBABILITY_THRESHOLD
    )
    predicted_spans = [
        (
            frames.get_time_s(start) - _FILLER_TOLERANCE_S,
            frames.get_time_s(end) + _FILLER_TOLERANCE_S,
        )
        for start, end in peaks
    ]
    predicted_spans += analysis.transcribed_fillers
    return [
        span
        for span in merge_spans(voiced_spans, 5 * STEP_S)
        if span[1] - span[0] >= _MIN_FILLER_S
        and (
            compute_overlap_s(span, *predicted_spans) > 0
            or compute_overlap_s(span, *sustained_spans) >= _MIN_FILLER_S
        )
    ]
