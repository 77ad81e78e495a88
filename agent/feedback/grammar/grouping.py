"""Groups corrections by rule, and orders the groups by their importance at a learner's level."""

from collections.abc import Iterable
from dataclasses import dataclass

from agent.feedback.grammar.explanations import Explanation, explain_correction
from agent.feedback.grammar.rule_catalog import load_rule_catalog
from dialogue_flows.contracts import Level
from scorers.schemas.results import Correction

_DEFAULT_LEVEL = 2


@dataclass(frozen=True)
class ExplainedCorrection[Source]:
    """`source` is the caller's reference to where the correction was made, such as a turn number."""

    source: Source
    correction: Correction
    explanation: Explanation


@dataclass(frozen=True)
class CorrectionGroup[Source]:
    """The corrections of one rule, by descending confidence."""

    items: tuple[ExplainedCorrection[Source], ...]

    @property
    def explanation(self) -> Explanation:
        return self.items[0].explanation


def group_corrections[Source](
    corrections: Iterable[tuple[Source, Correction]], level: Level | None
) -> list[CorrectionGroup[Source]]:
    """Group the (source, correction) pairs by rule, most important group first."""
    items_by_rule: dict[str, list[ExplainedCorrection[Source]]] = {}
    for source, correction in sorted(corrections, key=lambda pair: -pair[1].confidence):
        item = ExplainedCorrection(source, correction, explain_correction(correction, level))
        items_by_rule.setdefault(item.explanation.rule, []).append(item)
    groups = [CorrectionGroup(tuple(items)) for items in items_by_rule.values()]
    learner_level = max(1, int(level.value)) if level else _DEFAULT_LEVEL
    return sorted(groups, key=lambda group: _get_sort_key(group, learner_level))


def _get_sort_key[Source](group: CorrectionGroup[Source], learner_level: int) -> tuple[bool, float]:
    """A rule two or more levels above the learner comes last, however often it is broken."""
    _, rule = load_rule_catalog().resolve_rule(group.explanation.rule)
    level_gap = max(0, rule.level - learner_level)
    # The sum of confidences is the expected number of real errors.
    error_count = sum(item.correction.confidence for item in group.items)
    return level_gap > 1, -error_count * 0.5**level_gap * 0.85**rule.level
