"""Understands a turn: converts its transcript and scores to a `LearnerResponse`."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import filterfalse

from agent.engine.dialogue_models import DialogueModels
from agent.schemas.dialogue_records import Request
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    ResponseKind,
    Sentiment,
    Turn,
)
from dialogue_flows.interview.utterances import select_variant
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.schemas.results import Result
from scorers.scorer import AnswerEstimate

_RESPONSE_KIND_BY_REASON: dict[str | None, ResponseKind] = {
    "no_speech": "not_heard",
    "too_short": "too_short",
    "too_noisy": "too_noisy",
    "other_voice": "too_noisy",
    "clipped": "too_loud",
    "other_language": "wrong_language",
    "off_script": "off_script",
}
# After an answer with one of these, she grants the request and goes on. After the others she asks again.
_PASSING_REQUESTS = frozenset({"question", "meaning", "slower", "change_topic"})
# In the other kinds, bad news belongs to the role, the picture or the passage.
_PERSONAL_KINDS = frozenset({"question", "opinion", "long_turn"})

_MAX_INSULT_WORDS = 16

# Estimates the turn's answer without the given span of its transcript.
type Estimator = Callable[[str], AnswerEstimate | Result]


def create_unscored_result(response: LearnerResponse, transcript: str) -> Result | None:
    """Return the result of a turn that must not be scored, or `None` if it may be."""
    if response.sentiment == "danger":
        return Result.from_rejection("personal", transcript)
    if response.kind == "interrupted":
        return Result.from_rejection("interrupted", transcript)
    if (response.is_request and response.words is None) or response.is_refusal:
        reason = "no_answer" if response.kind == "dont_know" else "request"
        return Result.from_rejection(reason, transcript)
    return None


@dataclass(frozen=True)
class TurnInterpreter:
    """Interprets the response to `ask`, which follows `turns`. Its methods are blocking."""

    models: DialogueModels
    flow: Flow
    ask: AskAction
    turns: Sequence[Turn]

    def interpret_turn(self, text: str, estimate_answer: Estimator) -> LearnerResponse:
        """`text` is empty if there is no usable transcript."""
        if self.ask.is_repetition:
            return self._interpret_repetition(text, estimate_answer)
        sentiment = self._classify_sentiment(text)
        if sentiment == "danger":
            return LearnerResponse(kind="answer", sentiment=sentiment)
        request = self._detect_request(text)
        if confirmation := self._interpret_confirmation(text, request):
            return confirmation
        if request and not request.has_answer:
            return self._add_request(
                LearnerResponse(kind=request.intent, sentiment=sentiment), request
            )
        response = _create_response(estimate_answer(request.text if request else ""))
        response = response.model_copy(update={"sentiment": sentiment})
        prompt = self.ask.prompt
        is_answer = response.kind in {"answer", "too_short"}
        if request:
            is_passing = response.kind == "answer" and request.intent in _PASSING_REQUESTS
            changes = {"request" if is_passing else "kind": request.intent}
            return self._add_request(response.model_copy(update=changes), request)
        if text and is_answer and self.models.reactor and (prompt.role or prompt.characters):
            return self.models.reactor.react_to_turn(self.ask, text, response)
        if is_answer and (template := self._select_insult_template(text)):
            remark = select_variant(template, [*self.turns, Turn(ask=self.ask, reply=response)])
            return response.model_copy(update={"remark": remark})
        return response

    def _select_insult_template(self, text: str) -> str:
        """In a story, or in talk about bad news, such words may be someone else's."""
        is_direct = len(text.split()) <= _MAX_INSULT_WORDS and self.ask.part != "listen"
        return self.models.replies.select_insult_template(text) if is_direct else ""

    def _interpret_repetition(self, text: str, estimate_answer: Estimator) -> LearnerResponse:
        """The sentence's own words are never a request, bad news or a disclosure."""
        response = _create_response(estimate_answer(""))
        is_mostly_sentence = self._is_mostly_sentence(text)
        is_repeated = is_mostly_sentence or response.has_repeated_words
        own_text = self._remove_sentence(text) if is_repeated else text
        sentiment: Sentiment = "neutral"
        if own_text and self.models.sentiment:
            sentiment = self.models.sentiment.classify_sentiment(own_text, "")
        if sentiment == "danger":
            return LearnerResponse(kind="answer", sentiment=sentiment)
        request = self.models.intents.detect_request(own_text, "", False) if own_text else None
        if confirmation := self._interpret_confirmation(own_text, request):
            return confirmation
        if request and request.intent == "stop":
            return self._add_request(LearnerResponse(kind="stop"), request)
        if response.has_repeated_words:
            return response
        if self.models.pack.dialogue.is_sentence_forgotten(own_text):
            return LearnerResponse(kind="dont_know")
        # A misrecognized word of an attempt may look like a request.
        if request and not (is_mostly_sentence or request.has_answer):
            response = LearnerResponse(kind=request.intent)
            # In a test, a definition would repeat a word of the sentence.
            return self._add_request(response, request) if self.flow.is_practice else response
        if sentiment == "sad" and not is_mostly_sentence:
            return response.model_copy(update={"sentiment": sentiment})
        return response

    def _is_mostly_sentence(self, text: str) -> bool:
        language = self.models.pack.language
        sentence_words = set(tokenize(self.ask.question, language))
        words = filter_words(tokenize(text, language))
        return 2 * sum(word in sentence_words for word in words) > len(words)

    def _remove_sentence(self, text: str) -> str:
        """Return `text` without the runs of words that it shares with the sentence."""
        words = text.split()
        reference, hypothesis = (
            [normalize_word(word) for word in sequence]
            for sequence in (self.ask.question.split(), words)
        )
        blocks = SequenceMatcher(None, reference, hypothesis, False).get_matching_blocks()
        repeated_indices = {
            index
            for _, start, size in blocks
            # A single shared word, such as "I" or "me", may belong to the learner's own clause.
            if size > 1
            for index in range(start, start + size)
        }
        own_text = " ".join(
            word for index, word in enumerate(words) if index not in repeated_indices
        )
        return "" if self._is_mostly_sentence(own_text) else own_text

    def _classify_sentiment(self, text: str) -> Sentiment:
        ask = self.ask
        if not (text and self.models.sentiment) or ask.is_reading:
            return "neutral"
        sentiment = self.models.sentiment.classify_sentiment(text, ask.question)
        generator = self.models.generator
        if sentiment == "good" and generator and generator.is_unfit_answer(text):
            return "neutral"
        if sentiment == "sad" and self._select_insult_template(text):
            other_sentences = filterfalse(self._select_insult_template, split_sentences(text))
            if self.models.sentiment.classify_sentiment(" ".join(other_sentences), "") != "sad":
                return "neutral"
        is_personal = ask.prompt.kind in _PERSONAL_KINDS or ask.part == "follow_up"
        return sentiment if is_personal or sentiment == "danger" else "neutral"

    def _interpret_confirmation(self, text: str, request: Request | None) -> LearnerResponse | None:
        ask = self.ask
        if ask.manner != "confirm" and ask.part not in {"offer", "go_on"}:
            return None
        replies = self.models.replies
        is_confirming_stop = ask.manner == "confirm"
        if (is_confirming_stop or ask.part == "go_on") and replies.is_continuation_request(
            text, is_confirming_stop
        ):
            return LearnerResponse(kind="repeat" if is_confirming_stop else "change_topic")
        if (is_affirmed := replies.classify_confirmation(text)) is None:
            return None
        if request and request.intent != "dont_know" and not request.has_answer:
            # "I don't want to talk about it" has a negation, but accepts the offer.
            is_certain_stop = (ask.part, request.intent, is_affirmed) == ("go_on", "stop", False)
            return LearnerResponse(kind="stop") if is_certain_stop else None
        if is_confirming_stop:
            return LearnerResponse(kind="stop" if is_affirmed else "repeat")
        if is_affirmed:
            return LearnerResponse(kind="change_topic")
        if ask.part == "go_on":
            return LearnerResponse(kind="stop")
        return LearnerResponse(kind="too_short", is_refusal=True)

    def _detect_request(self, text: str) -> Request | None:
        if not text:
            return None
        is_role_play = bool(self.ask.prompt.role) and not self.ask.is_personal
        request = self.models.intents.detect_request(text, self.ask.question, is_role_play)
        if (
            request
            and request.has_answer
            and (request.intent == "dont_know" or self.ask.is_reading)
        ):
            return None
        if (
            request
            and request.intent == "stop"
            and self.models.replies.is_continuation_request(text)
        ):
            return None
        if not request and self._has_parting(text):
            return Request("stop", self.models.replies.find_parting(text), has_answer=True)
        # The classifier knows the common questions, but in free talk a learner can ask anything.
        question = self.models.replies.find_direct_question(text)
        if question and not request and self.flow.rules.free_talk:
            return Request("question", question, has_answer=question != text.strip())
        is_grammar_question = request and request.intent == "grammar_question"
        if request and is_grammar_question and self._define_compared_words(request.text):
            return replace(request, intent="meaning")
        return self._add_proposed_topic(text, request)

    def _has_parting(self, text: str) -> bool:
        """Free talk invites a goodbye as the way to stop, so one needs no confirmation."""
        return self.flow.rules.free_talk and bool(self.models.replies.find_parting(text))

    def _add_proposed_topic(self, text: str, request: Request | None) -> Request | None:
        """Set or correct a `change_topic` term. If `ask.part` is "offer", also create the request."""
        if request is None and self.ask.part != "offer":
            return None
        if request and request.intent != "change_topic":
            return request
        topic = self.models.replies.find_proposed_topic(text)
        # A term that is no part of the pattern's topic has run on into the next sentence.
        if not topic or (request and request.term and request.term in topic):
            return request
        return replace(request, term=topic) if request else Request("change_topic", text, topic)

    def _add_request(self, response: LearnerResponse, request: Request) -> LearnerResponse:
        remark = ""
        generator = self.models.generator
        if response.kind == "repeat" and generator and generator.has_unfit_word(request.text):
            # "Of course" would agree to "Say a rude word again".
            response = response.model_copy(update={"kind": "question"})
            remark = select_variant(self.models.replies.insult_template, self.turns)
        elif request.intent == "meaning":
            remark = self._define_compared_words(request.text) or self._define_term(request.term)
        elif request.intent == "question":
            template = self._select_insult_template(request.text)
            template = template or self.models.replies.select_template(
                request.text, self._get_returned_question()
            )
            remark = select_variant(template, [*self.turns, Turn(ask=self.ask, reply=response)])
        changes = {"request_text": request.text, "phrase": request.term, "remark": remark}
        is_uncertain = (
            request.intent == "stop"
            and not self._has_parting(request.text)
            and (request.has_answer or not self.models.replies.has_farewell(request.text))
        )
        return response.model_copy(update={**changes, "is_uncertain": is_uncertain})

    def _get_returned_question(self) -> str:
        ask = self.ask
        return ask.question if ask.part == "prompt" else f"{ask.question} {ask.prompt.topic}"

    def needs_definition(self, response: LearnerResponse) -> bool:
        """Whether the language model may define a word of the card that the dictionary lacks."""
        is_undefined = response.kind == "meaning" and response.phrase and not response.remark
        is_allowed = self.flow.is_practice and self.models.generator_slot.generator
        return bool(is_undefined and is_allowed and self._find_sentence(response.phrase))

    def add_generated_definition(
        self, response: LearnerResponse, timeout_s: float
    ) -> LearnerResponse:
        deadline_s = time.monotonic() + timeout_s
        word = response.phrase
        definition = self.models.generator_slot.generate_definition(
            word,
            self._find_sentence(word),
            self.ask.estimate.value,
            lambda: time.monotonic() > deadline_s,
        )
        return response.model_copy(
            update={"remark": definition and self._format_definition(word, definition)}
        )

    def _find_sentence(self, word: str) -> str:
        sentences = split_sentences(self._get_presented_text())
        pattern = re.compile(rf"\b{re.escape(word)}\b", re.IGNORECASE)
        return next(filter(pattern.search, sentences), "")

    def _get_presented_text(self) -> str:
        ask = self.ask
        prompt = ask.prompt
        goals = [move.goal for move in prompt.role.moves] if prompt.role else prompt.key_points
        spoken_texts = (utterance.text for utterance in (*ask.lines, *ask.lead_in))
        return " ".join([ask.question, *spoken_texts, prompt.passage, *goals])

    def _define_term(self, term: str) -> str:
        entry = self.models.dictionary.find_definition(
            term, self._get_presented_text(), self.flow.glossary, self.ask.estimate.value
        )
        return self._format_definition(*entry) if entry else ""

    def _define_compared_words(self, text: str) -> str:
        """Return "" unless `text` compares two words with different definitions."""
        words = self.models.replies.find_compared_words(text)
        definitions = [*map(self._define_term, words)]
        return " ".join(definitions) if all(definitions) and len({*definitions}) > 1 else ""

    def _format_definition(self, word: str, definition: str) -> str:
        text = self.flow.lines["meaning"].replace("{word}", f"“{word[:1].upper()}{word[1:]}”")
        return text.replace("{meaning}", definition.rstrip("."))


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!]) ", text)


def _create_response(estimate: AnswerEstimate | Result) -> LearnerResponse:
    if isinstance(estimate, Result):
        return LearnerResponse(kind=_RESPONSE_KIND_BY_REASON.get(estimate.reason, "server_fault"))
    if estimate.is_unrelated:
        return LearnerResponse(kind="not_repeated")
    return LearnerResponse(
        kind="answer",
        words=estimate.word_count,
        task_score=estimate.task_score,
        observation=estimate.observation,
        matched=estimate.matched,
    )
