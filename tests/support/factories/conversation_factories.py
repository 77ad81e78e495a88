"""Stores free conversations from their texts, without a socket or a dialogue model."""

import asyncio
from dataclasses import replace

from agent.schemas.interview_records import StoredTurn
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup, Utterance
from scorers.schemas.results import Result
from tests.support.factories.flow_factories import load_shipped_flow
from tests.support.factories.result_factories import create_answer_result
from tests.support.synthetic_audio import generate_silence

DISCLOSURE = "My father hits me."
QUESTION = "What is new with you?"


class StoredConversation:
    """An interview in progress, whose turns are written through a session lease."""

    def __init__(self, school, learner, assignment=None, is_free_talk=True):
        self._school = school
        flow = load_shipped_flow("practice")
        rules = flow.rules.model_copy(update={"free_talk": is_free_talk, "by_topic": False})
        digest = school.services.assignments.save_flow_snapshot(replace(flow, rules=rules))
        setup = Setup(seed=0, topic=flow.topics[0])
        self._ask = next_action(flow, setup, []).model_copy(
            update={
                "question": QUESTION,
                "lines": (Utterance(text=QUESTION),),
                "is_open_ended": True,
            }
        )
        assignment_id = assignment and assignment.id
        self.id = school.store.create_interview(learner.id, flow, setup, assignment_id, "", digest)
        self._lease = school.store.sessions.acquire_lease(self.id, "tab")
        self._turn_count = 0

    def add_turn(self, text, sentiment="neutral", kind="answer", lead_in="", result=None):
        self._turn_count += 1
        if kind != "answer" or sentiment == "danger":
            result = Result.from_rejection("personal" if kind == "answer" else "request", text)
        turn = StoredTurn(
            number=self._turn_count,
            ask=self._ask.model_copy(
                update={"lead_in": (Utterance(text=lead_in),) if lead_in else ()}
            ),
            reply=LearnerResponse(kind=kind, sentiment=sentiment, words=len(text.split())),
            result=result or create_answer_result(text=text),
        )
        self._school.store.save_recording(self.id, turn.number, generate_silence(1))
        self._lease.advance_turn(turn, turn.number + 1, self._ask, [], "")
        return self

    def add_disclosure(self):
        return self.add_turn(DISCLOSURE, "danger")

    def finalize(self):
        self._lease.end_session(True, [])
        return self.rescore()

    def rescore(self):
        asyncio.run(self._school.services.results.rescore_interview(self.id))
        return self
