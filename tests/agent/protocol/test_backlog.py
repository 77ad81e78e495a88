"""Detection of messages that an outage or a slow uplink delayed."""

import pytest

from agent.protocol.backlog import BacklogDetector
from agent.protocol.messages import AnswerStart, Done, Ping, Start

AUDIO_FRAME = bytes(2)


def detect_backlog(*timed_messages):
    detector = BacklogDetector()
    for arrival_s, message in timed_messages:
        detector.record_message(message, arrival_s)
    return detector.has_backlog


RECONNECTION = (0, Start(version=1, client_id="tab", heard=2))

OUTAGE = [(0, Ping()), (5, AUDIO_FRAME)]


@pytest.mark.parametrize(
    ("timed_messages", "expected"),
    [
        ([(0, Start(version=1, client_id="tab")), (9, AUDIO_FRAME)], False),
        ([RECONNECTION, (0, Done(turn=1)), (0, AnswerStart(turn=2, sample_rate=8000))], True),
        ([RECONNECTION, (0, Ping())], False),
        ([RECONNECTION, (0, Done(turn=2))], False),
        ([RECONNECTION, (0, AnswerStart(turn=3, sample_rate=8000))], False),
        ([(0, Ping()), (2.1, Ping()), (4.2, AUDIO_FRAME)], False),
        ([*OUTAGE, *[(5, Ping())] * 3], True),
        ([*OUTAGE, *[(5, Ping())] * 3, (7, Ping())], False),
    ],
)
def test_backlog_lasts_until_first_live_message(timed_messages, expected):
    assert detect_backlog(*timed_messages) is expected


def test_stalled_microphone_is_not_a_backlog():
    opening = (0, AnswerStart(turn=1, sample_rate=8000))
    assert not detect_backlog(opening, (0, Ping()), (2, Ping()), (4, Ping()), (5, AUDIO_FRAME))
