"""The states of one turn, and the events that move it between them. This module does no I/O.

The interview and the reading tutor share it. The `Endpointer` raises events at sample positions,
so the audio is the only clock, and neither the network nor the server's load changes a score.

    ENDED_BEFORE_SPEECH <-> LISTENING -> AWAITING_TIMEOUT -> TIMING_SILENCE <-> ENDED_BY_SILENCE
                                ^----------------------------------'

`TurnClosed` leads to `CLOSED` from any state.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

from agent.storage.repositories.session_repository import ChunkEndReason

# The values are also the `ended_by` labels of `viva_reply_gap_seconds`.
type EndReason = ChunkEndReason | Literal["stop", "silence", "limit", "noise"]


class TurnPhase(Enum):
    LISTENING = auto()
    # A pause may end the turn. No audio is processed until its timeout has been chosen.
    AWAITING_TIMEOUT = auto()
    TIMING_SILENCE = auto()
    # The turn reopens if the learner barges in, or if the tutor gives a hint.
    ENDED_BY_SILENCE = auto()
    # As above, but the learner has not spoken yet.
    ENDED_BEFORE_SPEECH = auto()
    CLOSED = auto()


@dataclass(frozen=True)
class PauseDetected:
    pass


@dataclass(frozen=True)
class TimeoutChosen:
    silence_timeout_s: float


@dataclass(frozen=True)
class SpeechResumed:
    pass


@dataclass(frozen=True)
class TimeoutElapsed:
    pass


@dataclass(frozen=True)
class TimeoutExtended:
    extension_s: float


@dataclass(frozen=True)
class TurnClosed:
    reason: EndReason


type TurnEvent = (
    PauseDetected | TimeoutChosen | SpeechResumed | TimeoutElapsed | TimeoutExtended | TurnClosed
)

_TRANSITIONS: dict[tuple[TurnPhase, type[TurnEvent]], TurnPhase] = {
    (TurnPhase.LISTENING, PauseDetected): TurnPhase.AWAITING_TIMEOUT,
    (TurnPhase.LISTENING, TimeoutElapsed): TurnPhase.ENDED_BEFORE_SPEECH,
    (TurnPhase.LISTENING, TimeoutExtended): TurnPhase.LISTENING,
    (TurnPhase.AWAITING_TIMEOUT, TimeoutChosen): TurnPhase.TIMING_SILENCE,
    (TurnPhase.TIMING_SILENCE, SpeechResumed): TurnPhase.LISTENING,
    (TurnPhase.TIMING_SILENCE, TimeoutElapsed): TurnPhase.ENDED_BY_SILENCE,
    (TurnPhase.TIMING_SILENCE, TimeoutExtended): TurnPhase.TIMING_SILENCE,
    (TurnPhase.ENDED_BY_SILENCE, TimeoutExtended): TurnPhase.TIMING_SILENCE,
    (TurnPhase.ENDED_BEFORE_SPEECH, TimeoutExtended): TurnPhase.LISTENING,
    **{(phase, TurnClosed): TurnPhase.CLOSED for phase in TurnPhase},
}


class InvalidTransitionError(RuntimeError):
    """A bug in the server. No client message can cause it."""


@dataclass(frozen=True)
class TurnState:
    """`first_word_timeout_s` counts from the start of the turn, and `silence_timeout_s` from speech."""

    first_word_timeout_s: float
    phase: TurnPhase = TurnPhase.LISTENING
    silence_timeout_s: float | None = None
    end_reason: EndReason | None = None

    def apply_event(self, event: TurnEvent) -> TurnState:
        if (phase := _TRANSITIONS.get((self.phase, type(event)))) is None:
            raise InvalidTransitionError(f"{event} is not valid in phase {self.phase.name}")
        state = replace(self, phase=phase)
        match event:
            case PauseDetected():
                return state
            case TimeoutChosen(timeout_s):
                return replace(state, silence_timeout_s=timeout_s)
            case SpeechResumed():
                return replace(state, silence_timeout_s=None)
            case TimeoutElapsed():
                return replace(state, end_reason="silence")
            case TimeoutExtended(extension_s):
                return replace(
                    state,
                    first_word_timeout_s=self.first_word_timeout_s + extension_s,
                    silence_timeout_s=self.silence_timeout_s
                    and self.silence_timeout_s + extension_s,
                    end_reason=None,
                )
            case TurnClosed(reason):
                return replace(state, end_reason=reason)
