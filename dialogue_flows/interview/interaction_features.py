"""Computes the features of the interaction score from the turn history."""

from collections.abc import Iterable, Sequence
from statistics import fmean, median

from dialogue_flows.interview.turn_history import Turn, get_required_word_count, group_into_tasks

_REPAIR_KINDS = {"repeat", "slower", "reword", "meaning"}
_BREAKDOWN_KINDS = {"silence", "dont_know"}
_MIN_ANSWERS = 2


def compute_interaction_features(turns: Sequence[Turn]) -> dict[str, float | None]:
    """Return the features by name, or none at all with fewer than `_MIN_ANSWERS` answers.

    A feature is `None` if no turn applies to it.
    """
    turns = [turn for turn in turns if not turn.ask.prompt.is_repetition]
    tasks = [task for task in group_into_tasks(turns) if task.prompt.kind != "read_aloud"]
    answers = [turn for task in tasks for turn in task.answers if turn.reply.words is not None]
    if len(answers) < _MIN_ANSWERS:
        return {}
    delays_s = [
        turn.reply.delay_s
        for turn in answers
        if turn.reply.delay_s is not None and not turn.ask.prepare_s
    ]
    kinds = [turn.reply.kind for turn in turns]
    return {
        "response_delay_s": median(delays_s) if delays_s else None,
        "uptake": _compute_mean(
            score >= 50 for turn in answers if (score := turn.reply.task_score) is not None
        ),
        "elaboration": _compute_mean(
            min(
                1,
                sum(turn.reply.words or 0 for turn in task.answers)
                / get_required_word_count(task.prompt.level),
            )
            for task in tasks
            if task.outcome is not None and not task.prompt.role
        ),
        "repair_share": _compute_mean(
            kind in _REPAIR_KINDS for kind in kinds if kind in _REPAIR_KINDS | _BREAKDOWN_KINDS
        ),
        "questions_asked": _compute_mean(
            goal in task.matched
            for task in tasks
            if task.prompt.role and task.outcome is not None
            for goal in task.prompt.role.goals
        ),
    }


def _compute_mean(values: Iterable[float]) -> float | None:
    value_list = list(values)
    return fmean(value_list) if value_list else None
