"""Finalizing and rescoring an interview."""

from datetime import date

from agent.schemas.interview_records import StoredTurn
from dialogue_flows.contracts import Level
from scorers.schemas.results import Result
from tests.support.factories.flow_factories import EXAM_PLAN, simulate_exam
from tests.support.factories.result_factories import create_answer_result, create_interview_results


def test_rescoring_preserves_concurrent_override_review_and_passed_drills(classroom):
    store = classroom.store
    learner = classroom.learner
    assignment = classroom.add_assignment()
    interview_id = classroom.create_attempt(learner, assignment, level=2.6, weak_phone="TH")
    drill_id = store.practice.list_drills(learner.id)[0].id
    store.practice.record_drill(drill_id, True, 1, date.today())

    stale_interview = store.get_interview(interview_id)
    classroom.post_change(interview_id, "level", "B1+")
    rescored_result = stale_interview.result.model_copy(update={"level": Level(value=2.8, se=0.3)})
    classroom.services.results.save_result(stale_interview, rescored_result)
    grade = classroom.get_grade(assignment)
    assert (grade.level, grade.reviewed) == (3.75, True)
    pass_counts = {drill.id: drill.passes for drill in store.practice.list_drills(learner.id)}
    assert pass_counts[drill_id] == 1

    # The reverse order: the teacher's request read the interview before the rescoring.
    store.review.apply_change(stale_interview, "teacher", "level", 3.0, "On reflection")
    assert store.review.list_changes(interview_id)[-1].old == "3.75"
    assert store.get_interview(interview_id).result.level.value == 2.8


def test_plan_truncated_by_time_limit_is_provisional(classroom):
    flow_id = classroom.save_authored_flow(plan=EXAM_PLAN, limits={"max_minutes": 8})
    assignment = classroom.add_assignment(flow=flow_id)
    store = classroom.store
    interview_id = classroom.start_interview(assignment)
    turns = simulate_exam(classroom.services.assignments.load_current_flow(interview_id))
    for number, turn in enumerate(turns, 1):
        stored_turn = StoredTurn(number=number, **dict(turn), result=create_answer_result())
        store.update_turn(interview_id, stored_turn)
    store.sessions.acquire_lease(interview_id, "").end_session(True, [])
    classroom.services.results.save_result(
        store.get_interview(interview_id), create_interview_results()[0]
    )
    assert classroom.get_grade(assignment).status == "provisional"
    assert store.get_interview(interview_id).faults == ["5 of 12 planned prompts were not asked."]
    assert (
        "a limit of 8 minutes"
        in classroom.teacher_client.get(f"/school/assignments/{assignment.id}").text
    )


def test_unscored_answer_makes_result_provisional(classroom):
    store = classroom.store
    assignment = classroom.add_assignment()
    interview = store.get_interview(classroom.create_attempt(classroom.learner, assignment))
    failure = {"number": 2, "result": Result.from_rejection("server_fault")}
    store.update_turn(interview.id, interview.turns[0].model_copy(update=failure))
    classroom.services.results.save_result(store.get_interview(interview.id), interview.result)
    grade = classroom.get_grade(assignment)
    assert (grade.status, grade.flags) == ("provisional", ["unscored"])
