"""Goodness-of-pronunciation (GOP) features: one row per expected phone of an alignment.

A row holds the posterior of every phone, and of a deletion, between the phone's two neighbors. The
window extends no further, so that a mispronunciation does not lower the scores of adjacent phones.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.recognizers.whisper import ENCODER_STEP_S
from scorers.lexical.pronunciation_dictionary import PHONES, strip_stress
from scorers.speech.acoustics import STEP_S, Acoustics, Span
from scorers.speech.forced_alignment import WordAlignment
from scorers.speech.phone_head import BLANK, FILLER, SYMBOL_INDEX, WRONG, Posteriors

# The leading columns of a row: five scalars, a posterior per symbol, and the expected phone.
GOP_WIDTH = 5 + len(SYMBOL_INDEX) + len(PHONES)

_MAX_CONTEXT_FRAMES = 10
_STATE_CONTEXT_FRAMES = 2
_ONSET_MARGIN_S = 0.06
_MAX_TAIL_S = 0.3
_MIN_LOG_POSTERIOR = -10.0
_MAX_GAP_S = 1.5


@dataclass(frozen=True)
class Frames:
    """A segment's 20 ms frames: phone posteriors, and two projections of the encoder states.

    `components` is of low rank and has spectral bands too. `embeddings` is of higher rank.
    """

    acoustics: Acoustics
    posteriors: Posteriors
    components: Floats
    embeddings: Floats

    def get_time_s(self, frame: float) -> float:
        return self.acoustics.start_s + frame * ENCODER_STEP_S


@dataclass(frozen=True)
class WordEvidence:
    """GOP features of a word. Every field has one entry per phone.

    `span_rows` describe each phone's whole span: its pitch, the gap before it and its embedding.
    """

    phones: tuple[str, ...]
    spans: list[Span]
    rows: Floats
    log_posteriors: Floats
    competitor_phones: list[str | None]
    stress_odds: Floats
    span_rows: Floats

    @property
    def span(self) -> Span:
        return self.spans[0][0], self.spans[-1][1]


def extract_word_evidence(
    frames: Frames, alignments: Sequence[WordAlignment | None]
) -> list[WordEvidence | None]:
    words = [word for word in alignments if word]
    peaks = [peak for word in words for peak in word.frames]
    if not peaks:
        return [None] * len(alignments)
    phones = [phone for word in words for phone in word.phones]
    columns = np.array([SYMBOL_INDEX[phone] for phone in strip_stress(phones)])
    log_probabilities = frames.posteriors.log_probabilities
    frame_count = len(frames.posteriors.log_probabilities)
    starts, ends = np.array(peaks).T
    # Peaks can overlap if a word crosses a segment boundary; each window must still contain its
    # peak.
    window_starts = np.clip([0, *ends[:-1]], starts - _MAX_CONTEXT_FRAMES, starts)
    window_ends = np.clip([*starts[1:], frame_count], ends, ends + _MAX_CONTEXT_FRAMES)
    peak_posteriors = np.array(
        [
            log_probabilities[low:high].max(axis=0)
            for low, high in zip(window_starts, window_ends, strict=True)
        ]
    )
    deletion_posteriors = np.array(
        [
            log_probabilities[low:high, BLANK].min()
            for low, high in zip(window_starts, window_ends, strict=True)
        ]
    )
    peak_posteriors = np.maximum(
        np.column_stack([peak_posteriors[:, :BLANK], deletion_posteriors]), _MIN_LOG_POSTERIOR
    )

    phone_indices = np.arange(len(peaks))
    log_posteriors = peak_posteriors[phone_indices, columns]
    competitor_posteriors = peak_posteriors.copy()
    competitor_posteriors[phone_indices, columns] = competitor_posteriors[
        :, WRONG
    ] = competitor_posteriors[:, FILLER] = _MIN_LOG_POSTERIOR
    competitor_phones = [
        None
        if row.max() <= log_posterior
        else ""
        if row.argmax() == BLANK
        else PHONES[row.argmax()]
        for row, log_posterior in zip(competitor_posteriors, log_posteriors, strict=True)
    ]
    spans = _compute_phone_spans(frames, words)
    states = [
        frames.components[max(0, start - _STATE_CONTEXT_FRAMES) : end + _STATE_CONTEXT_FRAMES].mean(
            axis=0
        )
        for start, end in peaks
    ]
    log_durations = np.log([max(end_s - start_s, ENCODER_STEP_S) for start_s, end_s in spans])
    scalar_features = [
        log_posteriors,
        np.exp(log_posteriors),
        competitor_posteriors.max(axis=1),
        log_posteriors - competitor_posteriors.max(axis=1),
        log_durations,
    ]
    rows = np.column_stack(
        [*scalar_features, peak_posteriors, np.eye(len(PHONES))[columns], states]
    ).astype(np.float32)
    center_frames = [(start + end) // 2 for start, end in peaks]
    stress_odds = frames.posteriors.stress[center_frames]
    span_rows = _compute_span_rows(frames, spans)

    evidence: list[WordEvidence | None] = []
    offset = 0
    for word in alignments:
        phone_slice = slice(offset, offset := offset + (len(word.phones) if word else 0))
        parts = (
            spans[phone_slice],
            rows[phone_slice],
            log_posteriors[phone_slice],
            competitor_phones[phone_slice],
            stress_odds[phone_slice],
            span_rows[phone_slice],
        )
        evidence.append(WordEvidence(word.phones, *parts) if word else None)
    return evidence


def _average_ranges(rows: Floats, bounds: Floats) -> Floats:
    """Return the mean of `rows` in each (start, end) of `bounds`, over at least one row."""
    starts = np.clip(np.round(bounds[:, 0]).astype(int), 0, len(rows) - 1)
    ends = np.clip(np.round(bounds[:, 1]).astype(int), starts + 1, len(rows))
    sums = np.cumsum(np.pad(rows, ((1, 0), (0, 0))), axis=0, dtype=np.float32)
    means: Floats = (sums[ends] - sums[starts]) / (ends - starts)[:, None]
    return means


def _compute_span_rows(frames: Frames, spans: Sequence[Span]) -> Floats:
    bounds_s = np.array(spans) - frames.acoustics.start_s
    semitones = frames.acoustics.semitones
    is_voiced = np.isfinite(semitones)
    median = np.median(semitones[is_voiced]) if is_voiced.any() else 0
    # Clipping bounds the effect of an octave error.
    pitch = np.clip(np.nan_to_num(semitones - median), -8, 8)
    gaps_s = np.clip([0, *(bounds_s[1:, 0] - bounds_s[:-1, 1])], 0, _MAX_GAP_S)
    return np.column_stack(
        [
            np.sqrt(gaps_s),
            _average_ranges(np.column_stack([is_voiced, pitch]), bounds_s / STEP_S),
            _average_ranges(frames.embeddings, bounds_s / ENCODER_STEP_S),
        ]
    ).astype(np.float16)


def _compute_phone_spans(frames: Frames, words: Sequence[WordAlignment]) -> list[Span]:
    """Return each phone's span. CTC peaks are brief, so boundaries use peak midpoints and speech spans."""
    spans: list[Span] = []
    peaks_s = [
        [
            (frames.get_time_s(span_start), frames.get_time_s(span_end))
            for span_start, span_end in word.frames
        ]
        for word in words
    ]
    segment_end_s = frames.get_time_s(len(frames.components))
    for word_index, word_peaks_s in enumerate(peaks_s):
        start_s = max(
            word_peaks_s[0][0] - _ONSET_MARGIN_S, spans[-1][1] if spans else frames.get_time_s(0)
        )
        last_peak_end_s = word_peaks_s[-1][1]
        next_word_start_s = (
            peaks_s[word_index + 1][0][0] - _ONSET_MARGIN_S
            if word_index + 1 < len(words)
            else segment_end_s
        )
        speech_end_s = max(
            (
                span_end
                for span_start, span_end in frames.acoustics.speech_spans
                if span_start <= last_peak_end_s
            ),
            default=last_peak_end_s,
        )
        end_s = max(
            last_peak_end_s, min(next_word_start_s, speech_end_s, last_peak_end_s + _MAX_TAIL_S)
        )
        midpoints_s = [
            (previous_peak[1] + next_peak[0]) / 2
            for previous_peak, next_peak in pairwise(word_peaks_s)
        ]
        boundaries_s = [start_s, *midpoints_s, end_s]
        spans += pairwise(boundaries_s)
    return spans
