"""A resumable client of one interview, as docs/protocol.md specifies it."""

import numpy as np

from tests.support.fakes import encode_fake_speech

_SAMPLE_RATE = 16_000
_FRAME_SAMPLES = _SAMPLE_RATE // 2
# The server acknowledges every 2 s of audio.
_ACK_INTERVAL_FRAMES = 4
_SILENT_FRAME = bytes(2 * _FRAME_SAMPLES)


def _encode_frames(words):
    """Return 16-bit PCM frames of `words`. The last is padded with silence."""
    samples = encode_fake_speech(" ".join(words))
    samples = np.pad(samples, (_FRAME_SAMPLES // 4, 0))
    samples = np.pad(samples, (0, -len(samples) % _FRAME_SAMPLES))
    pcm = (samples * 32767).astype("<i2")
    return [frame.tobytes() for frame in pcm.reshape(-1, _FRAME_SAMPLES)]


class InterviewClient:
    """`on_message` is called with every message from the server."""

    def __init__(self, server, client_id, on_message):
        self.connection = None
        self._server = server
        self._client_id = client_id
        self._on_message = on_message
        self._asked_turn = 0
        self._opened_turn = 0
        self._frames = []
        self._acknowledged_frame_count = 0

    def connect(self, cookie, **start_fields):
        """Send `start` and the unacknowledged frames. Return the reply, `started` or `failure`."""
        self.connection = self._server.connect_websocket(cookie)
        self.connection.send_message(
            "start", version=1, client_id=self._client_id, heard=self._opened_turn, **start_fields
        )
        if self._frames:
            self._send_opening()
            for frame in self._frames[self._acknowledged_frame_count :]:
                self.connection.send_frame(frame)
        self.connection.send_message("ping")
        while (message := self._receive_message())["type"] == "pong":
            pass
        return message

    def disconnect(self):
        if self.connection:
            self.connection.close()
            self.connection = None

    def wait_for_question(self):
        self._wait_for_message(lambda message: message["type"] == "say" and message["turn"])

    def send_words(self, words, is_delivered=True):
        """Add `words` to the open turn. Unless `is_delivered`, they are only buffered."""
        if not self._frames:
            self._opened_turn = self._asked_turn
            self._send_opening()
        self._append_frames(_encode_frames(words), is_delivered)

    def wait_for_ack(self):
        """Send silence until every frame so far is acknowledged."""
        frame_count = len(self._frames)
        self._append_frames([_SILENT_FRAME] * _ACK_INTERVAL_FRAMES)
        while self._acknowledged_frame_count < frame_count:
            self._wait_for_message(lambda message: message["type"] == "ack")

    def end_turn(self):
        """Wait until the turn is stored, and return whether another question was asked."""
        self.connection.send_message("done", turn=self._opened_turn)
        self._wait_for_message(
            lambda message: message["type"] == "ack" and message["turn"] > self._opened_turn
        )
        self._frames = []
        self._acknowledged_frame_count = 0
        return self._asked_turn > self._opened_turn

    def receive_until_closed(self):
        """Return the remaining messages, by type."""
        messages = {message["type"]: message for message in iter(self._receive_message, None)}
        self.disconnect()
        return messages

    def _append_frames(self, frames, is_delivered=True):
        self._frames += frames
        if is_delivered:
            for frame in frames:
                self.connection.send_frame(frame)

    def _send_opening(self):
        self.connection.send_message(
            "answer",
            turn=self._opened_turn,
            sample_rate=_SAMPLE_RATE,
            ends_on_silence=False,
            take=f"{self._client_id}-{self._opened_turn}",
            first_frame=self._acknowledged_frame_count,
        )

    def _wait_for_message(self, predicate):
        while True:
            message = self._receive_message()
            assert message and message["type"] != "failure", f"connection ended with {message}"
            if predicate(message):
                return

    def _receive_message(self):
        if not (message := self.connection.receive_message()):
            return None
        self._on_message(message)
        if message["type"] == "say" and message["turn"]:
            self._asked_turn = message["turn"]
        if message["type"] == "ack" and message["take"] == f"{self._client_id}-{self._opened_turn}":
            self._acknowledged_frame_count = message["frames"]
        return message
