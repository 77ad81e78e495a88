"""Matches the rules on missing and extra words, word order and word forms."""

from agent.feedback.grammar import word_lists as lists
from agent.feedback.grammar.word_diff import (
    RuleMatch,
    WordDiff,
    get_base_verb,
    is_number,
    is_verb_form,
)
from scorers.lexical.inflection import get_word_classes, inflect_word, is_used_as_verb

_LINKING_VERBS = {"be", "feel", "look", "sound", "smell", "taste", "seem"}
_STATES = {"hungry", "thirsty", "cold", "hot", "afraid", "right", "sleepy", "lucky"}
_FEELING_STEMS = {
    "bor", "interest", "excit", "tir", "surpris", "confus", "disappoint", "frighten", "embarrass",
    "relax", "annoy", "amaz", "shock", "exhaust", "worry", "worri",
}  # fmt: skip


def match_missing_word_rule(diff: WordDiff) -> RuleMatch | None:
    if diff.new in {"don't", "doesn't", "didn't"} and diff.old in {"no", "not"}:
        return RuleMatch("negative_with_do")
    if diff.old.endswith(" years") and diff.new.endswith(" years old"):
        return RuleMatch("be_for_states")
    if diff.new in lists.BE_FORMS and diff.old in {"have", "has", "had"}:
        is_age = is_number(diff.next) and (not diff.clause_after[1:] or "years" in diff.after[:3])
        return RuleMatch("be_for_states") if is_age or diff.next in _STATES else None
    if diff.old:
        return None
    if diff.new in lists.BE_FORMS | {"be"}:
        if (
            diff.next.endswith("ing")
            and is_verb_form(diff.next, "VBG")
            and diff.next.removesuffix("ing") not in _FEELING_STEMS
        ):
            return RuleMatch("continuous")
        return RuleMatch("missing_be")
    if diff.new in {"do", "does", "did"}:
        if diff.next == "not":
            return RuleMatch("negative_with_do")
        if diff.next in lists.SUBJECT_PRONOUNS or diff.previous in lists.QUESTION_WORDS:
            return RuleMatch("question_with_do")
    if diff.new == "there" and diff.next in lists.BE_FORMS:
        return RuleMatch("existential_there")
    is_before_verb = diff.next in lists.AUXILIARIES or (
        not diff.clause_before and "VERB" in get_word_classes(diff.next)
    )
    if diff.new in lists.SUBJECT_PRONOUNS and is_before_verb:
        return RuleMatch("missing_subject")
    if (
        diff.new in lists.OBJECT_PRONOUNS
        and diff.previous not in lists.AUXILIARIES
        and is_used_as_verb(diff.previous, diff.before[:-1])
    ):
        return RuleMatch("missing_object", diff.previous)
    return None


def match_extra_word_rule(diff: WordDiff) -> RuleMatch | None:
    if diff.new:
        return None
    if diff.old in lists.BE_FORMS:
        verb = next((word for word in diff.after if word not in lists.MID_ADVERBS), "")
        if "VERB" in get_word_classes(verb) and not verb.endswith("ing"):
            return RuleMatch("extra_be", verb)
    if diff.old in {"more", "most"} and diff.next.endswith(("er", "est", "worse", "worst")):
        return RuleMatch("double_comparative", diff.next)
    if (
        diff.old in {"he", "she", "it", "they"}
        and diff.clause_before
        and diff.previous not in lists.FUNCTION_WORDS
        and "VERB" in get_word_classes(diff.next)
        and not {*diff.clause_before} & (lists.SUBJECT_PRONOUNS | lists.AUXILIARIES)
    ):
        return RuleMatch("double_subject")
    if diff.old in {"but", "so"} and diff.before[:1] in {("although",), ("because",)}:
        return RuleMatch("double_conjunction", diff.before[0])
    return None


def match_word_order_rule(diff: WordDiff) -> RuleMatch | None:
    old_words, new_words = diff.old.split(), diff.new.split()
    if len(old_words) < 2 or sorted(old_words) != sorted(new_words):
        return None
    has_question_word = bool(lists.QUESTION_WORDS & {*diff.before[-3:]})
    if lists.FREQUENCY_ADVERBS & {old_words[0], old_words[-1]} & {new_words[0], new_words[-1]}:
        return RuleMatch("adverb_order")
    if (
        new_words[0] in lists.AUXILIARIES
        and old_words[-1] == new_words[0]
        and (has_question_word or diff.after[-1:] == ("?",))
    ):
        return RuleMatch("question_order")
    if old_words[0] in lists.AUXILIARIES and new_words[-1] == old_words[0] and has_question_word:
        return RuleMatch("indirect_question_order")
    if diff.old.startswith("very much") or diff.old.startswith(("very well", "a lot")):
        return RuleMatch("object_before_adverb")
    if "enough" in old_words:
        return RuleMatch("enough_order")
    if (
        len(new_words) == 2
        and not {*lists.FUNCTION_WORDS, "more", "most"} & {*new_words}
        and "ADJ" in get_word_classes(new_words[0])
        and {"NOUN"} == (get_word_classes(new_words[1]) - {"VERB"})
    ):
        return RuleMatch("adjective_order")
    return RuleMatch("word_order")


def match_word_form_rule(diff: WordDiff) -> RuleMatch | None:
    old, new = diff.old, diff.new
    if not old or not new:
        return None
    if new in {f"{old}'s", f"{old.removesuffix('s')}'s"} and old not in lists.FUNCTION_WORDS:
        return RuleMatch("possessive")
    adjective = old.removeprefix("more ").removeprefix("most ")
    if inflect_word(adjective, "JJR") == new:
        return RuleMatch("comparative")
    if new.startswith("more ") and old.endswith("er") and old.startswith(new[5:-1]):
        return RuleMatch("comparative_with_more")
    if inflect_word(adjective, "JJS") == new:
        return RuleMatch("superlative")
    if inflect_word(old, "RB") == new or (old, new) == ("good", "well"):
        is_manner = not diff.noun_phrase and get_base_verb(diff.governor) not in _LINKING_VERBS
        return RuleMatch("adverb") if is_manner else None
    if inflect_word(new, "RB") == old or (old, new) == ("well", "good"):
        verb = get_base_verb(diff.governor)
        return RuleMatch("adjective_after_verb", verb) if verb in _LINKING_VERBS else None
    stems = {word.removesuffix("ing").removesuffix("ed") for word in (old, new)}
    if stems <= _FEELING_STEMS and {old[-2:], new[-2:]} == {"ed", "ng"}:
        return RuleMatch("feeling_adjective")
    if new == "than" and old in {"that", "as", "from", "of", "then", "like"}:
        return RuleMatch("than")
    return None
