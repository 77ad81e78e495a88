"""SpeechRater's content vectors: an answer's similarity to the rated answers to the same prompt."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from dialogue_flows.contracts import FrozenModel, Language
from scorers.lexical.tokenization import filter_words, tokenize

CONTENT_FEATURES = ("content_overlap", "content_per_word", "content_score")


def _compute_dot_product(first: Mapping[str, int], second: Mapping[str, int]) -> int:
    return sum(count * second.get(word, 0) for word, count in first.items())


class ContentVectors(FrozenModel):
    """Word counts of the rated answers, summed at each score."""

    answers: int
    by_score: list[tuple[float, dict[str, int]]]

    @classmethod
    def fit(
        cls, transcripts: Sequence[str], scores: Sequence[float], language: Language
    ) -> ContentVectors:
        counts: dict[float, Counter[str]] = {}
        for transcript, score in zip(transcripts, scores, strict=True):
            counts.setdefault(score, Counter()).update(filter_words(tokenize(transcript, language)))
        return cls(
            answers=len(scores), by_score=[(score, dict(counts[score])) for score in sorted(counts)]
        )

    def compute_features(self, transcript: str, language: Language) -> dict[str, float | None]:
        word_counts = Counter(filter_words(tokenize(transcript, language)))
        if not word_counts or not self.answers:
            return dict.fromkeys(CONTENT_FEATURES)
        overlap = (
            sum(_compute_dot_product(word_counts, counts) for _, counts in self.by_score)
            / self.answers
        )
        score, _ = max(
            self.by_score,
            key=lambda entry: (
                _compute_dot_product(word_counts, entry[1])
                / math.sqrt(_compute_dot_product(entry[1], entry[1]) + 1)
            ),
        )
        return dict(
            zip(CONTENT_FEATURES, (overlap, overlap / word_counts.total(), score), strict=True)
        )
