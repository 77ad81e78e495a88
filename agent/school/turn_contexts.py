"""Decides what each turn is scored against, and which of its words count."""

from collections.abc import Sequence
from typing import Protocol

from dialogue_flows.interview.turn_history import AskAction, LearnerResponse
from scorers.dimensions.answers import Answer
from scorers.schemas.results import Result
from scorers.scorer import TurnContext


class ScoredTurn(Protocol):
    @property
    def ask(self) -> AskAction: ...
    @property
    def reply(self) -> LearnerResponse | None: ...
    @property
    def result(self) -> Result | None: ...


def extract_answers(turns: Sequence[ScoredTurn]) -> list[Answer]:
    """Return the open answers. Read or repeated words are not the learner's own language."""
    contexts = ((turn.result, build_turn_context(turn.ask, (), turn.reply)) for turn in turns)
    return [
        context.create_answer(result.words, result.pauses)
        for result, context in contexts
        if result and result.is_measured and context.text is None
    ]


def build_turn_context(
    ask: AskAction, previous_turns: Sequence[ScoredTurn], response: LearnerResponse | None = None
) -> TurnContext:
    if ask.is_reading:
        return TurnContext(text=ask.prompt.passage)
    if ask.is_repetition:
        return TurnContext(text=ask.prompt.text, is_repetition=True)
    return TurnContext(
        # Without a question there is no task score, so generated text never reaches a score.
        "" if ask.is_open_ended else ask.question,
        previous_answers=extract_answers(previous_turns),
        prompt=ask.prompt,
        is_follow_up=ask.part != "prompt",
        helped=ask.helped,
        request_text=response.request_text if response else "",
    )
