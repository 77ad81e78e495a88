"""Detects and removes sentential negation, which sentence embeddings barely reflect."""

import re

from dialogue_flows.contracts import Language

_NEGATION_PATTERNS = {
    "en": r"\b(do|does|did)(n'?t| not)\b|n't\b|(?<=\bis)nt\b|\b(not|never|no)\b(?![,.!]| only)",
    "fi": r"\b(en|et|ei|emme|ette|eivät)\b(?![,.!])",
    "sv": r"\b(inte|aldrig|ingen|inget|inga)\b",
}


def remove_negation(text: str, language: Language) -> str:
    """Return `text` without negation words. A language without a pattern has none."""
    pattern = _NEGATION_PATTERNS.get(language.code, "(?!)")
    return re.sub(f"(?i) ?(?:{pattern})", "", text.replace("’", "'"))


def is_negated(text: str, language: Language) -> bool:
    return len(remove_negation(text, language)) < len(text)
