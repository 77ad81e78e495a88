"""Selects the actions of listen and repeat (elicited imitation).

Each sentence is a task. Without a plan they form one block, a staircase: a longer sentence follows
a success and a shorter one a failure, and the block ends at its second failure.

In a test a sentence is spoken once. One that is lost to a technical fault is void, and a spare
sentence replaces it. So is the first that the learner asks to hear again.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import get_args

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import Prompt
from dialogue_flows.interview.ability_estimation import Ability
from dialogue_flows.interview.item_selection import select_item
from dialogue_flows.interview.repair_policy import repeat_question, select_repair
from dialogue_flows.interview.turn_history import (
    InputErrorKind,
    Outcome,
    Setup,
    Task,
    Turn,
    Utterance,
    group_into_tasks,
)
from dialogue_flows.interview.utterances import TaskAction, list_variants, select_line

# The first sentence is well below the estimate, so that the block starts with a success.
_START_OFFSET = -1.5
_MAX_START_DIFFICULTY = 2.5
# A step is a fraction of the estimate, so that a beginner has several successes.
_STEP_FRACTION = 0.22
_MIN_STEP = 0.4
_MAX_STEP = 0.75
_STEP_COUNTS = {Outcome.MET: 1.0, Outcome.IN_PART: 0.5, Outcome.NOT_MET: -1.0, None: 0.0}
_MAX_FAILURES = 2
_MAX_UNRELATED_ANSWERS = 2
# A page reload costs two: the open sentence, and the one sent while its audio is delivered.
_MAX_REPLACEMENTS = 6
_MAX_ATTEMPTS = 3


def continue_sentence(flow: Flow, turns: Sequence[Turn]) -> TaskAction:
    """Return what follows the last of `turns`, whose prompt is a sentence."""
    tasks = group_into_tasks(turns)
    task = tasks[-1]
    response = turns[-1].reply
    can_retry = len(task.attempts) < _MAX_ATTEMPTS
    if response.kind in {"answer", "not_repeated"}:
        return ()
    if response.kind == "stop" or (response.kind == "wait" and can_retry):
        return select_repair(flow, task, turns) or ()
    is_fault = response.kind in {*get_args(InputErrorKind), "interrupted"}
    if is_fault or turns[-1].ask.manner == "confirm":
        apology = select_line(flow, response.kind, turns) if is_fault else ()
        # A plan's step is still owed an attempt, so without a spare it is repeated as help.
        if _can_replace(flow, tasks) or not (can_retry and flow.rules.plan):
            return apology
        return repeat_question(task, *apology, manner="helped", helped=True)
    is_declined = response.kind in {"dont_know", "change_topic"} or not response.is_request
    if is_declined or task.outcome is not None or not can_retry:
        return select_line(flow, "sentence_missed", turns)
    if flow.is_practice:
        lead_in = select_line(flow, "repeat", turns)
        return repeat_question(task, *lead_in, manner="helped", helped=True)
    refusal = select_line(flow, "sentence_once", turns)
    has_asked_before = any(
        turn.ask.is_repetition and turn.reply.is_request and turn.reply.kind != "dont_know"
        for turn in turns[:-1]
    )
    if not has_asked_before and _can_replace(flow, tasks):
        return refusal
    if lines := select_line(flow, "sentence_remember", turns):
        return repeat_question(task, *refusal, manner="more", lines=lines)
    return refusal


def is_block_due(flow: Flow, setup: Setup, tasks: Sequence[Task]) -> bool:
    """Whether the block starts after `tasks`, in a flow without a plan."""
    if not flow.sentences or any(task.stage == "repetition" for task in tasks):
        return False
    asked_ids = {task.prompt.id for task in tasks}
    has_other_prompt = any(prompt.id not in asked_ids for prompt in flow.pool)
    completed_count = sum(task.is_completed for task in tasks)
    # Bad news is followed by a question, because a drill would be tactless.
    is_ready = completed_count >= flow.repetition_block.after and not (
        tasks and tasks[-1].is_personal
    )
    return (is_ready or not has_other_prompt) and bool(_list_spares(flow, tasks, setup))


def is_next_sentence_due(flow: Flow, setup: Setup, tasks: Sequence[Task]) -> bool:
    """Whether the block goes on after `tasks`, or a plan's void sentence is replaced."""
    if not (tasks and tasks[-1].prompt.is_repetition and _list_spares(flow, tasks, setup)):
        return False
    if tasks[-1].is_personal:
        return False
    if _is_void(tasks[-1]):
        return _can_replace(flow, tasks)
    block = [task for task in tasks if task.stage == "repetition"]
    unrelated_count = sum(map(_is_unrelated, block))
    return (
        bool(block and not flow.rules.plan)
        and unrelated_count < _MAX_UNRELATED_ANSWERS
        and sum(task.outcome == Outcome.NOT_MET for task in block) < _MAX_FAILURES
        and sum(not _is_void(task) for task in block) - unrelated_count
        < flow.repetition_block.sentences
    )


def select_sentence(
    flow: Flow, setup: Setup, tasks: Sequence[Task], ability: Ability
) -> tuple[Prompt | None, str]:
    """Return the next step of the staircase, and the reason for the report."""
    pool = _list_spares(flow, tasks, setup)
    if not (run := _get_trailing_sentences(tasks)):
        target_difficulty = min(ability.estimate.value + _START_OFFSET, _MAX_START_DIFFICULTY)
        # With few sentences, leave room for all of the block's to grow.
        difficulties = sorted((prompt.difficulty for prompt in pool), reverse=True)
        highest_start = min(difficulties[: flow.repetition_block.sentences], default=0)
        target_difficulty = max(min(difficulties, default=0), min(target_difficulty, highest_start))
        reason = "The first sentence to repeat, below the learner's level"
    else:
        previous = run[-1].prompt
        step_size = min(max(_STEP_FRACTION * ability.estimate.value, _MIN_STEP), _MAX_STEP)
        step = step_size * _STEP_COUNTS[run[-1].outcome]
        target_difficulty = previous.difficulty + step
        pool = _filter_by_direction(pool, previous, step) or pool
        reason = (
            "A longer sentence, since the last one was repeated at least in part"
            if step > 0
            else "An easier sentence, since the last one was not repeated"
            if step
            else "Another sentence, since the last one did not count"
        )
    asked_prompts = [task.prompt for task in tasks]
    prompt = select_item(pool, asked_prompts, ability, target_difficulty, setup)
    return prompt, f"{reason}. Aimed at {target_difficulty:.1f}"


def compose_lead_in(
    flow: Flow,
    prompt: Prompt,
    tasks: Sequence[Task],
    closing: tuple[Utterance, ...],
    introduction: tuple[Utterance, ...],
) -> tuple[Utterance, ...]:
    """Return what she says before `prompt`, with any transition into or out of the sentences.

    `closing` ends the last of `tasks`, and `introduction` is the `say` of the plan's step.
    """
    run = _get_trailing_sentences(tasks)
    if not (run or prompt.is_repetition):
        return (*closing, *introduction)
    turns = [turn for task in tasks for turn in task.turns]
    key = ""
    if not prompt.is_repetition:
        is_returning = len(run) < len(tasks) and not (run[-1].is_personal or introduction)
        key = "sentence_end" if is_returning else ""
    elif all(task.turns[0].reply.kind == "interrupted" for task in run):
        # A break may have cut off the instruction too.
        key = "sentence_intro"
        announcements = list_variants(flow.lines["move_on"])
        if any(utterance.text in announcements for utterance in closing):
            # "Here is another question" would be untrue.
            closing = select_line(flow, "sentence_missed", turns)
    elif _is_unrelated(run[-1]):
        key = "sentence_reminder"
    elif _is_void(run[-1]):
        key = "sentence_other"
    return (*closing, *introduction, *select_line(flow, key, turns))


def _get_trailing_sentences(tasks: Sequence[Task]) -> list[Task]:
    return [*takewhile(lambda task: task.prompt.is_repetition, reversed(tasks))][::-1]


def _filter_by_direction(pool: Sequence[Prompt], previous: Prompt, step: float) -> list[Prompt]:
    """Return the sentences whose difficulty and word count both change as `step` does."""
    word_count = len(previous.text.split())
    return [
        prompt
        for prompt in pool
        if (prompt.difficulty - previous.difficulty) * step > 0
        and (len(prompt.text.split()) - word_count) * step >= 0
    ]


def _is_unrelated(task: Task) -> bool:
    return task.turns[-1].reply.kind == "not_repeated"


def _is_void(task: Task) -> bool:
    return task.prompt.is_repetition and not (task.is_completed or _is_unrelated(task))


def _list_spares(flow: Flow, tasks: Sequence[Task], setup: Setup | None = None) -> list[Prompt]:
    """Return the sentences that have not been asked, and that no step of the plan names."""
    excluded_ids = {task.prompt.id for task in tasks} | {step.prompt for step in flow.rules.plan}
    excluded_ids |= setup.unavailable if setup else set()
    return [prompt for prompt in flow.sentences if prompt.id not in excluded_ids]


def _can_replace(flow: Flow, tasks: Sequence[Task]) -> bool:
    """Whether a spare sentence may replace the last of `tasks`."""
    remaining_steps = flow.rules.plan[sum(task.stage == "plan" for task in tasks) :]
    reserved_count = sum(
        step.kind == "listen_repeat" and not step.prompt for step in remaining_steps
    )
    has_spare = len(_list_spares(flow, tasks)) > reserved_count
    return has_spare and sum(map(_is_void, tasks[:-1])) < _MAX_REPLACEMENTS
