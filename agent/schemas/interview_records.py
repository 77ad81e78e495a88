"""Immutable records of stored interviews, their turns and their sessions."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Literal

from pydantic import ConfigDict, Field

from agent.schemas.coaching_records import Coaching
from agent.schemas.correction_records import TurnCorrection, remove_corrections
from agent.schemas.feedback_records import FeedbackPoint, Findings
from dialogue_flows.contracts import FrozenModel, Level, Prompt
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    Outcome,
    Setup,
    Turn,
    list_outcomes,
)
from scorers.schemas.results import Result

# With "automatic", the assignment's `Terms.counts` determines whether an attempt counts.
Selection = Literal["automatic", "chosen", "void"]
SENSITIVE_SENTIMENTS = ("sad", "danger")
_NON_ANSWER_REASONS = frozenset({"request", "no_answer", "no_speech", "interrupted"})


def get_local_date(timestamp: datetime) -> date:
    """Return the date of the naive UTC `timestamp` in the server's time zone."""
    return timestamp.replace(tzinfo=UTC).astimezone().date()


class Record(FrozenModel):
    """A value that can be validated from the attributes of a database row."""

    model_config = ConfigDict(from_attributes=True)


class StoredTurn(Record):
    """One prompt and its response.

    `acted_on` is the partial `reply` from which the examiner selected the next action.
    """

    number: int
    ask: AskAction
    reply: LearnerResponse | None = None
    acted_on: LearnerResponse | None = None
    result: Result | None = None

    @property
    def is_answer(self) -> bool:
        """False for a request to the examiner, "I don't know" and silence."""
        return not self.result or self.result.reason not in _NON_ANSWER_REASONS

    @property
    def is_sentence_pending(self) -> bool:
        """Whether this is a sentence to repeat that may be asked again, and so must not be shown."""
        return self.ask.is_repetition and not (self.result and self.result.is_measured)

    @property
    def is_disclosure(self) -> bool:
        """Whether the learner said that they are being hurt, are in danger or want to self-harm."""
        responses = (self.reply, self.acted_on)
        return any(response and response.sentiment == "danger" for response in responses)

    @property
    def is_sensitive(self) -> bool:
        """Whether the learner gave bad news or made a disclosure."""
        responses = (self.reply, self.acted_on)
        return any(
            response and response.sentiment in SENSITIVE_SENTIMENTS for response in responses
        )

    @property
    def is_personal(self) -> bool:
        """Whether the turn is sensitive, or continues a sensitive one."""
        return self.is_sensitive or self.ask.is_personal


def select_measured_results(turns: Sequence[StoredTurn]) -> dict[int, Result]:
    """Return the results that describe the learner's speech, by turn number.

    Recalling a sentence causes pauses of its own, so repetitions count only if nothing else does.
    """
    measured = [(turn, turn.result) for turn in turns if turn.result and turn.result.is_measured]
    others = [(turn, result) for turn, result in measured if not turn.ask.is_repetition]
    return {turn.number: result for turn, result in others or measured}


def _apply_overrides(result: Result, overrides: dict[str, float]) -> Result:
    """Return `result` with a teacher's `overrides`.

    An overridden level has a standard error of 0 and no ceiling.
    """
    if not overrides:
        return result
    scores = {
        name: round(overrides[name]) if name in overrides else value
        for name, value in result.scores.items()
    }
    level = Level(value=overrides["level"], se=0, top=6) if "level" in overrides else result.level
    explanations = {
        name: value for name, value in result.explanations.items() if name not in overrides
    }
    changes = {"status": "scored", "level": level, "scores": scores, "explanations": explanations}
    return result.model_copy(update=changes)


class InterviewSummary(Record):
    """A finished interview without its turns. The store applies `overrides` to `result`."""

    id: str
    started_at: datetime
    title: str
    setup: Setup
    result: Result
    findings: Findings
    assignment_id: str | None
    overrides: dict[str, float]
    scoring_version: str
    is_complete: bool
    selection: Selection
    struck_corrections: list[TurnCorrection] = Field(default_factory=list)

    def apply_overrides(self) -> InterviewSummary:
        result = remove_corrections(self.result, self.struck_corrections)
        return self.model_copy(update={"result": _apply_overrides(result, self.overrides)})

    @property
    def day(self) -> date:
        """The start date in the server's time zone."""
        return get_local_date(self.started_at)


class StoredInterview(Record):
    """The store omits `struck_corrections` from `result` and from the results of `turns`."""

    id: str
    learner_id: str
    started_at: datetime
    flow: str
    flow_digest: str | None
    language: str
    title: str
    is_practice: bool
    setup: Setup
    result: Result | None
    findings: Findings | None
    feedback: list[FeedbackPoint] | None
    assignment_id: str | None
    scoring_version: str
    is_complete: bool
    selection: Selection
    faults: list[str]
    overrides: dict[str, float]
    comment: str
    turns: list[StoredTurn]
    # `None` on a finished interview means that the background job has yet to generate it.
    coaching: Coaching | None = None
    struck_corrections: list[TurnCorrection] = Field(default_factory=list)

    def remove_struck_corrections(self) -> StoredInterview:
        if not self.struck_corrections:
            return self
        turns = []
        for turn in self.turns:
            struck = [entry for entry in self.struck_corrections if entry.turn == turn.number]
            turn_result = turn.result and remove_corrections(turn.result, struck)
            turns.append(turn.model_copy(update={"result": turn_result}))
        result = self.result and remove_corrections(self.result, self.struck_corrections)
        return self.model_copy(update={"result": result, "turns": turns})

    def find_turn(self, number: int) -> StoredTurn | None:
        return next((turn for turn in self.turns if turn.number == number), None)

    def without_disclosures(self) -> StoredInterview:
        """Return a copy for raters. Its turn numbers may have gaps."""
        turns = [turn for turn in self.turns if not turn.is_disclosure]
        return self.model_copy(update={"turns": turns})

    @property
    def effective_result(self) -> Result | None:
        return self.result and _apply_overrides(self.result, self.overrides)

    @property
    def has_task_score(self) -> bool:
        """False for free talk, where no answer can be off topic, unless a teacher set the score."""
        return "task" in self.overrides or not (
            self.turns and all(turn.ask.is_open_ended for turn in self.turns)
        )

    @property
    def failed_turns(self) -> list[StoredTurn]:
        """The turns that have no score because of a server error."""
        return [
            turn for turn in self.turns if not turn.result or turn.result.reason == "server_fault"
        ]

    @property
    def answer_numbers(self) -> dict[int, int]:
        """Maps each turn number to the answer number that pages and feedback display."""
        turn_numbers = [turn.number for turn in self.turns if turn.is_answer]
        if self.findings and not self.findings.has_consecutive_answer_numbers:
            return {number: number for number in turn_numbers}
        return {number: index for index, number in enumerate(turn_numbers, 1)}

    @property
    def history(self) -> list[Turn]:
        return [Turn(ask=turn.ask, reply=turn.reply) for turn in self.turns if turn.reply]

    @property
    def outcomes(self) -> list[tuple[Prompt, Outcome]]:
        """The outcome of each prompt that has one."""
        return list_outcomes(self.history)

    @property
    def measured_results(self) -> dict[int, Result]:
        return select_measured_results(self.turns)


class TurnDecision(FrozenModel):
    """The response from which the next action was selected, and the audio duration at that time."""

    at_s: float
    reply: LearnerResponse


class InterviewSession(Record):
    """The resumable state of an interview.

    `turn` is the number of the turn that is open or under review. A session with an empty
    `client_id` cannot be resumed.
    """

    interview_id: str
    learner_id: str
    assignment_id: str | None
    holder: str | None
    seen_at: datetime
    client_id: str
    state: Literal["open", "stopped", "ended"]
    turn: int
    ask: AskAction | None
    decided: TurnDecision | None
    trouble: str
