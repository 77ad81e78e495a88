"""The client's buffer of unacknowledged messages."""

from hypothesis import given
from hypothesis import strategies as st

from agent.protocol import messages as protocol
from agent.protocol.send_buffer import SendBuffer
from tests.support.strategies import SEEDED


@SEEDED
@given(st.lists(st.integers(0, 30), max_size=8))
def test_send_buffer_retains_exactly_unacknowledged_frames(acknowledged):
    send_buffer = SendBuffer()
    send_buffer.add(1, protocol.AnswerStart(turn=1, sample_rate=16_000, take="a"))
    for frame in range(30):
        send_buffer.add(1, bytes([frame]))
    for frames in acknowledged:
        send_buffer.acknowledge(protocol.Ack(turn=1, take="a", frames=frames))
    send_buffer.rewind()
    opening, *frames = send_buffer._unsent
    assert opening.first_frame == max(acknowledged, default=0)
    assert frames == [bytes([frame]) for frame in range(opening.first_frame, 30)]
