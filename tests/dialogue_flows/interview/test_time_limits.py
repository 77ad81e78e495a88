"""The default time limit never truncates an authored test."""

import pytest

from dialogue_flows.interview.interview_policy import count_unasked_steps
from dialogue_flows.interview.turn_history import group_into_tasks
from tests.support.factories.flow_factories import EXAM_PLAN, build_exam_flow, simulate_exam


@pytest.mark.parametrize("extra_time_percent", [0, 25])
def test_plan_without_explicit_limit_asks_every_prompt(extra_time_percent):
    flow = build_exam_flow(plan=EXAM_PLAN).with_extra_time(extra_time_percent)
    turns = simulate_exam(flow)
    assert (len(group_into_tasks(turns)), count_unasked_steps(flow, turns)) == (12, 0)


@pytest.mark.parametrize(("extra_time_percent", "unasked_count"), [(0, 5), (50, 2)])
def test_explicit_limit_truncates_plan(extra_time_percent, unasked_count):
    flow = build_exam_flow(plan=EXAM_PLAN, limits={"max_minutes": 8}).with_extra_time(
        extra_time_percent
    )
    assert count_unasked_steps(flow, simulate_exam(flow)) == unasked_count


def test_default_limit_allows_min_prompts_in_adaptive_flow():
    assert len(group_into_tasks(simulate_exam(build_exam_flow(), turn_duration_s=240))) == 5
