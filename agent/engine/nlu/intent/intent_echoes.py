"""Detects the request that a turn such as "Hobby?" makes by repeating part of the question.

ASR often omits the question mark of so short a turn. An echo without one is still a request if it
cannot be an answer, which is so after an open question.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from agent.engine.nlu.intent.intent_classifier import IntentPrediction
from agent.engine.nlu.intent.intent_spans import SpanFinder
from agent.engine.nlu.intent.intent_terms import TermExtractor, is_content_word
from agent.engine.nlu.intent.intent_tokens import (
    TokenizedTurn,
    Word,
    join_tokens,
    list_tokens,
    match_spelling,
    split_sentences,
    split_words,
)
from agent.engine.nlu.question_analysis import parse_question
from agent.schemas.dialogue_records import Request
from dialogue_flows.contracts import Language
from dialogue_flows.language_pack import IntentExamples
from scorers.lexical.word_frequency import get_zipf_frequency

_MAX_ECHOED_TERM_WORDS = 3
_MAX_PARTIAL_ECHO_WORDS = 4
_MAX_UNMARKED_ECHO_WORDS = 6
_MIN_FULL_QUESTION_WORDS = 4
_MAX_UNMARKED_QUERY_ZIPF = 4.5
_MIN_FRAGMENT_CHARACTERS = 2
_MIN_PREFIX_CHARACTERS = 4
# The classifier often assigns these to a fragment of the question, with a low probability.
_SPURIOUS_INTENTS = frozenset({"stop", "change_topic", "grammar_question"})
_MAX_SPURIOUS_PROBABILITY = 0.85


class EchoDetector:
    def __init__(
        self,
        examples: IntentExamples,
        language: Language,
        term_extractor: TermExtractor,
        span_finder: SpanFinder,
    ) -> None:
        self._examples = examples
        self._language = language
        self._term_extractor = term_extractor
        self._span_finder = span_finder
        self._ignored_tokens = examples.discourse_markers | examples.echo_fillers

    def detect_request(self, turn: TokenizedTurn, whole: IntentPrediction | None) -> Request | None:
        """`whole` is the prediction for all of `turn`, or `None` if `turn` is too long for one."""
        words = self._list_significant_words(turn, turn.words)
        if turn.is_role_play or not whole or not words or self._is_choice(turn):
            return None
        if term := self._complete_truncated_word(turn, words):
            return Request("meaning", turn.text, term)
        if not self.is_echo(turn, words):
            return self._detect_partial_echo(turn, whole, words)
        is_marked = turn.words[-1].has_question_mark or self._is_rare_word_query(turn, words)
        if not is_marked and (
            # "What's hobby" has only words of the question too.
            (whole.is_request and whole.intent == "meaning")
            or not self.is_unmarked_query(turn, turn.words)
        ):
            return None
        tokens = [match_spelling(word.text, turn.question_tokens) or "" for word in words]
        # Without a question mark, only a single word is evidence of which word is unknown.
        if len(tokens) <= (_MAX_ECHOED_TERM_WORDS if is_marked else 1):
            term = self._term_extractor.extract_term(tokens, turn.question_tokens)
            # "Why?" and "What kind?" echo the question word, and ask for no definition.
            if term and not self._span_finder.is_request_opener(tokens[0]):
                return Request("meaning", turn.text, term)
        # "And where do you live?" returns the question instead.
        is_returned = turn.words[0].text in self._examples.discourse_markers
        if is_returned and whole.intent == "question" and whole.is_request:
            return None
        return Request("repeat", turn.text)

    def is_echo(self, turn: TokenizedTurn, words: Sequence[Word]) -> bool:
        """Whether `words` has only discourse markers and words of the question."""
        return all(
            word.text in self._examples.discourse_markers
            or match_spelling(word.text, turn.question_tokens)
            for word in words
        )

    def is_unmarked_query(self, turn: TokenizedTurn, words: Sequence[Word]) -> bool:
        """Whether `words` only echo an open question, and so are no answer to it."""
        pattern = self._examples.open_question_pattern
        significant_words = self._list_significant_words(turn, words)
        if not (pattern and 0 < len(significant_words) <= _MAX_UNMARKED_ECHO_WORDS):
            return False
        if self._is_choice(turn) or self._examples.yes_no_words.intersection(list_tokens(words)):
            return False
        sentences = split_sentences(split_words(turn.question, self._language))
        # An earlier statement can be a greeting, which the learner returns.
        tokens = [
            word.text
            for sentence in sentences
            if re.search(pattern, join_tokens(sentence))
            or (sentence is sentences[-1] and self._is_instruction(sentence, words))
            for word in sentence
        ]
        is_question_word = len(significant_words) == 1 and bool(
            re.search(pattern, significant_words[0].text)
        )
        return all(match_spelling(word.text, tokens) for word in significant_words) and (
            is_question_word or any(self._is_content_echo(turn, word) for word in significant_words)
        )

    def is_rare_question_word(self, turn: TokenizedTurn, token: str) -> bool:
        is_rare = get_zipf_frequency(token, self._language.code) < _MAX_UNMARKED_QUERY_ZIPF
        return is_rare and token in turn.question_tokens

    def _list_significant_words(self, turn: TokenizedTurn, words: Sequence[Word]) -> list[Word]:
        """Omit markers, repeated words, and fragments of the next word, as in "scribe describe"."""
        kept_words = [word for word in words if word.text not in self._ignored_tokens]
        return [
            word
            for index, word in enumerate(kept_words)
            if not any(
                word.text == later.text
                or (word.text in later.text and word.text not in turn.question_tokens)
                for later in kept_words[index + 1 : index + 2]
                if len(word.text) >= _MIN_FRAGMENT_CHARACTERS
            )
        ]

    def _is_instruction(self, sentence: Sequence[Word], echo: Sequence[Word]) -> bool:
        """Whether `sentence` is no yes-no question, and `echo` a brief part of it without markers."""
        parsed_question = parse_question(join_tokens(sentence))
        return (
            len(sentence) >= _MIN_FULL_QUESTION_WORDS
            and not (parsed_question and parsed_question.answer_type == "polar")
            and len(echo) <= _MAX_ECHOED_TERM_WORDS
            and self._examples.discourse_markers.isdisjoint(list_tokens(echo))
            and self._is_content_word(echo[-1])
        )

    def _is_content_word(self, word: Word) -> bool:
        return is_content_word(word.text, self._language)

    def _is_choice(self, turn: TokenizedTurn) -> bool:
        """Whether the question offers alternatives. "A party or something" does not."""
        return any(
            token in self._examples.alternative_words
            and next_token not in self._examples.vague_alternatives
            for token, next_token in pairwise([*turn.question_tokens, ""])
        )

    def _complete_truncated_word(self, turn: TokenizedTurn, words: Sequence[Word]) -> str:
        """Return the rare word of the question whose start is the query `words`, or ""."""
        prefix = words[0].text
        if len(words) > 1 or len(prefix) < _MIN_PREFIX_CHARACTERS or not words[0].has_question_mark:
            return ""
        return next(
            (
                token
                for token in turn.question_tokens
                if token.startswith(prefix) and self.is_rare_question_word(turn, token)
            ),
            "",
        )

    def _detect_partial_echo(
        self, turn: TokenizedTurn, whole: IntentPrediction, words: Sequence[Word]
    ) -> Request | None:
        """Return the request of a short query that adds to the question, as in "Car accident?"."""
        is_spurious = (
            whole.intent in _SPURIOUS_INTENTS
            and whole.intent_probability < _MAX_SPURIOUS_PROBABILITY
        )
        if not (
            turn.words[-1].has_question_mark
            and len(words) <= _MAX_PARTIAL_ECHO_WORDS
            and (is_spurious or not whole.is_request)
            and self._examples.yes_no_words.isdisjoint(list_tokens(turn.words))
            and any(self._is_content_echo(turn, word) for word in words)
        ):
            return None
        # A new content word shows that the learner heard the question, and is guessing its meaning.
        has_new_content = any(
            self._is_content_word(word) and not self.is_echo(turn, [word]) for word in words
        )
        return Request("reword" if has_new_content else "repeat", turn.text)

    def _is_content_echo(self, turn: TokenizedTurn, word: Word) -> bool:
        token = match_spelling(word.text, turn.question_tokens)
        return token is not None and is_content_word(token, self._language)

    def _is_rare_word_query(self, turn: TokenizedTurn, words: Sequence[Word]) -> bool:
        """Whether `words` are one rare word of a full question."""
        return (
            len(words) == 1
            and self._examples.yes_no_words.isdisjoint(list_tokens(turn.words))
            and len(turn.question_tokens) >= _MIN_FULL_QUESTION_WORDS
            and self.is_rare_question_word(turn, words[0].text)
        )
