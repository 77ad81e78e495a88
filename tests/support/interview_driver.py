"""Steps the interview policy with scripted responses."""

from dialogue_flows.contracts import Observation
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup, Turn, group_into_tasks
from tests.support.factories.flow_factories import load_shipped_flow


def create_observation(level, words):
    return Observation(value=level, words=words, speaker_variance=0.1, word_variance=15)


def create_answer(words=45, task_score=80, **fields):
    return LearnerResponse(kind="answer", words=words, task_score=task_score, **fields)


class InterviewDriver:
    """Steps the policy through an interview, one response at a time."""

    def __init__(self, flow=None, **setup):
        self.flow = flow or load_shipped_flow("placement")
        self.setup = Setup(**{"seed": 0, **setup})
        self.turns = []
        self.action = next_action(self.flow, self.setup, [])

    def respond(self, response, **fields):
        """Append a turn, and return the texts of the next action. `response` may be a kind."""
        response = (
            LearnerResponse(kind=response, **fields) if isinstance(response, str) else response
        )
        self.turns.append(Turn(ask=self.action, reply=response))
        self.action = next_action(self.flow, self.setup, self.turns)
        return [line.text for line in (*getattr(self.action, "lead_in", ()), *self.action.lines)]

    @property
    def outcome(self):
        return group_into_tasks(self.turns)[0].outcome
