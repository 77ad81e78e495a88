"""The scoring result schema: the JSON format of `viva score` and of stored turns."""

from operator import is_none
from typing import Literal, get_args

from pydantic import Field

from dialogue_flows.contracts import FrozenModel, Level

Dimension = Literal[
    "fluency", "pronunciation", "prosody", "vocabulary", "grammar", "task", "interaction"
]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
Basis = Literal["rated", "proxy", "descriptive"]
# The last three are no errors.
Miscue = Literal[
    "omission", "substitution", "insertion", "repeat", "self_correction", "sounding_out"
]
Verdict = Literal["true", "false", "unverified"]
UncountedReason = Literal[
    "scripted", "generic", "linking_words", "word_list", "copied", "sample_answer", "repeated",
    "other_language", "off_topic", "not_sentences",
]  # fmt: skip

REASONS = {
    "no_speech": "No speech was heard.",
    "too_short": "There is too little speech to score.",
    "too_noisy": "The background noise is too loud.",
    "clipped": "The recording is distorted, because the microphone level is too high.",
    "other_voice": "Another voice is as loud as the speaker's.",
    "other_language": "Most of the speech is in another language.",
    "off_script": "The speech is not a reading of the text.",
    "too_few_words": "This needs about 50 words, apart from repeats and words of the questions.",
    "off_topic": "The speech is not about the question, so it does not count.",
    "not_sentences": "The words do not form sentences, so they do not count.",
    "scripted": "Sentences in a very different style from the rest do not count. Too few words are left.",
    "generic": "Sentences that would fit any question do not count. Too few words are left.",
    "linking_words": "Linking words that link nothing do not count. Too few words are left.",
    "word_list": "Lists of words do not count. Too few words are left.",
    "copied": "Words from the question do not count. Too few words are left.",
    "sample_answer": "Words from the example answer do not count. Too few words are left.",
    "repeated": "Words that were said before count only once. Too few words are left.",
    "unconfirmed": (
        "The answers sound like written text, and the repeated sentences are far below them. "
        "To get a level, take the interview again in your own words."
    ),
    "no_question": "No question was given.",
    "no_audio": "This needs a recording.",
    "no_recogniser": "This needs the words, and no recogniser was used.",
    "not_calibrated": "In this language, this needs the school's own ratings first.",
    "reading": "Reading aloud does not show this.",
    "repetition": "Repeating a sentence does not show this.",
    "interrupted": "The connection or the sound broke off, so this sentence does not count.",
    "no_conversation": "Free talk and recordings do not show this. It needs a test or practice interview.",
    "personal": "This was personal, so it was not scored.",
    "request": "This was a request to the examiner, not an answer.",
    "no_answer": "No answer was given to this question.",
    "held": "The teacher has not released this result yet.",
    "helped": "An answer given with help, or a second try, does not count.",
    "bad_input": "The input could not be read.",
    "server_fault": "Scoring failed. The fault is not in the recording.",
}


class ScoredPhone(FrozenModel):
    """`heard` is what was probably said instead: another phone, or "" if it was left out."""

    phone: str
    score: int
    start: float
    end: float
    heard: str | None = None


class Stress(FrozenModel):
    """Syllables count from 1."""

    expected: int
    heard: int
    score: int


class ScoredWord(FrozenModel):
    """A recognized word, or a word of a text that was read.

    `said` is what was heard in place of a word of the text. Without a `miscue`, the recognizer
    doubted it, and the word counts as right. A word that is not in the text has a `text_index`:
    that of the word that it repeats or attempts, or that an insertion precedes. `rivals` has
    the log likelihood ratios of other words that fit the sound about as well.
    """

    text: str
    start: float | None = None
    end: float | None = None
    score: int | None = None
    miscue: Miscue | None = None
    said: str | None = Field(None, exclude_if=is_none)
    text_index: int | None = Field(None, exclude_if=is_none)
    rivals: dict[str, float] | None = Field(None, exclude_if=is_none)
    confidence: float | None = None
    stress: Stress | None = None
    phones: list[ScoredPhone] = Field(default_factory=list)

    def has_confidence(self, threshold: float) -> bool:
        """Return whether `confidence` is at least `threshold`, or is `None` as in a text transcript."""
        return self.confidence is None or self.confidence >= threshold


class Pause(FrozenModel):
    start: float
    end: float
    kind: Literal["silent", "filled"]

    @property
    def length_s(self) -> float:
        return self.end - self.start


class Correction(FrozenModel):
    """`said` stands at `sentence_offset` in `sentence`, which omits fillers and false starts."""

    said: str
    better: str
    kind: str
    start: float | None = None
    end: float | None = None
    confidence: float
    sentence: str = ""
    sentence_offset: int = 0


class GradedWord(FrozenModel):
    text: str
    grade: int


class GradedSentence(FrozenModel):
    """A sentence about a picture. `better` is its correction, if it needs one.

    If `verdict` is "false", `picture_shows` is a sentence of the card that says what is true instead.
    """

    character: str
    model_answer: str
    words: list[GradedWord]
    score: int
    better: str | None
    start: float | None
    verdict: Verdict = "true"
    picture_shows: str | None = None


class UncountedSpan(FrozenModel):
    """Words that the level, vocabulary and grammar leave out. `answer` is an index of open answers."""

    reason: UncountedReason
    answer: int
    question: str
    text: str
    word_count: int


class Contribution(FrozenModel):
    """How far a measure moved a score from that of an average speaker."""

    measure: str
    value: float
    points: float


class Explanation(FrozenModel):
    basis: Basis
    raised: list[Contribution] = Field(default_factory=list)
    lowered: list[Contribution] = Field(default_factory=list)


class Result(FrozenModel):
    """A score that the evidence cannot support is `None`, with a key of `REASONS` in `reasons`."""

    status: Literal["scored", "unscorable", "error"]
    # The calibration model's version, if it produced any of the scores.
    calibration: str | None = None
    # By target, the shipped score that the calibration model replaced. A later fit takes it as input.
    shipped_scores: dict[str, float | None] = Field(
        default_factory=dict, exclude_if=lambda scores: not scores
    )
    reason: str | None = None
    message: str | None = None
    transcript: str = ""
    level: Level | None = None
    scores: dict[Dimension, int | None] = Field(default_factory=lambda: dict.fromkeys(DIMENSIONS))
    reasons: dict[str, str] = Field(default_factory=dict)
    explanations: dict[str, Explanation] = Field(default_factory=dict)
    words: list[ScoredWord] = Field(default_factory=list)
    extra_words: list[ScoredWord] = Field(default_factory=list)
    pauses: list[Pause] = Field(default_factory=list)
    corrections: list[Correction] = Field(default_factory=list)
    sentences: list[GradedSentence] = Field(default_factory=list)
    # Voiced spans, each a list of (seconds, semitones above the speaker's median) points.
    pitch: list[list[tuple[float, float]]] = Field(default_factory=list)
    features: dict[str, float | None] = Field(default_factory=dict)
    # Omitted if empty, so that an earlier release's result serializes as it was stored.
    uncounted: list[UncountedSpan] = Field(default_factory=list, exclude_if=lambda spans: not spans)

    @property
    def is_measured(self) -> bool:
        """Whether features were extracted from the speech, even if no model scored them."""
        return self.status == "scored" or self.reason == "not_calibrated"

    @classmethod
    def from_rejection(
        cls, reason: str, transcript: str = "", message: str | None = None
    ) -> Result:
        return cls(
            status="error" if reason in {"bad_input", "server_fault"} else "unscorable",
            reason=reason,
            message=message or REASONS[reason],
            transcript=transcript,
            reasons=dict.fromkeys(("level", *DIMENSIONS), reason),
        )
