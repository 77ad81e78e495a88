"""Selects actions within a task: a repair, a follow-up, a reply to personal news, or its end."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import get_args

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import Prompt
from dialogue_flows.interview.acknowledgement_policy import has_open_disclosure
from dialogue_flows.interview.picture_policy import continue_picture
from dialogue_flows.interview.repair_policy import repeat_question, select_repair
from dialogue_flows.interview.repetition_policy import continue_sentence
from dialogue_flows.interview.role_play_policy import continue_role_play
from dialogue_flows.interview.turn_history import (
    AskAction,
    InputErrorKind,
    Outcome,
    Part,
    Task,
    Turn,
    Utterance,
    group_into_tasks,
)
from dialogue_flows.interview.utterances import (
    TaskAction,
    create_question,
    list_variants,
    select_line,
)

_MAX_ATTEMPTS = 5
# In free talk, a learner who keeps avoiding a question gets another.
_MAX_FREE_TALK_ATTEMPTS = 4
_MAX_FREE_TALK_FOLLOW_UPS = 3
# Applies when an answer is longer than the two before it.
_MAX_ENGAGED_FOLLOW_UPS = 5


def get_opening_utterances(flow: Flow, prompt: Prompt) -> tuple[Utterance, ...]:
    if prompt.is_repetition:
        return (Utterance(text=prompt.text, shown=False),)
    texts = [prompt.text]
    if prompt.role:
        texts.append(prompt.role.opening)
    elif prompt.kind == "read_summary":
        texts.insert(0, flow.lines["read_first"])
    elif prompt.kind == "listen_summary":
        texts[:0] = flow.lines["listen_first"], prompt.passage
    if prompt.prepare_s:
        texts.append(flow.lines["prepare"])
    return tuple(Utterance(text=text, shown=text != prompt.passage) for text in texts)


def list_cacheable_utterances(flow: Flow) -> Iterator[str]:
    """Yield the fixed utterances to synthesize in advance, in order of expected first use."""
    yield from (flow.lines[key] for key in ("sound_check", "greeting"))
    for prompt in flow.stems[:1]:
        yield from (utterance.text for utterance in get_opening_utterances(flow, prompt))
    for template in flow.lines.values():
        yield from (text for text in list_variants(template) if "{" not in text)
    yield from (step.say for step in flow.rules.plan if step.say)
    for prompt in sorted(flow.prompts, key=lambda prompt: abs(prompt.level - 2.6)):
        yield from (utterance.text for utterance in get_opening_utterances(flow, prompt))
    for prompt in flow.prompts:
        yield from prompt.follow_ups
        yield from (side.follow_up for side in prompt.sides)
        yield from (character.question for character in prompt.characters)
        if prompt.role:
            yield from (*(move.reply for move in prompt.role.moves), prompt.role.closing)


def decide_response(flow: Flow, turns: Sequence[Turn]) -> TaskAction:
    """Return what follows the acknowledgement of the last of `turns`."""
    task = group_into_tasks(turns)[-1]
    if (action := _select_non_answer_action(flow, task, turns)) is not None:
        return action
    if task.prompt.role:
        return continue_role_play(flow, task)
    if task.prompt.characters:
        return continue_picture(flow, task)
    if follow_up := _select_follow_up(flow, task):
        return follow_up
    return select_line(flow, "new_topic", turns) if flow.rules.free_talk else ()


def is_follow_up_next(flow: Flow, turns: Sequence[Turn]) -> bool:
    """Whether a follow-up is the action after the last of `turns`, provided that one fits."""
    task = group_into_tasks(turns)[-1]
    return (
        turns[-1].reply.intent != "stop"
        and _is_follow_up_due(flow, task)
        and _select_non_answer_action(flow, task, turns) is None
    )


def _select_non_answer_action(flow: Flow, task: Task, turns: Sequence[Turn]) -> TaskAction | None:
    """Return the action for a request, a failed turn or personal news, or `None` for an answer."""
    ask = turns[-1].ask
    response = turns[-1].reply
    if has_open_disclosure(turns):
        return _ask_open_question(flow, turns, "go_on", "offer_to_go_on")
    if response.wants_retry:
        lead_in = select_line(flow, "retry", turns)
        return repeat_question(task, *lead_in, manner="helped", helped=True)
    if response.sentiment == "sad" and not ask.is_personal:
        if flow.is_practice:
            return _ask_open_question(flow, turns, "offer", "offer_change")
        return select_line(flow, "leave_subject", turns, "concern")
    if ask.is_repetition:
        return continue_sentence(flow, turns)
    if ask.part == "offer" and response.intent in {"answer", "too_short"}:
        return _ask_open_question(flow, turns, "listen", "listening")
    if ask.is_personal and response.kind in {"answer", "too_short", "silence", "dont_know"}:
        return select_line(flow, "new_topic", turns)
    is_topic_named = response.intent == "change_topic" and response.phrase
    # An empty `follow_up` rules out any question on the topic.
    is_topic_open = not response.next_prompt and response.follow_up != ""
    if is_topic_named and flow.rules.free_talk and is_topic_open:
        return _ask_open_question(flow, turns, "open", "open_topic")
    max_attempts = _MAX_FREE_TALK_ATTEMPTS if flow.rules.free_talk else _MAX_ATTEMPTS
    is_evading = (
        flow.rules.free_talk
        and [turn.reply.kind for turn in task.attempts[-2:]] == ["question"] * 2
    )
    if is_evading and not ask.is_personal:
        return select_line(flow, "new_topic", turns)
    can_repair = len(task.attempts) < max_attempts or response.kind == "stop"
    has_reaction = response.kind == "too_short" and response.remark and task.prompt.role
    if can_repair and not has_reaction and (repair := select_repair(flow, task, turns)):
        return repair
    if response.intent == "change_topic":
        return select_line(flow, "named_topic" if response.next_prompt else "change_topic", turns)
    is_short_answer = response.kind == "too_short" and (task.answers or flow.rules.free_talk)
    if response.kind == "answer" or response.matched or has_reaction or is_short_answer:
        return None
    key = response.kind if response.kind in get_args(InputErrorKind) else "move_on"
    return select_line(flow, key, turns)


def _is_follow_up_due(flow: Flow, task: Task) -> bool:
    if task.prompt.role or task.prompt.characters or task.prompt.is_repetition or task.is_left:
        return False
    subject_turns = takewhile(lambda turn: turn.ask.part != "open", reversed(task.turns))
    count = sum(
        turn.ask.part == "follow_up" and turn.ask.manner == "first" for turn in subject_turns
    )
    if flow.rules.free_talk:
        *earlier_counts, word_count = (turn.reply.words or 0 for turn in task.turns)
        is_engaged = word_count > max(earlier_counts[-2:], default=0)
        max_count = _MAX_ENGAGED_FOLLOW_UPS if is_engaged else _MAX_FREE_TALK_FOLLOW_UPS
        return count < max_count and not task.is_exhausted
    is_needed = flow.is_practice or bool(task.prompt.sides) or task.outcome == Outcome.IN_PART
    return is_needed and not count


def should_offer_review(flow: Flow, turns: Sequence[Turn]) -> bool:
    """Return whether to give a tip now: after each practice answer, unless it interrupts an exchange."""
    ask = turns[-1].ask
    response = turns[-1].reply
    if not flow.is_practice or flow.rules.free_talk or response.intent != "answer":
        return False
    if ask.is_personal or response.sentiment in {"sad", "danger"}:
        return False
    action = decide_response(flow, turns)
    return not (
        isinstance(action, AskAction) and (action.part == "role" or action.manner == "more")
    )


def _ask_open_question(flow: Flow, turns: Sequence[Turn], part: Part, key: str) -> TaskAction:
    if not (lines := select_line(flow, key, turns, "neutral" if part == "open" else "concern")):
        return ()
    ask = create_question(group_into_tasks(turns)[-1], part, *lines)
    return ask.model_copy(update={"is_open_ended": True})


def _select_follow_up(flow: Flow, task: Task) -> AskAction | None:
    if not _is_follow_up_due(flow, task):
        return None
    prompt = task.prompt
    response = task.turns[-1].reply
    text = response.follow_up
    if text is None:
        side_indices = [index for turn in task.turns for index in turn.reply.matched]
        texts = [prompt.sides[side_indices[-1]].follow_up] if prompt.sides and side_indices else []
        asked_questions = {turn.ask.question for turn in task.turns}
        text = next(
            (text for text in (*texts, *prompt.follow_ups) if text not in asked_questions), ""
        )
    if not text:
        return None
    ask = create_question(task, "follow_up", Utterance(text=text, personal=response.is_generated))
    return ask.model_copy(update={"is_open_ended": response.is_generated or flow.rules.free_talk})
