"""A client of the reading tutor's websocket."""

from contextlib import contextmanager

import numpy as np

from asr_adapters.audio import codec
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import generate_silence


class TutorClient:
    def __init__(self, socket):
        self.socket = socket

    def start_sentence(self, sentence, *chunks):
        self.socket.send_json({"type": "read", "sentence": sentence, "sample_rate": 16_000})
        self.send_audio(*chunks)

    def send_audio(self, *chunks):
        self.socket.send_bytes(codec.encode_pcm16(np.concatenate(chunks)).tobytes())

    def receive_hint(self):
        cue = self.socket.receive_json()
        utterance = self.socket.receive_json()
        self.socket.receive_bytes()
        return utterance["text"], cue["words"]

    def receive_result(self):
        """Return the next `marked` message. Any speech before it is skipped."""
        while (message := self.socket.receive_json())["type"] != "marked":
            assert message["type"] != "failure", message
            if message["type"] == "say":
                self.socket.receive_bytes()
        return message

    def read_sentence(self, sentence, text, silence_s=2):
        self.start_sentence(sentence, encode_fake_speech(text), generate_silence(silence_s))
        return self.receive_result()


@contextmanager
def connect_tutor(client, query):
    with client.websocket_connect(f"ws://localhost/reading?{query}") as socket:
        yield TutorClient(socket)
