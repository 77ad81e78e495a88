"""A websocket client for a server in this process. Audio is sent without real-time pacing."""

import io
import time
from contextlib import contextmanager
from datetime import datetime

import numpy as np

from agent.session.session_reaper import SessionReaper
from asr_adapters.audio import codec


def load_recorded_audio(store, interview_id, number=1):
    return codec.decode_audio(io.BytesIO(store.load_recording(interview_id, number)))


class WebsocketLearner:
    def __init__(self, socket, store, greeted=True, **start):
        self.socket = socket
        self.received_messages = []
        self.turn = 0
        self._store = store
        self.send("start", version=1, **start)
        self.report_url = self.wait_for("started")["report_url"]
        self.id = self.report_url.split("/")[2].partition("?")[0]
        self.greeting = self.receive_utterances() if greeted else []

    def send(self, kind, **fields):
        self.socket.send_json({"type": kind, **fields})

    def receive(self):
        message = self.socket.receive_json()
        if message["type"] == "say":
            message["wav"] = self.socket.receive_bytes()
        self.received_messages.append(message)
        return message

    def wait_for(self, kind, **fields):
        while not (
            (message := self.receive())["type"] == kind and fields.items() <= message.items()
        ):
            pass
        return message

    def receive_utterances(self):
        """Return the examiner's utterances up to the learner's next turn."""
        texts = []
        while True:
            message = self.receive()
            texts += [message["text"]] if message["type"] == "say" else []
            if message["type"] == "say" and message["turn"]:
                self.turn = message["turn"]
                return texts
            if message["type"] in {"review", "finished"}:
                return texts

    def get_last_message(self, kind):
        return next(
            message for message in reversed(self.received_messages) if message["type"] == kind
        )

    def stream_audio(self, samples):
        for frame in np.array_split(codec.encode_pcm16(samples), 23):
            self.socket.send_bytes(frame.tobytes())

    def send_answer(self, samples, rate=16_000, done=True):
        self.send("answer", turn=self.turn, sample_rate=rate, ends_on_silence=not done)
        self.stream_audio(samples)
        if done:
            self.send("done", turn=self.turn)

    def answer_turn(self, samples, **options):
        self.send_answer(samples, **options)
        return self.receive_utterances()

    def stop(self):
        """End the interview, and return it as stored."""
        self.send("stop")
        self.wait_for("feedback")
        return self._store.get_interview(self.id)


def serve_only(services, flow):
    services.flows.clear()
    services.flows[flow.name] = flow


@contextmanager
def connect_learner(client, flow=None, **start):
    if flow:
        serve_only(client.app.state.services, flow)
    with client.websocket_connect("ws://localhost/interview") as socket:
        yield WebsocketLearner(socket, client.app.state.store, **start)


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise TimeoutError


def run_reaper_once(client, services, expired_before=datetime.min):
    reaper = SessionReaper(client.app.state.store.sessions, services.connection_handler, 30)
    client.portal.call(reaper.reap_sessions, expired_before)


FRAME_SAMPLE_COUNT = 800


def split_into_frames(samples):
    pcm = codec.encode_pcm16(samples)
    return [
        pcm[start : start + FRAME_SAMPLE_COUNT].tobytes()
        for start in range(0, len(pcm), FRAME_SAMPLE_COUNT)
    ]


def send_stream(learner, samples, take="a", first=0, last=None, turn=1, ends_on_silence=False):
    opening = {"sample_rate": 16_000, "ends_on_silence": ends_on_silence, "first_frame": first}
    learner.send("answer", turn=turn, take=take, **opening)
    for frame in split_into_frames(samples)[first:last]:
        learner.socket.send_bytes(frame)
