"""Adds the repeated sentences of an interview, spoken or typed, to its overall result."""

from collections.abc import Sequence
from statistics import fmean

from dialogue_flows.contracts import MIN_WORDS_FOR_LEVEL
from dialogue_flows.interview.repetition_evidence import (
    MAX_LEVEL_SHIFT,
    adjust_level,
    describe_missed_sentences,
    estimate_beginner_level,
)
from dialogue_flows.interview.turn_history import Turn, group_into_tasks
from scorers.backends.backend import PROFICIENCY_SCORES
from scorers.schemas.results import Explanation, Result

# A learner who said more than this lacks a level for another reason than being a beginner.
_MAX_BEGINNER_WORDS = 2 * MIN_WORDS_FOR_LEVEL
_MAX_WRITTEN_STYLE_FRACTION = 0.7
_MISCUE_FORMATS: dict[str | None, str] = {"omission": "[{}]", "substitution": "({})"}


def has_written_style(result: Result) -> bool:
    return (result.features.get("written_style_share") or 0) > _MAX_WRITTEN_STYLE_FRACTION


def _withhold_proficiency(overall: Result) -> Result:
    reasons = dict.fromkeys(PROFICIENCY_SCORES, "unconfirmed")
    changes = {
        "level": None,
        "scores": {
            name: None if name in reasons else score for name, score in overall.scores.items()
        },
        "reasons": overall.reasons | reasons,
        "explanations": {
            name: value for name, value in overall.explanations.items() if name not in reasons
        },
    }
    return overall.model_copy(update=changes)


def add_repetition_evidence(
    overall: Result, turns: Sequence[Turn], is_typed: bool = False
) -> Result:
    """Return `overall` with the level, and if it has none the task score, that repetition adds.

    If `is_typed`, the learner saw each sentence, so a success does not raise the level.
    """
    tasks = [task for task in group_into_tasks(turns) if task.prompt.is_repetition]
    if not (scores := [score for task in tasks if (score := task.repetition_score) is not None]):
        return overall
    if overall.level:
        # Either sign alone has innocent causes, and only raises a flag.
        if has_written_style(overall) and describe_missed_sentences(turns, overall.level):
            return _withhold_proficiency(overall)
        # A school's model was fitted to its raters without this shift.
        if overall.calibration:
            return overall
        level = adjust_level(overall.level, turns, 0 if is_typed else MAX_LEVEL_SHIFT)
        return overall.model_copy(update={"level": level})
    if not any(task.answers for task in tasks):
        return overall
    reasons = dict(overall.reasons)
    explanations = dict(overall.explanations)
    changes: dict[str, object] = {"status": "scored", "reason": None, "message": None}
    if not overall.transcript and "reading_accuracy" not in overall.features:
        # Talking about something else must not spare the learner a hard sentence's score.
        scores += [0 for task in tasks if task.turns[-1].reply.kind == "not_repeated"]
        changes["scores"] = overall.scores | {"task": round(fmean(scores))}
        explanations["task"] = Explanation(basis="descriptive")
        reasons.pop("task", None)
        reasons |= {
            name: "repetition" for name in PROFICIENCY_SCORES if reasons[name] != "not_calibrated"
        }
    has_few_words = len(overall.transcript.split()) < _MAX_BEGINNER_WORDS
    is_beginner = has_few_words and reasons["level"] in {"too_few_words", "repetition"}
    if is_beginner and (beginner_level := estimate_beginner_level(turns)):
        changes["level"] = beginner_level
        explanations["level"] = Explanation(basis="proxy")
        del reasons["level"]
    if explanations == overall.explanations:
        return overall
    return overall.model_copy(update=changes | {"reasons": reasons, "explanations": explanations})


def format_kept_words(result: Result) -> str:
    """Return a repeated sentence as text, with [omitted] and (changed) words in brackets."""
    return " ".join(
        _MISCUE_FORMATS.get(word.miscue, "{}").format(word.text) for word in result.words
    )
