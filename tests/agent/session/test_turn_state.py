"""The transition table of a turn."""

from functools import reduce

import pytest

from agent.session.turn_state import (
    InvalidTransitionError,
    PauseDetected,
    SpeechResumed,
    TimeoutChosen,
    TimeoutElapsed,
    TimeoutExtended,
    TurnClosed,
    TurnPhase,
    TurnState,
)

PAUSE = [PauseDetected(), TimeoutChosen(2)]


def apply_events(events):
    return reduce(TurnState.apply_event, events, TurnState(first_word_timeout_s=10))


@pytest.mark.parametrize(
    ("events", "expected_state"),
    [
        (PAUSE, TurnState(10, TurnPhase.TIMING_SILENCE, 2)),
        ([*PAUSE, SpeechResumed()], TurnState(10)),
        ([*PAUSE, TimeoutElapsed()], TurnState(10, TurnPhase.ENDED_BY_SILENCE, 2, "silence")),
        (
            [*PAUSE, TimeoutElapsed(), TimeoutExtended(1)],
            TurnState(11, TurnPhase.TIMING_SILENCE, 3),
        ),
        ([TimeoutElapsed(), TimeoutExtended(4)], TurnState(14)),
        ([PauseDetected(), TurnClosed("noise")], TurnState(10, TurnPhase.CLOSED, None, "noise")),
    ],
)
def test_events_lead_to_expected_state(events, expected_state):
    assert apply_events(events) == expected_state


@pytest.mark.parametrize(
    "events", [[TurnClosed("done"), TimeoutExtended(1)], [PauseDetected(), TimeoutElapsed()]]
)
def test_invalid_transition_raises(events):
    with pytest.raises(InvalidTransitionError):
        apply_events(events)
