"""The serialized forms of findings, feedback and drills."""

from typing import Literal

from pydantic import Field

from dialogue_flows.contracts import FrozenModel
from scorers.schemas.results import Dimension

MAX_DRILL_CHARACTERS = 300


class AudioSpan(FrozenModel):
    """An interval of the recording of `turn`, in seconds."""

    turn: int
    start: float
    end: float


Habit = Literal["pauses", "fillers", "flat", "short"]


class Findings(FrozenModel):
    """The strengths, weaknesses and recurring errors of one interview.

    `strong` and `weak` list only dimensions whose score is more than one standard error from the
    threshold, by decreasing distance.
    """

    words: int
    spoken_s: float
    strong: list[Dimension]
    weak: list[Dimension]
    # An example of each weak phone and of each kind of grammar error.
    sounds: dict[str, str]
    grammar: dict[str, tuple[str, str]]
    habits: list[Habit]
    # False where the stored feedback cites answers by their turn numbers.
    has_consecutive_answer_numbers: bool = False


class Drill(FrozenModel):
    """A text to practice.

    `focus` is the target phone of a "sound" drill, or the corrected words of a "sentence" drill.
    In the drill of a better answer, it is "not: " and the learner's original words. In a "pair"
    drill, it is the other word of the minimal pair.
    """

    kind: Literal["word", "sound", "sentence", "pair"]
    text: str = Field(min_length=1, max_length=MAX_DRILL_CHARACTERS, pattern=r"\w")
    focus: str = Field("", max_length=MAX_DRILL_CHARACTERS)


NoteKind = Literal["level", "strength", "advice"]


class Note(FrozenModel):
    """One item of feedback, in template wording.

    `topic` is the dimension whose score supports the note, if any.
    """

    kind: NoteKind
    topic: Dimension | None = None
    point: str
    evidence: str = ""
    exercise: str = ""
    moment: AudioSpan | None = None
    drill: Drill | None = None


class FeedbackPoint(Note):
    """A stored or sent note. `by_model` is true only for a paraphrase that version 0.2 stored."""

    by_model: bool = False

    @property
    def text(self) -> str:
        return " ".join(filter(None, [self.point, self.evidence, self.exercise]))
