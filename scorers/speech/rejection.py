"""Detects recordings that cannot be scored reliably. A rejected answer never lowers a level."""

from collections.abc import Sequence

import numpy as np
from scipy.special import log_softmax

from scorers.models.weight_files import Arrays
from scorers.speech.segment_analysis import SegmentAnalysis, average_by_speech_duration

DEGRADATION_REASONS = ("other_voice", "too_noisy")
MIN_SPEECH_S = 0.6
MIN_WORD_COUNT = 2
_MAX_CLIPPED_FRACTION = 0.03
_MISMATCH_LOG_POSTERIOR_THRESHOLD = -2.5


def _compute_mean_log_posterior(*analyses: SegmentAnalysis) -> float:
    """Return the mean log posterior per phone of the recognized words in `analyses`."""
    words = [word for analysis in analyses for word in analysis.words]
    return float(np.concatenate([word.evidence.log_posteriors for word in words]).mean())


def has_transcript_mismatch(*analyses: SegmentAnalysis) -> bool:
    """Return whether the transcript mismatches the audio, as in a hallucination or a translation."""
    return _compute_mean_log_posterior(*analyses) < _MISMATCH_LOG_POSTERIOR_THRESHOLD


def is_clipped(analyses: Sequence[SegmentAnalysis]) -> bool:
    return bool(
        average_by_speech_duration(analyses, [analysis.clipped_fraction for analysis in analyses])
        > _MAX_CLIPPED_FRACTION
    )


class RejectionModel:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def is_speech(self, analysis: SegmentAnalysis) -> bool:
        """Classify `analysis` as speech. VAD passes some cries and barks, on which Whisper hallucinates."""
        logit = (
            analysis.pooled_states @ self._arrays["speech_slopes"]
            + self._arrays["speech_intercept"]
        )
        return bool(logit > 0)

    def find_rejection_reason(self, analyses: Sequence[SegmentAnalysis]) -> str | None:
        pooled_states = np.array([analysis.pooled_states for analysis in analyses])
        logits = average_by_speech_duration(
            analyses, pooled_states @ self._arrays["slopes"] + self._arrays["intercepts"]
        )
        usable_probability, *degradation_probabilities = np.exp(log_softmax(logits, axis=-1))
        return (
            DEGRADATION_REASONS[int(np.argmax(degradation_probabilities))]
            if usable_probability < self._arrays["usable_from"]
            else None
        )
