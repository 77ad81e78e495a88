"""Applies each check to a speaker's English answers, and maps what it finds to word indices."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from dialogue_flows.contracts import ENGLISH_CODE, Prompt, load_english
from scorers.lexical.tokenization import Token, filter_words, tokenize
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.schemas.results import ScoredWord, UncountedReason
from scorers.text.form_model import FormModel
from scorers.text.grammar.text_chunks import ends_sentence
from scorers.text.original_tokens import OriginalTokenFilter, ScreenedTokens
from scorers.text.relevance import TaskFeatureExtractor
from scorers.text.relevance_thresholds import COMPOSED_SPAN_THRESHOLD
from scorers.text.screening import inserted_spans
from scorers.text.screening.foreign_words import find_foreign_words
from scorers.text.screening.near_copies import find_near_copies

# How many words a span must share with each source. An honest answer can resemble the sample.
_MIN_QUESTION_MATCH_WORDS = 6
_MIN_SAMPLE_MATCH_WORDS = 10
_MIN_REPEAT_MATCH_WORDS = 12
_MIN_CLASSIFIED_WORDS = 4
_MAX_CONTENT_WORD_ZIPF = 5.0
_MIN_LINKING_REPEATS = 3


@dataclass(frozen=True)
class ScreeningInput:
    words: Sequence[ScoredWord]
    screened: ScreenedTokens
    # Empty if the question defines no topic.
    subjects: Sequence[str]
    is_excluded: bool


@dataclass(frozen=True)
class Screening:
    """The further word indices of an answer that do not count, and its remaining composed words."""

    reasons: dict[int, UncountedReason]
    composed_word_count: int


def _remove_near_copies(
    screened: ScreenedTokens, source_text: str, min_matched_words: int, reason: UncountedReason
) -> ScreenedTokens:
    words = screened.source_words
    source = filter_words(tokenize(source_text, load_english()))
    positions = find_near_copies([word.text for word in words], source, min_matched_words)
    return screened.remove_words({words[position].word_index: reason for position in positions})


def filter_english_tokens(
    words: Sequence[ScoredWord],
    tokens: Sequence[Token],
    source_text: str,
    token_filter: OriginalTokenFilter,
) -> ScreenedTokens:
    """Apply `token_filter` to the `tokens` of `words` that are English, and remove near copies."""
    foreign_reasons: dict[int, UncountedReason] = dict.fromkeys(
        find_foreign_words(tuple(word.text for word in words)), "other_language"
    )
    english_tokens = [token for token in tokens if token.word_index not in foreign_reasons]
    screened = token_filter.filter_tokens(english_tokens, source_text).remove_words(foreign_reasons)
    return _remove_near_copies(screened, source_text, _MIN_QUESTION_MATCH_WORDS, "copied")


def remove_sample_answer(screened: ScreenedTokens, prompt: Prompt | None) -> ScreenedTokens:
    if not prompt:
        return screened
    starter_word_count = len(filter_words(tokenize(prompt.starter, load_english())))
    if starter_word_count >= _MIN_CLASSIFIED_WORDS:
        min_matched_words = min(starter_word_count, _MIN_QUESTION_MATCH_WORDS)
        screened = _remove_near_copies(screened, prompt.starter, min_matched_words, "copied")
    return _remove_near_copies(screened, prompt.sample, _MIN_SAMPLE_MATCH_WORDS, "sample_answer")


def _find_repeats(answers: Sequence[ScreeningInput]) -> list[dict[int, UncountedReason]]:
    """An excluded answer is no source, so that it can be given again for another question."""
    words = [
        (answer_index, word)
        for answer_index, answer in enumerate(answers)
        if not answer.is_excluded
        for word in answer.screened.source_words
    ]
    reasons: list[dict[int, UncountedReason]] = [{} for _ in answers]
    texts = [word.text for _, word in words]
    for position in find_near_copies(texts, (), _MIN_REPEAT_MATCH_WORDS, within_words=True):
        answer_index, word = words[position]
        if word.word_index not in answers[answer_index].screened.reasons:
            reasons[answer_index][word.word_index] = "repeated"
    return reasons


def _propagate_linking_words(
    answers: Sequence[ScreeningInput],
    candidates: Sequence[inserted_spans.AnswerCandidates],
    reasons: Sequence[dict[int, UncountedReason]],
) -> None:
    """Add to `reasons` each recurrence of a linking expression that it has, or that is often a candidate.

    The classifier often misses one at the start of an answer, where it has no left context.
    """
    texts = [[word.text for word in answer.screened.words] for answer in answers]
    expressions = {
        tuple(words[position] for position in positions)
        for words, answer_reasons in zip(texts, reasons, strict=True)
        for reason, positions in groupby(range(len(words)), answer_reasons.get)
        if reason == "linking_words"
    }
    candidate_counts = Counter(
        words[position]
        for words, answer_candidates in zip(texts, candidates, strict=True)
        for position, reason in answer_candidates.lenient_words.items()
        if reason == "linking_words"
    )
    expressions |= {
        (word,) for word, count in candidate_counts.items() if count >= _MIN_LINKING_REPEATS
    }
    for expression in expressions:
        # A common word such as "so" is also part of the speaker's own sentences.
        if all(
            get_zipf_frequency(word, ENGLISH_CODE) >= _MAX_CONTENT_WORD_ZIPF for word in expression
        ):
            continue
        for words, answer_reasons in zip(texts, reasons, strict=True):
            for start in range(len(words)):
                if tuple(words[start : start + len(expression)]) == expression:
                    for position in range(start, start + len(expression)):
                        answer_reasons.setdefault(position, "linking_words")


@dataclass(frozen=True)
class AnswerScreener:
    form_model: FormModel
    task_model: TaskFeatureExtractor

    def screen_answers(self, answers: Sequence[ScreeningInput]) -> list[Screening]:
        """Judge each of one speaker's `answers` against the others."""
        candidates = [self.find_candidates(answer) for answer in answers]

        def is_off_topic(answer_index: int, positions: range) -> bool:
            answer = answers[answer_index]
            words = filter_words(answer.screened.texts)[positions.start : positions.stop]
            return bool(answer.subjects) and all(
                self.task_model.compute_relevance(subject, words) < COMPOSED_SPAN_THRESHOLD
                for subject in answer.subjects
            )

        inserted_reasons = inserted_spans.select_uncounted_words(candidates, is_off_topic)
        _propagate_linking_words(answers, candidates, inserted_reasons)
        screenings = []
        for answer, answer_candidates, reasons_by_position, repeats in zip(
            answers,
            candidates,
            inserted_reasons,
            _find_repeats(answers),
            strict=True,
        ):
            indices = [token.word_index for token in answer.screened.words]
            reasons = {
                indices[position]: reason for position, reason in reasons_by_position.items()
            }
            reasons |= repeats
            composed_word_count = sum(
                indices[position] not in reasons
                for span in answer_candidates.composed_spans
                for position in span.positions
            )
            screenings.append(Screening(reasons, composed_word_count))
        return screenings

    def find_candidates(self, answer: ScreeningInput) -> inserted_spans.AnswerCandidates:
        words = answer.screened.words
        if len(words) < _MIN_CLASSIFIED_WORDS:
            return inserted_spans.AnswerCandidates(len(words))
        # The check for connected speech encodes the same windows, so this costs no further pass.
        form = self.form_model.analyze_tokens(answer.screened.texts)
        return inserted_spans.find_candidates(
            form.class_probabilities,
            form.word_levels,
            [ends_sentence(answer.words[word.word_index].text) for word in words],
            [
                get_zipf_frequency(word.text, ENGLISH_CODE) < _MAX_CONTENT_WORD_ZIPF
                for word in words
            ],
        )
