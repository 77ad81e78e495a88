"""Decides whether a learner's turn is a request, an answer, or both.

The pack's patterns are tried first. Then a classifier reads the whole turn, and the span at its
start or end that looks most like a request. If that span is one, the rest of the turn decides
whether there is an answer too. A turn that only echoes the question asks about what it echoes.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from agent.engine.nlu.intent.intent_classifier import (
    IN_CHARACTER_INTENTS,
    INTERROGATIVE_INTENTS,
    IntentClassifier,
    IntentPrediction,
)
from agent.engine.nlu.intent.intent_echoes import EchoDetector
from agent.engine.nlu.intent.intent_spans import Span, SpanFinder
from agent.engine.nlu.intent.intent_terms import TermExtractor
from agent.engine.nlu.intent.intent_tokens import (
    TokenizedTurn,
    Word,
    join_tokens,
    list_tokens,
    split_sentences,
    split_words,
)
from agent.schemas.dialogue_records import Request
from dialogue_flows.contracts import Language
from dialogue_flows.language_pack import Intent, IntentExamples, LanguagePack
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.text_encoders import TextEncoder

_INTENTS_WITH_TERM: tuple[Intent, ...] = ("meaning", "word_request", "change_topic")
_DISCLOSURE_LIKE_INTENTS = frozenset({"stop", "starter"})
_REPAIR_INTENTS = frozenset({"repeat", "reword", "meaning", "slower"})

_MAX_REQUEST_WORDS = 24
_MAX_ASIDE_WORDS = 12
_MAX_CONTEXT_WORDS = 8
_MAX_QUOTED_WORDS = 6
_MAX_TAG_WORDS = 2
_MAX_QUESTION_WORDS = 60
_MIN_EXPLICIT_REQUEST_WORDS = 3
_MAX_ENCODED_SPANS = 2
_SPAN_SCORE_PER_WORD = 0.02

_MIN_LEXICAL_PROBABILITY = 0.4
_MIN_CONTEXT_PROBABILITY = 0.35
# A span needs more probability the less its punctuation marks it as a request.
_MIN_QUESTION_SPAN_PROBABILITY = 0.55
_MIN_DELIMITED_SPAN_PROBABILITY = 0.7
_MIN_UNMARKED_SPAN_PROBABILITY = 0.85
_MIN_LEADING_QUESTION_PROBABILITY = 0.95
_MIN_OVERRULING_PROBABILITY = 0.7


class IntentRecognizer:
    """Without `encoder`, or without examples in `pack`, only the pack's patterns are used."""

    def __init__(self, pack: LanguagePack, encoder: TextEncoder | None) -> None:
        self._dialogue = pack.dialogue
        self._detector = None
        if encoder and (examples := pack.load_intent_examples()):
            self._detector = _RequestDetector(examples, pack.language, encoder)

    def detect_request(self, text: str, question: str, is_role_play: bool) -> Request | None:
        """Return the request in `text`, which responds to `question`, or `None` for an answer."""
        text = text.strip()
        match = self._dialogue.detect_intent(text)
        is_in_character = match and is_role_play and match[0] in IN_CHARACTER_INTENTS
        pattern_request = (
            Request(match[0], text, match[1]) if match and not is_in_character else None
        )
        if self._detector is None:
            return pattern_request
        request = self._detector.detect_request(text, question, is_role_play, pattern_request)
        return None if request and self._detector.is_elicited(request, question) else request


class _RequestDetector:
    def __init__(self, examples: IntentExamples, language: Language, encoder: TextEncoder) -> None:
        self._examples = examples
        self._language = language
        self._classifier = IntentClassifier(examples, language, encoder)
        self._span_finder = SpanFinder(examples, language)
        self._term_extractors = {
            intent: TermExtractor(
                examples.requests.get(intent, ()), examples.discourse_markers, language
            )
            for intent in _INTENTS_WITH_TERM
        }
        self._echoes = EchoDetector(
            examples, language, self._term_extractors["meaning"], self._span_finder
        )

    def detect_request(
        self, text: str, question: str, is_role_play: bool, pattern_request: Request | None
    ) -> Request | None:
        words = split_words(text, self._language)
        if not words:
            # Only fillers, as in "Huh?"
            return Request("repeat", text) if "?" in text else None
        question_tokens = list_tokens(split_words(question, self._language))
        turn = TokenizedTurn(
            text, words, question, question_tokens[-_MAX_QUESTION_WORDS:], is_role_play
        )
        if pattern_request:
            return self._review_pattern_request(turn, pattern_request)
        whole = self._predict(turn, words) if len(words) <= _MAX_REQUEST_WORDS else None
        if echo_request := self._echoes.detect_request(turn, whole):
            return echo_request
        if detection := self._find_request_span(turn):
            return self._resolve_span(turn, whole, *detection)
        if self._is_answer_after_echo(turn):
            return None
        if whole and whole.is_request and not self._is_reported_speech(turn):
            return self._create_request(turn, whole.intent, words)
        return Request("reword", text) if self._is_clarification(turn) else None

    def is_elicited(self, request: Request, question: str) -> bool:
        """Whether `request` is an answer that `question` invites, as "One minute" after "How long?"."""
        contexts = [
            context
            for context in self._examples.answer_contexts
            if request.intent in context.intents and re.search(context.asked, question.lower())
        ]
        text = request.text.lower().replace("’", "'")
        return not re.search(self._examples.addressing_pattern, text) and any(
            re.search(context.answer, text) for context in contexts
        )

    def _is_clarification(self, turn: TokenizedTurn) -> bool:
        """Whether the turn only checks what the task is, as in "At home or?" and "Shall I start?"."""
        pattern = self._examples.clarification_pattern
        if not pattern or turn.is_role_play or len(turn.words) > _MAX_ASIDE_WORDS:
            return False
        *earlier, sentence = split_sentences(turn.words)
        text = join_tokens(sentence) + "?" * sentence[-1].has_question_mark
        return bool(re.search(pattern, text)) and all(
            self._echoes.is_echo(turn, words) for words in earlier
        )

    def _review_pattern_request(self, turn: TokenizedTurn, request: Request) -> Request | None:
        """Correct a pattern's intent and term, which a wildcard can get wrong."""
        prediction = self._predict(turn, turn.words)
        if prediction.is_role_play_line and not (request.intent == "repeat" and "?" in turn.text):
            return None
        is_overruled = prediction.intent_probability >= _MIN_OVERRULING_PROBABILITY
        intent = prediction.intent if is_overruled else request.intent
        default_term = request.term if intent == request.intent else ""
        return self._create_request(turn, intent, turn.words, default_term)

    def _predict(self, turn: TokenizedTurn, words: Sequence[Word]) -> IntentPrediction:
        return self._classifier.predict_intent(words, turn.is_role_play)

    def _predict_lexical(self, turn: TokenizedTurn, words: Sequence[Word]) -> IntentPrediction:
        return self._classifier.predict_intent(words, turn.is_role_play, is_lexical=True)

    def _has_only_markers(self, words: Sequence[Word]) -> bool:
        return self._examples.discourse_markers.issuperset(list_tokens(words))

    def _find_request_span(self, turn: TokenizedTurn) -> tuple[Span, IntentPrediction] | None:
        scored_spans = []
        for span in self._span_finder.list_spans(turn.words):
            words = turn.words[span.start : span.end]
            if re.search(self._examples.hedge_pattern, join_tokens(words)):
                continue
            lexical = self._predict_lexical(turn, words)
            if lexical.probability < _MIN_LEXICAL_PROBABILITY:
                continue
            if self._is_rhetorical(turn, span) or self._has_answer_sentence(turn, words):
                continue
            remainder = _get_remainder(turn, span)[:_MAX_REQUEST_WORDS]
            remainder_probability = self._predict_lexical(turn, remainder).probability
            score = lexical.probability * (2 - remainder_probability)
            if span.is_delimited:
                score += 1 + _SPAN_SCORE_PER_WORD * len(words)
            scored_spans.append((score, span))
        scored_spans.sort(key=lambda scored_span: -scored_span[0])
        for _, span in scored_spans[:_MAX_ENCODED_SPANS]:
            words = turn.words[span.start : span.end]
            prediction = self._predict(turn, words)
            threshold = (
                _MIN_DELIMITED_SPAN_PROBABILITY
                if span.is_delimited
                else _MIN_UNMARKED_SPAN_PROBABILITY
            )
            if span.is_delimited and words[-1].has_question_mark:
                threshold = _MIN_QUESTION_SPAN_PROBABILITY
            if prediction.intent_probability >= threshold:
                return span, prediction
        return None

    def _has_answer_sentence(self, turn: TokenizedTurn, words: Sequence[Word]) -> bool:
        sentences = split_sentences(words)
        return len(sentences) > 1 and any(
            self._predict_lexical(turn, sentence).is_answer
            for sentence in sentences
            if not self._has_only_markers(sentence)
        )

    def _is_reported_speech(self, turn: TokenizedTurn) -> bool:
        """Whether the turn opens with a clause such as "She said,"."""
        end = next((end for end, word in enumerate(turn.words[:-1], 1) if word.is_clause_end), 0)
        clause = turn.words[:end]
        has_verb = self._examples.reporting_words.intersection(list_tokens(clause[1:][-2:]))
        return bool(has_verb) and self._predict_lexical(turn, clause).is_answer

    def _is_answer_after_echo(self, turn: TokenizedTurn) -> bool:
        """Whether the turn repeats the question and answers it: "Where do you live. I live here."."""
        echo, *later_sentences = split_sentences(turn.words)
        return (
            bool(later_sentences)
            and len(echo) >= _MIN_EXPLICIT_REQUEST_WORDS
            and self._echoes.is_echo(turn, echo)
            and not turn.words[-1].has_question_mark
            and self._predict_lexical(turn, turn.words[len(echo) :][:_MAX_REQUEST_WORDS]).is_answer
        )

    def _is_rhetorical(self, turn: TokenizedTurn, span: Span) -> bool:
        """Whether `span` repeats the question, and the turn goes on."""
        return span.end < len(turn.words) and self._echoes.is_echo(
            turn, turn.words[span.start : span.end]
        )

    def _resolve_span(
        self,
        turn: TokenizedTurn,
        whole: IntentPrediction | None,
        span: Span,
        prediction: IntentPrediction,
    ) -> Request | None:
        """Return the request of a turn in which `span` is a request by itself."""
        words = turn.words[span.start : span.end]
        remainder = _get_remainder(turn, span)
        intent = prediction.intent
        if intent in _DISCLOSURE_LIKE_INTENTS and (
            (whole and whole.is_disclosure) or self._has_disclosure(turn, remainder)
        ):
            return None
        if self._is_apologetic_denial(turn):
            return None
        is_answer_clause = span.is_delimited and self._is_answer_clause(turn, whole, words, intent)
        if whole and whole.is_request:
            if self._is_remainder_quoted(turn, whole.intent, words):
                return self._create_request(turn, whole.intent, turn.words)
            # A few words in the request's own sentence are part of it: "No clue, honestly."
            is_brief = len(remainder) <= _MAX_TAG_WORDS and len(split_sentences(turn.words)) == 1
            if (
                is_brief
                and intent != "question"
                and whole.intent_probability >= _MIN_OVERRULING_PROBABILITY
            ):
                return self._create_request(turn, whole.intent, turn.words)
        else:
            whole = None
        if not self._is_answer(turn, remainder, intent):
            # An echo of the question makes a whole turn look like one: "Pardon? Your teacher?"
            if whole and whole.intent != "question":
                intent = whole.intent
            return self._create_request(turn, intent, turn.words)
        if not is_answer_clause and self._can_accompany_answer(turn, span, prediction):
            request = self._create_request(turn, intent, words)
            return replace(request, text=turn.text[words[0].start : words[-1].end], has_answer=True)
        # The remainder can be a reason that no aside resembles: "Hang on, I need to sneeze."
        if whole and (
            not span.is_delimited or whole.intent_probability >= _MIN_OVERRULING_PROBABILITY
        ):
            return self._create_request(turn, whole.intent, turn.words)
        return None

    def _is_apologetic_denial(self, turn: TokenizedTurn) -> bool:
        """Whether the turn is an answer such as "No, sorry."."""
        return (
            turn.words[0].text in self._examples.negation_words
            and self._has_only_markers(turn.words)
            and not turn.words[-1].has_question_mark
        )

    def _is_answer_clause(
        self,
        turn: TokenizedTurn,
        whole: IntentPrediction | None,
        words: Sequence[Word],
        intent: Intent,
    ) -> bool:
        """Whether the rest of their sentence makes `words` no request: "They left, I couldn't hear"."""
        return (
            self._classifier.has_network
            and whole is not None
            # A longer remainder dominates the prediction, whatever `words` are.
            and len(turn.words) - len(words) <= _MAX_CONTEXT_WORDS
            and whole.probability < _MIN_CONTEXT_PROBABILITY
            and intent not in INTERROGATIVE_INTENTS
            and not words[-1].has_question_mark
            and len(split_sentences(turn.words)) == 1
        )

    def _has_disclosure(self, turn: TokenizedTurn, words: Sequence[Word]) -> bool:
        return any(
            self._predict(turn, sentence[:_MAX_REQUEST_WORDS]).is_disclosure
            for sentence in split_sentences(words)[-_MAX_ENCODED_SPANS:]
        )

    def _is_remainder_quoted(
        self, turn: TokenizedTurn, intent: Intent, words: Sequence[Word]
    ) -> bool:
        """Whether `words` ask about the rest of the turn, as in "I goed. Is that correct?"."""
        if intent in {"meaning", "word_request"}:
            is_short = len(turn.words) - len(words) <= _MAX_ASIDE_WORDS
            return is_short and not self._extract_term(turn, intent, words)
        return intent == "grammar_question" and len(turn.words) - len(words) <= _MAX_QUOTED_WORDS

    def _is_answer(self, turn: TokenizedTurn, remainder: Sequence[Word], intent: Intent) -> bool:
        if intent == "question" and self._examples.yes_no_words.intersection(
            list_tokens(remainder)
        ):
            return True
        if intent == "dont_know" and self._echoes.is_unmarked_query(turn, remainder):
            return False
        sentences = [
            sentence
            for sentence in split_sentences(remainder)
            if not self._has_only_markers(sentence)
            and not (intent in _REPAIR_INTENTS and self._is_repair_attempt(turn, sentence))
        ]
        return sum(map(len, sentences)) > _MAX_ASIDE_WORDS or any(
            prediction.is_answer and not (intent in _REPAIR_INTENTS and prediction.may_be_aside)
            for prediction in (self._predict(turn, sentence) for sentence in sentences)
        )

    def _is_repair_attempt(self, turn: TokenizedTurn, sentence: Sequence[Word]) -> bool:
        """Whether `sentence` tries to repeat the question, which the learner may have misheard."""
        is_query = sentence[-1].has_question_mark and not turn.is_role_play
        return is_query or self._echoes.is_echo(turn, sentence)

    def _can_accompany_answer(
        self, turn: TokenizedTurn, span: Span, prediction: IntentPrediction
    ) -> bool:
        """Whether `span` is meant for the examiner, rather than being part of the answer."""
        words = turn.words[span.start : span.end]
        probability = prediction.intent_probability
        is_last = span.end == len(turn.words)
        is_question = words[-1].has_question_mark
        content_words = [word for word in words if not self._has_only_markers([word])]
        is_explicit = len(content_words) >= _MIN_EXPLICIT_REQUEST_WORDS
        is_inner = not is_last and (span.start > 0 or not span.is_delimited)
        match prediction.intent:
            case "starter" | "word_request" if is_last and is_question and is_explicit:
                return True
            case "meaning" | "word_request":
                # Without a term, this is a word search: "it is, how do you say, crowded".
                return bool(self._extract_term(turn, prediction.intent, words))
            case "slower":
                return len(words) > (1 if span.is_delimited else 2)
            case "wait" if is_last:
                return is_explicit and probability >= _MIN_UNMARKED_SPAN_PROBABILITY
            case "dont_know" | "wait" | "starter":
                # Beside an answer, these are thinking aloud or a call for help.
                return False
            case _ if is_inner:
                return False
            case "question" if is_last:
                return is_question or probability >= _MIN_UNMARKED_SPAN_PROBABILITY
            case "question":
                # Before an answer, most questions are rhetorical.
                return is_question and probability >= _MIN_LEADING_QUESTION_PROBABILITY
            case "stop" | "grammar_question":
                is_certain = is_question or probability >= _MIN_UNMARKED_SPAN_PROBABILITY
                return is_last and is_certain and (is_explicit or span.is_delimited)
            case "change_topic" if prediction.has_named_topic and not is_last:
                # "I want to talk about my trip. We saw lions" introduces the answer.
                return is_question
            case "change_topic":
                return is_explicit or (span.is_delimited and len(words) > 1)
            case _:
                # A brief "Sorry" or "Once more" is an apology, or is already resolved.
                return is_explicit or (is_last and is_question and span.is_delimited)

    def _has_named_topic(self, turn: TokenizedTurn, words: Sequence[Word]) -> bool:
        """Whether `words` propose a topic. A topic that they refuse must never be the term."""
        last_clause = takewhile(lambda word: not word.is_clause_end, reversed(words[:-1]))
        is_negated = any(word.text in self._examples.negation_words for word in last_clause)
        # "Why don't we talk about art?" is a proposal.
        if is_negated and not words[-1].has_question_mark:
            return False
        return self._predict(turn, words).has_named_topic

    def _extract_term(self, turn: TokenizedTurn, intent: Intent, words: Sequence[Word]) -> str:
        if intent not in self._term_extractors:
            return ""
        if intent == "change_topic" and not self._has_named_topic(turn, words):
            return ""
        question_tokens = turn.question_tokens if intent == "meaning" else ()
        return self._term_extractors[intent].extract_term(list_tokens(words), question_tokens)

    def _create_request(
        self, turn: TokenizedTurn, intent: Intent, words: Sequence[Word], default_term: str = ""
    ) -> Request:
        if intent == "reword" and any(
            self._echoes.is_rare_question_word(turn, word.text) for word in words
        ):
            # "I don't understand waste" names the obstacle.
            intent = "meaning"
        term = self._extract_term(turn, intent, words) or default_term
        if intent == "meaning" and not term and turn.question_tokens:
            # "What does this word mean?" most likely refers to the rarest word.
            code = self._language.code
            term = min(turn.question_tokens, key=lambda token: get_zipf_frequency(token, code))
        return Request(intent, turn.text, term)


def _get_remainder(turn: TokenizedTurn, span: Span) -> list[Word]:
    return [*turn.words[: span.start], *turn.words[span.end :]]
