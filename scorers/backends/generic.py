"""The backend for a language without shipped weights. It yields words and descriptive features.

There is no phone head, so words keep the recognizer's timestamps.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from asr_adapters.recognizers.base import Recognizer, TimedWord, Transcript
from asr_adapters.recognizers.whisper import EncoderOutput, WhisperRecognizer
from dialogue_flows.contracts import Language
from scorers.backends.encoder_backend import EncoderBackend
from scorers.dimensions.delivery import DeliveryEvidence, DeliveryModel, extract_delivery_evidence
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import is_filler
from scorers.reading.character_alignment import align_characters
from scorers.reading.reference_text import split_reference_words
from scorers.schemas.results import ScoredWord
from scorers.speech.acoustics import Acoustics, Span, compute_overlap_s, extract_acoustics
from scorers.speech.encoder_output import EncodedSegment
from scorers.speech.fluency_features import compute_word_features
from scorers.speech.foreign_speech import is_foreign
from scorers.speech.gop_features import WordEvidence
from scorers.speech.pronunciation import AlignedWord
from scorers.speech.segment_analysis import SegmentAnalysis, pool_states

# Keeps the logarithm finite.
_MIN_CONFIDENCE = 1e-30


class GenericBackend(EncoderBackend):
    def __init__(
        self, encoder: WhisperRecognizer, recognizer: Recognizer, language: Language
    ) -> None:
        super().__init__(encoder, recognizer, language, DeliveryModel({}))

    def analyze(self, output: EncoderOutput, transcript: Transcript) -> SegmentAnalysis:
        segment = output.segment
        acoustics = extract_acoustics(segment)
        words = []
        filler_spans = []
        for word in self._complete_words(output, transcript):
            span = _trim_to_speech(word, acoustics)
            confidence = max(word.confidence or 0, _MIN_CONFIDENCE)
            if is_filler(normalize_word(word.text), self.language):
                filler_spans.append(span)
            else:
                empty = np.zeros(0)
                evidence = WordEvidence((), [span], empty, np.log([confidence]), [], empty, empty)
                words.append(AlignedWord(word.text, evidence, confidence))
        return SegmentAnalysis(
            acoustics,
            segment.clipped_fraction,
            None,
            pool_states(EncodedSegment(segment, output.states, [])),
            words,
            filler_spans,
            acoustics.speech_spans
            if self.language.recogniser and is_foreign(self.encoder, output)
            else (),
        )

    def _complete_words(self, output: EncoderOutput, transcript: Transcript) -> list[TimedWord]:
        """Forced alignment supplies the confidences and timestamps that the recognizer omits."""
        timed_words = [
            word if isinstance(word, TimedWord) and word.has_timestamps else None
            for word in transcript
        ]
        if all(word and word.confidence is not None for word in timed_words):
            return [word for word in timed_words if word]
        aligned_words = self.encoder.align(output, [word.text for word in transcript])
        return [
            replace(word, confidence=aligned_word.confidence) if word else aligned_word
            for word, aligned_word in zip(timed_words, aligned_words, strict=True)
        ]

    def extract_delivery_evidence(
        self, analyses: Sequence[SegmentAnalysis], reference_text: str | None
    ) -> DeliveryEvidence:
        acoustic_evidence = extract_delivery_evidence(analyses, None, None)
        pauses = acoustic_evidence.pauses
        aligned_words = [word for analysis in analyses for word in analysis.words]
        words = [_create_scored_word(word) for word in aligned_words]
        features = acoustic_evidence.features | compute_word_features(
            aligned_words, pauses, acoustic_evidence.features["duration_s"] or 1, self.language
        )
        features["word_confidence"] = float(np.mean([word.confidence for word in aligned_words]))
        if reference_text is None:
            return DeliveryEvidence("open", words, words, [], pauses, features)
        alignment = align_characters(split_reference_words(reference_text), words, self.language)
        return DeliveryEvidence(
            "reading",
            words,
            alignment.words,
            alignment.extra_words,
            pauses,
            features | alignment.features,
            alignment.is_off_script,
        )


def _create_scored_word(word: AlignedWord) -> ScoredWord:
    start_s, end_s = word.evidence.span
    return ScoredWord(
        text=word.text,
        start=round(start_s, 2),
        end=round(end_s, 2),
        confidence=round(word.confidence, 2),
    )


def _trim_to_speech(word: TimedWord, acoustics: Acoustics) -> Span:
    """Recognizers include the preceding pause in a word's span."""
    span = word.start_s, word.end_s
    speech_span = max(
        acoustics.speech_spans, key=lambda other: compute_overlap_s(span, other), default=span
    )
    if not compute_overlap_s(span, speech_span):
        return span
    return max(span[0], speech_span[0]), min(span[1], speech_span[1])
