"""Stores interviews whose answers have known corrections."""

import asyncio
import re
from unittest.mock import patch

from agent.schemas.interview_records import StoredTurn
from agent.school.teaching.correction_review import list_reviewed_corrections
from dialogue_flows.contracts import Level
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup
from scorers.schemas.results import DIMENSIONS, Correction, Result, ScoredWord
from scorers.scorer import Scorer
from tests.support.factories.flow_factories import load_shipped_flow

_MARK_PATTERN = re.compile(r"\{(.+?)>(.+?):(.+?)\}")


def create_marked_result(marked_sentence, confidence=0.9, word_confidence=0.9):
    """Return the result of a sentence whose errors are marked as `{said>better:kind}`."""
    sentence = _MARK_PATTERN.sub(r"\1", marked_sentence)
    corrections = []
    for match in _MARK_PATTERN.finditer(marked_sentence):
        prefix = _MARK_PATTERN.sub(r"\1", marked_sentence[: match.start()])
        start_s = len(prefix.split()) / 2
        corrections.append(
            Correction(
                said=match[1],
                better=match[2],
                kind=match[3],
                start=start_s,
                end=start_s + len(match[1].split()) / 2 - 0.05,
                confidence=confidence,
                sentence=sentence,
                sentence_offset=len(prefix),
            )
        )
    words = [
        ScoredWord(text=text, start=index / 2, end=index / 2 + 0.45, confidence=word_confidence)
        for index, text in enumerate(sentence.split())
    ]
    return Result(
        status="scored",
        transcript=sentence,
        scores=dict.fromkeys(DIMENSIONS, 60),
        words=words,
        corrections=corrections,
        features={"relevance": 0.9, "brevity": 1, "duration_s": 30},
    )


def create_marked_attempt(
    school, learner, assignment, *answers, level=2.6, sentiment="neutral", **scores
):
    """Store an interview with a turn for each of `answers`, a marked sentence or a `Result`."""
    store = school.store
    flow = load_shipped_flow("placement")
    setup = Setup(seed=0)
    assignment_id = assignment and assignment.id
    version = school.services.assignments.get_scoring_version(assignment_id)
    interview_id = store.create_interview(learner.id, flow, setup, assignment_id, version)
    ask = next_action(flow, setup, [])
    reply = LearnerResponse(kind="answer", sentiment=sentiment)
    for number, answer in enumerate(answers, 1):
        result = create_marked_result(answer) if isinstance(answer, str) else answer
        turn = StoredTurn(number=number, ask=ask, reply=reply, result=result)
        store.update_turn(interview_id, turn)
    store.sessions.acquire_lease(interview_id, "").end_session(True, [])
    results = store.get_interview(interview_id).measured_results.values()
    overall = Result(
        status="scored",
        level=level and Level(value=level, se=0.3),
        reasons={} if level else {"level": "too_few_words"},
        scores=dict.fromkeys(DIMENSIONS, 60) | scores,
        corrections=[correction for result in results for correction in result.corrections],
    )
    rescore_attempt(school, interview_id, overall)
    return interview_id


def rescore_attempt(school, interview_id, overall):
    with (
        patch.object(Scorer, "score_interview", return_value=overall),
        patch("agent.school.results.estimate_calibrated_level", return_value=None),
    ):
        asyncio.run(school.services.results.rescore_interview(interview_id))


def post_review(classroom, interview_id, is_struck=True, index=0):
    entry = list_reviewed_corrections(classroom.store.get_interview(interview_id))[index].entry
    return classroom.teacher_client.post(
        f"/school/attempts/{interview_id}/corrections",
        data={"key": entry.key, "is_struck": is_struck},
    )
