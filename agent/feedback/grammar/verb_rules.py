"""Matches the rules on verb patterns, agreement and tense."""

import re

from agent.feedback.grammar import word_lists as lists
from agent.feedback.grammar.word_diff import (
    RuleMatch,
    WordDiff,
    get_base_verb,
    is_same_verb,
    is_verb_form,
)
from scorers.lexical.inflection import inflect_word

_SINGULAR_AUXILIARIES = {
    "are": "is", "am": "is", "were": "was", "have": "has", "do": "does", "don't": "doesn't",
    "aren't": "isn't", "weren't": "wasn't", "haven't": "hasn't",
}  # fmt: skip
_PAST_AUXILIARIES = {
    "am": "was", "is": "was", "are": "were", "don't": "didn't", "doesn't": "didn't",
    "can": "could", "can't": "couldn't", "isn't": "wasn't", "aren't": "weren't", "must": "had to",
    "will": "would", "won't": "wouldn't",
}  # fmt: skip
_INTRANSITIVE_VERBS = {"sleep", "go", "come", "arrive", "live", "stay", "work", "happen", "agree"}
_REPORTING_VERBS = {"said", "told", "asked", "thought", "knew", "promised", "explained"}
_PAST_TIME_PATTERN = re.compile(
    r"\b(yesterday|(?<!the )(?<!since )last (night|week|weekend|month|year|summer|winter|\w+day)"
    r"|ago|in (19|20[01])\d\d)\b"
)
_DURATION_PATTERN = re.compile(
    r"\b(since|for(?= (\w+ ){1,3}(years?|months?|weeks?|days?|hours?|time)\b))\b"
)
_PERFECT_PATTERN = re.compile(r"(have|has|haven't|hasn't) \w+")


def match_verb_pattern_rule(diff: WordDiff) -> RuleMatch | None:
    """Match a verb form that an earlier word requires."""
    governor = diff.governor
    old_verb = diff.old.removeprefix("to ")
    new_verb = diff.new.removeprefix("to ")
    is_inflected = is_same_verb(old_verb, new_verb) and diff.kind != "plural"
    if diff.new.endswith("ing") and is_inflected and new_verb == diff.new:
        return _match_gerund_rule(diff)
    if diff.new.split()[:1] == ["to"] and (is_inflected or not diff.old):
        verb = new_verb if is_inflected else diff.next
        if get_base_verb(governor) in lists.INFINITIVE_VERBS and is_verb_form(verb, "VB"):
            return RuleMatch("infinitive_after_verb", get_base_verb(governor))
        if diff.before[-2:] in {("would", "like"), ("i'd", "like")}:
            return RuleMatch("infinitive_after_verb", "would like")
    if diff.old == "to" and not diff.new and is_verb_form(diff.next, "VB"):
        if governor in lists.MODALS:
            return RuleMatch("base_after_modal", governor)
        if verbs := {*map(get_base_verb, diff.before[-3:-1])} & {"make", "let"}:
            return RuleMatch("base_after_causative", min(verbs))
    if not is_inflected:
        return None
    auxiliary = _find_auxiliary(diff)
    if auxiliary in lists.HAVE_FORMS and is_verb_form(diff.new, "VBN"):
        return RuleMatch("participle_after_have")
    if is_verb_form(diff.new, "VB"):
        if auxiliary in lists.MODALS:
            return RuleMatch("base_after_modal", auxiliary)
        if auxiliary in lists.DO_FORMS:
            return RuleMatch("base_after_do", auxiliary)
        if governor == "to":
            return RuleMatch("base_after_to")
    elif (
        governor in {*lists.BE_FORMS, "be", "been", "i'm"}
        and is_verb_form(diff.new, "VBN")
        and get_base_verb(diff.new) not in _INTRANSITIVE_VERBS
        # With an object, as in "I am missed the bus", the verb is active.
        and diff.next not in lists.DETERMINERS | lists.OBJECT_PRONOUNS
    ):
        return RuleMatch("participle_after_be", governor)
    return None


def _find_auxiliary(diff: WordDiff) -> str:
    """Return the governor, or the word before it if the governor is the subject of a question."""
    words = [word for word in diff.before if word not in lists.MID_ADVERBS]
    return words[-2] if len(words) > 1 and words[-1] in lists.SUBJECT_PRONOUNS else diff.governor


def _match_gerund_rule(diff: WordDiff) -> RuleMatch | None:
    governor = diff.governor
    if get_base_verb(governor) in lists.GERUND_VERBS:
        return RuleMatch("gerund_after_verb", get_base_verb(governor))
    if get_base_verb(governor) in {"like", "love", "hate", "go"}:
        return RuleMatch("gerund_after_like", get_base_verb(governor))
    if governor in lists.PREPOSITIONS - {"to", "than"}:
        return RuleMatch("gerund_after_preposition", governor)
    if diff.before[-2:] in {("forward", "to"), ("used", "to")}:
        return RuleMatch("gerund_after_preposition", " ".join(diff.before[-2:]))
    if governor in (lists.BE_FORMS - {"is"}) | {"i'm", "we're", "they're", "he's", "she's"} or (
        governor == "is" and diff.before[-2:-1] in {("he",), ("she",)}
    ):
        return None if diff.old.endswith("ed") else RuleMatch("continuous")
    return None


def match_agreement_rule(diff: WordDiff) -> RuleMatch | None:
    if diff.kind == "plural" or not diff.old or not diff.new:
        return None
    is_singular = _is_singular_of(diff.new, diff.old)
    if not is_singular and not _is_singular_of(diff.old, diff.new):
        return None
    subject = diff.governor
    if diff.new == "were" and {"if", "wish"} & {*diff.before[-3:]}:
        return RuleMatch("unreal_past") if subject in {"i", *lists.SINGULAR_PRONOUNS} else None
    if "there" in {subject, diff.next} and {diff.old, diff.new} <= lists.BE_FORMS:
        return RuleMatch("there_agreement")
    if is_singular and subject in lists.INDEFINITE_PRONOUNS:
        return RuleMatch("indefinite_agreement", subject)
    if not is_singular and subject in {"people", "police", "children"}:
        return RuleMatch("people_agreement", subject)
    if diff.new in lists.BE_FORMS | {"isn't", "aren't", "wasn't", "weren't"}:
        if subject == "i" or diff.new == "am":
            return None
        return RuleMatch("singular_be" if is_singular else "plural_be")
    if is_singular:
        return RuleMatch("third_person" if subject in lists.SINGULAR_PRONOUNS else "singular_verb")
    # After an auxiliary or "let", the base form does not depend on the subject.
    if {*diff.clause_before} & {
        *lists.DO_FORMS,
        *lists.MODALS,
        "let",
        "make",
        "makes",
        "to",
        "he",
        "she",
        "it",
    }:
        return RuleMatch("plural_verb") if subject in lists.BASE_FORM_PRONOUNS else None
    return RuleMatch("plural_verb")


def _is_singular_of(singular: str, base: str) -> bool:
    return _SINGULAR_AUXILIARIES.get(base) == singular or (
        base != "be" and is_verb_form(base, "VB") and inflect_word(base, "VBZ") == singular
    )


def match_aspect_rule(diff: WordDiff) -> RuleMatch | None:
    for rule, continuous, simple in (
        ("continuous_for_now", diff.new, diff.old),
        ("simple_for_habits", diff.old, diff.new),
    ):
        if match := re.fullmatch(r"(?:am|is|are) (\w+ing)", continuous):
            verb = get_base_verb(match[1])
            if simple in {verb, inflect_word(verb, "VBZ")}:
                return RuleMatch(rule)
    return None


def _is_past_of(past: str, verb: str) -> bool:
    # The lexicon has American spellings.
    return inflect_word(verb, "VBD") in {past, past.replace("lled", "led")}


def match_irregular_past_rule(diff: WordDiff) -> RuleMatch | None:
    """Match a regular ending on an irregular verb, as in "goed", "leaved" and "cutted"."""
    if diff.old.endswith("ed") and not diff.new.endswith("ed"):
        for verb in (diff.old[:-2], diff.old[:-1], diff.old[:-3], f"{diff.old[:-3]}y"):
            if is_verb_form(verb, "VB") and (inflect_word(verb, "VBD") or verb) == diff.new:
                return RuleMatch("irregular_past", verb)
    return None


def match_tense_rule(diff: WordDiff) -> RuleMatch | None:
    clause = " ".join([*diff.clause_before, "|", *diff.clause_after])
    past_time = _PAST_TIME_PATTERN.search(clause)
    is_past = _PAST_AUXILIARIES.get(diff.old) == diff.new or (
        diff.old not in lists.BE_FORMS and _is_past_of(diff.new, diff.old)
    )
    boundary_index = len(diff.before) - len(diff.clause_before)
    conjunction = diff.before[boundary_index - 1] if boundary_index else ""
    if diff.old.split()[:1] == ["will"] and conjunction in {"if", "when"}:
        verb = diff.old.removeprefix("will ")
        if not diff.new or (is_same_verb(verb, diff.new) and diff.new.endswith("s")):
            return RuleMatch("present_after_if", conjunction)
    if _PERFECT_PATTERN.match(diff.new) or (
        diff.new in lists.HAVE_FORMS - {"had", "hadn't"} and diff.old in {"", "didn't", "don't"}
    ):
        if adverbs := {"yet", "never", "ever", "already"} & {*clause.split(), *diff.new.split()}:
            return RuleMatch("present_perfect_until_now", min(adverbs))
        if duration := _DURATION_PATTERN.search(clause):
            return RuleMatch("present_perfect_duration", duration[1])
    is_perfect_removed = diff.old.split()[:1] in (["have"], ["has"]) and (
        is_verb_form(diff.new or diff.next, "VBD")
    )
    if {"if", "wish"} & {*diff.before}:
        is_unreal = "wish" in diff.clause_before or (conjunction == "if" and "would" in diff.after)
        return RuleMatch("unreal_past") if is_past and is_unreal else None
    # "It's time we went" is about the present.
    if "it's time" in clause or "is time" in clause or "rather" in diff.clause_before:
        return None
    if is_past and (verbs := _REPORTING_VERBS & {*diff.clause_before}):
        return RuleMatch("reported_past", min(verbs))
    if diff.old in {"will", "won't"} or diff.governor in lists.AUXILIARIES:
        return None
    if past_time and (is_past or is_perfect_removed):
        return RuleMatch("past_with_time", past_time[1])
    is_finite = diff.kind == "tense" or diff.governor in lists.SUBJECT_PRONOUNS
    return RuleMatch("past_simple") if is_past and is_finite else None
