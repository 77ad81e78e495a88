"""Matches the rules on prepositions."""

import re

from agent.feedback.grammar import word_lists as lists
from agent.feedback.grammar.rule_catalog import load_rule_catalog
from agent.feedback.grammar.word_diff import (
    RuleMatch,
    WordDiff,
    get_base_verb,
    is_number,
    is_verb_form,
)

_DURATION_PATTERN = re.compile(r"(\w+ ){1,3}(years?|months?|weeks?|days?|hours?|minutes?|time)\b")
_SURFACES = {"table", "wall", "floor", "desk", "shelf", "roof", "ground", "ceiling"}
_MEDIA = {"tv", "television", "internet", "radio", "phone", "youtube", "computer", "website"}
_POINTS = {"home", "work", "school", "university", "station", "airport", "party", "stop"}
_AREAS = {"city", "town", "village", "country", "room", "kitchen", "garden", "park", "world"}


def match_preposition_rule(diff: WordDiff) -> RuleMatch | None:
    if diff.old in lists.PREPOSITIONS and not diff.new:
        return _match_extra_preposition(diff)
    if diff.new not in lists.PREPOSITIONS or diff.old not in {"", *lists.PREPOSITIONS}:
        return None
    if match := _match_time_preposition(diff):
        return match
    for word in (diff.previous, get_base_verb(diff.previous)):
        if f"{word} {diff.new}" in load_rule_catalog().word_pairs:
            return RuleMatch("dependent_preposition", word)
    return _match_location_preposition(diff)


def _match_extra_preposition(diff: WordDiff) -> RuleMatch | None:
    if diff.old == "to" and diff.next in {"home", "there", "here", "abroad", "downtown", "outside"}:
        return RuleMatch("no_preposition_before_adverb", diff.next)
    if diff.old in {"in", "on", "at"} and (
        diff.next in {"yesterday", "tomorrow", "today"}
        or (
            diff.next in {"last", "next", "every", "this"} and {*diff.after[1:2]} & lists.TIME_NOUNS
        )
    ):
        return RuleMatch("no_preposition_before_time", diff.next)
    if (verb := get_base_verb(diff.previous)) in lists.TRANSITIVE_VERBS:
        return RuleMatch("direct_object", verb)
    return None


def _match_time_preposition(diff: WordDiff) -> RuleMatch | None:
    following_text = " ".join(diff.after)
    if (
        diff.new == "for"
        and _DURATION_PATTERN.match(following_text)
        and diff.old in {"since", "during", "from"}
    ):
        return RuleMatch("for_duration")
    if diff.new == "on" and (
        diff.next.removesuffix("s") in lists.WEEKDAYS or diff.next_noun == "birthday"
    ):
        return RuleMatch("on_day")
    if diff.new == "in" and (
        {diff.next, diff.next_noun} & (lists.MONTHS_AND_SEASONS | lists.DAY_PARTS)
        or re.fullmatch(r"(19|20)\d\d", diff.next)
    ):
        return RuleMatch("in_period")
    is_clock_time = is_number(diff.next) and (
        not diff.clause_after[1:] or diff.after[1] in {"o'clock", "am", "pm", "thirty", "in", ":"}
    )
    if diff.new == "at" and (is_clock_time or diff.next in {"night", "noon", "midnight", "half"}):
        return RuleMatch("at_time")
    return None


def _match_location_preposition(diff: WordDiff) -> RuleMatch | None:
    noun = diff.next_noun
    if diff.new == "by" and noun in lists.VEHICLES:
        return RuleMatch("transport", noun)
    if diff.new == "to":
        is_verb_next = is_verb_form(diff.next, "VB") and diff.next not in _POINTS
        if diff.old == "for" and is_verb_next:
            return RuleMatch("infinitive_with_to", diff.next)
        verb = get_base_verb(diff.previous)
        if verb in lists.MOTION_VERBS and not is_verb_next and diff.previous != "going":
            return RuleMatch("to_destination", verb)
    if diff.new == "on" and noun in _SURFACES | _MEDIA:
        return RuleMatch("on_surface" if noun in _SURFACES else "on_media")
    if diff.new == "at" and noun in _POINTS:
        return RuleMatch("at_point")
    if (
        diff.new == "in"
        and diff.old in {"", "at", "on", "to"}
        and (noun in _AREAS or (diff.is_next_capitalized and diff.next not in lists.LANGUAGES))
    ):
        return RuleMatch("in_area")
    return None
