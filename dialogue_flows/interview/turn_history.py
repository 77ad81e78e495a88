"""The turn history: each action and the learner's response. All interview state derives from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from dialogue_flows.contracts import FrozenModel, Level, Observation, Prompt
from dialogue_flows.language_pack import Intent, resolve_template_key

Stage = Literal[
    "stem", "warm_up", "probe", "level_check", "easier", "wind_down", "plan", "free_talk",
    "repetition",
]  # fmt: skip
# `Part` identifies a question within its task, and `AskVariant` how this attempt presents it.
# An `open` question starts a subject outside the bank. `offer` and `listen` follow bad news, and
# `go_on` follows a disclosure of danger.
Part = Literal["prompt", "follow_up", "left_out", "role", "open", "offer", "listen", "go_on"]
AskVariant = Literal["first", "again", "encouraged", "easier", "more", "helped", "confirm"]
# These have technical causes, so none lowers a score.
InputErrorKind = Literal[
    "not_heard", "too_noisy", "too_loud", "wrong_language", "off_script", "server_fault"
]
# `danger` is a disclosure of abuse, of a threat or of self-harm.
Sentiment = Literal["neutral", "good", "sad", "danger"]
Expression = Literal["neutral", "smile", "concern", "thinking"]
# Only a sentence to repeat has these. `not_repeated` is speech about something else, and
# `interrupted` is a break in the connection or the audio. Neither is an outcome.
RepetitionErrorKind = Literal["not_repeated", "interrupted"]
ResponseKind = (
    Literal["answer", "too_short", "silence"] | Intent | InputErrorKind | RepetitionErrorKind
)

_MIN_TASK_SCORE_MET = 50
_MIN_READING_SCORE_IN_PART = 70
_MIN_READING_SCORE_MET = 90
_MIN_REPETITION_SCORE_IN_PART = 50
_MIN_REPETITION_SCORE_MET = 85
# Below this score, a request or a button press in the same turn takes precedence.
_MIN_REPETITION_SCORE_ATTEMPTED = 30
_MIN_SUBJECT_WORDS = 4


class Setup(FrozenModel):
    """An interview's initial conditions. With the flow and the responses, they determine every action."""

    seed: int
    topic: str | None = None
    # IDs of prompts that this learner has had before, and of those at the exposure limit.
    seen: frozenset[str] = frozenset()
    overused: frozenset[str] = frozenset()
    # Prompts that need a model which was still downloading at the start. They are never asked.
    unavailable: frozenset[str] = frozenset()
    known_level: float | None = None
    # Without a level model, item selection uses only the task outcomes.
    has_level_model: bool = True
    # The voice that was selected at the start, so that a resume keeps it. Empty for the startup voice.
    voice: str = ""
    # In a conversation: the first question, about a fact from an earlier day.
    opening_question: str = ""


class Utterance(FrozenModel):
    """Text for TTS. It quotes the learner if `personal`, and has a caption if `shown`."""

    text: str
    slow: bool = False
    shown: bool = True
    personal: bool = False
    expression: Expression = "neutral"


class AskAction(FrozenModel):
    """Speak `lead_in`, show the card, then speak `lines`. The answer is scored against `question`."""

    prompt: Prompt
    question: str
    part: Part = "prompt"
    manner: AskVariant = "first"
    lead_in: tuple[Utterance, ...] = ()
    lines: tuple[Utterance, ...]
    prepare_s: float = 0
    helped: bool = False
    # A starter or sample answer, which stays on the card.
    help: str = ""
    # No answer is off topic: the question is generated, personal, or part of free talk.
    is_open_ended: bool = False
    stage: Stage
    why: str
    estimate: Level

    @property
    def is_personal(self) -> bool:
        return self.part in {"offer", "listen", "go_on"}

    @property
    def is_opinion(self) -> bool:
        """Whether the answer should take one of the prompt's `sides`."""
        return bool(self.prompt.sides) and self.part == "prompt"

    @property
    def is_reading(self) -> bool:
        return self.prompt.kind == "read_aloud" and self.part == "prompt"

    @property
    def is_repetition(self) -> bool:
        """If so, `question` is the sentence, which a learner must not see before answering."""
        return self.prompt.is_repetition and self.part == "prompt"

    @property
    def has_reference_text(self) -> bool:
        """Whether the expected words are given, and so are not the learner's own."""
        return self.is_reading or self.is_repetition


class FinishAction(FrozenModel):
    lines: tuple[Utterance, ...]
    why: Literal[
        "sure_enough", "prompt_limit", "time_limit", "no_prompts_left", "not_heard", "stopped"
    ]


class LearnerResponse(FrozenModel):
    """One turn's input. `observation` covers all open speech so far. Without ASR, `words` is `None`."""

    kind: Annotated[ResponseKind, BeforeValidator(resolve_template_key)]
    elapsed_s: float = 0
    delay_s: float | None = None
    words: int | None = None
    task_score: float | None = None
    observation: Observation | None = None
    # Indices into the prompt's sides, moves or characters that the response matched.
    matched: tuple[int, ...] = ()
    # The queried term, or the topic that the learner named.
    phrase: str = ""
    wants_retry: bool = False
    # A request that was made besides the answer, and its words, which are not scored.
    request: Intent | None = None
    request_text: str = ""
    sentiment: Sentiment = "neutral"
    # The examiner's reply to what was said: a definition, an answer, or a reaction in a role-play.
    remark: str = ""
    # Whether the learner said no to her offer to leave the subject.
    is_refusal: bool = False
    # Whether a request to stop may have been misunderstood.
    is_uncertain: bool = False
    # The remaining fields are chosen after the acknowledgement, and stored so that a replay is pure.
    # An empty `follow_up` means that none fits. With `None`, the prompt's first one is asked.
    follow_up: str | None = None
    is_generated: bool = False
    # The ID of the prompt on the topic that the learner named.
    next_prompt: str = ""
    # The IDs of prompts that were answered without being asked, or that touch on bad news.
    skipped_prompts: tuple[str, ...] = ()

    @property
    def intent(self) -> ResponseKind:
        return self.request or self.kind

    @property
    def is_request(self) -> bool:
        return self.kind in get_args(Intent)

    @property
    def has_repeated_words(self) -> bool:
        """For a sentence to repeat: whether more of it was kept than a request shares with it."""
        return self.kind == "answer" and (self.task_score or 0) >= _MIN_REPETITION_SCORE_ATTEMPTED


class Turn(FrozenModel):
    ask: AskAction
    reply: LearnerResponse


class Outcome(IntEnum):
    NOT_MET = 0
    IN_PART = 1
    MET = 2


def grade_repetition(score: float) -> Outcome:
    return Outcome((score >= _MIN_REPETITION_SCORE_IN_PART) + (score >= _MIN_REPETITION_SCORE_MET))


def get_required_word_count(level: float) -> float:
    """Return the word count that meets a prompt of `level`: 10 at A1, rising to 42 at C1."""
    return 2 + 8 * level


@dataclass(frozen=True)
class Task:
    """The turns of one prompt, including repetitions and follow-ups."""

    turns: Sequence[Turn]

    @property
    def prompt(self) -> Prompt:
        return self.turns[0].ask.prompt

    @property
    def stage(self) -> Stage:
        return self.turns[0].ask.stage

    @property
    def attempts(self) -> Sequence[Turn]:
        """The turns of the latest question."""
        first_index = max(
            index for index, turn in enumerate(self.turns) if turn.ask.manner == "first"
        )
        return self.turns[first_index:]

    @property
    def answers(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.reply.kind == "answer"]

    @property
    def matched(self) -> set[int]:
        return {index for turn in self.turns for index in turn.reply.matched}

    @property
    def is_completed(self) -> bool:
        """False if the task was skipped, or lost to a technical fault."""
        return bool(self.answers) or self.outcome is not None

    @property
    def is_left(self) -> bool:
        """Whether the learner asked to leave the subject, or it touched on bad news or danger."""
        return self.turns[-1].reply.intent == "change_topic" or self.is_personal

    @property
    def is_exhausted(self) -> bool:
        """Whether the last answer was to a follow-up, and too short to give another one a subject."""
        turn = self.turns[-1]
        is_short = turn.reply.words is not None and turn.reply.words < _MIN_SUBJECT_WORDS
        return turn.ask.part == "follow_up" and (is_short or turn.reply.kind == "too_short")

    @property
    def is_personal(self) -> bool:
        return any(turn.reply.sentiment in {"sad", "danger"} for turn in self.turns)

    @property
    def repetition_score(self) -> float | None:
        """A sentence's score after one hearing, or `None` if the learner had no such attempt."""
        for turn in self.turns:
            kind = turn.reply.kind
            if turn.ask.helped or not turn.ask.is_repetition or turn.reply.sentiment != "neutral":
                break
            if kind == "answer":
                return turn.reply.task_score
            is_declined = kind in {"silence", "too_short", "dont_know", "change_topic"}
            # With `more`, she has refused a second hearing and asked for what the learner remembers.
            is_asked_again = turn.ask.manner == "more" and turn.reply.is_request
            if turn.ask.manner != "confirm" and (
                is_declined or (is_asked_again and kind not in {"wait", "stop"})
            ):
                return 0
        return None

    @property
    def outcome(self) -> Outcome | None:
        """The graded response, or `None` if the task had no unaided answer, or became personal."""
        if self.is_personal:
            return None
        if self.prompt.is_repetition:
            return None if (score := self.repetition_score) is None else grade_repetition(score)
        unaided_turns = [turn for turn in self.turns if not turn.ask.helped]
        answers = [
            turn.reply for turn in unaided_turns if turn.reply.kind == "answer" or turn.reply.words
        ]
        if not answers:
            last_turn = self.turns[-1]
            is_breakdown = last_turn.reply.kind in {
                "dont_know",
                "silence",
                "too_short",
                "reword",
                "meaning",
            }
            return Outcome.NOT_MET if is_breakdown and not last_turn.ask.helped else None
        scores = [response.task_score for response in answers if response.task_score is not None]
        if not scores:
            return None
        if self.prompt.kind == "read_aloud":
            return Outcome(
                (scores[0] >= _MIN_READING_SCORE_IN_PART) + (scores[0] >= _MIN_READING_SCORE_MET)
            )
        if role := self.prompt.role:
            met_goal_count = len(role.goals & self.matched)
            return Outcome((met_goal_count > 0) + (met_goal_count == len(role.goals)))
        word_count = sum(response.words or 0 for response in answers)
        required_word_count = get_required_word_count(self.prompt.level)
        is_on_task = max(scores) >= _MIN_TASK_SCORE_MET
        # Length alone gives `IN_PART`, because the task score is a proxy and has false negatives.
        if word_count >= required_word_count:
            is_reworded = any(turn.ask.manner == "easier" for turn in unaided_turns)
            return Outcome.MET if is_on_task and not is_reworded else Outcome.IN_PART
        return (
            Outcome.IN_PART
            if is_on_task and word_count >= required_word_count / 3
            else Outcome.NOT_MET
        )


def group_into_tasks(turns: Sequence[Turn]) -> list[Task]:
    return [Task([*group]) for _, group in groupby(turns, lambda turn: turn.ask.prompt.id)]


def get_latest_observation(turns: Sequence[Turn]) -> Observation | None:
    return next(
        (turn.reply.observation for turn in reversed(turns) if turn.reply.observation), None
    )


def list_outcomes(turns: Sequence[Turn]) -> list[tuple[Prompt, Outcome]]:
    return [
        (task.prompt, outcome)
        for task in group_into_tasks(turns)
        if (outcome := task.outcome) is not None
    ]
