"""The wording of the grammar rules, from `grammar.yaml`. Only English is corrected."""

from functools import cache
from typing import Literal

from pydantic import Field

from dialogue_flows.contracts import ENGLISH_CODE, StrictModel
from dialogue_flows.language_pack import load_pack


class RuleWording(StrictModel):
    """`simple` and `full` are the reason's templates, below B1 and from B1."""

    simple: str
    full: str
    examples: tuple[str, ...] = Field(min_length=2)
    replacements: frozenset[str] = frozenset()


class Rule(RuleWording):
    """`level` is the CEFR level at which the rule is taught, from 1 for A1."""

    title: str
    level: int


class RuleVariant(RuleWording):
    """The wording of the rule `variant_of` in another context, such as after a noun subject."""

    variant_of: str


class RuleCatalog(StrictModel):
    changes: dict[Literal["insert", "delete", "replace"], str]
    rules: dict[str, Rule | RuleVariant]
    word_pairs: dict[str, str]

    def resolve_rule(self, key: str) -> tuple[str, Rule]:
        """Return the key and the entry of the rule that `key` is, or is a variant of."""
        entry = self.rules[key]
        return (key, entry) if isinstance(entry, Rule) else self.resolve_rule(entry.variant_of)


@cache
def load_rule_catalog() -> RuleCatalog:
    return load_pack(ENGLISH_CODE).load_file("grammar.yaml", RuleCatalog)
