"""Selects the rule that explains a diff. A general rule is the fallback, since it cannot be false."""

from agent.feedback.grammar import clause_rules, noun_rules, verb_rules, word_lists
from agent.feedback.grammar.preposition_rules import match_preposition_rule
from agent.feedback.grammar.rule_catalog import load_rule_catalog
from agent.feedback.grammar.word_diff import RuleMatch, WordDiff, get_base_verb


def _match_replacement_rule(diff: WordDiff) -> RuleMatch | None:
    """Match a rule that lists the replacement itself, as in `make>do`."""
    keys = {f"{diff.old}>{diff.new}", f"{get_base_verb(diff.old)}>{get_base_verb(diff.new)}"}
    rules = load_rule_catalog().rules
    return next((RuleMatch(key) for key, rule in rules.items() if keys & rule.replacements), None)


# In order of precedence: "did he goes" needs a base form, which is not a matter of agreement.
_MATCHERS = (
    clause_rules.match_word_order_rule,
    noun_rules.match_article_rule,
    clause_rules.match_word_form_rule,
    verb_rules.match_verb_pattern_rule,
    verb_rules.match_irregular_past_rule,
    noun_rules.match_number_rule,
    verb_rules.match_agreement_rule,
    verb_rules.match_tense_rule,
    verb_rules.match_aspect_rule,
    match_preposition_rule,
    clause_rules.match_missing_word_rule,
    clause_rules.match_extra_word_rule,
    _match_replacement_rule,
)


def match_rule(diff: WordDiff) -> RuleMatch:
    for matcher in _MATCHERS:
        if match := matcher(diff):
            return match
    return RuleMatch(_select_general_rule(diff))


def _select_general_rule(diff: WordDiff) -> str:
    """The words take precedence over `diff.kind`, which is the corrector's guess."""
    changed_words = {diff.old, diff.new} - {""}
    if not changed_words:
        return "word_choice"
    if changed_words <= word_lists.ARTICLES:
        return "article"
    # A lone "to" may mark an infinitive.
    if changed_words <= word_lists.PREPOSITIONS and changed_words != {"to"}:
        return "preposition"
    if not diff.old or not diff.new:
        return "extra_word" if diff.old else "missing_word"
    if diff.kind in {"tense", "agreement"} and diff.old.endswith("ing"):
        return "word_form"
    # In "school is start", "start" is no noun.
    if diff.kind == "plural" and diff.previous in {"am", "is", "was"}:
        return "word_form"
    if diff.kind in {"plural", "agreement", "tense", "verb form", "word form"}:
        return diff.kind.replace(" ", "_")
    return "word_choice"
