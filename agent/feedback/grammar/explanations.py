"""Words the reason for a correction, and selects another example of its rule."""

import re
from dataclasses import dataclass
from itertools import pairwise

from agent.feedback.grammar.rule_catalog import load_rule_catalog
from agent.feedback.grammar.rule_matching import match_rule
from agent.feedback.grammar.word_diff import RuleMatch, WordDiff, compute_diff, split_tokens
from agent.schemas.feedback_templates import load_english_templates
from dialogue_flows.contracts import Level
from scorers.schemas.results import Correction

MIN_ADVANCED_LEVEL = 3
_MAX_EXAMPLE_OVERLAP = 0.7


@dataclass(frozen=True)
class Explanation:
    """`rule` is a key of `grammar.yaml`. Corrections with the same `rule` have the same `title`."""

    rule: str
    title: str
    reason: str
    example: str

    @property
    def is_general(self) -> bool:
        """Whether `rule` is the fallback of a kind of correction, which covers unrelated errors."""
        return self.rule.replace("_", " ") in load_english_templates().grammar


def explain_correction(correction: Correction, level: Level | None) -> Explanation:
    """Explain `correction`, in the simple wording if `level` is below B1 or unknown."""
    catalog = load_rule_catalog()
    diff = compute_diff(correction)
    match = match_rule(diff)
    wording = catalog.rules[match.rule]
    words = {"old": diff.old, "new": diff.new, "word": match.word}
    if not diff.old and not diff.new:
        words |= {"old": correction.said, "new": correction.better}
    source_text = f"{correction.better}|{correction.said}|{correction.sentence}"
    values = {name: _restore_case(text, source_text) for name, text in words.items()}
    change = catalog.changes[
        "insert" if not words["old"] else "replace" if words["new"] else "delete"
    ]
    template = wording.full if level and level.value >= MIN_ADVANCED_LEVEL else wording.simple
    reason = template.format(**values, better=correction.better, change=change.format(**values))
    rule_key, rule = catalog.resolve_rule(match.rule)
    return Explanation(rule_key, rule.title, reason, _select_example(diff, match))


def _restore_case(text: str, source_text: str) -> str:
    """Capitalize "I" and the names in `text`: the words that are capitalized inside `source_text`."""
    names = {name.lower(): name for name in re.findall(r"(?<=[a-z] )[A-Z]\w+", source_text)}
    return re.sub(r"\w+", lambda word: (names | {"i": "I"}).get(word[0], word[0]), text)


def _select_example(diff: WordDiff, match: RuleMatch) -> str:
    """Prefer an example with the trigger word and the new words, unless it repeats the sentence."""
    catalog = load_rule_catalog()
    examples = [*catalog.rules[match.rule].examples]
    pair_example = catalog.word_pairs.get(f"{match.word} {diff.new}")
    if pair_example and match.rule == "dependent_preposition":
        examples.insert(0, pair_example)
    sentence_bigrams = {*pairwise([*diff.before, *diff.new.split(), *diff.after])}

    def compute_rank(example: str) -> tuple[bool, ...]:
        words = [word for word in split_tokens(example.lower()) if word[0].isalnum()]
        text = f" {' '.join(words)} "
        overlap = sum(bigram in sentence_bigrams for bigram in pairwise(words)) / (len(words) - 1)
        return (
            overlap <= _MAX_EXAMPLE_OVERLAP,
            example == pair_example,
            bool(match.word) and f" {match.word}" in text,
            f" {diff.new} " in text,
        )

    return max(examples, key=compute_rank)
