"""A client that records what it sent, so that a test can verify the store after a server crash."""

import io
from itertools import cycle

import numpy as np

from agent.protocol import messages
from agent.protocol.client import ClientSession
from asr_adapters.audio import codec


class RecordingClient:
    """Cycles through the samples in `answers`, and records each question and answer."""

    def __init__(self, url, answers, code, paced=False):
        self.questions = []
        self.answers = []
        self.outcome = None
        self._answer_cycle = cycle(answers)
        start = messages.Start(version=messages.VERSION, client_id="recording-client")
        self.session = ClientSession(url, self._select_answer, paced, start, code)

    def _select_answer(self, question):
        self.questions.append(question)
        self.answers.append(next(self._answer_cycle))
        return self.answers[-1]

    async def run_interview(self):
        async for event in self.session.stream_events():
            self.outcome = event

    def assert_acknowledged_stored(self, store):
        """Assert that `store` has every turn and frame that the server acknowledged."""
        ack = self.session.send_buffer.acknowledged
        interview_id = self.session.start.resume
        if not interview_id:
            return
        turns = store.get_interview(interview_id).turns
        assert len(turns) >= ack.turn - 1
        if ack.frames and len(turns) < ack.turn:
            with store.engine.connect() as connection:
                query = f"SELECT max(frames) FROM pieces WHERE interview_id = '{interview_id}'"
                assert connection.exec_driver_sql(query).scalar() >= ack.frames

    def assert_interview_stored(self, store):
        """Assert that `store` has each answer once, unchanged and scored. Return the turn count."""
        interview = store.get_interview(self.session.start.resume)
        assert [turn.ask.question for turn in interview.turns] == self.questions
        for turn, expected_samples in zip(interview.turns, self.answers, strict=True):
            stored_samples = codec.decode_audio(
                io.BytesIO(store.load_recording(interview.id, turn.number))
            )
            assert np.array_equal(
                codec.encode_pcm16(stored_samples), codec.encode_pcm16(expected_samples)
            )
        assert not interview.failed_turns
        assert interview.is_complete
        assert interview.feedback == self.outcome.feedback
        return len(interview.turns)
