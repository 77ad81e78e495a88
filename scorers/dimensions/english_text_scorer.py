"""Scores from English transcripts: level, vocabulary and grammar over all of a speaker's answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy.special import expit

from dialogue_flows.contracts import (
    MIN_WORDS_FOR_LEVEL,
    Level,
    Observation,
    load_english,
)
from scorers.dimensions.answers import (
    Answer,
    AnswerAnalysis,
    collect_included_tokens,
    select_included,
)
from scorers.dimensions.generic_text_scorer import MIN_WORDS_FOR_OBSERVATION, GenericTextScorer
from scorers.dimensions.result_builder import ResultBuilder
from scorers.lexical import tokenization
from scorers.lexical.spelling import correct_typo
from scorers.lexical.tokenization import Token, filter_words
from scorers.models import weight_files
from scorers.models.additive import AdditiveModel
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import (
    load_form_encoder,
    load_meaning_encoder,
)
from scorers.schemas.results import Basis, Correction, ScoredWord, UncountedSpan
from scorers.text import error_correction, level_model, relevance
from scorers.text.form_model import FormModel
from scorers.text.original_tokens import OriginalTokenFilter, ScreenedTokens
from scorers.text.screening import answer_screener
from scorers.text.screening.answer_screener import AnswerScreener, ScreeningInput
from scorers.text.screening.foreign_words import count_words, find_foreign_words
from scorers.text.screening.uncounted_spans import iter_uncounted_spans
from scorers.text.semantic_matching import SemanticMatcher

MIN_WORDS_FOR_COHESION = 12


class EnglishTextScorer(GenericTextScorer):
    """Scores English text with the shipped weights."""

    _task_basis: Basis = "proxy"

    def __init__(self) -> None:
        form_encoder = load_form_encoder()
        meaning_encoder = load_meaning_encoder()
        task_model = relevance.TaskModel(
            weight_files.load_weights("task", meaning_encoder.signature), meaning_encoder
        )
        super().__init__(
            load_english(),
            task_model,
            SemanticMatcher(meaning_encoder, load_english(), lambda: self.entailment),
            meaning_encoder,
        )
        self._arrays = weight_files.load_weights("level", form_encoder.signature)
        self._form_model = FormModel(self._arrays, form_encoder)
        self._screener = AnswerScreener(self._form_model, task_model)
        self._level_model = level_model.LevelModel(self._arrays)
        self._vocabulary_model = AdditiveModel(
            weight_files.extract_arrays(self._arrays, "vocabulary")
        )
        self.grammar = error_correction.GrammarModel.load()

    @cached_property
    def entailment(self) -> EntailmentModel:
        return EntailmentModel()

    def _filter_answer(self, answer: Answer, token_filter: OriginalTokenFilter) -> ScreenedTokens:
        tokens = tokenization.tokenize_words(answer.indexed_texts, self._language)
        if not answer.has_audio:
            tokens = [Token(correct_typo(text), word_index) for text, word_index in tokens]
        return answer_screener.filter_english_tokens(
            answer.words, tokens, answer.asked.source_text, token_filter
        )

    def analyze_answers(self, answers: Sequence[Answer]) -> list[AnswerAnalysis]:
        analyses = self.filter_answers(answers)
        # An answer with help may contain the help, so it says nothing about the speaker's style.
        indices = [index for index, answer in enumerate(answers) if not answer.asked.helped]
        screening_inputs = [_create_screening_input(analyses[index]) for index in indices]
        for index, screening in zip(
            indices, self._screener.screen_answers(screening_inputs), strict=True
        ):
            analysis = analyses[index]
            if screening.reasons:
                screened = analysis.screened.remove_words(screening.reasons)
                analysis = self._analyze_answer(analysis.answer, screened)
            # The sample answer does complete the task, so only the level omits it.
            prompt = analysis.answer.asked.prompt
            analyses[index] = replace(
                analysis,
                screened=answer_screener.remove_sample_answer(analysis.screened, prompt),
                composed_word_count=screening.composed_word_count,
            )
        return analyses

    def _predict_cohesion(self, original_tokens: list[str]) -> float | None:
        if len(filter_words(original_tokens)) < MIN_WORDS_FOR_COHESION:
            return None
        embedding = self._form_model.analyze_tokens(original_tokens).embedding
        logit = embedding @ self._arrays["connected.slopes"]
        return float(expit(float(logit + self._arrays["connected.intercept"])))

    def find_corrections(self, answer: Answer) -> list[Correction]:
        return self.grammar.find_corrections(_mask_foreign_words(answer), answer.asked.question)

    def score_task(self, analyses: Sequence[AnswerAnalysis], builder: ResultBuilder) -> None:
        super().score_task(analyses, builder)
        word_counts = Counter[bool]()
        for analysis in analyses:
            for index, word in enumerate(analysis.answer.words):
                is_foreign = analysis.screened.reasons.get(index) == "other_language"
                word_counts[is_foreign] += count_words(word.text)
        # The audio has its own estimate, from the phrases that Whisper hears as another language.
        audio_fraction = builder.features.get("wrong_language_share") or 0
        text_fraction = word_counts[True] / max(word_counts.total(), 1)
        builder.add_features({"wrong_language_share": max(audio_fraction, text_fraction)})

    def _compute_level_features(
        self, tokens: Sequence[str], analyses: Sequence[AnswerAnalysis]
    ) -> dict[str, float | None]:
        has_audio = any(analysis.answer.has_audio for analysis in analyses)
        return self._level_model.compute_features(
            tokens, self._form_model.analyze_tokens(tokens), has_audio
        )

    def compute_observation(self, analyses: Sequence[AnswerAnalysis]) -> Observation | None:
        """Return the level observation for item selection.

        Below `MIN_WORDS_FOR_LEVEL` included words, off-topic speech is also used, as weak evidence.
        """
        tokens = collect_included_tokens(analyses)
        word_count = len(filter_words(tokens))
        if word_count < MIN_WORDS_FOR_LEVEL:
            tokens += [
                token
                for analysis in analyses
                if analysis.exclusion_reason == "off_topic"
                for token in analysis.original_tokens
            ]
            word_count = min(len(filter_words(tokens)), MIN_WORDS_FOR_LEVEL - 1)
        if word_count < MIN_WORDS_FOR_OBSERVATION:
            return None
        features = self._compute_level_features(tokens, analyses)
        return self._level_model.select_scale(features).compute_observation(features, word_count)

    def score_level(self, analyses: Sequence[AnswerAnalysis], builder: ResultBuilder) -> None:
        tokens = collect_included_tokens(analyses)
        word_count = len(filter_words(tokens))
        builder.add_features({"own_word_count": word_count})
        builder.uncounted = _list_uncounted_spans(analyses)
        if word_count < MIN_WORDS_FOR_LEVEL:
            builder.withhold(_explain_missing_level(analyses), "level", "vocabulary", "grammar")
            return
        composed_count = sum(analysis.composed_word_count for analysis in select_included(analyses))
        builder.add_features({"written_style_share": min(1, composed_count / word_count)})
        builder.add_features(self._compute_level_features(tokens, analyses))
        scale = self._level_model.select_scale(builder.features)
        builder.level = Level.from_observation(
            scale.compute_observation(builder.features, word_count)
        )
        builder.set_explanation(
            "level", "rated", scale.additive.compute_contributions(builder.features)
        )

    def score_speaker(self, analyses: Sequence[AnswerAnalysis], builder: ResultBuilder) -> None:
        self.score_level(analyses, builder)
        if builder.level is None:
            return
        contributions = self._vocabulary_model.compute_contributions(builder.features)
        points = level_model.compute_percentile(
            self._arrays["vocabulary_quantiles"], sum(contributions.values())
        )
        # Scale the contributions so that their sum is the distance from the median speaker.
        points_per_unit = 49 / max(
            float(np.abs(self._arrays["vocabulary_quantiles"]).max()),
            sum(map(abs, contributions.values())),
        )
        builder.set_score(
            "vocabulary",
            points,
            "proxy",
            {name: contribution * points_per_unit for name, contribution in contributions.items()},
        )

        counts = [
            self.grammar.estimate_error_count(
                _mask_foreign_words(analysis.answer),
                analysis.answer.asked.question,
                analysis.screened.reasons,
            )
            for analysis in select_included(analyses)
        ]
        error_count, checked_word_count = np.sum(counts, axis=0)
        builder.add_features({"errors_per_100_words": 100 * error_count / checked_word_count})
        points = 100 - level_model.compute_percentile(
            self.grammar.error_rate_quantiles, 100 * error_count / checked_word_count
        )
        builder.set_score("grammar", points, "proxy", {"errors_per_100_words": points - 50})


def _create_screening_input(analysis: AnswerAnalysis) -> ScreeningInput:
    context = analysis.answer.asked
    return ScreeningInput(
        analysis.answer.words,
        analysis.screened,
        context.subjects if context.has_topic(load_english()) else [],
        is_excluded=bool(analysis.exclusion_reason),
    )


def _mask_foreign_words(answer: Answer) -> list[ScoredWord]:
    """Replace each word of another language by a pause, which no correction may span."""
    foreign_indices = find_foreign_words(tuple(word.text for word in answer.words))
    return [
        ScoredWord(text=tokenization.PAUSE) if index in foreign_indices else word
        for index, word in enumerate(answer.words)
    ]


def _list_uncounted_spans(analyses: Sequence[AnswerAnalysis]) -> list[UncountedSpan]:
    spans = []
    for index, analysis in enumerate(analyses):
        answer, screened = analysis.answer, analysis.screened
        match analysis.exclusion_reason:
            case "helped":
                continue
            case "off_topic" | "not_sentences" as reason:
                screened = screened.remove_words(
                    {token.word_index: reason for token in screened.words}
                )
        spans += [
            UncountedSpan(
                reason=reason,
                answer=index,
                question=answer.asked.question,
                text=text,
                word_count=count,
            )
            for reason, text, count in iter_uncounted_spans(answer.words, screened)
        ]
    return spans


def _explain_missing_level(analyses: Sequence[AnswerAnalysis]) -> str:
    """Return the reason that the most words do not count, or `too_few_words` if more are included."""
    word_counts = Counter[str](too_few_words=len(filter_words(collect_included_tokens(analyses))))
    for span in _list_uncounted_spans(analyses):
        word_counts[span.reason] += span.word_count
    word_counts["helped"] = sum(
        len(analysis.answer.words) for analysis in analyses if analysis.exclusion_reason == "helped"
    )
    return max(word_counts, key=word_counts.__getitem__)
