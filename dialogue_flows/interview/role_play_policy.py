"""Selects the examiner's turn in a role-play.

A response's `remark` has her replies, one per line, and its `follow_up` ends her turn. Without
them, she gives the reply of each matched move and then the flow's `role_more` or `role_unknown`.
"""

from collections.abc import Iterator

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import Role
from dialogue_flows.interview.turn_history import Task, Utterance
from dialogue_flows.interview.utterances import TaskAction, create_question, select_line

# A line of `follow_up` that stands for a goal which is not met yet.
GOAL_PLACEHOLDER = "{goal}"

_EXTRA_ROLE_TURNS = 2
# Greeting, thanking or ordering uses none of `_EXTRA_ROLE_TURNS`, up to this many times.
_MAX_FREE_TURNS = 4


def continue_role_play(flow: Flow, task: Task) -> TaskAction:
    role = task.prompt.role
    response = task.turns[-1].reply
    assert role
    move_replies = [
        line for index in response.matched for line in role.moves[index].reply.splitlines()
    ]
    texts = dict.fromkeys([*response.remark.splitlines(), *move_replies])
    replies = [Utterance(text=text) for text in texts]
    if _is_finished(role, task):
        return (*replies, Utterance(text=role.closing))
    continuation = (*_resolve_follow_up(role, task),) or select_line(
        flow, "role_more" if replies else "role_unknown", task.turns
    )
    return create_question(task, "role", *replies, *continuation)


def _is_finished(role: Role, task: Task) -> bool:
    response = task.turns[-1].reply
    turn_count = sum(turn.ask.manner == "first" for turn in task.turns)
    free_turn_count = sum(
        GOAL_PLACEHOLDER not in turn.reply.follow_up and role.goals.isdisjoint(turn.reply.matched)
        for turn in task.turns
        if turn.reply.follow_up
    )
    return (
        role.goals <= task.matched
        or turn_count - min(free_turn_count, _MAX_FREE_TURNS) >= len(role.goals) + _EXTRA_ROLE_TURNS
        or response.follow_up == role.closing
        # Without ASR, no goal can be met.
        or (response.words is None and not response.follow_up)
    )


def _resolve_follow_up(role: Role, task: Task) -> Iterator[Utterance]:
    """Yield the lines of the last `follow_up`, with the open goal that was least recently hinted."""
    last_uses = {
        utterance.text: index
        for index, turn in enumerate(task.turns)
        for utterance in turn.ask.lines
    }
    open_goals = [role.moves[index].goal for index in sorted(role.goals - task.matched)]
    goal = min(open_goals, key=lambda text: last_uses.get(text, -1))
    for text in (task.turns[-1].reply.follow_up or "").splitlines():
        yield Utterance(text=goal if text == GOAL_PLACEHOLDER else text)
