"""Builds reports and chat models for the tests of coaching."""

from agent.feedback.coaching.report_context import ReportContext
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.schemas.interview_records import StoredTurn
from dialogue_flows.contracts import Level
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup
from scorers.schemas.results import DIMENSIONS, Result
from tests.support.factories.correction_factories import create_marked_result
from tests.support.factories.flow_factories import load_shipped_flow

ANSWERS = (
    "I like basketball because my team is friendly.",
    "My {brother play>brother plays:agreement} the guitar in our garden.",
    "Last summer I visited a museum with my sister.",
)


def create_report(*answers, level=2.6, sentiments=(), is_fit=lambda _: True, words=300, **scores):
    """Each of `answers` is a `Result` or a marked sentence. `words` sets the standard errors."""
    ask = next_action(load_shipped_flow("placement"), Setup(seed=0), [])
    turns = [
        StoredTurn(
            number=number,
            ask=ask,
            reply=LearnerResponse(kind="answer", sentiment=dict(sentiments).get(number, "neutral")),
            result=create_marked_result(answer) if isinstance(answer, str) else answer,
        )
        for number, answer in enumerate(answers or ANSWERS, 1)
    ]
    result = Result(
        status="scored",
        level=level and Level(value=level, se=0.3),
        scores=dict.fromkeys(DIMENSIONS, 68) | scores,
    )
    findings = extract_findings(
        result, Evidence({turn.number: turn.result for turn in turns}, "en")
    )
    return ReportContext(result, findings.model_copy(update={"words": words}), turns, is_fit, {})


class ScriptedChatModel:
    """Replies with the result of `respond`, which receives the request's text."""

    def __init__(self, respond):
        self.requests = []
        self._respond = respond

    def complete_chat(self, request, is_cancelled):
        self.requests.append(request)
        return self._respond(request.text)
