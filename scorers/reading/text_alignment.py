"""Aligns a reading with its reference text.

Reference and hypothesis are compared as phones, so "25" matches "twenty five" and "see" matches
"sea". The aligner may skip a reference word that ASR did not recognize, if the audio supports the
omission.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain

import numpy as np
from rapidfuzz.distance import Indel

from asr_adapters.arrays import Floats
from asr_adapters.recognizers.whisper import ENCODER_STEP_S
from scorers.lexical.pronunciation_dictionary import (
    Pronunciation,
    get_pronunciations,
    normalize_word,
    strip_stress,
)
from scorers.reading.reference_text import ReferenceWord, split_reference_words
from scorers.schemas.results import ScoredWord
from scorers.speech.acoustics import compute_overlap_s
from scorers.speech.forced_alignment import WordAlignment, align_words
from scorers.speech.gop_features import extract_word_evidence
from scorers.speech.phone_head import BLANK, SYMBOLS
from scorers.speech.pronunciation import AlignedWord
from scorers.speech.segment_analysis import SegmentAnalysis

MAX_TEXT_WORDS = 600

_MIN_MATCH_FRACTION = 0.5
_INSERTION_LOG_POSTERIOR_THRESHOLD = -2.0
_MIN_SKIPPED_WORDS = 3
_SILENCE_LOG_PROBABILITIES = np.where(np.arange(len(SYMBOLS)) == BLANK, 0.0, -20.0)


@dataclass(frozen=True)
class ReadingAlignment:
    """The alignment of a reading with the reference words in `text`.

    `aligned_words` has one list per segment, and `positions` holds each aligned word's index in
    `text`. `added` holds the indices of insertions in the hypothesis.
    """

    text: list[str]
    aligned_words: list[list[AlignedWord]]
    positions: list[int]
    matches: Floats
    match: float
    added: set[int]
    # The accepted pronunciations of each word. A word of a skipped passage has none.
    variants: list[tuple[Pronunciation, ...]]
    # These cover all segments. `masked_log_probabilities` has silence in place of `added`.
    times_s: Floats
    log_probabilities: Floats
    masked_log_probabilities: Floats
    word_alignments: list[WordAlignment | None]

    def get_reference_words(self, scored_words: Sequence[ScoredWord]) -> list[ScoredWord]:
        """Return one entry per reference word, given `scored_words` in the order of `aligned_words`."""
        words = [ScoredWord(text=text, miscue="omission") for text in self.text]
        for index, word in zip(self.positions, scored_words, strict=True):
            words[index] = word
        return words

    def get_aligned_words_by_index(self) -> dict[int, AlignedWord]:
        return dict(zip(self.positions, chain.from_iterable(self.aligned_words), strict=True))

    def count_unaligned_words(self, hypothesis: Sequence[AlignedWord]) -> int:
        """Return the number of `hypothesis` words whose audio is not aligned to a reference word."""
        spans = [
            aligned_word.evidence.span
            for segment_words in self.aligned_words
            for aligned_word in segment_words
        ]
        return sum(
            index in self.added
            or compute_overlap_s(span, *spans) < _MIN_MATCH_FRACTION * (span[1] - span[0])
            for index, span in enumerate(aligned_word.evidence.span for aligned_word in hypothesis)
        )


def align_reading(text: str, analyses: Sequence[SegmentAnalysis]) -> ReadingAlignment:
    """Align a `text` of ordinary words, each with all of its pronunciations."""
    words = [ReferenceWord(word, get_pronunciations(word)) for word in split_reference_words(text)]
    return align_reference(words, analyses)


def align_reference(
    reference: Sequence[ReferenceWord], analyses: Sequence[SegmentAnalysis]
) -> ReadingAlignment:
    words = [word.text for word in reference]
    hypothesis = [aligned_word for analysis in analyses for aligned_word in analysis.words]
    skipped_indices, inserted_indices = _find_skips_and_insertions(words, hypothesis)
    variants = [
        () if index in skipped_indices else word.pronunciations
        for index, word in enumerate(reference)
    ]
    matches, confidences = _match_phones(
        variants, [word for index, word in enumerate(hypothesis) if index not in inserted_indices]
    )
    segment_frames = [analysis.frames for analysis in analyses if analysis.frames]
    log_probabilities = np.concatenate(
        [frames.posteriors.log_probabilities for frames in segment_frames]
    )
    # Mask insertions as silence, or the aligner would extend reference words over them.
    times_s = np.concatenate(
        [
            frames.get_time_s(0.5) + ENCODER_STEP_S * np.arange(len(frames.components))
            for frames in segment_frames
        ]
    )
    masked = log_probabilities.copy()
    for start_s, end_s in (hypothesis[index].evidence.span for index in inserted_indices):
        masked[(start_s < times_s) & (times_s < end_s)] = _SILENCE_LOG_PROBABILITIES
    alignments = align_words(
        masked,
        variants,
        frozenset(np.flatnonzero(matches < _MIN_MATCH_FRACTION).tolist()),
    )

    aligned_words = []
    positions = []
    frame_offset = 0
    for frames in segment_frames:
        frame_count = len(frames.components)
        segment_alignments = [
            _clip_to_segment(word, frame_offset, frame_count) for word in alignments
        ]
        indexed_evidence = [
            (index, evidence)
            for index, evidence in enumerate(extract_word_evidence(frames, segment_alignments))
            if evidence
        ]
        aligned_words.append(
            [
                AlignedWord(words[index], evidence, confidences[index], matches[index])
                for index, evidence in indexed_evidence
            ]
        )
        positions += [index for index, _ in indexed_evidence]
        frame_offset += frame_count
    phone_counts = [
        len(pronunciations[0]) if pronunciations else 1e-6 for pronunciations in variants
    ]
    return ReadingAlignment(
        words,
        aligned_words,
        positions,
        matches,
        float(np.average(matches, weights=phone_counts)),
        inserted_indices,
        variants,
        times_s,
        log_probabilities,
        masked,
        alignments,
    )


def _find_skips_and_insertions(
    words: Sequence[str], hypothesis: Sequence[AlignedWord]
) -> tuple[set[int], set[int]]:
    """Return the indices of unambiguous skips in `words` and of unambiguous insertions in `hypothesis`."""
    reference_tokens = [normalize_word(word) for word in words]
    hypothesis_tokens = [normalize_word(word.text) for word in hypothesis]
    skipped_indices: set[int] = set()
    inserted_indices: set[int] = set()
    for tag, reference_start, reference_end, hypothesis_start, hypothesis_end in SequenceMatcher(
        None, reference_tokens, hypothesis_tokens, False
    ).get_opcodes():
        # Misrecognized words may correspond to reference words at either end of the range.
        margin = 2 * (hypothesis_end - hypothesis_start)
        if reference_end - reference_start - 2 * margin >= _MIN_SKIPPED_WORDS:
            skipped_indices.update(range(reference_start + margin, reference_end - margin))
        if tag == "insert":
            inserted_indices.update(
                index
                for index in range(hypothesis_start, hypothesis_end)
                if hypothesis[index].evidence.log_posteriors.mean()
                > _INSERTION_LOG_POSTERIOR_THRESHOLD
            )
    return skipped_indices, inserted_indices


def _clip_to_segment(
    word: WordAlignment | None, frame_offset: int, frame_count: int
) -> WordAlignment | None:
    """Return `word` in segment-relative frames, or `None` if its middle phone is outside the segment."""
    if (
        not word
        or not frame_offset <= word.frames[len(word.frames) // 2][0] < frame_offset + frame_count
    ):
        return None
    starts = [min(max(start - frame_offset, 0), frame_count - 1) for start, _ in word.frames]
    ends = [min(max(end - frame_offset, 1), frame_count) for _, end in word.frames]
    return WordAlignment(word.phones, list(zip(starts, ends, strict=True)))


def _match_phones(
    variants: Sequence[Sequence[Pronunciation]],
    hypothesis: Sequence[AlignedWord],
) -> tuple[np.ndarray, list[float]]:
    """Return, per reference word, the fraction of its phones that were recognized and their confidence."""
    hypothesis_pronunciations = {
        strip_stress(aligned_word.evidence.phones) for aligned_word in hypothesis
    }
    expected = [
        next(
            (form for form in forms if form in hypothesis_pronunciations), forms[0] if forms else ()
        )
        for forms in ([*map(strip_stress, pronunciations)] for pronunciations in variants)
    ]
    hypothesis_phones = [
        phone for aligned_word in hypothesis for phone in strip_stress(aligned_word.evidence.phones)
    ]
    confidences = [
        aligned_word.confidence for aligned_word in hypothesis for _ in aligned_word.evidence.phones
    ]
    phone_matches = np.zeros((sum(map(len, expected)), 2))
    reference_phones = [phone for phones in expected for phone in phones]
    for block in Indel.editops(reference_phones, hypothesis_phones).as_matching_blocks():
        phone_matches[block.a : block.a + block.size, 0] = 1
        phone_matches[block.a : block.a + block.size, 1] = confidences[
            block.b : block.b + block.size
        ]
    word_matches = np.split(phone_matches, np.cumsum([len(phones) for phones in expected])[:-1])
    means = np.array(
        [word_match.sum(axis=0) / max(len(word_match), 1) for word_match in word_matches]
    )
    return means[:, 0], means[:, 1].tolist()
