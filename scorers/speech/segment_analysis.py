"""Per-segment analysis. It needs no other segment, so it can run while the answer is in progress."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.audio.segmentation import FRAME_S, SpeechSegment
from asr_adapters.recognizers.base import UntimedWord
from asr_adapters.recognizers.whisper import ENCODER_STEP_S
from dialogue_flows.contracts import load_english
from scorers.lexical import pronunciation_dictionary
from scorers.lexical.tokenization import is_filler
from scorers.models import weight_files
from scorers.models.weight_files import Arrays
from scorers.speech import acoustics, phone_head
from scorers.speech.acoustics import Acoustics, Span
from scorers.speech.encoder_output import EncodedSegment
from scorers.speech.forced_alignment import align_words
from scorers.speech.gop_features import Frames, extract_word_evidence
from scorers.speech.pronunciation import AlignedWord

_LEADING_COMPONENT_COUNT = 48


@dataclass(frozen=True)
class SegmentAnalysis:
    """The analysis of one segment. Without a recognizer, only `acoustics` and `clipped_fraction` are set."""

    acoustics: Acoustics
    clipped_fraction: float
    frames: Frames | None = None
    pooled_states: Floats | None = None
    words: Sequence[AlignedWord] = ()
    transcribed_fillers: Sequence[Span] = ()
    # The items of `acoustics.speech_spans` that are in another language.
    foreign_spans: Sequence[Span] = ()
    # The encoder's output in half precision, against which a reading's text is decoded.
    states: Floats | None = None

    @property
    def speech_s(self) -> float:
        return sum(end_s - start_s for start_s, end_s in self.acoustics.speech_spans)

    @property
    def foreign_s(self) -> float:
        return sum(end_s - start_s for start_s, end_s in self.foreign_spans)

    @property
    def is_foreign(self) -> bool:
        return 0 < len(self.foreign_spans) == len(self.acoustics.speech_spans)


def analyze_acoustics(segment: SpeechSegment) -> SegmentAnalysis:
    return SegmentAnalysis(acoustics.extract_acoustics(segment), segment.clipped_fraction)


def strip_model_outputs(analysis: SegmentAnalysis) -> SegmentAnalysis:
    """Reduce `analysis` to the fields that `analyze_acoustics` sets."""
    return SegmentAnalysis(analysis.acoustics, analysis.clipped_fraction)


def pool_states(encoded: EncodedSegment) -> Floats:
    """Return the mean and standard deviation of the encoder states from the first to the last speech
    frame.
    """
    speech_frames = np.flatnonzero(encoded.segment.speech_mask) * FRAME_S / ENCODER_STEP_S
    states = encoded.states[int(speech_frames[0]) : int(speech_frames[-1]) + 2].astype(np.float32)
    return np.concatenate([states.mean(axis=0), states.std(axis=0)])


def analyze_words(
    encoded: EncodedSegment, segment_acoustics: Acoustics, phone_weights: Arrays
) -> SegmentAnalysis:
    """Align the words of `encoded`. `phone_weights` holds the phone head and the state projection."""
    rows = phone_head.build_inputs(encoded).astype(np.float32)
    posteriors = phone_head.predict_posteriors(
        weight_files.extract_arrays(phone_weights, "head"), rows
    )
    states, bands = np.split(rows, [-phone_head.BAND_COUNT], axis=1)
    embeddings = states @ phone_weights["components"]
    # The components are in ascending order of variance.
    components = np.hstack([embeddings[:, -_LEADING_COMPONENT_COUNT:], bands[:, ::2]])
    frames = Frames(segment_acoustics, posteriors, components, embeddings.astype(np.float16))
    words = [word for word in encoded.words if not _is_filler(word)]
    alignments = align_words(
        posteriors.log_probabilities,
        [pronunciation_dictionary.get_pronunciations(word.text) for word in words],
    )
    word_evidence = iter(extract_word_evidence(frames, alignments))
    aligned_words: list[AlignedWord] = []
    # A transcribed filler is assigned the whole gap between its adjacent words.
    filler_gap_indices: set[int] = set()
    for word in encoded.words:
        if _is_filler(word):
            filler_gap_indices.add(len(aligned_words))
        elif evidence := next(word_evidence):
            aligned_words.append(AlignedWord(word.text, evidence, word.confidence))
    segment = encoded.segment
    boundaries_s = [
        segment.start_s,
        *(time_s for word in aligned_words for time_s in word.evidence.span),
        segment.end_s,
    ]
    fillers = [
        (boundaries_s[2 * gap_index], boundaries_s[2 * gap_index + 1])
        for gap_index in sorted(filler_gap_indices)
    ]
    return SegmentAnalysis(
        segment_acoustics,
        segment.clipped_fraction,
        frames,
        pool_states(encoded),
        aligned_words,
        fillers,
        states=encoded.states.astype(np.float16),
    )


def _is_filler(word: UntimedWord) -> bool:
    return is_filler(pronunciation_dictionary.normalize_word(word.text), load_english())


def average_by_speech_duration(
    analyses: Sequence[SegmentAnalysis], values: Sequence[float] | Floats
) -> Floats:
    """Return the mean of `values`, one scalar or row per segment, weighted by speech duration."""
    weights = [analysis.speech_s + 0.01 for analysis in analyses]
    mean: Floats = np.average(values, axis=0, weights=weights)
    return mean
