"""Predicts fluency, pronunciation and prosody scores on speechocean762's rating scale.

A regression on the encoder states gives an embedding score per dimension, and a sequence model over
phones and words gives another. An additive model combines these with the engineered features. Every
input is a rate or a mean, so answer length is not an input.

Those ratings are of short read sentences, whose speed and pauses cover little of the range of
spontaneous speech. So the fluency of a longer open answer comes mainly from a model of timing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import load_english
from scorers.dimensions.result_builder import ResultBuilder
from scorers.models import weight_files
from scorers.models.additive import AdditiveModel, average_features
from scorers.models.kernel_ridge import KernelRidgeModel
from scorers.models.weight_files import Arrays
from scorers.reading import text_alignment
from scorers.reading.miscue_detection import MiscueModel
from scorers.reading.spoken_text import choose_spoken_text
from scorers.reading.word_rules import apply_word_rules
from scorers.schemas.feature_catalog import FEATURES
from scorers.schemas.results import Basis, Dimension, Pause, Result, ScoredWord
from scorers.speech import fluency_features, pronunciation, prosody_features
from scorers.speech.pause_detection import find_pauses
from scorers.speech.pronunciation import AlignedWord, PronunciationModel
from scorers.speech.segment_analysis import SegmentAnalysis, average_by_speech_duration

DELIVERY_DIMENSIONS: tuple[Dimension, ...] = ("pronunciation", "fluency", "prosody")
Mode = Literal["open", "reading", "wordless"]
# Over these word counts, the timing model's weight rises to its maximum. Timing is noisy in fewer words.
_TIMING_MODEL_WORD_COUNTS = (6, 16)
# An assumption: the read-speech model keeps some weight, since only it was fitted on real audio alone.
_MAX_TIMING_MODEL_WEIGHT = 0.9


@dataclass(frozen=True)
class DeliveryEvidence:
    """The delivery evidence of one answer. `recognized_words` is the ASR output, even for a reading."""

    mode: Mode
    recognized_words: list[ScoredWord]
    words: list[ScoredWord]
    extra_words: list[ScoredWord]
    pauses: list[Pause]
    features: dict[str, float | None]
    is_off_script: bool = False


def compute_embedding_scores(
    analyses: Sequence[SegmentAnalysis], scores: Floats
) -> dict[str, float | None]:
    """Average `scores`, which has one row per segment, into one feature per dimension."""
    means = zip(DELIVERY_DIMENSIONS, average_by_speech_duration(analyses, scores), strict=True)
    return {f"{name}_impression": float(mean) for name, mean in means}


def extract_delivery_evidence(
    analyses: Sequence[SegmentAnalysis],
    model: PronunciationModel | None,
    text: str | None,
    miscue_model: MiscueModel | None = None,
) -> DeliveryEvidence:
    """Compute the delivery features of `analyses`, as a reading of `text` if that is given.

    `model` is `None` if there is no recognizer. Otherwise `analyses` must contain at least one
    word.
    """
    pauses = find_pauses(analyses)
    features = fluency_features.compute_timing_features(
        analyses, pauses
    ) | prosody_features.compute_prosody_features(analyses)
    if model is None:
        return DeliveryEvidence("wordless", [], [], [], pauses, features)

    hypothesis = [aligned_word for analysis in analyses for aligned_word in analysis.words]
    words, word_features = _score_segments(model, [analysis.words for analysis in analyses])
    recognized_words = words
    features |= word_features
    aligned_words = hypothesis
    extra_words = list[ScoredWord]()
    is_off_script = False
    if text is not None:
        spoken_text = choose_spoken_text(text, [word.text for word in hypothesis])
        alignment = text_alignment.align_reference(spoken_text.words, analyses)
        scored_words, word_features = _score_segments(model, alignment.aligned_words)
        words = alignment.get_reference_words(scored_words)
        features |= word_features
        if miscue_model:
            is_off_script = miscue_model.is_off_script(alignment, words, hypothesis)
            words, extra_words = miscue_model.label_miscues(
                alignment, words, analyses, recognized_words
            )
            words = apply_word_rules(alignment, spoken_text.words, words)
        words = spoken_text.merge_words(words, hypothesis)
        extra_words = spoken_text.reindex_extra_words(extra_words)
        aligned_words = [
            aligned_word
            for segment_words in alignment.aligned_words
            for aligned_word in segment_words
        ] or hypothesis
        features |= {
            "text_match": alignment.match,
            "reading_accuracy": float(np.mean([word.miscue is None for word in words])),
            "extra_words_per_word": alignment.count_unaligned_words(hypothesis) / len(words),
        }
    english_s = (features["duration_s"] or 1) - sum(analysis.foreign_s for analysis in analyses)
    features |= fluency_features.compute_word_features(
        aligned_words, pauses, english_s, load_english()
    )
    features |= _compute_posterior_features(analyses, hypothesis, aligned_words)
    return DeliveryEvidence(
        "open" if text is None else "reading",
        recognized_words,
        words,
        extra_words,
        pauses,
        features,
        is_off_script,
    )


def _score_segments(
    model: PronunciationModel, segments: Sequence[Sequence[AlignedWord]]
) -> tuple[list[ScoredWord], dict[str, float | None]]:
    """Return the scored words of `segments`, and their pronunciation and sequence features."""
    scores = [model.score_segment(aligned_words) for aligned_words in segments if aligned_words]
    words = [word for segment in scores for word in segment.words]
    phone_counts = [sum(len(word.phones) for word in segment.words) for segment in scores]
    features = pronunciation.compute_pronunciation_features(words)
    for index, name in enumerate(DELIVERY_DIMENSIONS):
        values = [segment.delivery[index] for segment in scores]
        features[f"{name}_sequence"] = (
            float(np.average(values, weights=phone_counts)) if scores else None
        )
    return words, features


def _compute_posterior_features(
    analyses: Sequence[SegmentAnalysis],
    hypothesis: Sequence[AlignedWord],
    aligned_words: Sequence[AlignedWord],
) -> dict[str, float | None]:
    log_posteriors = np.concatenate(
        [aligned_word.evidence.log_posteriors for aligned_word in aligned_words]
    )
    log_probabilities = np.concatenate(
        [analysis.frames.posteriors.log_probabilities for analysis in analyses if analysis.frames]
    )
    phone_probabilities = np.exp(log_probabilities[:, :-3])
    return {
        "phone_likelihood": float(log_posteriors.mean()),
        "phone_clarity": float(
            np.square(phone_probabilities).sum() / np.exp(log_probabilities[:, :-1]).sum()
        ),
        "word_confidence": float(np.mean([aligned_word.confidence for aligned_word in hypothesis])),
    }


class DeliveryModel:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        embedding_arrays = weight_files.extract_arrays(arrays, "impression")
        self._embedding_model = KernelRidgeModel(embedding_arrays) if embedding_arrays else None

    def score_answer(
        self,
        delivery: DeliveryEvidence,
        analyses: Sequence[SegmentAnalysis],
        builder: ResultBuilder,
    ) -> None:
        builder.add_features(delivery.features)
        if self._embedding_model:
            analyses = [analysis for analysis in analyses if not analysis.is_foreign]
            scores = self._embedding_model.predict(
                np.array([analysis.pooled_states for analysis in analyses])
            )
            builder.add_features(compute_embedding_scores(analyses, scores))
        self._set_scores(delivery.mode, len(delivery.recognized_words), builder)

    def score_interview(self, turns: Sequence[Result], builder: ResultBuilder) -> None:
        """Score `turns` as one open answer, averaging each feature weighted by speaking time."""
        if turn_features := [turn.features for turn in turns if turn.features.get("speaking_s")]:
            means = average_features(
                turn_features, [features["speaking_s"] or 0 for features in turn_features]
            )
            # A mean of totals is not meaningful.
            builder.add_features(
                {name: means[name] for name in means if not FEATURES[name].is_total}
            )
            word_count = sum(features.get("word_count") or 0 for features in turn_features)
            self._set_scores("open" if self._embedding_model else "wordless", word_count, builder)

    def _set_scores(self, mode: Mode, word_count: float, builder: ResultBuilder) -> None:
        # The training ratings are of read speech.
        basis: Basis = "rated" if mode == "reading" else "proxy"
        for name in DELIVERY_DIMENSIONS:
            if not (arrays := weight_files.extract_arrays(self._arrays, f"{mode}_{name}")):
                continue
            model = AdditiveModel(arrays)
            if (mode, name) == ("open", "fluency"):
                timing_model = AdditiveModel(weight_files.extract_arrays(self._arrays, "timing"))
                weight = float(
                    np.interp(word_count, _TIMING_MODEL_WORD_COUNTS, (0, _MAX_TIMING_MODEL_WEIGHT))
                )
                model = model.blend(timing_model, weight)
            contributions = model.compute_contributions(builder.features)
            builder.set_score(name, model.predict(builder.features), basis, contributions)
