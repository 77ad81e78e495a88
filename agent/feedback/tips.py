"""Selects the tip that follows an answer in practice mode."""

from agent.feedback.evidence_extraction import LONG_PAUSE_S, is_weak
from agent.feedback.grammar import group_corrections
from agent.schemas.feedback_templates import FeedbackTemplates
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    get_required_word_count,
)
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import Result
from scorers.text import relevance_thresholds
from scorers.text.relevance import apply_match_credit

_MIN_PRAISED_TASK_SCORE = 60
_MIN_PRAISED_WORD_COUNT = 6


def select_tip(
    ask: AskAction, reply: LearnerResponse, result: Result, templates: FeedbackTemplates
) -> str:
    for sentence in result.sentences:
        if sentence.picture_shows:
            return f"{templates.picture_tip} “{sentence.picture_shows}”"
    key, values = _select_template(ask, reply, result)
    tip = templates.tips[key].format(**values)
    # The reason is no placeholder, because users' packs must keep their placeholders.
    return f"{tip} {values['reason']}" if "reason" in values else tip


def _select_template(
    ask: AskAction, reply: LearnerResponse, result: Result
) -> tuple[str, dict[str, str]]:
    """Return the key of the first tip that applies, and the values of its placeholders."""
    if not result.is_measured:
        return "unscored", {}
    if miscued_words := [normalize_word(word.text) for word in result.words if word.miscue]:
        return "missed", {"word": miscued_words[0]}
    if ask.prompt.is_repetition:
        return "fine", {}
    relevance = apply_match_credit(result.features).get("relevance")
    if (
        relevance is not None
        and relevance < relevance_thresholds.TIP_THRESHOLD
        and ask.part == "prompt"
    ):
        return "off_question", {}
    groups = group_corrections(enumerate(result.corrections), result.level)
    items = [item for group in groups for item in group.items]
    for sentence in result.sentences:
        if sentence.better:
            for item in items:
                if item.correction.better in sentence.better:
                    return "sentence", {
                        "better": sentence.better,
                        "reason": item.explanation.reason,
                    }
            return "sentence", {"better": sentence.better}
    for item in items:
        values = {"said": item.correction.said, "better": item.correction.better}
        return "correction", values | {"reason": item.explanation.reason}
    is_open = ask.part == "prompt" and ask.prompt.kind not in {"read_aloud", "opinion"}
    if (
        is_open
        and not ask.prompt.role
        and 0 < (reply.words or 0) < get_required_word_count(ask.prompt.level)
    ):
        return "longer", {}
    for word in sorted(result.words, key=lambda word: word.score or 0):
        if is_weak(word) and len(normalize_word(word.text)) > 3:
            return "word", {"word": normalize_word(word.text)}
    if sum(pause.length_s >= LONG_PAUSE_S for pause in result.pauses) > 1:
        return "pauses", {}
    # Praise needs evidence: an answer to the question, of some length, that forms sentences.
    is_good = (result.scores["task"] or 0) >= _MIN_PRAISED_TASK_SCORE and (
        ask.prompt.role or len(result.words) >= _MIN_PRAISED_WORD_COUNT
    )
    return "fine" if is_good else "no_words", {}
