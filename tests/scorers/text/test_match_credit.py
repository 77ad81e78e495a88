"""Decisions use the credited features of a matched answer, and treat zero as a measurement."""

from types import SimpleNamespace

import pytest

from agent.feedback.finding_extraction import extract_findings
from agent.feedback.note_selection import select_notes
from agent.feedback.tips import select_tip
from agent.schemas.feedback_templates import load_english_templates
from agent.school.review_flags import compute_flags
from dialogue_flows.interview.turn_history import LearnerResponse
from tests.support.factories.flow_factories import get_shipped_prompt
from tests.support.factories.result_factories import create_answer_result, create_interview_results


def create_short_turn(relevance, brevity, **features):
    features |= {"relevance": relevance, "brevity": brevity, "duration_s": 2}
    return create_answer_result(text="how much is it").model_copy(update={"features": features})


def test_matched_move_gets_the_same_notes_tip_and_flags_as_full_relevance():
    def get_decisions(turn):
        overall, evidence, findings = create_interview_results(turn=turn, task=20)
        ask_action = SimpleNamespace(part="prompt", prompt=get_shipped_prompt("food-cafe"))
        return (
            select_notes(overall, evidence, findings, load_english_templates()),
            select_tip(ask_action, LearnerResponse(kind="answer"), turn, load_english_templates()),
            compute_flags(
                SimpleNamespace(
                    result=overall,
                    measured_results=evidence.turns,
                    is_complete=True,
                    failed_turns=[],
                    history=[],
                )
            ),
        )

    expected = get_decisions(create_short_turn(1, 1))
    assert get_decisions(create_short_turn(0.05, 0.4, move_matched=1)) == expected
    unmatched = get_decisions(create_short_turn(0.05, 0.4, move_matched=0))
    assert all(actual != credited for actual, credited in zip(unmatched, expected, strict=True))


@pytest.mark.parametrize(
    ("feature", "expected_habit"), [("f0_range", "flat"), ("elaboration", "short")]
)
def test_feature_of_zero_is_below_its_threshold(feature, expected_habit):
    overall, evidence, _ = create_interview_results()
    overall = overall.model_copy(update={"features": {feature: 0.0}})
    assert expected_habit in extract_findings(overall, evidence).habits
