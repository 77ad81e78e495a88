"""The feedback that a background job generates for a finished interview."""

from pydantic import Field

from dialogue_flows.contracts import FrozenModel


class BetterAnswer(FrozenModel):
    """`better` is a rewrite of `original`, the learner's answer in turn number `turn`."""

    turn: int
    original: str
    better: str


class Coaching(FrozenModel):
    summary: list[str] = Field(default_factory=list)
    better_answers: list[BetterAnswer] = Field(default_factory=list)
