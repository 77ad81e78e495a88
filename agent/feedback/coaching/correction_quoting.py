"""Quotes a correction in enough of its sentence to be understood."""

from dataclasses import dataclass

from agent.feedback.coaching.report_context import ReportContext, has_phrase
from agent.feedback.grammar import ExplainedCorrection
from agent.feedback.grammar.word_diff import split_sentence
from agent.feedback.sentence_editing import (
    apply_corrections,
    find_clause,
    find_shortest_clause,
    normalize_sentence,
)

_MAX_CLAUSE_WORDS = 18
_CONTEXT_WORDS = 4


@dataclass(frozen=True)
class CorrectionQuotation:
    """`corrected` is `original` with all its corrections, or "" if that is not a whole clause."""

    original: str
    corrected: str = ""
    correction_count: int = 1


def quote_correction(report: ReportContext, item: ExplainedCorrection[int]) -> CorrectionQuotation:
    """Quote the shortest clause of `item` only if that omits an error that has no correction."""
    correction = item.correction
    if not correction.sentence.startswith(correction.said, correction.sentence_offset):
        return CorrectionQuotation(correction.said)
    quotations = [
        _quote_range(report, item, *find_range(correction))
        for find_range in (find_clause, find_shortest_clause)
    ]
    return next(
        (
            entry
            for entry in quotations
            if entry.corrected and report.is_well_formed(entry.corrected)
        ),
        quotations[0],
    )


def _quote_range(
    report: ReportContext, item: ExplainedCorrection[int], start: int, end: int
) -> CorrectionQuotation:
    correction = item.correction
    clause = correction.sentence[start:end]
    original = normalize_sentence(clause)
    if len(original.split()) > _MAX_CLAUSE_WORDS or not has_phrase(original, correction.said):
        before, after = (text.split(" ") for text in split_sentence(correction))
        # The elements adjacent to `said` are empty, or hold its punctuation.
        prefix = " ".join(before[-_CONTEXT_WORDS - 1 :])
        suffix = " ".join(after[: _CONTEXT_WORDS + 1])
        return CorrectionQuotation(f"{prefix}{correction.said}{suffix}".strip(" .,;:!"))
    corrections_by_offset = {
        other.sentence_offset - start: other
        for other in report.evidence.turns[item.source].corrections
        if other.sentence == correction.sentence
        and start <= other.sentence_offset <= end - len(other.said)
    }
    corrected = normalize_sentence(apply_corrections(clause, corrections_by_offset))
    return CorrectionQuotation(original.rstrip(".!"), corrected, len(corrections_by_offset))
