"""Checks what a language model wrote, in English, before the examiner says it."""

import re
from collections.abc import Iterator, Sequence

from agent.engine.generation.content_filter import ContentFilter
from agent.engine.generation.generation_config import Exclusion
from agent.engine.generation.vocabulary import Vocabulary
from agent.engine.nlu.answer_coverage import AnswerCoverage
from agent.engine.nlu.question_analysis import (
    extract_content_lemmas,
    has_pronoun,
    parse_question,
    split_words,
)
from agent.schemas.dialogue_records import Exchange, FollowUpContext

_QUESTION_FORM = re.compile(r"[A-Z][a-z']*(?:(?:,? |-)[A-Za-z']+){2,}\?")
_DEFINITION_FORM = re.compile(r"[a-z]+(?:(?:,? |-)[a-z']+){0,15}")
_SECOND_QUESTION = re.compile(r"(?:,|\band|\bor) (?:what|why|how|who|where|when|do you|did you)\b")
# The examiner has no life to speak of, so this also excludes any claim to be human.
_FIRST_PERSON = re.compile(r"\b(?:i|my|mine|we|our|us|(?<!tell )me)\b")
_SUBJECT_QUESTION = re.compile(r"(?:what|who) (?:\w+ed|\w+[^si]s|made|got|taught|gave) ")
_GRAMMAR_ERROR = re.compile(
    r"\b(?:(?:does|is|was|has) (?:you|they)|(?:do|are|have) (?:he|she)|a [aeio]\w+"
    r"|(?:do|does|did) (?:you|he|she|they) (?!need|feed|bring|sing)\w+(?:ed|ing)"
    r"|about (?:your|the) \w+ (?:to|in|at)$"
    r"|(?:know|think) about$|(?:the|a|an|your|of)$|(\w+) \1(?<!do do))\b"
)
# A definite noun phrase or a past action, both of which assume that something exists or happened.
_PRESUPPOSED_PHRASE = re.compile(
    r"\b(?:(?:your|the|that|his|her)(?! (?:favou?rite|most|best|hardest|biggest|first|last|main))"
    r"|(?:why|when|where|how|how long|how often) (?:did|do) you(?: usually| first)?) (?=(\w+))"
)
_PAST_EVENT = re.compile(r"(?:why|when|where|how)(?:\s\w+)? did ")
# Lemmas that a question may assume of anyone.
_GENERIC_LEMMAS = extract_content_lemmas(
    """area become begin choose city country daily day decide difference enjoy experience family feel
    find happen last friend future go home hope job know learn life like look make manage meet next
    neighborhood neighbourhood purpose
    people place plan practice prefer prepare reason relax rest same situation spend start stay story
    interest take time topic town trip typical use want way weather week weekend work world"""
)
_NAMING_PHRASE = re.compile(
    r"\b(?:called|named|name is|name's|nickname is|call (?:him|her|it)) ([^.,]*)"
)
_DENIAL = re.compile(r"(?:(?:um|oh|well) )*no\b")
# "How often" does not rephrase "How long", so "how" matches nothing.
_EQUIVALENT_WORDS = {"what": "what|which|why", "how": "(?!)"}
_THIRD_PARTY = re.compile(r"\b(?:he|she|him|his|her)\b")
_RELATIVE = re.compile(
    r"\b(?:\w*mother|\w*father|brother|sister|wife|husband|son|daughter|dog|cat)s?\b"
)
_MIN_RELEVANCE = 0.3
_MIN_RELEVANCE_WITH_SHARED_LEMMA = 0.15
# Stricter than `AnswerCoverage`, because the model often rephrases the last question.
_MAX_QUESTION_SIMILARITY = 0.72
_MAX_BEGINNER_WORDS = 12
_MAX_WORDS = 16
_BEGINNER_LEVEL_LIMIT = 2.0


class OutputValidator:
    def __init__(
        self,
        content_filter: ContentFilter,
        vocabulary: Vocabulary,
        coverage: AnswerCoverage,
        exclusions: Sequence[Exclusion],
    ) -> None:
        self._filter = content_filter
        self._vocabulary = vocabulary
        self._coverage = coverage
        self._exclusions = [
            (re.compile(rf"\b(?:{rule.question})\b"), re.compile(rf"\b(?:{rule.cues})\b"))
            for rule in exclusions
        ]

    def find_violation(self, question: str, context: FollowUpContext) -> str | None:
        """Return the name of the first rule that the generated `question` breaks, if any."""
        checks = self._run_checks(question, context)
        return next((rule for rule, is_violated in checks if is_violated), None)

    def is_consistent(self, question: str, context: FollowUpContext) -> bool:
        """Whether `question` is new, and agrees with what the learner has said."""
        exchanges = context.exchanges
        if self.is_excluded(question, exchanges[-1]):
            return False
        previous = exchanges[-1].question
        lemmas = extract_content_lemmas(question)
        new_lemmas = extract_content_lemmas(exchanges[-1].answer) - extract_content_lemmas(previous)
        question_word = re.split(r"\W", question.lower())[0]
        is_rephrasing = (
            not lemmas & new_lemmas - {"like"}
            and re.search(
                rf"\b(?:{_EQUIVALENT_WORDS.get(question_word, question_word)})\b", previous.lower()
            )
            and self._coverage.compute_similarity(question, previous) >= _MAX_QUESTION_SIMILARITY
        )
        losses = " ".join(item.answer for item in exchanges if self._filter.has_loss(item.answer))
        return not (
            is_rephrasing
            # "How did you learn that?" would pursue what the examiner may not name.
            or (has_pronoun(question) and self._filter.has_avoided_word(exchanges[-1].answer))
            or lemmas & extract_content_lemmas(losses) - _GENERIC_LEMMAS
            or self._coverage.has_false_presupposition(question, exchanges)
            or self._coverage.is_answered(question, exchanges)
        )

    def is_valid_definition(self, definition: str, word: str, level: float) -> bool:
        return (
            bool(_DEFINITION_FORM.fullmatch(definition))
            and not _FIRST_PERSON.search(definition)
            and not extract_content_lemmas(word) & extract_content_lemmas(definition)
            # One level higher, since few words can be defined in A1 words alone.
            and self._vocabulary.is_allowed(definition, level + 1, "")
            and self._filter.is_fit_for_classroom(definition)
        )

    def is_excluded(self, question: str, exchange: Exchange) -> bool:
        question_text = " ".join(split_words(question))
        # The labels let a cue apply to one speaker only.
        exchange_text = "question: {} answer: {}".format(
            *(" ".join(split_words(text)) for text in (exchange.question, exchange.answer))
        )
        return any(
            question_pattern.search(question_text) and cue_pattern.search(exchange_text)
            for question_pattern, cue_pattern in self._exclusions
        )

    def _run_checks(self, question: str, context: FollowUpContext) -> Iterator[tuple[str, bool]]:
        """Yield (rule, is_violated), cheapest first."""
        exchange = context.exchanges[-1]
        text = question.lower().removesuffix("?")
        yield "form", not _QUESTION_FORM.fullmatch(question) or bool(_SECOND_QUESTION.search(text))
        yield "length", is_too_long(question, context)
        is_parsed = parse_question(question) or _SUBJECT_QUESTION.match(text)
        yield "grammar", not is_parsed or bool(_GRAMMAR_ERROR.search(text))
        yield "first_person", bool(_FIRST_PERSON.search(text))

        source_text = " ".join(f"{item.question} {item.answer}" for item in context.exchanges)
        yield "vocabulary", not self._vocabulary.is_allowed(question, context.level, source_text)
        lemmas = extract_content_lemmas(text)
        names = " ".join(
            " ".join(phrase.split()[:3])
            for phrase in _NAMING_PHRASE.findall(exchange.answer.lower())
        )
        yield "name", bool(lemmas & extract_content_lemmas(names) - _GENERIC_LEMMAS)
        yield "uncertain_word", has_uncertain_word(question, context)
        presupposed = extract_content_lemmas(" ".join(_PRESUPPOSED_PHRASE.findall(text)))
        if _PAST_EVENT.match(text):
            presupposed = lemmas
        yield (
            "invented_fact",
            bool(presupposed - extract_content_lemmas(source_text) - _GENERIC_LEMMAS),
        )
        # After "Do you work in the main office?" and "No", there is no such office to ask about.
        is_denial = _DENIAL.match(" ".join(split_words(exchange.answer)))
        yield "denied", bool(is_denial) and lemmas <= extract_content_lemmas(exchange.question)
        open_lemmas = lemmas - _GENERIC_LEMMAS - self._vocabulary.safe_lemmas
        yield "echo", len(open_lemmas & extract_content_lemmas(exchange.answer)) > 1
        # A question about another person could join in with gossip or an insult.
        is_gossip = (
            open_lemmas or text.startswith("why") or not _RELATIVE.search(exchange.answer.lower())
        )
        yield "third_party", bool(_THIRD_PARTY.search(text) and is_gossip)
        yield "tact", self._filter.is_intrusive(question)
        yield "unfit", self._filter.is_unfit(question)

        topical_lemmas = lemmas - {"like", "go"}
        is_anaphoric = has_pronoun(text)
        has_shared_lemma = bool(
            topical_lemmas & extract_content_lemmas(f"{exchange.question} {exchange.answer}")
        )
        min_relevance = (
            _MIN_RELEVANCE_WITH_SHARED_LEMMA if has_shared_lemma or is_anaphoric else _MIN_RELEVANCE
        )
        yield "off_topic", self._coverage.compute_relevance(question, exchange) < min_relevance
        yield "context", not self.is_consistent(question, context)


def is_too_long(question: str, context: FollowUpContext) -> bool:
    is_beginner = context.level < _BEGINNER_LEVEL_LIMIT
    return len(split_words(question)) > (_MAX_BEGINNER_WORDS if is_beginner else _MAX_WORDS)


def has_uncertain_word(question: str, context: FollowUpContext) -> bool:
    """Whether `question` has a content word that only an uncertain recognition supports."""
    uncertain_lemmas = extract_content_lemmas(" ".join(context.uncertain_words))
    asked_lemmas = extract_content_lemmas(context.exchanges[-1].question)
    return bool(extract_content_lemmas(question) & uncertain_lemmas - asked_lemmas - {"like"})
