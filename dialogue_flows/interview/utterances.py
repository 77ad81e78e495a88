"""Builds the examiner's utterances and questions from a flow's templates."""

from collections.abc import Sequence

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import (
    AskAction,
    AskVariant,
    Expression,
    Part,
    Task,
    Turn,
    Utterance,
)

# The next question, or the utterances that close the task.
TaskAction = AskAction | tuple[Utterance, ...]

_VARIANT_SEPARATOR = " | "


def list_variants(template: str) -> list[str]:
    return template.split(_VARIANT_SEPARATOR) if template else []


def select_line(
    flow: Flow, key: str, turns: Sequence[Turn], expression: Expression = "neutral"
) -> tuple[Utterance, ...]:
    """Return the variant of the template `key` that was least recently spoken in `turns`.

    The result is empty if the language pack does not have `key`.
    """
    text = select_variant(flow.lines.get(key, ""), turns)
    return (Utterance(text=text, expression=expression),) if text else ()


def select_variant(template: str, turns: Sequence[Turn]) -> str:
    last_uses = {
        utterance.text: index
        for index, turn in enumerate(turns)
        for utterance in (*turn.ask.lead_in, *turn.ask.lines)
    }
    return min(list_variants(template), key=lambda text: last_uses.get(text, -1), default="")


def create_question(task: Task, part: Part, *utterances: Utterance) -> AskAction:
    variant: AskVariant = "first"
    reset_fields = {
        "lead_in": (),
        "prepare_s": 0,
        "helped": False,
        "is_open_ended": False,
        "help": "",
        "manner": variant,
    }
    return task.turns[-1].ask.model_copy(
        update={"part": part, "lines": utterances, "question": utterances[-1].text, **reset_fields}
    )
