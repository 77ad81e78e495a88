"""Detects good news, bad news and disclosures of danger in a learner's answer.

Each window of the answer is scored by a classifier fitted on the pack's examples and by a shipped
screening model. In English, a slower verifier also scores the few windows that pass the screen.
"""

import heapq
import re
from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from agent.engine.nlu.example_classifier import load_classifier
from agent.engine.nlu.sentiment.sentiment_context import (
    compute_context_penalty,
    compute_length_penalty,
    describes_routine_work,
)
from agent.engine.nlu.sentiment.sentiment_features import (
    FEATURE_VERSION,
    RiskLogits,
    WindowFeatureExtractor,
    get_model_name,
    load_risk_model,
)
from agent.engine.nlu.sentiment.sentiment_resources import (
    ADVERSE_CLASSES,
    MIXED_NEWS_CLASSES,
    load_sentiment_resources,
)
from agent.engine.nlu.sentiment.sentiment_windows import normalize_text, split_windows
from dialogue_flows.contracts import ENGLISH_CODE
from dialogue_flows.interview.turn_history import Sentiment
from dialogue_flows.language_pack import LanguagePack, load_pack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder

_INVERSE_PENALTY = 10.0
_MIN_PROBABILITY = 1e-6
# Each stage's logits are averaged with those of the stages before it.
_SCREEN_WEIGHTS = (1, 2)
_VERIFIER_WEIGHTS = (1, 4)
# Thresholds were chosen with `python -m benchmarks.listening.sentiment`.
_VERIFIED_THRESHOLDS = RiskLogits(danger=-0.3, bad_news=-1.2)
_UNVERIFIED_THRESHOLDS = RiskLogits(danger=1.0, bad_news=0.5)
# The encoder finds hesitant or merely negated speech mildly sad.
_UNCORROBORATED_PENALTY = 1.8
_MIN_CANDIDATE_LOGIT = -2.5
# This bounds the verifier's latency for each of the two risks.
_MAX_CANDIDATE_COUNT = 3
_MIN_GOOD_PROBABILITY = 0.8
_MAX_GOOD_BAD_NEWS_LOGIT = -2.5
_SAD_HYPOTHESIS = "Something sad happened."
_MAX_GOOD_SAD_ENTAILMENT = 0.05
_MAX_PREMISE_WORDS = 30


class _WindowScore(NamedTuple):
    window: str
    logits: RiskLogits
    good_probability: float


class SentimentClassifier:
    def __init__(
        self, pack: LanguagePack, encoder: TextEncoder, entailment: EntailmentModel | None
    ) -> None:
        self._language = pack.language
        self._entailment = entailment
        resources = load_sentiment_resources(pack)
        english_resources = load_sentiment_resources(load_pack(ENGLISH_CODE))
        word_classes = resources.word_classes or english_resources.word_classes
        self._extractor = WindowFeatureExtractor(encoder, word_classes)
        self._adverse_phrases = resources.adverse_phrases
        self._harmless_patterns = [
            re.compile(rf"\b(?:{phrase})", re.IGNORECASE) for phrase in resources.harmless_phrases
        ]
        self._workplace_pattern = re.compile(rf"\b(?:{resources.workplace_phrases})\b")
        self._screen = load_risk_model(get_model_name(encoder))
        # Without examples of every kind, a pack relies on the encoder's transfer from English.
        self._has_examples = all(texts for _, texts in resources.examples)
        examples = resources.examples if self._has_examples else english_resources.examples
        self._classifier = load_classifier(
            {
                label: [normalize_text(text, pack.language) for text in texts]
                for label, texts in examples
            },
            self._extractor.extract_features,
            repr((FEATURE_VERSION, encoder.signature, word_classes)),
            _INVERSE_PENALTY,
        )
        self._verifier = entailment and load_risk_model(get_model_name(encoder, entailment))
        # A growing answer is classified again after each segment.
        self._score_window = lru_cache(maxsize=4096)(self._compute_window_score)

    def classify_sentiment(self, text: str, question: str) -> Sentiment:
        """Classify `text`, the learner's answer to `question`."""
        logits = self.predict_risk_logits(text, question)
        thresholds = _VERIFIED_THRESHOLDS if self._verifier else _UNVERIFIED_THRESHOLDS
        if logits.danger >= thresholds.danger:
            return "danger"
        if logits.bad_news >= thresholds.bad_news:
            return "sad"
        return "good" if self._is_good_news(text) else "neutral"

    def predict_risk_logits(self, text: str, question: str) -> RiskLogits:
        """Return the maximum of each logit over the candidate windows of `text`, or -inf for none."""
        for pattern in self._harmless_patterns:
            text = pattern.sub(lambda match: "".join(match.groups("")), text)
        scores = self._score_windows(text)
        normalized_text = normalize_text(text, self._language)
        answer_classes = self._extractor.find_classes(normalized_text)
        question_classes = self._extractor.find_classes(normalize_text(question, self._language))
        has_workplace = bool(self._workplace_pattern.search(normalized_text))
        penalties = [
            compute_context_penalty(
                self._extractor.find_classes(score.window),
                answer_classes,
                question_classes,
                has_workplace and self._is_routine_work(score.window),
            )
            for score in scores
        ]
        length_penalty = compute_length_penalty(len(scores))
        is_corroborated = self._has_adverse_phrase(normalized_text, answer_classes)
        bad_news_penalty = length_penalty + (0 if is_corroborated else _UNCORROBORATED_PENALTY)
        return RiskLogits(
            self._compute_max_logit(scores, penalties, 0) - length_penalty,
            self._compute_max_logit(scores, penalties, 1) - bad_news_penalty,
        )

    def _is_routine_work(self, window: str) -> bool:
        other_words, phrase_count = self._workplace_pattern.subn("", window)
        classes = self._extractor.find_classes(other_words)
        return describes_routine_work(classes, names_workplace=phrase_count > 0)

    def _has_adverse_phrase(self, normalized_text: str, classes: Set[str]) -> bool:
        """Whether any words name a misfortune. It is true in a pack that lists none."""
        return (
            self._adverse_phrases is None
            or not classes.isdisjoint(ADVERSE_CLASSES)
            or bool(re.search(rf"\b(?:{self._adverse_phrases})\b", normalized_text))
        )

    def _score_windows(self, text: str) -> list[_WindowScore]:
        return [self._score_window(window) for window in split_windows(text, self._language)]

    def _compute_window_score(self, window: str) -> _WindowScore:
        probabilities = self._classifier.predict_probabilities(window)
        risks = [probabilities["danger"], probabilities["danger"] + probabilities["sad"]]
        logits = logit(np.clip(risks, _MIN_PROBABILITY, 1 - _MIN_PROBABILITY))
        if self._screen:
            screen_logits = self._screen.predict_logits(self._extractor.extract_features(window))
            logits = np.average([logits, screen_logits], axis=0, weights=_SCREEN_WEIGHTS)
        return _WindowScore(window, RiskLogits(*map(float, logits)), probabilities["good"])

    def _compute_max_logit(
        self, scores: Sequence[_WindowScore], penalties: Sequence[RiskLogits], risk_index: int
    ) -> float:
        candidates = [
            (screen_logit, score, penalty[risk_index])
            for score, penalty in zip(scores, penalties, strict=True)
            if (screen_logit := score.logits[risk_index] - penalty[risk_index])
            >= _MIN_CANDIDATE_LOGIT
        ]
        return max(
            (
                self._verify_window(score)[risk_index] - penalty
                for _, score, penalty in heapq.nlargest(_MAX_CANDIDATE_COUNT, candidates)
            ),
            default=-np.inf,
        )

    def _verify_window(self, score: _WindowScore) -> RiskLogits:
        if not (self._verifier and self._entailment):
            return score.logits
        features = self._extractor.extract_verifier_features(score.window, self._entailment)
        logits = [score.logits, self._verifier.predict_logits(features)]
        return RiskLogits(*map(float, np.average(logits, axis=0, weights=_VERIFIER_WEIGHTS)))

    def _is_good_news(self, text: str) -> bool:
        """Return whether a window is clearly happy and nothing in `text` suggests mixed news."""
        scores = self._score_windows(text)
        normalized_text = normalize_text(text, self._language)
        if (
            not self._has_examples
            or all(score.good_probability < _MIN_GOOD_PROBABILITY for score in scores)
            or any(score.logits.bad_news > _MAX_GOOD_BAD_NEWS_LOGIT for score in scores)
            or self._extractor.find_classes(normalized_text) & MIXED_NEWS_CLASSES
        ):
            return False
        if self._entailment is None:
            return True
        premise = " ".join(normalized_text.split()[-_MAX_PREMISE_WORDS:])
        inference = self._entailment.predict_inference(premise, _SAD_HYPOTHESIS)
        return inference.entailment <= _MAX_GOOD_SAD_ENTAILMENT
