"""Matches the rules on articles and on the number of nouns."""

from itertools import dropwhile

from agent.feedback.grammar import word_lists as lists
from agent.feedback.grammar.word_diff import (
    RuleMatch,
    WordDiff,
    get_base_verb,
    is_number,
    is_plural_noun,
)
from scorers.lexical.inflection import get_word_classes, inflect_word, is_used_as_verb

_RANKING_WORDS = {"best", "worst", "most", "first", "second", "third", "same", "only"}
_PLURAL_QUANTIFIERS = {"many", "several", "few", "both", "these", "those"}
_SINGULAR_DETERMINERS = lists.INDEFINITE_ARTICLES | {"one", "every", "each", "another"}


def match_article_rule(diff: WordDiff) -> RuleMatch | None:
    if {diff.old, diff.new} == lists.INDEFINITE_ARTICLES:
        return RuleMatch("a_or_an", diff.next)
    if diff.new in lists.INDEFINITE_ARTICLES and diff.old in {"", "the"}:
        return _match_indefinite_article(diff)
    if diff.new == "the" and diff.old in {"", *lists.INDEFINITE_ARTICLES}:
        return _match_definite_article(diff)
    if diff.old in lists.INDEFINITE_ARTICLES and diff.new in {"", "some", "any"}:
        if diff.next_noun in lists.UNCOUNTABLES:
            return RuleMatch("uncountable_article", diff.next_noun)
        if is_plural_noun(diff.next_noun) and not is_number(diff.next) and diff.next != "lots":
            return RuleMatch("plural_article", diff.next_noun)
    return _match_zero_article(diff) if diff.old in lists.ARTICLES and not diff.new else None


def _match_indefinite_article(diff: WordDiff) -> RuleMatch:
    if diff.next in {"lot", "few", "bit", "couple", "hundred", "thousand", "million"} or (
        diff.next == "little" and not diff.old
    ):
        return RuleMatch("quantity_article", diff.next)
    if diff.previous in {"once", "twice", "times", "hours", "days"} and (
        diff.next in lists.TIME_UNITS
    ):
        return RuleMatch("frequency_article", diff.next)
    if diff.next_noun in lists.JOBS and (
        diff.previous in {"i'm", "he's", "she's", "as", "be", "become", "became", *lists.BE_FORMS}
        and "there" not in diff.clause_before
    ):
        return RuleMatch("job_article", diff.next_noun)
    return RuleMatch("article" if diff.old else "countable_article")


def _match_definite_article(diff: WordDiff) -> RuleMatch:
    is_superlative = diff.next.endswith("est") and inflect_word(diff.next, "JJ")
    if diff.next in _RANKING_WORDS or is_superlative:
        return RuleMatch("superlative_article", diff.next)
    if diff.previous == "in" and diff.next in lists.DAY_PARTS:
        return RuleMatch("day_part_article", diff.next)
    if diff.next in lists.NAMES_WITH_THE:
        return RuleMatch("name_with_article")
    if diff.next_noun in lists.UNIQUE_NOUNS:
        return RuleMatch("unique_article", diff.next_noun)
    if diff.next in lists.INSTRUMENTS and get_base_verb(diff.previous) == "play":
        return RuleMatch("instrument_article", diff.next)
    if diff.next_noun in lists.EVERYDAY_LOCATIONS and diff.previous in {"to", "at", "in"}:
        return RuleMatch("location_article", diff.next_noun)
    return RuleMatch("article" if diff.is_next_capitalized else "known_article")


def _match_zero_article(diff: WordDiff) -> RuleMatch | None:
    if diff.next in {"next", "last", "every"} and {*diff.after[1:2]} & lists.TIME_NOUNS:
        return RuleMatch("time_zero_article", " ".join(diff.after[:2]))
    if diff.next in lists.POSSESSIVES:
        return RuleMatch("double_determiner", diff.next)
    if diff.next in {"bed", "school", "work", "home", "university", "church", "college"} and (
        diff.previous in {"to", "at", "in", "from", "after"}
    ):
        return RuleMatch("institution_zero_article", f"{diff.previous} {diff.next}")
    if diff.previous == "by" and diff.next in lists.VEHICLES:
        return RuleMatch("transport", diff.next)
    if len(diff.noun_phrase) == 1 and diff.next in lists.MEALS | lists.SPORTS | lists.LANGUAGES:
        return RuleMatch("activity_zero_article")
    if diff.is_next_capitalized and diff.next not in lists.LANGUAGES:
        return RuleMatch("name_zero_article")
    is_general = diff.next_noun in lists.UNCOUNTABLES | {"life", "love", "society", "technology"}
    if diff.old == "the" and diff.next != "most" and (is_general or is_plural_noun(diff.next_noun)):
        return RuleMatch("general_zero_article")
    return None


def match_number_rule(diff: WordDiff) -> RuleMatch | None:
    if diff.new in lists.UNCOUNTABLES and diff.old in {f"{diff.new}s", f"{diff.new}es"}:
        return None if diff.kind == "agreement" else RuleMatch("uncountable_plural")
    if diff.kind != "plural" and diff.new not in lists.IRREGULAR_PLURALS:
        return None
    singular = inflect_word(diff.new, "NN") or diff.new
    if (
        diff.new in lists.IRREGULAR_PLURALS
        and diff.kind != "agreement"
        and diff.old in {f"{diff.new}s", f"{singular}s", f"{singular}es", "persons"}
    ):
        return RuleMatch("irregular_plural")
    if diff.governor in lists.SUBJECT_PRONOUNS:
        return None
    determiner = next(dropwhile(_is_modifier, reversed(diff.before)), "")
    if is_plural_noun(diff.new) and singular == diff.old:
        if " one of " in f" {' '.join(diff.before[-6:])} " and determiner in lists.DETERMINERS:
            return RuleMatch("plural_after_one_of")
        if is_number(determiner) or determiner in _PLURAL_QUANTIFIERS:
            return RuleMatch("plural_after_number", determiner)
        if diff.before[-2:] in {("lot", "of"), ("lots", "of")}:
            return RuleMatch(
                "plural_after_number", f"{diff.before[-2]} of".replace("lot ", "a lot ")
            )
        is_verb = is_used_as_verb(diff.previous, diff.before[:-1])
        if is_verb and get_base_verb(diff.previous) in {"like", "love", "hate", "prefer"}:
            return RuleMatch("general_plural")
    elif (
        inflect_word(diff.old, "NN") == diff.new
        and determiner in _SINGULAR_DETERMINERS
        and not is_used_as_verb(diff.old, diff.before)
    ):
        return RuleMatch("singular_after_one", determiner)
    return None


def _is_modifier(word: str) -> bool:
    return word == "very" or (
        "ADJ" in get_word_classes(word)
        and word not in lists.FUNCTION_WORDS | _PLURAL_QUANTIFIERS | _SINGULAR_DETERMINERS
        and not is_number(word)
    )
