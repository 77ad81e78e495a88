"""The interview policy: a pure function from the turn history to the examiner's next action.

It is stateless. Dropping a turn from the list reopens it, a revised response fully replaces the old
one in the estimate, and a stored interview replays to the same actions.

`task_policy` selects actions within a task. Between tasks the policy follows the stages of an oral
proficiency interview: the stem, a warm-up, harder probes until an outcome falls short, level
checks, and an easier wind-down. `repetition_policy` inserts the sentences to repeat, which are no
part of those stages and do not count toward the limits on prompts and time.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import get_args

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import MIN_WORDS_FOR_LEVEL, Prompt
from dialogue_flows.interview import repetition_policy, task_policy
from dialogue_flows.interview.ability_estimation import Ability
from dialogue_flows.interview.acknowledgement_policy import (
    has_open_disclosure,
    select_acknowledgement,
)
from dialogue_flows.interview.item_selection import select_item
from dialogue_flows.interview.turn_history import (
    AskAction,
    FinishAction,
    InputErrorKind,
    Outcome,
    Setup,
    Stage,
    Task,
    Turn,
    Utterance,
    get_latest_observation,
    group_into_tasks,
)

# For each stage: the target difficulty's offset from the estimate, and the reason in the report.
_STAGES: dict[Stage, tuple[float, str]] = {
    "stem": (-0.5, "The opening task"),
    "warm_up": (-0.3, "A warm-up"),
    "probe": (0.2, "Probing upward, since the learner has coped so far"),
    "level_check": (0.0, "At the learner's level, since a probe was too hard"),
    "easier": (-0.15, "An easier task, since the last one was not met"),
    "wind_down": (-0.25, "Ending on something that the learner can do"),
    "free_talk": (-0.3, "A new subject, a little under the learner's level"),
    "plan": (0.0, "The next step of the plan"),
}
_MIN_DIFFICULTY_DECREASE = 0.2
_MAX_CONSECUTIVE_INPUT_ERRORS = 4
_MAX_CONSECUTIVE_SILENCES_OR_ERRORS = 6
_WIND_DOWN_S = 50


def next_action(flow: Flow, setup: Setup, turns: Sequence[Turn]) -> AskAction | FinishAction:
    """Return the examiner's action after `turns`. Its first words are `get_acknowledgement`'s."""
    action = _select_action(flow, setup, turns)
    acknowledgement = get_acknowledgement(flow, turns)
    if isinstance(action, FinishAction):
        return action.model_copy(
            update={"lines": acknowledgement + set_speech_rate(action.lines, turns)}
        )
    lead_in = acknowledgement + set_speech_rate(action.lead_in, turns)
    return action.model_copy(
        update={"lead_in": lead_in, "lines": set_speech_rate(action.lines, turns)}
    )


def get_acknowledgement(flow: Flow, turns: Sequence[Turn]) -> tuple[Utterance, ...]:
    return set_speech_rate(select_acknowledgement(flow, turns), turns) if turns else ()


def set_speech_rate(
    utterances: Sequence[Utterance], turns: Sequence[Turn]
) -> tuple[Utterance, ...]:
    """A request to speak more slowly lasts for the interview."""
    if any(turn.reply.intent == "slower" for turn in turns):
        return tuple(utterance.model_copy(update={"slow": True}) for utterance in utterances)
    return tuple(utterances)


def _is_stop_granted(flow: Flow, turns: Sequence[Turn]) -> bool:
    """A test, and an uncertain request, need a confirmation."""
    if not turns or turns[-1].reply.intent != "stop" or has_open_disclosure(turns):
        return False
    ask = turns[-1].ask
    is_granted_at_once = flow.is_practice or ask.part == "go_on"
    return ask.manner == "confirm" or (is_granted_at_once and not turns[-1].reply.is_uncertain)


def _select_action(flow: Flow, setup: Setup, turns: Sequence[Turn]) -> AskAction | FinishAction:
    if _has_input_failed(turns):
        return FinishAction(lines=(Utterance(text=flow.lines["giving_up"]),), why="not_heard")
    tasks = group_into_tasks(turns)
    farewell = Utterance(text=flow.lines["closing"], expression="smile")
    if tasks and tasks[-1].is_personal:
        farewell = Utterance(
            text=flow.lines.get("gentle_closing", farewell.text), expression="concern"
        )
    if _is_stop_granted(flow, turns):
        return FinishAction(lines=(farewell,), why="stopped")
    response = (
        task_policy.decide_response(flow, turns)
        if tasks
        else (Utterance(text=flow.lines["greeting"], expression="smile"),)
    )
    if isinstance(response, AskAction):
        return response
    # The other utterances that close a task announce another question.
    has_reply = tasks and tasks[-1].answers and not (tasks[-1].is_left or flow.rules.free_talk)
    closing = (*(response if has_reply else ()), farewell)
    stage = _select_stage(flow, setup, tasks, turns)
    if isinstance(stage, FinishAction):
        return stage.model_copy(update={"lines": closing})

    ability = Ability.from_turns(turns, setup.known_level, setup.has_level_model)
    step = flow.rules.plan[_count_asked_steps(tasks)] if stage == "plan" else None
    if stage == "stem" and flow.stems:
        prompt: Prompt | None = _select_stem(flow, setup)
        reason = _STAGES[stage][1]
    elif stage == "repetition" or (step and step.kind == "listen_repeat" and not step.prompt):
        prompt, reason = repetition_policy.select_sentence(flow, setup, tasks, ability)
    else:
        prompt, reason = _select_prompt(flow, setup, stage, tasks, ability)
    if prompt is None:
        return FinishAction(lines=closing, why="no_prompts_left")
    introduction = (Utterance(text=step.say),) if step and step.say else ()
    ask = AskAction(
        prompt=prompt,
        question=prompt.text,
        lead_in=repetition_policy.compose_lead_in(flow, prompt, tasks, response, introduction),
        lines=task_policy.get_opening_utterances(flow, prompt),
        prepare_s=prompt.prepare_s,
        stage=stage,
        why=f"{reason}.",
        estimate=ability.estimate,
        is_open_ended=flow.rules.free_talk and not prompt.is_repetition,
    )
    if tasks or prompt.is_repetition or not (question := setup.opening_question):
        return ask
    lines = (Utterance(text=question, personal=True),)
    return ask.model_copy(update={"part": "open", "question": question, "lines": lines})


def _select_stage(
    flow: Flow, setup: Setup, tasks: Sequence[Task], turns: Sequence[Turn]
) -> Stage | FinishAction:
    if repetition_policy.is_next_sentence_due(flow, setup, tasks):
        return "repetition"
    if flow.rules.plan:
        return _select_planned_stage(flow, tasks)
    if not tasks and flow.stems:
        return "stem"
    other_tasks = _remove_block(tasks)
    stage = (
        _select_free_talk_stage(flow, other_tasks)
        if flow.rules.free_talk
        else _select_adaptive_stage(flow, other_tasks, turns)
    )
    if isinstance(stage, FinishAction) or not repetition_policy.is_block_due(flow, setup, tasks):
        return stage
    return "repetition"


def _remove_block(tasks: Sequence[Task]) -> list[Task]:
    return [task for task in tasks if task.stage != "repetition"]


def _select_prompt(
    flow: Flow, setup: Setup, stage: Stage, tasks: Sequence[Task], ability: Ability
) -> tuple[Prompt | None, str]:
    """Return the prompt for `stage`, and the reason for the report."""
    estimate = ability.estimate
    offset, reason = _STAGES[stage]
    target_difficulty = estimate.value + offset
    tasks = _remove_block(tasks)
    setup = _apply_requests(setup, tasks)
    pool = _get_stage_pool(flow, setup, stage, tasks)
    asked_prompts = [task.prompt for task in tasks]
    left_topics = {task.prompt.topic for task in tasks if task.is_left}
    asked_ids = {prompt.id for prompt in asked_prompts}
    unasked_pool = [prompt for prompt in pool if prompt.id not in asked_ids]
    pool = [prompt for prompt in unasked_pool if prompt.topic not in left_topics] or pool
    requested_id = tasks[-1].turns[-1].reply.next_prompt if tasks else ""
    pool = [prompt for prompt in flow.pool if prompt.id == requested_id] or pool
    if tasks and tasks[-1].outcome == Outcome.NOT_MET and not tasks[-1].answers:
        max_difficulty = tasks[-1].prompt.difficulty - _MIN_DIFFICULTY_DECREASE
        target_difficulty = min(target_difficulty, max_difficulty)
        pool = [candidate for candidate in pool if candidate.difficulty <= max_difficulty] or pool
    prompt = select_item(pool, asked_prompts, ability, target_difficulty, setup)
    if prompt is None and not flow.rules.plan:
        pool = _get_stage_pool(flow, setup, "probe", tasks)
        prompt = select_item(pool, asked_prompts, ability, target_difficulty, setup)
    reason += f". Aimed at {target_difficulty:.1f}, "
    return prompt, f"{reason}from an estimate of {estimate.value:.1f} ± {estimate.se:.1f}"


def _apply_requests(setup: Setup, tasks: Sequence[Task]) -> Setup:
    """Return `setup` with the topic that the learner has moved to, and without skipped prompts."""
    topic = setup.topic
    if topic and any(task.is_left for task in tasks):
        topic = None if tasks[-1].is_left else tasks[-1].prompt.topic
    skipped_ids = {
        prompt_id
        for task in tasks
        for turn in task.turns
        for prompt_id in turn.reply.skipped_prompts
    }
    return setup.model_copy(update={"topic": topic, "unavailable": setup.unavailable | skipped_ids})


def _has_input_failed(turns: Sequence[Turn]) -> bool:
    def has_trailing_run(count: int, *kinds: str) -> bool:
        return len(turns) >= count and all(turn.reply.kind in kinds for turn in turns[-count:])

    input_errors = get_args(InputErrorKind)
    return has_trailing_run(_MAX_CONSECUTIVE_INPUT_ERRORS, *input_errors) or has_trailing_run(
        _MAX_CONSECUTIVE_SILENCES_OR_ERRORS, "silence", *input_errors
    )


def _select_stem(flow: Flow, setup: Setup) -> Prompt:
    """Return the first unseen stem, so that all new learners start from the same task."""
    unseen_stems = (stem for stem in flow.stems if stem.id not in setup.seen)
    return next(unseen_stems, flow.stems[setup.seed % len(flow.stems)])


def _count_asked_steps(tasks: Sequence[Task]) -> int:
    return sum(task.stage == "plan" for task in tasks)


def count_unasked_steps(flow: Flow, turns: Sequence[Turn]) -> int:
    return max(0, len(flow.rules.plan) - _count_asked_steps(group_into_tasks(turns)))


def can_run_without(flow: Flow, topic: str | None, prompt_ids: Collection[str]) -> bool:
    """Return whether `flow` keeps its stems, its plan and its full length without `prompt_ids`."""
    if not prompt_ids:
        return True
    if plan := flow.rules.plan:
        required_prompts = [
            prompt for prompt in flow.prompts if any(step.matches_prompt(prompt) for step in plan)
        ]
        return not any(prompt.id in prompt_ids for prompt in [*flow.stems, *required_prompts])
    required_count = min(flow.limits.max_prompts, len(_get_available_pool(flow, topic, ())))
    has_enough = len(_get_available_pool(flow, topic, prompt_ids)) >= required_count
    return has_enough and not any(stem.id in prompt_ids for stem in flow.stems)


def _get_available_pool(
    flow: Flow, topic: str | None, unavailable_ids: Collection[str]
) -> list[Prompt]:
    return [
        prompt
        for prompt in flow.pool
        if topic in {None, prompt.topic} and prompt.id not in unavailable_ids
    ]


def _get_stage_pool(flow: Flow, setup: Setup, stage: Stage, tasks: Sequence[Task]) -> list[Prompt]:
    pool = _get_available_pool(flow, setup.topic, setup.unavailable)
    if stage == "plan":
        step = flow.rules.plan[_count_asked_steps(tasks)]
        return [*filter(step.matches_prompt, pool)] or [*filter(step.matches_prompt, flow.prompts)]
    if stage in {"stem", "warm_up", "wind_down", "easier"} and not flow.is_practice:
        return [prompt for prompt in pool if prompt.kind == "question"]
    return pool


def _select_planned_stage(flow: Flow, tasks: Sequence[Task]) -> Stage | FinishAction:
    if not tasks and flow.stems:
        return "stem"
    if _count_asked_steps(tasks) == len(flow.rules.plan):
        return FinishAction(lines=(), why="prompt_limit")
    elapsed_s = tasks[-1].turns[-1].reply.elapsed_s if tasks else 0
    if flow.limits.has_explicit_time_limit and elapsed_s >= flow.limits.time_limit_s:
        return FinishAction(lines=(), why="time_limit")
    return "plan"


def _select_free_talk_stage(flow: Flow, tasks: Sequence[Task]) -> Stage | FinishAction:
    if not tasks:
        return "stem"
    limits = flow.limits
    if (
        limits.has_explicit_time_limit
        and tasks[-1].turns[-1].reply.elapsed_s >= limits.time_limit_s
    ):
        return FinishAction(lines=(), why="time_limit")
    return "easier" if tasks[-1].outcome == Outcome.NOT_MET else "free_talk"


def _select_adaptive_stage(
    flow: Flow, tasks: Sequence[Task], turns: Sequence[Turn]
) -> Stage | FinishAction:
    if not tasks:
        return "stem"
    limits = flow.limits
    last_task = tasks[-1]
    completed_count = sum(task.is_completed for task in tasks)
    is_timed = limits.has_explicit_time_limit or completed_count >= limits.min_prompts
    remaining_s = limits.time_limit_s - _sum_limited_time_s(turns) if is_timed else float("inf")
    wind_down_count = sum(task.stage == "wind_down" for task in tasks)
    if completed_count >= limits.max_prompts:
        return FinishAction(lines=(), why="prompt_limit")
    if wind_down_count or remaining_s <= 0:
        # Repeat a failed wind-down once, so that the interview can end on a success.
        if (
            last_task.outcome == Outcome.NOT_MET
            and wind_down_count < 2
            and remaining_s > -_WIND_DOWN_S
        ):
            return "wind_down"
        if completed_count >= limits.min_prompts or remaining_s <= _WIND_DOWN_S:
            return FinishAction(
                lines=(), why="time_limit" if remaining_s <= _WIND_DOWN_S else "sure_enough"
            )
    has_converged = (
        completed_count + 1 >= limits.min_prompts
        and _estimate_se_reduction(turns, completed_count) < limits.least_gain
    )
    if has_converged or completed_count + 1 >= limits.max_prompts or remaining_s <= _WIND_DOWN_S:
        return "wind_down"
    if last_task.outcome == Outcome.NOT_MET:
        return "easier"
    if completed_count < 2:
        return "warm_up"
    # An outcome below `MET` suspends probing until two consecutive tasks are met.
    probe_indices = [index for index, task in enumerate(tasks) if task.stage == "probe"]
    recent_outcomes = (
        [task.outcome for task in tasks[probe_indices[-1] :]][-2:] if probe_indices else []
    )
    return (
        "probe"
        if all(outcome in {None, Outcome.MET} for outcome in recent_outcomes)
        else "level_check"
    )


def _sum_limited_time_s(turns: Sequence[Turn]) -> float:
    """The block of sentences is excluded, so that it takes no time from open speech."""
    times_s = pairwise([0, *(turn.reply.elapsed_s for turn in turns)])
    block_s = sum(
        end_s - start_s
        for turn, (start_s, end_s) in zip(turns, times_s, strict=True)
        if turn.ask.stage == "repetition"
    )
    return turns[-1].reply.elapsed_s - block_s


def _estimate_se_reduction(turns: Sequence[Turn], task_count: int) -> float:
    """Return the drop in standard error from one more task with this learner's mean word count."""
    observation = get_latest_observation(turns)
    if not observation or observation.words < MIN_WORDS_FOR_LEVEL:
        return float("inf")
    projected = observation.model_copy(
        update={"words": observation.words + observation.words // max(task_count, 1)}
    )
    return observation.posterior_se - projected.posterior_se
