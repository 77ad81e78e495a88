"""Finds speech in another language: a whole segment, or a sentence between two pauses inside one.

Forced to decode English, Whisper translates a foreign segment, so its words mismatch the audio. It
omits a foreign sentence inside an English segment, and often the English after it. Only such
suspect audio is sent to language identification, which costs another pass.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from asr_adapters.audio.segmentation import FRAME_S, SpeechSegment
from asr_adapters.audio.vad import FRAME_SAMPLES
from asr_adapters.recognizers.whisper import EncoderOutput, WhisperRecognizer
from scorers.speech.acoustics import Span, compute_overlap_s
from scorers.speech.rejection import has_transcript_mismatch
from scorers.speech.segment_analysis import SegmentAnalysis

# Chosen by inspecting Whisper's output for the most strongly accented training sentences.
_FOREIGN_CONFIDENCE_THRESHOLD = 0.55
# In less audio, language identification mistakes an accent for a language.
_MIN_SENTENCE_S = 1.2
_MIN_ALIGNED_FRACTION = 0.5
_MARGIN_S = 0.1


def is_foreign(whisper: WhisperRecognizer, output: EncoderOutput) -> bool:
    return whisper.compute_foreign_confidence(output) > _FOREIGN_CONFIDENCE_THRESHOLD


def may_be_foreign(analysis: SegmentAnalysis) -> bool:
    return not analysis.words or has_transcript_mismatch(analysis)


def find_foreign_sentences(
    whisper: WhisperRecognizer, segment: SpeechSegment, analysis: SegmentAnalysis
) -> list[Span]:
    """Return the speech spans of `segment` that are in another language, if it has several."""
    word_spans = [word.evidence.span for word in analysis.words]

    def is_foreign_span(span: Span) -> bool:
        if (duration_s := span[1] - span[0]) < _MIN_SENTENCE_S:
            return False
        if compute_overlap_s(span, *word_spans) >= _MIN_ALIGNED_FRACTION * duration_s:
            return False
        frames, samples = _get_slices(segment, span)
        sentence = SpeechSegment(span[0], segment.samples[samples], segment.speech_mask[frames])
        return is_foreign(whisper, whisper.encode(sentence))

    spans = analysis.acoustics.speech_spans
    return [*filter(is_foreign_span, spans)] if len(spans) > 1 else []


def mute_spans(segment: SpeechSegment, spans: Sequence[Span]) -> SpeechSegment:
    samples = segment.samples.copy()
    for span in spans:
        samples[_get_slices(segment, span)[1]] = np.float32(0)
    return replace(segment, samples=samples)


def _get_slices(segment: SpeechSegment, span: Span) -> tuple[slice, slice]:
    """Return `span` with a margin, as frames and as samples of `segment`."""
    start = max(0, round((span[0] - _MARGIN_S - segment.start_s) / FRAME_S))
    end = round((span[1] + _MARGIN_S - segment.start_s) / FRAME_S)
    return slice(start, end), slice(start * FRAME_SAMPLES, end * FRAME_SAMPLES)


def compute_foreign_fraction(analyses: Sequence[SegmentAnalysis]) -> float:
    speech_s = sum(analysis.speech_s for analysis in analyses)
    return sum(analysis.foreign_s for analysis in analyses) / speech_s


def remove_foreign_words(analyses: Sequence[SegmentAnalysis]) -> list[SegmentAnalysis]:
    """Remove the translations of foreign segments. Their sound stays, so that it is not a pause."""
    return [
        replace(analysis, words=(), frames=None) if analysis.is_foreign else analysis
        for analysis in analyses
    ]
