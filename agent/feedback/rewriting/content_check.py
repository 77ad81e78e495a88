"""Verifies, word by word, that a rewrite adds no fact and drops none."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise

from agent.engine.nlu.question_analysis import get_lemmas, split_words
from agent.feedback.grammar.word_diff import is_negation, is_number
from agent.feedback.grammar.word_lists import FREQUENCY_ADVERBS, QUESTION_WORDS
from agent.feedback.rewriting.rewriting_config import RewritingConfig
from scorers.lexical.inflection import inflect_word

_EXPANSIONS = {
    "can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not", "'ll": " will",
    "'d": " would", "'m": " am", "'re": " are", "'ve": " have", "it's": "it is", "that's": "that is",
    "there's": "there is", "everyday": "every day",
}  # fmt: skip
_OBJECT_PRONOUNS = ("me", "us", "him")
_NAME = re.compile(r"(?<![.?!] )(?<!^)\b(?!I\b)[A-Z]\w*")
# After these, "one" is a pronoun.
_DEMONSTRATIVES = frozenset({"this", "that", "which"})


class ContentChecker:
    def __init__(self, config: RewritingConfig) -> None:
        self._free_words = frozenset(config.free_words.split())
        self._removable_words = frozenset(config.removable_words.split())
        self._pronoun_groups = [frozenset(group.split()) for group in config.pronoun_groups]
        self._substitutes = {
            word: frozenset(substitutes.split()) for word, substitutes in config.substitutes.items()
        }

    def find_violation(
        self, source: str, rewrite: str, is_within_level: Callable[[str], bool]
    ) -> str | None:
        """Return the name of the first check that `rewrite` fails, or `None`."""
        source_words = split_words(source)
        rewrite_words = split_words(rewrite)
        if not self._has_same_negations(source_words, rewrite_words):
            return "negation"
        if _list_numbers(source_words) != _list_numbers(rewrite_words):
            return "number"
        if source.count("?") != rewrite.count("?") or (
            "?" in source and QUESTION_WORDS & {*source_words} != QUESTION_WORDS & {*rewrite_words}
        ):
            return "question"
        if any(
            rewrite_words.count(word) > source_words.count(word) > 0 for word in FREQUENCY_ADVERBS
        ):
            return "added word"
        if any(name.lower() not in rewrite.lower() for name in _NAME.findall(source)):
            return "name"
        # A subsequence, so that "me" and "you" cannot change roles.
        source_persons = iter(self._list_persons(source_words))
        if not all(
            person in source_persons for person, _ in groupby(self._list_persons(rewrite_words))
        ):
            return "pronoun"
        if any(rewrite_words.count(word) > source_words.count(word) for word in _OBJECT_PRONOUNS):
            return "pronoun"
        if any(map(_is_past_form, source_words)) and not any(map(_is_past_form, rewrite_words)):
            return "tense"
        removed = self._find_missing_words(source, rewrite)
        added = self._find_missing_words(rewrite, source)
        pronouns = frozenset[str]().union(*self._pronoun_groups)
        for word in removed:
            is_optional = get_lemmas(word) & (self._removable_words | pronouns)
            if not (is_optional or any(self._can_replace(word, other) for other in added)):
                return "dropped word"
        for word in added:
            if not any(self._can_replace(other, word) for other in source_words):
                return "added word"
            if not is_within_level(word):
                return "word above level"
        return None

    def _list_persons(self, words: list[str]) -> list[frozenset[str]]:
        return [
            group
            for word in words
            for group in self._pronoun_groups
            if word.partition("'")[0] in group
        ]

    def _has_same_negations(self, source_words: list[str], rewrite_words: list[str]) -> bool:
        old_words = self._list_negated_words(source_words)
        new_words = self._list_negated_words(rewrite_words)
        return len(old_words) == len(new_words) and all(
            get_lemmas(old_word) & get_lemmas(new_word) or self._can_replace(old_word, new_word)
            for old_word, new_word in zip(old_words, new_words, strict=True)
        )

    def _list_negated_words(self, words: list[str]) -> list[str]:
        """Return the first content word after each negation, or else the negation itself."""
        return [
            next(
                (other for other in words[index + 1 :] if not get_lemmas(other) & self._free_words),
                word,
            )
            for index, word in enumerate(words)
            if is_negation(word)
        ]

    def _can_replace(self, old_word: str, new_word: str) -> bool:
        return any(
            get_lemmas(new_word) & self._substitutes.get(lemma, frozenset())
            for lemma in get_lemmas(old_word)
        )

    def _find_missing_words(self, text: str, other_text: str) -> list[str]:
        """Return the content words of `text` that `other_text` has in no form."""
        lemmas = {lemma for word in _expand_words(other_text) for lemma in get_lemmas(word)}
        lemmas = lemmas.union(*(group for group in self._pronoun_groups if group & lemmas))
        lemmas |= self._free_words
        return [word for word in _expand_words(text) if not get_lemmas(word) & lemmas]


def _list_numbers(words: list[str]) -> list[str]:
    return [
        word
        for previous, word in pairwise(["", *words])
        if is_number(word) or (word in {"1", "one"} and previous not in _DEMONSTRATIVES)
    ]


def expand_contractions(text: str) -> list[str]:
    """Return the lowercase words of `text`, so that "I'd" and "I would" compare equal."""
    text = " ".join(split_words(text))
    for contraction, expansion in _EXPANSIONS.items():
        text = text.replace(contraction, expansion)
    return text.split()


def _expand_words(text: str) -> list[str]:
    """Return the words of `text` without contractions and without "not"."""
    return [word.removesuffix("'s") for word in expand_contractions(text) if word != "not"]


def _is_past_form(word: str) -> bool:
    verb = word.removesuffix("n't")
    base_form = inflect_word(verb, "VB")
    return verb == "were" or bool(base_form and inflect_word(base_form, "VBD") == verb)
