"""Predicts phone, word and segment scores on speechocean762's rating scale, and detects lexical stress."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from asr_adapters.arrays import Floats
from scorers.lexical.pronunciation_dictionary import strip_stress
from scorers.models import neural_network, weight_files
from scorers.models.hierarchical_network import HierarchicalEnsemble, SegmentRows
from scorers.models.weight_files import Arrays
from scorers.schemas.results import ScoredPhone, ScoredWord, Stress
from scorers.speech.gop_features import GOP_WIDTH, WordEvidence

# The rating scale is 2 for correct, 1 for heavily accented and 0 for incorrect.
_WEAK_PHONE_THRESHOLD = 70
# Raters accept some clear substitutions, such as "s" for "th", that should still be reported.
_REPORT_COMPETITOR_THRESHOLD = 80
_MAX_STRESS_LOG_ODDS = 6


@dataclass(frozen=True)
class AlignedWord:
    """A force-aligned word with its ASR confidence.

    `match` is the fraction of its phones that were recognized, or `None` if there is no reference
    text.
    """

    text: str
    evidence: WordEvidence
    confidence: float
    match: float | None = None


def build_phone_rows(aligned_words: Sequence[AlignedWord]) -> Floats:
    """Return one row per phone: its GOP features and their segment-level means."""
    rows = np.concatenate([aligned_word.evidence.rows for aligned_word in aligned_words])
    log_posteriors = np.concatenate(
        [aligned_word.evidence.log_posteriors for aligned_word in aligned_words]
    )
    is_word_final = [
        index == len(aligned_word.evidence.phones) - 1
        for aligned_word in aligned_words
        for index in range(len(aligned_word.evidence.phones))
    ]
    segment_means = np.tile([log_posteriors.mean(), np.exp(log_posteriors).mean()], (len(rows), 1))
    return np.column_stack([is_word_final, segment_means, rows]).astype(np.float32)


def _score_stress(evidence: WordEvidence) -> Stress | None:
    """Score stress as the probability that the expected syllable has the highest stress odds."""
    vowel_indices = [index for index, phone in enumerate(evidence.phones) if phone[-1].isdigit()]
    stressed_syllables = [
        index
        for index, vowel_index in enumerate(vowel_indices)
        if evidence.phones[vowel_index].endswith("1")
    ]
    if len(vowel_indices) < 2 or len(stressed_syllables) != 1:
        return None
    odds = evidence.stress_odds[vowel_indices]
    expected = stressed_syllables[0]
    probability = float(expit(float(odds[expected] - np.delete(odds, expected).max())))
    return Stress(
        expected=expected + 1, heard=int(odds.argmax()) + 1, score=round(100 * probability)
    )


def _build_word_rows(aligned_words: Sequence[AlignedWord], phone_scores: Floats) -> Floats:
    word_offsets = np.cumsum([len(aligned_word.evidence.phones) for aligned_word in aligned_words])[
        :-1
    ]
    word_features = []
    for aligned_word, scores in zip(
        aligned_words, np.split(phone_scores, word_offsets), strict=True
    ):
        log_posteriors = aligned_word.evidence.log_posteriors
        stress = _score_stress(aligned_word.evidence)
        start_s, end_s = aligned_word.evidence.span
        word_features.append([
            scores.mean(), scores.min(), log_posteriors.mean(), log_posteriors.min(),
            np.log(aligned_word.confidence + 0.01), aligned_word.match or 0.0, aligned_word.match == 1,
            np.log(len(scores)), np.log((end_s - start_s) / len(scores) + 0.01),
            aligned_word.match is None, stress is None, stress.score / 100 if stress else 1,
        ])  # fmt: skip
    rows = np.array(word_features, np.float32)
    context_features = rows[:, :6]
    padded = np.pad(context_features, ((1, 1), (0, 0)), mode="edge")
    segment_means = np.tile(context_features.mean(axis=0), (len(rows), 1))
    return np.hstack([rows, (padded[:-2] + padded[2:]) / 2, segment_means])


def build_segment_rows(aligned_words: Sequence[AlignedWord], phone_scores: Floats) -> SegmentRows:
    """Return the inputs of the sequence model. The phones' embeddings are their last columns."""
    evidence = [aligned_word.evidence for aligned_word in aligned_words]
    stress_odds = np.concatenate([word.stress_odds for word in evidence])
    phone_rows = np.column_stack(
        [
            phone_scores,
            np.clip(stress_odds, -_MAX_STRESS_LOG_ODDS, _MAX_STRESS_LOG_ODDS),
            [phone.endswith("1") for word in evidence for phone in word.phones],
            np.concatenate([word.rows[:, :GOP_WIDTH] for word in evidence]),
            np.concatenate([word.span_rows for word in evidence]),
        ]
    )
    return SegmentRows(
        phone_rows.astype(np.float32),
        _build_word_rows(aligned_words, phone_scores),
        np.array([len(word.phones) for word in evidence]),
    )


@dataclass(frozen=True)
class SegmentScores:
    """`delivery` has pronunciation, fluency and prosody, from 0 to 100."""

    words: list[ScoredWord]
    delivery: Floats


class PronunciationModel:
    """A phone's score ignores its neighbors, so that it localizes an error. A word's does not."""

    def __init__(self, arrays: Arrays) -> None:
        self._phone_network = weight_files.extract_arrays(arrays, "phone")
        self._sequence_model = HierarchicalEnsemble(weight_files.extract_arrays(arrays, "sequence"))

    def score(self, aligned_words: Sequence[AlignedWord]) -> list[ScoredWord]:
        """Score the `aligned_words` of one segment, which may be empty."""
        return self.score_segment(aligned_words).words if aligned_words else []

    def score_segment(self, aligned_words: Sequence[AlignedWord]) -> SegmentScores:
        phone_scores = neural_network.predict(self._phone_network, build_phone_rows(aligned_words))[
            :, 0
        ]
        outputs = self._sequence_model.predict(build_segment_rows(aligned_words, phone_scores))
        phone_points = iter(_convert_to_points(phone_scores))
        words = []
        for aligned_word, accuracy in zip(
            aligned_words, _convert_to_points(outputs.words), strict=True
        ):
            evidence = aligned_word.evidence
            phones = [
                ScoredPhone(
                    phone=phone,
                    score=score,
                    start=round(start_s, 2),
                    end=round(end_s, 2),
                    heard=competitor_phone if score < _REPORT_COMPETITOR_THRESHOLD else None,
                )
                for phone, (start_s, end_s), competitor_phone, score in zip(
                    strip_stress(evidence.phones),
                    evidence.spans,
                    evidence.competitor_phones,
                    phone_points,
                    strict=False,
                )
            ]
            words.append(
                ScoredWord(
                    text=aligned_word.text,
                    start=phones[0].start,
                    end=phones[-1].end,
                    score=accuracy,
                    confidence=round(aligned_word.confidence, 2),
                    stress=_score_stress(evidence),
                    phones=phones,
                )
            )
        return SegmentScores(words, 100 * outputs.segments[0])


def _convert_to_points(fractions: Floats) -> Any:
    """Convert `fractions` to integers from 0 to 100, as lists of the same shape."""
    return np.round(100 * np.clip(fractions, 0, 1)).astype(int).tolist()


def compute_pronunciation_features(words: Sequence[ScoredWord]) -> dict[str, float | None]:
    scores = [word.score for word in words if word.score is not None]
    phones = [phone.score for word in words for phone in word.phones]
    stresses = [word.stress.score for word in words if word.stress]
    return {
        "word_accuracy": float(np.mean(scores)) if scores else None,
        "phone_accuracy": float(np.mean(phones)) if phones else None,
        "weak_phone_share": float(np.mean(np.less(phones, _WEAK_PHONE_THRESHOLD)))
        if phones
        else None,
        "stress_accuracy": float(np.mean(stresses)) if stresses else None,
    }
