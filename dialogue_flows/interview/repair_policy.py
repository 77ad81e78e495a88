"""Selects how a question is asked again: after a request, a silence or an input error."""

from collections.abc import Sequence
from typing import Any, get_args

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import AskAction, InputErrorKind, Task, Turn, Utterance
from dialogue_flows.interview.utterances import select_line

_MIN_ANSWER_WORDS = 3
_MAX_TOPIC_CHANGES_IN_TEST = 2
# In free talk a short answer is natural, so she asks for more at most once in this many turns.
_SAY_MORE_INTERVAL = 5


def select_repair(flow: Flow, task: Task, turns: Sequence[Turn]) -> AskAction | None:
    """Return the repetition of the question that the last response calls for, if any."""
    response = task.turns[-1].reply
    variants = {turn.ask.manner for turn in task.attempts}

    def repeat_after(key: str, **changes: Any) -> AskAction:
        lead_in = select_line(flow, key, turns) or select_line(flow, "repeat", turns)
        return repeat_question(task, *lead_in, **changes)

    def replace_with(key: str, **changes: Any) -> AskAction:
        lines = select_line(flow, key, turns)
        return repeat_question(task, lines=lines, **changes) if lines else repeat_after("repeat")

    match response.kind:
        case "answer" | "too_short":
            if "more" not in variants and _should_ask_for_more(flow, task, turns):
                return replace_with("say_more", manner="more")
        case "silence":
            if "encouraged" not in variants:
                return repeat_after("encourage", manner="encouraged")
            return None if "easier" in variants else _reword_question(flow, task, turns)
        case "repeat" | "slower":
            return repeat_after(response.kind)
        case "meaning" | "question" if response.remark:
            return repeat_question(task)
        case "meaning" if response.phrase:
            lead_in = select_line(flow, "unknown_word", turns)
            reworded = _reword_question(flow, task, turns) or repeat_question(task, slow=True)
            return reworded.model_copy(update={"lead_in": (*lead_in, *reworded.lead_in)})
        case "reword" | "meaning" | "question":
            return _reword_question(flow, task, turns) or repeat_after("repeat", slow=True)
        case "word_request" | "grammar_question":
            return repeat_after(response.kind if flow.is_practice else "no_help")
        case "starter" | "sample":
            if can_help(flow, task.turns[-1].ask):
                return _provide_help(flow, task)
            return repeat_after("no_example" if flow.is_practice else "no_help")
        case "wait":
            return replace_with("wait")
        case "stop":
            return replace_with(
                "confirm_end" if flow.is_practice else "confirm_stop", manner="confirm"
            )
        case "change_topic":
            return None if can_change_topic(flow, turns) else repeat_after("no_change")
        case "dont_know":
            pass
        case input_error:
            if sum(turn.reply.kind in get_args(InputErrorKind) for turn in task.attempts) < 2:
                return repeat_after(input_error)
    return None


def can_change_topic(flow: Flow, turns: Sequence[Turn]) -> bool:
    """A test grants few changes, so that a candidate cannot choose all the questions."""
    request_count = sum(
        turn.reply.kind == "change_topic" and not turn.ask.is_personal for turn in turns
    )
    return flow.is_practice or request_count <= _MAX_TOPIC_CHANGES_IN_TEST


def can_help(flow: Flow, ask: AskAction) -> bool:
    return (
        flow.is_practice and ask.part == "prompt" and bool(ask.prompt.starter or ask.prompt.sample)
    )


def repeat_question(
    task: Task, *lead_in: Utterance, slow: bool = False, **changes: Any
) -> AskAction:
    """Repeat the latest question in its latest wording, with the fields in `changes` replaced."""
    last_ask = task.turns[-1].ask
    worded_ask = next(
        turn.ask for turn in reversed(task.attempts) if turn.ask.manner in {"first", "easier"}
    )
    utterances = worded_ask.lines[:-1] if worded_ask.prepare_s else worded_ask.lines
    is_slow = slow or any(utterance.slow for utterance in last_ask.lines)
    lines = tuple(utterance.model_copy(update={"slow": is_slow}) for utterance in utterances)
    return last_ask.model_copy(
        update={"manner": "again", "lead_in": lead_in, "lines": lines, "prepare_s": 0} | changes
    )


def _should_ask_for_more(flow: Flow, task: Task, turns: Sequence[Turn]) -> bool:
    turn = task.turns[-1]
    response = turn.reply
    is_too_short = (
        response.kind == "too_short" or (response.words or _MIN_ANSWER_WORDS) < _MIN_ANSWER_WORDS
    )
    is_exempt = task.prompt.kind == "read_aloud" or bool(task.prompt.role and response.matched)
    if flow.rules.free_talk:
        has_asked = any(turn.ask.manner == "more" for turn in turns[-_SAY_MORE_INTERVAL:])
        is_exempt = has_asked or task.is_exhausted
    return is_too_short and not is_exempt


def _reword_question(flow: Flow, task: Task, turns: Sequence[Turn]) -> AskAction | None:
    if not task.prompt.easier or task.turns[-1].ask.part != "prompt":
        return None
    utterances = (Utterance(text=task.prompt.easier, slow=True),)
    lead_in = select_line(flow, "reword", turns)
    return repeat_question(task, *lead_in, manner="easier", lines=utterances)


def _provide_help(flow: Flow, task: Task) -> AskAction:
    prompt = task.prompt
    if prompt.starter and (task.turns[-1].reply.kind == "starter" or not prompt.sample):
        help_text = f"{prompt.starter} …"
        texts = [flow.lines["starter"].replace("{starter}", prompt.starter)]
    else:
        help_text = prompt.sample
        texts = [flow.lines["sample"], prompt.sample, flow.lines["your_turn"]]
    utterances = tuple(Utterance(text=text) for text in texts)
    return repeat_question(task, manner="helped", helped=True, help=help_text, lines=utterances)
