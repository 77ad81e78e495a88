"""A `ResponseGenerator` that prompts a chat model, and returns only text that passes validation.

A follow-up is the first usable one of: the model's question with the first opening, a ready question
that both the last question and its answer support, the model's question with another opening, and
any ready question. That is the order of their precision on learners' answers. With the first opening
the model only names a subject, which gets a specific question if the pack has one for its kind.
"""

import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from agent.engine.generation.content_filter import ContentFilter
from agent.engine.generation.generation_config import (
    CLASSROOM_FILE,
    GENERATION_FILE,
    WORD_LEVELS_FILE,
    ClassroomConfig,
    GenerationConfig,
    Opening,
    WordLevels,
)
from agent.engine.generation.output_validation import OutputValidator, is_too_long
from agent.engine.generation.subject_questions import list_refined_questions, rank_subject_questions
from agent.engine.generation.vocabulary import Vocabulary
from agent.engine.llm.chat_model import ChatModel, ChatRequest
from agent.engine.nlu.answer_coverage import AnswerCoverage, split_fluent_sentences
from agent.engine.nlu.question_analysis import split_words
from agent.schemas.dialogue_records import Exchange, FollowUpContext
from asr_adapters.errors import UserError
from dialogue_flows.contracts import ENGLISH_CODE
from dialogue_flows.language_pack import LanguagePack
from scorers.models.text_encoders import TextEncoder

_log = logging.getLogger(__name__)

# The start of a long answer is kept, so that the model's cached prefix stays valid as it grows.
_MAX_ANSWER_WORDS = 70
_MAX_QUESTION_WORDS = 30
_MIN_ANSWER_WORDS = 3
# In a longer answer, a word such as "salary" or "size" is incidental.
_MAX_BRIEF_ANSWER_WORDS = 20
_MAX_UNCERTAIN_FRACTION = 0.5
_MAX_REPLY_TOKENS = 22
# Bounds the latency. A later attempt reuses the cached LLM prompt.
_MAX_ATTEMPTS = 2
_MAX_REFINEMENT_CHECKS = 3
_RECENT_QUESTION_COUNT = 2
_OPENING_WORD_COUNT = 4
_DISCOURSE_MARKERS = re.compile(r"^(?:(?:so|and|oh|well|okay|then)\b,? )+", re.IGNORECASE)


def can_generate(pack: LanguagePack) -> bool:
    """Whether `pack` supports a `ValidatedGenerator`, whose checks are for English."""
    return pack.language.code == ENGLISH_CODE and all(
        (pack.directory / name).is_file()
        for name in (GENERATION_FILE, CLASSROOM_FILE, WORD_LEVELS_FILE)
    )


def _sanitize_text(text: str, max_words: int) -> str:
    """Truncate `text`, and remove every character that could form a control token or a speaker label."""
    return " ".join(re.sub(r"[^\w.,?!'’-]|_", " ", text).split()[:max_words])


class ValidatedGenerator:
    """Without a model, which `attach_model` adds once it has loaded, it returns ready questions only."""

    def __init__(self, pack: LanguagePack, encoder: TextEncoder, coverage: AnswerCoverage) -> None:
        classroom = pack.load_file(CLASSROOM_FILE, ClassroomConfig)
        vocabulary = Vocabulary(pack.load_file(WORD_LEVELS_FILE, WordLevels), classroom)
        self._config = pack.load_file(GENERATION_FILE, GenerationConfig)
        self._names = classroom.names.split()
        self._language = pack.language
        self._coverage = coverage
        self._filter = ContentFilter(classroom, encoder, pack.language)
        self._validator = OutputValidator(
            self._filter, vocabulary, coverage, self._config.exclusions
        )
        self._model: ChatModel | None = None

    def attach_model(self, model: ChatModel) -> None:
        """Use `model` from now on. Blocks while it caches the examples, so call it in the background."""
        self._complete_chat(
            model, replace(self._build_request("", ""), max_tokens=1), lambda: False
        )
        self._model = model

    def is_fit_for_classroom(self, text: str) -> bool:
        return self._filter.is_fit_for_classroom(text)

    def has_unfit_word(self, text: str) -> bool:
        return self._filter.has_unfit_word(text)

    def is_unfit_answer(self, answer: str) -> bool:
        """Whether `answer` rules out a follow-up, including one generated from an earlier part of it."""
        return (
            self._filter.has_loss(answer)
            or self._filter.is_unfit(answer)
            or self._filter.is_entirely_sensitive(answer)
        )

    def can_refer_to(self, answer: str) -> bool:
        """Whether a question may point at `answer` as a whole, with "it" or "that"."""
        is_brief = len(split_words(answer)) <= _MAX_BRIEF_ANSWER_WORDS
        has_avoided_subject = is_brief and self._filter.has_avoided_word(answer)
        return not (has_avoided_subject or self._filter.is_sensitive(answer))

    def is_excluded(self, question: str, exchange: Exchange) -> bool:
        """Whether one of the pack's `exclusions` rules out `question` after `exchange`."""
        return self._validator.is_excluded(question, exchange)

    def select_ready_follow_up(
        self, context: FollowUpContext, is_strict: bool = False
    ) -> str | None:
        """Return a ready question on a subject of the last answer, without using the model.

        With `is_strict`, the last question must have that subject too.
        """
        answer = context.exchanges[-1].answer
        if self.is_unfit_answer(answer):
            return None
        sentences = [
            sentence
            for sentence in split_fluent_sentences(answer, self._language)
            if not self._filter.is_sensitive(sentence)
        ]
        questions = rank_subject_questions(
            self._config, sentences, context, self._coverage, self._names, is_strict
        )
        questions.sort(key=lambda text: _has_recent_opening(text, context))
        return next(
            (text for text in questions if self._validator.is_consistent(text, context)), None
        )

    def generate_follow_up(
        self, context: FollowUpContext, is_cancelled: Callable[[], bool]
    ) -> str | None:
        for question in self._propose_follow_ups(context, is_cancelled):
            if is_cancelled():
                return None
            if question:
                return question
        return None

    def generate_definition(
        self, word: str, sentence: str, level: float, is_cancelled: Callable[[], bool]
    ) -> str | None:
        """`word` must occur in `sentence`, which is authored text."""
        word = word.lower()
        if not (self._model and word in split_words(sentence) and self.is_fit_for_classroom(word)):
            return None
        task = self._config.definition
        text = task.request.format(
            word=word, sentence=_sanitize_text(sentence, _MAX_QUESTION_WORDS)
        )
        # Not live, because that would evict the cached examples of the follow-ups.
        request = ChatRequest(
            task.build_preamble(("word", "sentence")),
            text,
            stop=(".",),
            max_tokens=_MAX_REPLY_TOKENS,
        )
        reply = self._complete_chat(self._model, request, is_cancelled)
        definition = reply.partition(".")[0].strip().lower()
        return definition if self._validator.is_valid_definition(definition, word, level) else None

    def _propose_follow_ups(
        self, context: FollowUpContext, is_cancelled: Callable[[], bool]
    ) -> Iterator[str | None]:
        """Lazily yield the result of each source, which is None if it has no valid question."""
        exchange = context.exchanges[-1]
        answer = " ".join(split_fluent_sentences(exchange.answer, self._language))
        if (model := self._model) and self._can_prompt_model(answer, context):
            request = self._build_request(exchange.question, answer)

            def generate_question(opening: Opening) -> str | None:
                forced_request = replace(request, reply_prefix=opening[0])
                reply = self._complete_chat(model, forced_request, is_cancelled)
                question = _extract_question(reply)
                # The model can continue one opening into a wording of another.
                is_repetitive = any(
                    question.startswith(other) and _is_recent_opening(other, context)
                    for other in self._config.openings
                )
                if is_repetitive or self._validator.find_violation(question, context):
                    return None
                return self._refine_question(question, context) or _reword_opening(
                    question, opening, context
                )

            openings = [
                opening
                for opening in self._config.openings
                if not _is_recent_opening(opening, context)
            ][:_MAX_ATTEMPTS]
            if self._config.openings[0] in openings:
                yield generate_question(openings.pop(0))
            yield self.select_ready_follow_up(context, is_strict=True)
            yield from map(generate_question, openings)
        yield self.select_ready_follow_up(context)

    def _refine_question(self, question: str, context: FollowUpContext) -> str | None:
        """Return a specific question to replace the valid `question`, if that only asks for more."""
        prefix = next((text for text in self._config.openings[0] if question.startswith(text)), "")
        if not prefix:
            return None
        subject = question.removeprefix(prefix).strip(" ?")
        if not (refined_questions := list_refined_questions(self._config, subject, context)):
            return None
        candidates = [
            text
            for text in refined_questions
            if not _has_recent_opening(text, context) and not is_too_long(text, context)
        ][:_MAX_REFINEMENT_CHECKS]
        return next(
            (text for text in candidates if self._validator.is_consistent(text, context)), None
        ) or self.select_ready_follow_up(context, is_strict=True)

    def _can_prompt_model(self, answer: str, context: FollowUpContext) -> bool:
        words = split_words(answer)
        uncertain_count = sum(word in context.uncertain_words for word in words)
        return (
            len(words) >= _MIN_ANSWER_WORDS
            and uncertain_count <= _MAX_UNCERTAIN_FRACTION * len(words)
            and not self._filter.is_sensitive(answer)
            and not self.is_unfit_answer(context.exchanges[-1].answer)
        )

    def _build_request(self, question: str, answer: str) -> ChatRequest:
        text = self._config.request.format(
            question=_sanitize_text(question, _MAX_QUESTION_WORDS),
            answer=_sanitize_text(answer, _MAX_ANSWER_WORDS),
        )
        preamble = self._config.build_preamble(("question", "answer"))
        return ChatRequest(preamble, text, stop=("?",), max_tokens=_MAX_REPLY_TOKENS, is_live=True)

    def _complete_chat(
        self, model: ChatModel, request: ChatRequest, is_cancelled: Callable[[], bool]
    ) -> str:
        """Return "" after a cancellation or an error."""
        try:
            return model.complete_chat(request, is_cancelled)
        except TimeoutError:
            return ""
        except UserError as error:
            # A server's error message may quote the request, and so the learner.
            _log.warning("The language model failed with %s.", type(error).__name__)
            return ""


def _has_recent_opening(text: str, context: FollowUpContext) -> bool:
    """Whether one of the latest questions of `context` starts like `text`."""
    words = split_words(text)[:_OPENING_WORD_COUNT]
    return bool(words) and any(
        split_words(exchange.question)[: len(words)] == words
        for exchange in context.exchanges[-_RECENT_QUESTION_COUNT:]
    )


def _is_recent_opening(opening: Opening, context: FollowUpContext) -> bool:
    return any(_has_recent_opening(wording, context) for wording in opening)


def _reword_opening(question: str, opening: Opening, context: FollowUpContext) -> str:
    """Replace the first wording of `opening` in `question` by the one that was asked least often."""
    # The rotation varies the first follow-up between interviews.
    offset = len(question) % len(opening)
    wording = min(
        (*opening[offset:], *opening[:offset]),
        key=lambda text: sum(exchange.question.startswith(text) for exchange in context.exchanges),
    )
    return question.replace(opening[0], wording, 1)


def _extract_question(reply: str) -> str:
    """Return the first question of `reply`, without the statements before it."""
    sentence = re.split(r"[.!] ", reply.partition("?")[0].replace("’", "'"))[-1]
    question = _DISCOURSE_MARKERS.sub("", sentence.strip())
    return f"{question[:1].upper()}{question[1:]}?"
