"""Describes how a report differs from the learner's previous one."""

from collections.abc import Iterator, Sequence

from agent.feedback.coaching.advice import list_quotable_items
from agent.feedback.coaching.coaching_config import load_coaching_config
from agent.feedback.coaching.report_context import ReportContext
from agent.feedback.grammar import CorrectionGroup
from agent.schemas.feedback_templates import load_english_templates
from scorers.dimensions.standard_errors import estimate_standard_error, is_significant_change
from scorers.schemas.results import DIMENSIONS

# In a shorter interview, the absence of an error is no evidence.
_MIN_WORD_RATIO = 0.6
_MIN_WORD_COUNT = 40
_MAX_SCORE_CHANGES = 2


def describe_progress(report: ReportContext, earlier_reports: Sequence[ReportContext]) -> str:
    """`earlier_reports` are comparable with `report`, newest first. Without one, it returns ""."""
    if not earlier_reports:
        return ""
    previous = earlier_reports[0]
    parts = [*_describe_level_change(report, previous)]
    parts += [*_describe_score_changes(report, previous)][:_MAX_SCORE_CHANGES]
    has_common_score = any(
        None not in (report.result.scores[skill], previous.result.scores[skill])
        for skill in DIMENSIONS
    )
    if not parts and has_common_score:
        parts.append(report.format_text("no_change"))
    return " ".join([*parts, *_describe_error_changes(report, earlier_reports)])


def _describe_level_change(report: ReportContext, previous: ReportContext) -> Iterator[str]:
    level = report.result.level
    previous_level = previous.result.level
    if not (level and previous_level) or level.cefr == previous_level.cefr:
        return
    change = level.value - previous_level.value
    if is_significant_change(change, level.se, previous_level.se):
        format_level = load_english_templates().levels.format_level
        key = "level_up" if change > 0 else "level_down"
        yield report.format_text(key, old=format_level(previous_level), new=format_level(level))


def _describe_score_changes(report: ReportContext, previous: ReportContext) -> Iterator[str]:
    for skill in DIMENSIONS:
        score = report.result.scores[skill]
        previous_score = previous.result.scores[skill]
        if score is None or previous_score is None:
            continue
        errors = (
            estimate_standard_error(skill, side.findings.words) for side in (report, previous)
        )
        if is_significant_change(score - previous_score, *errors):
            key = "score_up" if score > previous_score else "score_down"
            name = load_coaching_config().skills[skill].name
            yield report.format_text(key, skill=name, old=previous_score, new=score)


def _index_groups(report: ReportContext) -> dict[str, CorrectionGroup[int]]:
    return {group.explanation.rule: group for group in report.correction_groups}


def _describe_error_changes(
    report: ReportContext, earlier_reports: Sequence[ReportContext]
) -> Iterator[str]:
    previous, *older_reports = earlier_reports
    groups = _index_groups(report)
    previous_groups = _index_groups(previous)
    if report.findings.words >= max(_MIN_WORD_COUNT, _MIN_WORD_RATIO * previous.findings.words):
        gone_items = (
            item
            for rule, group in previous_groups.items()
            if rule not in groups
            for item in list_quotable_items(previous, group)
        )
        if item := next(gone_items, None):
            correction = item.correction
            yield report.format_text("error_gone", said=correction.said, better=correction.better)
    older_rules = {rule for older in older_reports for rule in _index_groups(older)}
    for rule, group in groups.items():
        if rule in previous_groups or rule in older_rules:
            key = "error_again" if rule in previous_groups else "error_back"
            if item := next(list_quotable_items(report, group), None):
                correction = item.correction
                yield report.format_text(key, said=correction.said, better=correction.better)
                return
