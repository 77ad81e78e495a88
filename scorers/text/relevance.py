"""Task features: an answer's relevance, length and originality.

A classifier trained on real and shuffled question-answer pairs predicts relevance. Key points are
phrased as questions, so the same classifier predicts which of them the answer covers.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, Language, load_english
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models import neural_network, weight_files
from scorers.models.additive import Features
from scorers.models.text_encoders import TextEncoder
from scorers.models.weight_files import Arrays
from scorers.text import relevance_thresholds
from scorers.text.lexical_diversity import FUNCTION_WORD_ZIPF

_WINDOW_WORDS = 25
# The expected answer length does not grow with the question beyond this.
_MAX_QUESTION_WORDS = 15
# Tuned on the model-written sample answers of the Finnish and Swedish packs.
_COSINE_MIDPOINT = 0.35
_COSINE_SCALE = 0.06


@dataclass(frozen=True)
class TextEmbedding:
    """A text's content words, and a unit vector for each of its windows."""

    content: frozenset[str]
    windows: Floats

    @property
    def mean_vector(self) -> Floats:
        return normalize_vectors(self.windows.mean(axis=0))


def normalize_vectors(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return scaled


def compute_similarities(encoder: TextEncoder, query: str, texts: Sequence[str]) -> Floats:
    vectors = normalize_vectors(np.array([encoder.embed(text) for text in (query, *texts)]))
    similarities: Floats = vectors[1:] @ vectors[0]
    return similarities


def extract_content_words(words: Sequence[str], language_code: str) -> frozenset[str]:
    return frozenset(
        word.removesuffix("s")
        for word in words
        if get_zipf_frequency(word, language_code) < FUNCTION_WORD_ZIPF
    )


def _embed_windows(words: Sequence[str], encoder: TextEncoder) -> Floats:
    ends = [*range(_WINDOW_WORDS, len(words), _WINDOW_WORDS), len(words)]
    texts = [" ".join(words[max(0, end - _WINDOW_WORDS) : end]) for end in ends]
    return normalize_vectors(np.array([encoder.embed(text) for text in texts]))


def embed_answer(words: Sequence[str], encoder: TextEncoder) -> TextEmbedding:
    """Embed the English `words` of an answer, in windows of `_WINDOW_WORDS`."""
    return TextEmbedding(extract_content_words(words, ENGLISH_CODE), _embed_windows(words, encoder))


def embed_question(question: str, encoder: TextEncoder) -> TextEmbedding:
    """Embed an English `question` as a single window."""
    words = filter_words(tokenize(question, load_english()))
    return TextEmbedding(
        extract_content_words(words, ENGLISH_CODE),
        normalize_vectors(encoder.embed(" ".join(words) + "?")[None]),
    )


def build_pair_features(
    question: TextEmbedding, answer: TextEmbedding, expectation: Arrays
) -> list[float]:
    """Return the classifier's inputs. `expectation` linearly maps a question to its typical answer
    embedding.
    """
    question_vector = question.mean_vector
    center = expectation["centre"]
    expected = normalize_vectors(
        question_vector @ expectation["slopes"] + expectation["intercepts"] - center
    )
    question_similarities = answer.windows @ question_vector
    expected_similarities = normalize_vectors(answer.windows - center) @ expected
    shared_word_weight = sum(
        FUNCTION_WORD_ZIPF + 1 - get_zipf_frequency(word, ENGLISH_CODE)
        for word in question.content & answer.content
    )
    return [
        *(
            float(aggregate(values))
            for values in (question_similarities, expected_similarities)
            for aggregate in (np.max, np.mean)
        ),
        float(question_similarities[0]),
        float(expected_similarities[0]),
        float(np.log1p(shared_word_weight)),
        float(np.log1p(min(len(question.content), 8))),
        float(np.log1p(min(len(answer.content), 20))),
    ]


class TaskFeatureExtractor(ABC):
    off_topic_threshold: float

    def __init__(self, encoder: TextEncoder, language: Language) -> None:
        self._encoder = encoder
        self._language = language

    @abstractmethod
    def compute_relevance(self, question: str, words: Sequence[str]) -> float: ...

    def compute_features(
        self,
        subjects: Sequence[str],
        key_points: Sequence[str],
        answer: str,
        original_words: Sequence[str],
    ) -> dict[str, float | None]:
        """Return the task features of `answer`. `subjects[0]` is the question."""
        question_words, answer_words = (
            filter_words(tokenize(text, self._language)) for text in (subjects[0], answer)
        )
        is_copied = set(original_words) <= set(question_words) and len(original_words) > 2
        key_point_relevances = [
            self.compute_relevance(point, original_words) for point in key_points
        ]
        return {
            "relevance": max(
                self.compute_relevance(subject, original_words) for subject in subjects
            ),
            "brevity": min(
                1, len(original_words) / min(max(len(question_words), 1), _MAX_QUESTION_WORDS)
            ),
            "own_word_share": 0 if is_copied else len(original_words) / max(len(answer_words), 1),
            "key_point_coverage": float(
                np.mean(np.greater(key_point_relevances, relevance_thresholds.KEY_POINT_THRESHOLD))
            )
            if key_point_relevances
            else None,
        }


class TaskModel(TaskFeatureExtractor):
    """Relevance from the shipped classifier, which was trained on English pairs."""

    def __init__(self, arrays: Arrays, encoder: TextEncoder) -> None:
        super().__init__(encoder, load_english())
        self._expectation = weight_files.extract_arrays(arrays, "expectation")
        self._classifier = weight_files.extract_arrays(arrays, "classifier")
        self.off_topic_threshold = relevance_thresholds.get_fitted_exclusion_threshold(arrays)

    def compute_relevance(self, question: str, words: Sequence[str]) -> float:
        if not words:
            return 0.0
        embeddings = embed_question(question, self._encoder), embed_answer(words, self._encoder)
        row = np.array([build_pair_features(*embeddings, self._expectation)], np.float32)
        return float(expit(neural_network.predict(self._classifier, row)[0, 0]))


class CosineRelevanceModel(TaskFeatureExtractor):
    """Relevance from cosine similarity alone, for a language with no training pairs."""

    off_topic_threshold = relevance_thresholds.COSINE_EXCLUSION_THRESHOLD

    def compute_relevance(self, question: str, words: Sequence[str]) -> float:
        if not words:
            return 0.0
        question_vector = normalize_vectors(self._encoder.embed(question))
        cosines = _embed_windows(words, self._encoder) @ question_vector
        return float(expit((float(cosines.max()) - _COSINE_MIDPOINT) / _COSINE_SCALE))


def apply_match_credit(features: Features) -> dict[str, float | None]:
    """Return one answer's `features`, with full credit where a matched move or character overrides them.

    Base every decision on these values. The published features are the uncredited ones.
    """
    credited = dict(features)
    if features.get("move_matched") or features.get("character_matched"):
        credited["relevance"] = 1.0
    # A request in a role-play is expected to be short, and to reuse the words of its goal.
    if features.get("move_matched"):
        credited["brevity"] = credited["own_word_share"] = 1.0
    return credited
