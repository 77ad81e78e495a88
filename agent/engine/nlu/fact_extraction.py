"""Extracts the facts that the examiner remembers, by the patterns in a pack's `facts.yaml`.

A fact's wording is a template filled from a closed list, so it never echoes the learner's text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Annotated, Self

from pydantic import Field, model_validator

from agent.schemas.fact_records import Fact
from dialogue_flows.contracts import Language, Pattern, StrictModel
from dialogue_flows.interview.turn_history import Sentiment
from dialogue_flows.language_pack import LanguagePack
from scorers.lexical.tokenization import filter_words, find_disfluencies, tokenize

_FILE_NAME = "facts.yaml"
# Replaces the candidate entity in a clause, before the patterns are matched.
_ENTITY_MARKER = "ENTITY"
_MAX_GAP_WORDS = 4
# So that one long answer does not evict every older fact.
_MAX_FACTS_PER_KIND = 2

Template = Annotated[str, Field(pattern=r"^([^{}]*\{entity\})+[^{}]*$")]


class FactKind(StrictModel):
    """The header of the English `facts.yaml` describes each key."""

    entities: tuple[str, ...] = Field(min_length=1)
    text: Template
    question: Template
    patterns: tuple[Pattern, ...]
    asked_by: Pattern | None = None
    unless: Pattern | None = None
    is_person: bool = False


class FactRules(StrictModel):
    articles: Pattern
    suffixes: Pattern
    clause_breaks: Pattern
    short_answer_openers: Pattern
    negations: Pattern
    hedges: Pattern
    hypothetical_questions: Pattern
    gap_breaks: Pattern
    sensitive: Pattern
    kinds: dict[str, FactKind]
    entities: dict[str, tuple[str, ...]]

    @model_validator(mode="after")
    def _validate_entity_lists(self) -> Self:
        for name, kind in self.kinds.items():
            for list_name in kind.entities:
                if not self.entities.get(list_name):
                    raise ValueError(f"the kind {name} needs a list {list_name} under entities")
        return self


@dataclass(frozen=True)
class Statement:
    """An answer. `uncertain_words` are its lowercase words with a low ASR confidence."""

    question: str
    text: str
    uncertain_words: frozenset[str] = frozenset()
    sentiment: Sentiment = "neutral"
    # False in a role-play or a description, where "I" and "my" may be fictional.
    is_personal: bool = True


@dataclass
class FactChanges:
    """`facts` is by key, oldest first. The other fields are the keys of facts to delete."""

    facts: dict[str, Fact] = field(default_factory=dict)
    negated_keys: set[str] = field(default_factory=set)
    sensitive_keys: set[str] = field(default_factory=set)


def _compile_words(pattern: str) -> re.Pattern[str]:
    """Compile `pattern` so that it matches only whole words."""
    return re.compile(rf"(?<![\w'])(?:{pattern})(?![\w'])")


class _KindMatcher:
    def __init__(self, name: str, rules: FactRules, language: Language) -> None:
        self._name = name
        self._kind = kind = rules.kinds[name]
        self._entities_by_form: dict[str, str] = {}
        for entry in chain.from_iterable(rules.entities[list_name] for list_name in kind.entities):
            entity = entry.partition("/")[0]
            for alias in entry.split("/"):
                form = " ".join(tokenize(alias, language))
                self._entities_by_form[re.sub(f"^(?:{rules.articles}) ", "", form)] = entity
        forms = "|".join(map(re.escape, sorted(self._entities_by_form, key=len, reverse=True)))
        self._entity_pattern = _compile_words(f"(?P<form>{forms})(?:{rules.suffixes})?")
        gap = rf"(?: (?!(?:{rules.gap_breaks}) )\S+){{0,{_MAX_GAP_WORDS}}} "
        patterns = "|".join(kind.patterns).replace(" ~ ", gap)
        self._statement_pattern = _compile_words(patterns.replace("@", _ENTITY_MARKER))
        self._short_answer_pattern = re.compile(
            rf"(?:(?:{rules.short_answer_openers}|{rules.articles}) )*{_ENTITY_MARKER}(?: \S+)?"
        )

    def list_person_keys(self) -> list[str]:
        entities = self._entities_by_form.values() if self._kind.is_person else ()
        return [self._create_fact(entity).key for entity in entities]

    def list_mentioned_keys(self, text: str) -> list[str]:
        matches = self._entity_pattern.finditer(text)
        return [self._create_fact(self._entities_by_form[match["form"]]).key for match in matches]

    def find_facts(self, clause: str, question: str) -> Iterator[tuple[Fact, str]]:
        """Yield each fact that `clause` states or negates, with the words that name its entity."""
        kind = self._kind
        for match in self._entity_pattern.finditer(clause):
            marked_clause = f"{clause[: match.start()]}{_ENTITY_MARKER}{clause[match.end() :]}"
            is_short_answer = (
                kind.asked_by
                and _compile_words(kind.asked_by).search(question)
                and self._short_answer_pattern.fullmatch(marked_clause)
            )
            is_excluded = kind.unless and _compile_words(
                kind.unless.replace("@", _ENTITY_MARKER)
            ).search(marked_clause)
            if (
                is_short_answer or self._statement_pattern.search(marked_clause)
            ) and not is_excluded:
                yield self._create_fact(self._entities_by_form[match["form"]]), match[0]

    def _create_fact(self, entity: str) -> Fact:
        text = self._kind.text.format(entity=entity)
        return Fact(f"{self._name}:{entity}", text, self._kind.question.format(entity=entity))


class FactExtractor:
    def __init__(self, rules: FactRules, language: Language) -> None:
        self._language = language
        self._matchers = [_KindMatcher(name, rules, language) for name in rules.kinds]
        self._clause_breaks = _compile_words(rules.clause_breaks)
        self._negations = _compile_words(rules.negations)
        self._hedges = _compile_words(rules.hedges)
        self._hypothetical_questions = _compile_words(rules.hypothetical_questions)
        self._sensitive = _compile_words(rules.sensitive)

    def extract_changes(self, statements: Sequence[Statement]) -> FactChanges:
        """Return what the `statements` of one interview add to the memory and remove from it."""
        changes = FactChanges()
        previous_text = ""
        for statement in statements:
            text = self._normalize_text(statement.text)
            if statement.sentiment == "danger":
                # Any relative may be the cause of the danger, named or not.
                for matcher in self._matchers:
                    changes.sensitive_keys.update(matcher.list_person_keys())
            is_distressing = statement.sentiment in {"sad", "danger"}
            if is_distressing or (statement.is_personal and self._sensitive.search(text)):
                mentioned_keys = self._find_mentioned_keys(text)
                changes.sensitive_keys |= mentioned_keys
                changes.sensitive_keys |= self._find_mentioned_keys(
                    self._normalize_text(statement.question)
                )
                if not mentioned_keys:
                    # In "He died", the referent may be in the previous answer.
                    changes.sensitive_keys |= self._find_mentioned_keys(previous_text)
            elif statement.is_personal:
                self._apply_statement(statement, changes)
            previous_text = text
        facts_by_kind: dict[str, list[str]] = {}
        for key in changes.facts:
            if key not in changes.sensitive_keys | changes.negated_keys:
                facts_by_kind.setdefault(key.partition(":")[0], []).append(key)
        retained_keys = {
            key for keys in facts_by_kind.values() for key in keys[-_MAX_FACTS_PER_KIND:]
        }
        changes.facts = {key: fact for key, fact in changes.facts.items() if key in retained_keys}
        return changes

    def _find_mentioned_keys(self, text: str) -> set[str]:
        return {key for matcher in self._matchers for key in matcher.list_mentioned_keys(text)}

    def _apply_statement(self, statement: Statement, changes: FactChanges) -> None:
        question = self._normalize_text(statement.question)
        if self._hypothetical_questions.search(question):
            return
        for clause in self._split_clauses(statement.text):
            for matcher in self._matchers:
                for fact, words in matcher.find_facts(clause, question):
                    if self._negations.search(clause):
                        changes.negated_keys.add(fact.key)
                    elif not self._hedges.search(clause) and statement.uncertain_words.isdisjoint(
                        words.split()
                    ):
                        changes.negated_keys.discard(fact.key)
                        changes.facts[fact.key] = fact

    def _split_clauses(self, text: str) -> Iterator[str]:
        """Yield the normalized clauses of `text`, except those of questions."""
        for sentence, terminator in re.findall(
            r"([^.!?;]+)([.!?;]*)", re.sub(r"\.{2,}", " ", text)
        ):
            if "?" not in terminator:
                # The interjection in "No, I have a cat" does not negate its sentence.
                sentence = re.sub(r"^\W*(\w+),", self._drop_negation, sentence)
                clauses = self._clause_breaks.sub(".", self._normalize_text(sentence))
                yield from map(str.strip, clauses.split("."))

    def _drop_negation(self, match: re.Match[str]) -> str:
        return "" if self._negations.fullmatch(match[1].lower()) else match[0]

    def _normalize_text(self, text: str) -> str:
        words = filter_words(tokenize(text, self._language))
        disfluent_indices = find_disfluencies(words, self._language)
        return " ".join(word for index, word in enumerate(words) if index not in disfluent_indices)


def load_fact_extractor(pack: LanguagePack) -> FactExtractor | None:
    """Return `None` if `pack` has no `facts.yaml`."""
    if not (pack.directory / _FILE_NAME).is_file():
        return None
    return FactExtractor(pack.load_file(_FILE_NAME, FactRules), pack.language)
