"""Explains grammar corrections, and groups them by rule."""

from agent.feedback.grammar.explanations import Explanation, explain_correction
from agent.feedback.grammar.grouping import CorrectionGroup, ExplainedCorrection, group_corrections

__all__ = [
    "CorrectionGroup",
    "ExplainedCorrection",
    "Explanation",
    "explain_correction",
    "group_corrections",
]
