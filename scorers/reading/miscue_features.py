"""The inputs of the miscue detectors: how the reference and the hypothesis fit each other and the sound."""

from collections.abc import Sequence
from difflib import SequenceMatcher

import numpy as np
from rapidfuzz.distance import Indel

from asr_adapters.arrays import Floats
from scorers.lexical.pronunciation_dictionary import (
    normalize_word,
    strip_stress,
)
from scorers.reading.neighbor_comparison import (
    SCALAR_COUNT,
    NeighborComparison,
    compare_insertions,
    find_text_boundaries,
)
from scorers.reading.text_alignment import ReadingAlignment
from scorers.schemas.results import ScoredWord
from scorers.speech.acoustics import compute_overlap_s
from scorers.speech.pronunciation import AlignedWord


def _compute_word_features(aligned_word: AlignedWord) -> list[float]:
    evidence = aligned_word.evidence
    (start_s, end_s) = aligned_word.evidence.span
    log_posteriors = evidence.log_posteriors
    phone_count = len(evidence.phones)
    return [
        float(log_posteriors.mean()), float(log_posteriors.min()), float(np.exp(log_posteriors).mean()),
        float(np.log1p(-log_posteriors.sum())), aligned_word.confidence, float(np.log(phone_count)),
        float(np.log((end_s - start_s) / phone_count + 0.01)),
    ]  # fmt: skip


def _compute_competitor_features(
    aligned_word: AlignedWord, other_words: Sequence[AlignedWord]
) -> list[float]:
    """Return features of the word in `other_words` that overlaps `aligned_word` most, with their
    similarity.
    """
    span = aligned_word.evidence.span
    overlaps_s = [compute_overlap_s(span, other.evidence.span) for other in other_words]
    if not any(overlaps_s):
        return [0.0] * 11
    competitor = other_words[int(np.argmax(overlaps_s))]
    phones = (strip_stress(word.evidence.phones) for word in (aligned_word, competitor))
    competitor_s = competitor.evidence.span[1] - competitor.evidence.span[0]
    overlap_fractions = (
        sum(overlaps_s) / (span[1] - span[0] + 0.01),
        max(overlaps_s) / (competitor_s + 0.01),
    )
    return [
        1.0,
        *overlap_fractions,
        Indel.normalized_similarity(*phones),
        *_compute_word_features(competitor),
    ]


def compute_miscue_features(
    alignment: ReadingAlignment,
    reference_words: Sequence[ScoredWord],
    hypothesis: Sequence[AlignedWord],
    comparison: NeighborComparison,
    likelihoods: Floats,
) -> tuple[Floats, Floats]:
    """Return two feature matrices: one row per reference word, and one row per `hypothesis` word.

    `likelihoods` is the result of `compute_text_likelihoods`.
    """
    aligned_by_index = alignment.get_aligned_words_by_index()
    aligned_reference = [*aligned_by_index.values()]
    reference_tokens = [normalize_word(word) for word in alignment.text]
    hypothesis_tokens = [normalize_word(word.text) for word in hypothesis]
    reference_diff = np.zeros((len(reference_tokens), 3))
    hypothesis_diff = np.zeros((len(hypothesis_tokens), 3))
    for tag, reference_start, reference_end, hypothesis_start, hypothesis_end in SequenceMatcher(
        None, reference_tokens, hypothesis_tokens, False
    ).get_opcodes():
        length_difference = np.clip(
            (reference_end - reference_start) - (hypothesis_end - hypothesis_start), -2, 2
        )
        reference_diff[reference_start:reference_end] = (
            tag == "equal",
            length_difference,
            np.log1p(reference_end - reference_start) * (tag != "equal"),
        )
        hypothesis_diff[hypothesis_start:hypothesis_end] = (
            tag == "equal",
            -length_difference,
            np.log1p(hypothesis_end - hypothesis_start) * (tag != "equal"),
        )
    mean_posteriors = [
        float(word.evidence.log_posteriors.mean()) for word in aligned_reference
    ] or [-5.0]
    speaker_features = [
        float(np.median(mean_posteriors)),
        float(np.mean([word.confidence for word in hypothesis])),
    ]

    reference_rows = []
    for index, word in enumerate(reference_words):
        aligned_word = aligned_by_index.get(index)
        acoustic_features = (
            [
                *_compute_word_features(aligned_word),
                *_compute_competitor_features(aligned_word, hypothesis),
            ]
            if aligned_word
            else [0.0] * 18
        )
        variants = alignment.variants[index]
        phone_scores = [phone.score / 100 for phone in word.phones] or [0]
        reference_rows.append(
            [
                aligned_word is not None,
                alignment.matches[index],
                (word.score or 0) / 100,
                min(phone_scores),
                np.mean(phone_scores),
                np.log(len(variants[0])) if variants else 0,
                *reference_diff[index],
                *acoustic_features,
                *speaker_features,
            ]
        )
    hypothesis_rows = [
        [
            index in alignment.added,
            *hypothesis_diff[index],
            *_compute_word_features(aligned_word),
            *_compute_competitor_features(aligned_word, aligned_reference),
            *speaker_features,
        ]
        for index, aligned_word in enumerate(hypothesis)
    ]
    ratios, edited_phones = np.hsplit(comparison.rows, [SCALAR_COUNT])
    # In a changed text, a recognized word is unlikely only because of its context.
    unrecognized_likelihoods = likelihoods * (1 - reference_diff[:, :1])
    reference_features = _append_neighbor_features(
        np.hstack([reference_rows, ratios, unrecognized_likelihoods])
    )
    # An insertion makes the text's words on both sides of it unlikely.
    boundaries = find_text_boundaries(alignment, hypothesis)
    padded = np.pad(likelihoods, ((1, 1), (0, 0)))
    insertion_ratios = compare_insertions(alignment, hypothesis)
    return np.hstack([reference_features, edited_phones]), _append_neighbor_features(
        np.hstack([hypothesis_rows, insertion_ratios, padded[boundaries], padded[1:][boundaries]])
    )


def _append_neighbor_features(rows: Floats) -> Floats:
    """Append the adjacent rows to each row, since a miscue also distorts its neighbors' alignment."""
    features = np.array(rows, np.float32)
    padded = np.pad(features, ((1, 1), (0, 0)))
    return np.hstack([features, padded[:-2], padded[2:]])


def compute_script_features(
    alignment: ReadingAlignment,
    reference_words: Sequence[ScoredWord],
    hypothesis: Sequence[AlignedWord],
) -> Floats:
    """Return off-script features, averaged over spoken words only so a partial reading is not penalized."""
    aligned_reference = [*alignment.get_aligned_words_by_index().values()]
    reference_tokens = {normalize_word(word.text) for word in reference_words}
    unmatched_words = [
        word for word in hypothesis if normalize_word(word.text) not in reference_tokens
    ]
    phone_counts = [
        sum(len(word.evidence.phones) for word in group)
        for group in (hypothesis, unmatched_words, aligned_reference)
    ]
    matched_phone_count = sum(
        (word.match or 0) * len(word.evidence.phones) for word in aligned_reference
    )
    means = [
        np.mean([_compute_word_features(word)[:5] for word in group], axis=0)
        if group
        else np.zeros(5)
        for group in (hypothesis, unmatched_words, aligned_reference)
    ]
    fraction_numerators = [
        phone_counts[1],
        min(phone_counts[2], 2 * phone_counts[0]),
        matched_phone_count,
    ]
    count_features = [
        np.log(min(len(hypothesis), 10)),
        alignment.count_unaligned_words(hypothesis) / len(hypothesis),
    ]
    return np.concatenate(
        [np.divide(fraction_numerators, phone_counts[0]), count_features, *means]
    ).astype(np.float32)
