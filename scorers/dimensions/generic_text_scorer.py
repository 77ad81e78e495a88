"""Scores from transcripts in any language: task completion, and unscored lexical features."""

from collections.abc import Sequence
from functools import cached_property

from dialogue_flows.contracts import (
    Language,
    Observation,
)
from scorers.dimensions import task_completion
from scorers.dimensions.answers import Answer, AnswerAnalysis, collect_included_tokens
from scorers.dimensions.result_builder import ResultBuilder
from scorers.lexical import tokenization
from scorers.lexical.tokenization import filter_words
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import (
    TextEncoder,
    load_multilingual_encoder,
)
from scorers.schemas.results import Basis, Correction
from scorers.text import level_model, relevance
from scorers.text.original_tokens import OriginalTokenFilter, ScreenedTokens
from scorers.text.semantic_matching import SemanticMatcher

MIN_WORDS_FOR_TOPIC = 25
MIN_WORDS_FOR_OBSERVATION = 8


class GenericTextScorer:
    """Scores text in any language: task completion, and lexical diversity as unscored features."""

    _task_basis: Basis = "descriptive"

    def __init__(
        self,
        language: Language,
        task_model: relevance.TaskFeatureExtractor,
        matcher: SemanticMatcher,
        meaning_encoder: TextEncoder | None = None,
    ) -> None:
        self.meaning_encoder = meaning_encoder
        self._language = language
        self.task = task_model
        self.matcher = matcher

    @classmethod
    def for_language(cls, language: Language) -> GenericTextScorer:
        meaning_encoder = load_multilingual_encoder()
        return cls(
            language,
            relevance.CosineRelevanceModel(meaning_encoder, language),
            SemanticMatcher(meaning_encoder, language),
            meaning_encoder,
        )

    @cached_property
    def entailment(self) -> EntailmentModel | None:
        """Only English has a model."""
        return None

    def analyze_answers(self, answers: Sequence[Answer]) -> list[AnswerAnalysis]:
        return self.filter_answers(answers)

    def filter_answers(self, answers: Sequence[Answer]) -> list[AnswerAnalysis]:
        """Analyze each answer by itself. `analyze_answers` may also compare it with the others."""
        token_filter = OriginalTokenFilter(self._language)
        analyses = []
        for answer in answers:
            analyses.append(self._analyze_answer(answer, self._filter_answer(answer, token_filter)))
            if analyses[-1].exclusion_reason:
                token_filter.discard_last_answer()
        return analyses

    def _filter_answer(self, answer: Answer, token_filter: OriginalTokenFilter) -> ScreenedTokens:
        tokens = tokenization.tokenize_words(answer.indexed_texts, self._language)
        return token_filter.filter_tokens(tokens, answer.asked.source_text)

    def _analyze_answer(self, answer: Answer, screened: ScreenedTokens) -> AnswerAnalysis:
        original_tokens = screened.texts
        words = filter_words(original_tokens)
        cohesion = self._predict_cohesion(original_tokens)
        exclusion_reason = None
        features: dict[str, float | None] = {"connected_speech": cohesion}
        context = answer.asked
        matched = self._find_matches(answer)
        if context.question.strip():
            text, words = self._remove_false_claims(answer, words)
            features |= self.task.compute_features(
                context.subjects, context.key_points, text, words
            )
            if context.prompt and context.prompt.role:
                features["move_matched"] = float(bool(matched))
            elif context.prompt and context.prompt.characters:
                features["character_matched"] = float(bool(matched))
            if context.prompt and context.prompt.characters and not context.is_follow_up:
                features["key_point_coverage"] = len(matched) / len(context.prompt.characters)
            has_topic = context.has_topic(self._language)
            is_off_topic = (
                relevance.apply_match_credit(features)["relevance"] or 0
            ) < self.task.off_topic_threshold
            if has_topic and is_off_topic and len(words) >= MIN_WORDS_FOR_TOPIC:
                exclusion_reason = "off_topic"
        if cohesion is not None and cohesion < 0.5:
            exclusion_reason = "not_sentences"
        return AnswerAnalysis(
            answer,
            original_tokens,
            features,
            "helped" if context.helped else exclusion_reason,
            matched,
            screened,
        )

    def _remove_false_claims(self, answer: Answer, words: list[str]) -> tuple[str, list[str]]:
        """Return the text of `answer` and its original `words`, without false sentences about a picture."""
        prompt = answer.asked.prompt
        if not (prompt and prompt.characters):
            return answer.text, words
        kept_words = self.matcher.remove_false_claims(
            answer.words, prompt.characters, prompt.facts, answer.asked.question
        )
        if len(kept_words) == len(answer.words):
            return answer.text, words
        text = Answer(kept_words).text
        kept_tokens = set(tokenization.tokenize(text, self._language))
        return text, [word for word in words if word in kept_tokens]

    def _find_matches(self, answer: Answer) -> list[int]:
        if not (prompt := answer.asked.prompt):
            return []
        if prompt.role:
            return self.matcher.match_moves(answer.words, prompt.role)
        descriptions = self.matcher.match_descriptions(
            answer.words, prompt.characters, prompt.facts, answer.asked.question
        )
        return list(dict.fromkeys(description.character for description in descriptions))

    def _predict_cohesion(self, original_tokens: list[str]) -> float | None:
        return None

    def compute_observation(self, analyses: Sequence[AnswerAnalysis]) -> Observation | None:
        return None

    def find_corrections(self, answer: Answer) -> list[Correction]:
        return []

    def score_task(self, analyses: Sequence[AnswerAnalysis], builder: ResultBuilder) -> None:
        """Set the task score to the mean over `analyses`, weighted by answer length."""
        answer_features = [analysis.features for analysis in analyses]
        word_counts = [len(analysis.answer.words) for analysis in analyses]
        task_completion.score_task(answer_features, word_counts, self._task_basis, builder)

    def score_speaker(self, analyses: Sequence[AnswerAnalysis], builder: ResultBuilder) -> None:
        """Score level, vocabulary and grammar over the `analyses` that are not excluded."""
        word_count = len(filter_words(tokens := collect_included_tokens(analyses)))
        builder.add_features({"own_word_count": word_count})
        if word_count >= MIN_WORDS_FOR_OBSERVATION:
            builder.add_features(level_model.compute_generic_features(tokens, self._language.code))
        builder.withhold("not_calibrated", "level", "vocabulary", "grammar")
