"""The websocket protocol. docs/protocol.md shows a complete exchange.

Text frames are these messages as JSON. A binary frame from the client is 16-bit little-endian mono
PCM, at the rate given in `AnswerStart`. One from the server is the WAV file of the preceding `Say`.
"""

from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, Field, TypeAdapter

from agent.schemas.feedback_records import FeedbackPoint
from agent.schemas.interview_records import StoredTurn
from agent.schemas.speech_records import VisemeTrack
from dialogue_flows.contracts import FrozenModel, Level, PromptKind
from dialogue_flows.interview.turn_history import Expression
from scorers.schemas.results import Result

VERSION = 1
PATH = "/interview"
READING_PATH = "/reading"
CODE_COOKIE = "viva_code"
MAX_FRAME_BYTES = 1 << 20
PING_INTERVAL_S = 2

Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{0,64}$")]
HelpKind = Literal["repeat", "slower", "starter", "sample"]
Count = Annotated[int, Field(ge=0, le=1_000_000)]


class Start(FrozenModel):
    """Opens a session. Silence is penalized only once the microphone is known to work.

    A client with a `client_id` sends `Ping`, receives `Ack`, and can resume its interview. `heard`
    is the latest turn that it has opened, whose question need not be resent.
    """

    type: Literal["start"] = "start"
    version: int
    flow: str | None = None
    topic: str | None = None
    assignment: Token | None = None
    start_code: str = Field("", max_length=80)
    microphone_checked: bool = False
    client_id: Token = ""
    resume: Token | None = None
    heard: Count = 0
    # An automatic reconnection does not take over the session from another client.
    is_reconnecting: bool = False
    # Noise suppression or gain control is on, or the device does not report that both are off.
    may_filter_audio: bool = False


class AnswerStart(FrozenModel):
    """The question has been played, and the learner's audio follows.

    `take` is the ID of one continuous audio stream. Its frames are numbered from `first_frame`.
    """

    type: Literal["answer"] = "answer"
    turn: int
    sample_rate: int = Field(ge=8_000, le=384_000)
    ends_on_silence: bool = True
    take: Token = ""
    first_frame: Count = 0


class StreamInterrupted(FrozenModel):
    """The stream was interrupted. The question is repeated, and the next stream is appended."""

    type: Literal["hold"] = "hold"
    turn: int


class SpeechProbe(FrozenModel):
    """Asks whether the learner is speaking over the interruptible question of `turn`.

    `audio` is the microphone's latest PCM. It is neither stored nor scored. `speech_db` is the level
    of this learner's loudest syllables in dBFS, which tells them from more distant talkers.
    """

    type: Literal["probe"] = "probe"
    turn: int
    sample_rate: int = Field(ge=8_000, le=48_000)
    speech_db: float = Field(ge=-100, le=0)
    audio: Base64Bytes = Field(max_length=200_000)


class Ping(FrozenModel):
    """Sent every `PING_INTERVAL_S`, to distinguish a muted microphone from a network outage."""

    type: Literal["ping"] = "ping"


class Done(FrozenModel):
    type: Literal["done"] = "done"
    turn: int


class Help(FrozenModel):
    """Ends the open turn with a request instead of an answer."""

    type: Literal["help"] = "help"
    turn: int
    want: HelpKind


class Next(FrozenModel):
    """The reply to `ReviewRequest`."""

    type: Literal["next"] = "next"
    turn: int
    retry: bool = False


class Read(FrozenModel):
    """In a reading: the audio of an attempt at `sentence` follows."""

    type: Literal["read"] = "read"
    sentence: int = Field(ge=0)
    sample_rate: int = Field(ge=8_000, le=384_000)


class Hear(FrozenModel):
    """In a reading: requests the audio of `word`. Without `word`, the tutor selects the hint."""

    type: Literal["hear"] = "hear"
    sentence: int = Field(ge=0)
    word: int | None = Field(None, ge=0)


class Stop(FrozenModel):
    """Ends the interview, and requests the report on the answers so far."""

    type: Literal["stop"] = "stop"


class Started(FrozenModel):
    type: Literal["started"] = "started"
    version: int = VERSION
    interview_id: str
    report_url: str
    # The new learner's code, if the client sent no credential. It is needed to resume.
    code: str | None = None


class Queued(FrozenModel):
    """The server is full. This learner is at `position` in the queue, where 1 is next."""

    type: Literal["queued"] = "queued"
    position: int


class LoadingModels(FrozenModel):
    """The interview needs a model that is still downloading. `started` follows once it has loaded."""

    type: Literal["loading_models"] = "loading_models"


class Pong(FrozenModel):
    type: Literal["pong"] = "pong"


class Ack(FrozenModel):
    """All of the turns before `turn` are stored, and so are the first `frames` of the stream `take`."""

    type: Literal["ack"] = "ack"
    turn: int
    take: str = ""
    frames: int = 0


class CardPicture(FrozenModel):
    url: str
    title: str


class CardPoint(FrozenModel):
    text: str
    done: bool = False


class Card(FrozenModel):
    """The display for the next question, shown once the preceding utterances have been played."""

    type: Literal["card"] = "card"
    task: int
    kind: PromptKind
    question: str
    pictures: list[CardPicture]
    passage: str
    points: list[CardPoint]
    prepare_s: float
    help: str
    offers_help: bool
    # False for a sentence that is spoken only once.
    offers_repeat: bool = True


class Say(FrozenModel):
    type: Literal["say"] = "say"
    text: str
    lips: VisemeTrack
    # The turn that opens when this has been played, if it is a question.
    turn: int | None = None
    expression: Expression = "neutral"
    # In practice: the client may open `turn` before this and the card's other utterances have ended.
    interruptible: bool = False


class ProbeResult(FrozenModel):
    """`onset_s` is where the learner's speech starts in the probe, or `None` if there is none."""

    type: Literal["probe_result"] = "probe_result"
    turn: int
    onset_s: float | None


class TurnEnded(FrozenModel):
    """While `may_reopen` is set, the client streams on until another `TurnEnded` or `Reopened`."""

    type: Literal["turn_ended"] = "turn_ended"
    turn: int
    may_reopen: bool = False


class Reopened(FrozenModel):
    """A barge-in. The client discards all messages since `TurnEnded`, and resumes recording."""

    type: Literal["reopened"] = "reopened"
    turn: int


class ReviewRequest(FrozenModel):
    """In practice: the learner may replay the answer, and then sends `Next`."""

    type: Literal["review"] = "review"
    turn: int


class TurnScored(FrozenModel):
    """`estimate` is the ability estimate that selected the prompt."""

    type: Literal["turn_scored"] = "turn_scored"
    turn: int
    prompt: str
    prompt_id: str
    prompt_level: float
    kind: PromptKind
    why: str
    estimate: Level
    result: Result

    @classmethod
    def from_turn(cls, turn: StoredTurn, is_live: bool = False) -> Self:
        ask = turn.ask
        return cls(
            turn=turn.number,
            prompt="" if is_live and turn.is_sentence_pending else ask.question,
            prompt_id=ask.prompt.id,
            prompt_level=ask.prompt.level,
            kind=ask.prompt.kind,
            why=ask.why,
            estimate=ask.estimate,
            result=turn.result or Result.from_rejection("server_fault"),
        )


class Cue(FrozenModel):
    """In a reading: the indices of the words that the next `Say` refers to."""

    type: Literal["cue"] = "cue"
    words: list[int]


class SentenceScored(FrozenModel):
    """In a reading: the attempt has ended. In a drill it has a `score` and the `heard` text.

    In a text, `record_id` is its running record, and `told` has the indices of the told words.
    """

    type: Literal["marked"] = "marked"
    sentence: int
    result: Result
    measures: dict[str, float | None] = Field(default_factory=dict)
    score: int | None = None
    message: str
    then: Literal["go_on", "try_again", "wait"]
    record_id: str | None = None
    told: list[int] = Field(default_factory=list)
    heard: str | None = None


class Finished(FrozenModel):
    """`result` is `None` while it is withheld."""

    type: Literal["finished"] = "finished"
    result: Result | None


class Feedback(FrozenModel):
    """The last message, sent after every point's `Say`."""

    type: Literal["feedback"] = "feedback"
    points: list[FeedbackPoint]


class Failure(FrozenModel):
    """The server closes the connection after this. After a server error, resuming may succeed."""

    type: Literal["failure"] = "failure"
    fault: Literal["client", "server"]
    message: str


ClientMessage = (
    Start
    | AnswerStart
    | StreamInterrupted
    | SpeechProbe
    | Ping
    | Done
    | Help
    | Next
    | Read
    | Hear
    | Stop
)
ServerMessage = (
    Started
    | Queued
    | LoadingModels
    | Pong
    | Ack
    | Card
    | Say
    | ProbeResult
    | TurnEnded
    | Reopened
    | ReviewRequest
    | TurnScored
    | Cue
    | SentenceScored
    | Finished
    | Feedback
    | Failure
)

CLIENT_MESSAGE_ADAPTER: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)
SERVER_MESSAGE_ADAPTER: TypeAdapter[ServerMessage] = TypeAdapter(
    Annotated[ServerMessage, Field(discriminator="type")]
)
