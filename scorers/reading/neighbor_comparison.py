"""Compares each word of a text with its near misses, on the phone posteriors alone.

The recognizer often writes the likelier word where a similar one was said. Each comparison is a log
likelihood ratio against the expected word, on a window that includes the adjacent words.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.phone_neighbors import PhoneEdit, find_neighbors
from scorers.lexical.pronunciation_dictionary import (
    PHONES,
    Pronunciation,
    normalize_word,
    strip_stress,
)
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.reading.path_scores import PathScorer
from scorers.reading.text_alignment import ReadingAlignment
from scorers.speech.acoustics import compute_overlap_s
from scorers.speech.phone_head import SYMBOL_INDEX, WRONG
from scorers.speech.pronunciation import AlignedWord

_MAX_WINDOW_FRAMES = 300
_MAX_RATIO = 40.0
_MIN_RIVAL_RATIO = -2.0
_ENDING_COLUMNS = [SYMBOL_INDEX[phone] for phone in ("S", "Z", "T", "D")]
_EDIT_KINDS = ("substitution", "insertion", "deletion")
SCALAR_COUNT = 17
_FEATURE_COUNT = SCALAR_COUNT + 2 * len(PHONES)


@dataclass(frozen=True)
class NeighborComparison:
    """One entry per word of the text. After `SCALAR_COUNT` columns, `rows` has one-hot phones."""

    rows: Floats
    rivals: list[dict[str, float]]


def create_path_scorer(
    alignment: ReadingAlignment, start_index: int, end_index: int, is_masked: bool = True
) -> PathScorer:
    """Return a scorer of what replaces the words from `start_index` to before `end_index`."""
    words = alignment.word_alignments
    before = next(filter(None, reversed(words[:start_index])), None)
    after = next(filter(None, words[end_index:]), None)
    start = before.frames[0][0] if before else 0
    end = after.frames[-1][1] if after else len(alignment.times_s)
    if not before:
        start = max(0, end - _MAX_WINDOW_FRAMES)
    frames = alignment.masked_log_probabilities if is_masked else alignment.log_probabilities
    return PathScorer(
        frames[start : min(end, start + _MAX_WINDOW_FRAMES)],
        strip_stress(before.phones if before else ()),
        strip_stress(after.phones if after else ()),
    )


def _score_near_misses(
    scorer: PathScorer, phones: Pronunciation, variants: Sequence[Pronunciation]
) -> dict[str, Floats]:
    """Return `PathScorer.score_edits`, without the edits that give one of `variants`."""
    scores = scorer.score_edits(phones)
    # A doubled phone has the same path as a single one.
    for position, phone in enumerate(phones):
        scores["substitution"][position, SYMBOL_INDEX[phone]] = -np.inf
        scores["insertion"][position : position + 2, SYMBOL_INDEX[phone]] = -np.inf
    for variant in variants:
        for position in range(len(phones) + 1):
            phone = variant[position] if position < len(variant) else ""
            for edit in (
                PhoneEdit("substitution", position, phone),
                PhoneEdit("insertion", position, phone),
                PhoneEdit("deletion", position, ""),
            ):
                is_valid = (edit.kind == "deletion") == (not edit.phone)
                is_valid &= position < len(scores[edit.kind])
                if is_valid and edit.apply_to(phones) == variant:
                    scores[edit.kind][position, SYMBOL_INDEX.get(edit.phone, 0)] = -np.inf
    return scores


def _compress_ratios(ratios: Sequence[float] | Floats) -> Floats:
    compressed: Floats = np.arcsinh(np.clip(ratios, -_MAX_RATIO, _MAX_RATIO) / 2)
    return compressed


def list_overlapping_words(
    span: tuple[float, float], hypothesis: Sequence[AlignedWord]
) -> list[AlignedWord]:
    """Return the words of `hypothesis` that lie mostly in `span`, or that contain most of it."""
    return [
        word
        for word in hypothesis
        for start_s, end_s in [word.evidence.span]
        if 2 * compute_overlap_s(span, (start_s, end_s)) > min(end_s - start_s, span[1] - span[0])
    ]


def _compare_word(
    alignment: ReadingAlignment, index: int, heard_words: Sequence[AlignedWord]
) -> tuple[Floats, dict[str, float]]:
    heard = strip_stress(phone for word in heard_words for phone in word.evidence.phones)
    variants = [*map(strip_stress, alignment.variants[index])]
    scorer = create_path_scorer(alignment, index, index + 1)
    variant_scores = [*map(scorer.score_phones, variants)]
    expected_score = max(variant_scores)
    phones = variants[variant_scores.index(expected_score)]
    scores = _score_near_misses(scorer, phones, variants)
    neighbors = find_neighbors(phones)
    neighbor_scores = {
        edit: float(scores[edit.kind][edit.position, SYMBOL_INDEX.get(edit.phone, 0)])
        for edit in neighbors
    }
    # A frequent word is the likelier miscue.
    weighted_scores = [
        score + get_zipf_frequency(neighbors[edit], ENGLISH_CODE) - 5
        for edit, score in neighbor_scores.items()
    ]
    best_scores = [float(scores[kind][:, :WRONG].max()) for kind in _EDIT_KINDS]
    heard_score = scorer.score_phones(heard) if heard else expected_score
    has_ending = SYMBOL_INDEX[phones[-1]] in _ENDING_COLUMNS
    alternative_scores = [
        *best_scores,
        *(
            max((s for edit, s in neighbor_scores.items() if edit.kind == kind), default=-np.inf)
            for kind in _EDIT_KINDS
        ),
        max(weighted_scores, default=-np.inf),
        scores["substitution"][:, WRONG].max(),
        scores["insertion"][-1, _ENDING_COLUMNS].max(),
        scores["deletion"][-1, 0] if has_ending else -np.inf,
        scores["substitution"][0, :WRONG].max(),
        scores["substitution"][-1, :WRONG].max(),
        scorer.score_phones(()),
        heard_score,
        scorer.unconstrained_score,
    ]
    unexplained_score = scorer.unconstrained_score - max(*best_scores, expected_score)
    # Some confusions are an accent, which raters accept.
    kind = _EDIT_KINDS[int(np.argmax(best_scores))]
    position, column = np.unravel_index(
        scores[kind][:, :WRONG].argmax(), scores[kind][:, :WRONG].shape
    )
    edited_phones = np.zeros((2, len(PHONES)))
    if max(best_scores) > expected_score:
        if kind != "insertion":
            edited_phones[0, SYMBOL_INDEX[phones[position]]] = 1
        edited_phones[1, column] = kind != "deletion"
    ratios = _compress_ratios([*(np.array(alternative_scores) - expected_score), unexplained_score])
    rival_scores = {neighbors[edit]: score for edit, score in neighbor_scores.items()}
    if heard and heard not in variants:
        rival_scores[" ".join(normalize_word(word.text) for word in heard_words)] = heard_score
    rivals = {
        word: round(score - expected_score, 1)
        for word, score in rival_scores.items()
        if score - expected_score >= _MIN_RIVAL_RATIO
    }
    return np.concatenate([ratios, [len(variants)], edited_phones.ravel()]), rivals


def compare_neighbors(
    alignment: ReadingAlignment, hypothesis: Sequence[AlignedWord]
) -> NeighborComparison:
    rows = np.zeros((len(alignment.text), _FEATURE_COUNT), np.float32)
    rivals: list[dict[str, float]] = [{} for _ in alignment.text]
    aligned_words = alignment.get_aligned_words_by_index()
    for index, variants in enumerate(alignment.variants):
        if variants:
            word = aligned_words.get(index)
            heard_words = list_overlapping_words(word.evidence.span, hypothesis) if word else []
            rows[index], rivals[index] = _compare_word(alignment, index, heard_words)
    return NeighborComparison(rows, rivals)


def find_text_boundaries(
    alignment: ReadingAlignment, hypothesis: Sequence[AlignedWord]
) -> list[int]:
    """Return, for each `hypothesis` word, the index of the text's word that it precedes."""
    midpoints_s = [
        alignment.times_s[(word.frames[0][0] + word.frames[-1][1] - 1) // 2] if word else np.nan
        for word in alignment.word_alignments
    ]
    return [
        int(np.flatnonzero(np.less(midpoints_s, sum(word.evidence.span) / 2)).max(initial=-1)) + 1
        for word in hypothesis
    ]


def compare_insertions(alignment: ReadingAlignment, hypothesis: Sequence[AlignedWord]) -> Floats:
    """Return one row per `hypothesis` word: the gain from inserting it at the nearest word boundary."""
    rows = np.zeros((len(hypothesis), 3), np.float32)
    boundaries = find_text_boundaries(alignment, hypothesis)
    for row, word, index in zip(rows, hypothesis, boundaries, strict=True):
        phones = strip_stress(word.evidence.phones)
        scorer = create_path_scorer(alignment, index, index, is_masked=False)
        base_score, score = scorer.score_phones(()), scorer.score_phones(phones)
        row[:] = _compress_ratios(
            [
                score - base_score,
                (score - base_score) / len(phones),
                scorer.unconstrained_score - score,
            ]
        )
    return rows
