"""Who may start or resume an interview."""

from datetime import UTC, datetime, timedelta

import pytest

from agent.protocol.messages import Start
from asr_adapters.errors import UserError
from scorers.dimensions.calibration_model import (
    CalibrationModel,
    FeatureScaler,
    Predictor,
    TargetModel,
)
from scorers.models.regressors import Linear
from tests.support.factories.flow_factories import EXAM_PLAN, load_shipped_flow
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE, generate_silence
from tests.support.websocket_client import connect_learner


def get_rejection_message(learner_client, assignment, **start):
    with learner_client.websocket_connect("ws://localhost/interview") as socket:
        socket.send_json({"type": "start", "version": 1, "assignment": assignment.id, **start})
        return socket.receive_json().get("message", "")


def test_admission_enforces_window_start_code_and_attempt_limit(learner_client, classroom):
    tomorrow = datetime.now(UTC) + timedelta(1)
    assert "not open yet" in get_rejection_message(
        learner_client, classroom.add_assignment(opens_at=tomorrow)
    )
    assert "closed" in get_rejection_message(
        learner_client, classroom.add_assignment(closes_at=tomorrow - timedelta(2))
    )
    assignment = classroom.add_assignment(start_code="Blue 7")
    assert "not the start code" in get_rejection_message(
        learner_client, assignment, start_code="red"
    )
    with connect_learner(learner_client, assignment=assignment.id, start_code="blue7") as learner:
        learner.answer_turn(generate_silence(1))
        with connect_learner(learner_client, assignment=assignment.id) as second_tab:
            assert (second_tab.id, second_tab.turn) == (learner.id, 2)
            second_tab.stop()
        assert "another tab" in learner.wait_for("failure")["message"]
        assert learner.socket.receive()["type"] == "websocket.close"
    assert "no attempt left" in get_rejection_message(
        learner_client, assignment, start_code="blue7"
    )
    classroom.teacher_client.post(
        f"/school/assignments/{assignment.id}/allow", data={"learner_id": classroom.learners[0].id}
    )
    assert (
        classroom.store.assignments.count_remaining_attempts(assignment, classroom.learners[0].id)
        == 1
    )


def test_practice_does_not_start_from_withheld_level(classroom):
    learner = classroom.learners[0]
    assignment = classroom.add_assignment(holds_results=True)
    classroom.create_attempt(learner, assignment, level=3.7)

    def get_known_level():
        interview_id = classroom.services.admission.create_interview(
            load_shipped_flow("practice"), learner.id, Start(version=1)
        )
        return classroom.store.get_interview(interview_id).setup.known_level

    assert get_known_level() is None
    classroom.teacher_client.post(f"/school/assignments/{assignment.id}/release")
    assert get_known_level() == 3.7


def test_attempt_granted_after_closing_admits_only_that_learner_once(classroom):
    learner = classroom.learner
    assignments = classroom.store.assignments
    assignment = classroom.add_assignment(attempts=3)
    classroom.post_action(assignment, "end")
    classroom.post_action(assignment, "allow", learner_id=learner.id)
    (listed_assignment,) = assignments.list_for_learner(classroom.class_id, learner.id)
    assert (
        listed_assignment.state,
        assignments.count_remaining_attempts(listed_assignment, learner.id),
    ) == ("open", 1)
    classroom.start_interview(assignment)
    for rejected_learner in (learner, classroom.learners[1]):
        with pytest.raises(UserError, match="closed"):
            classroom.start_interview(assignment, rejected_learner)


def test_receiving_first_prompt_consumes_attempt(client, classroom):
    assignment = classroom.add_assignment()
    client.cookies["viva_code"] = classroom.learner.code
    with connect_learner(client, assignment=assignment.id) as websocket_learner:
        websocket_learner.stop()
    assert classroom.get_grade(assignment).flags == ["unscorable", "unfinished"]
    with pytest.raises(UserError, match="no attempt left"):
        classroom.start_interview(assignment)


def test_new_client_resumes_only_interview_that_it_identifies(classroom):
    services = classroom.services
    learner = classroom.learner
    start = Start(version=1, flow="practice", client_id="first")
    interview_id = services.admission.create_interview(
        load_shipped_flow("practice"), learner.id, start
    )
    for changes, expected_id in (
        ({"client_id": "second"}, None),
        ({"client_id": "second", "resume": interview_id}, interview_id),
        ({}, interview_id),
    ):
        assert (
            services.admission.find_resumable_interview(learner, start.model_copy(update=changes))
            == expected_id
        )


def test_assignment_keeps_calibration_after_server_model_changes(
    learner_client, classroom, default_scorer, replace_engine
):
    inputs = FeatureScaler(names=["speech_rate"], centres=[0], scales=[1])
    constant_predictor = Predictor(inputs=inputs, regressor=Linear(slopes=[0], intercept=11))
    target = TargetModel(
        method="m",
        required=[],
        general=constant_predictor,
        by_prompt={},
        error=1,
        highest_rating=99,
    )
    calibration = CalibrationModel(targets={"fluency": target})
    classroom.services = replace_engine(scorer=default_scorer.with_calibration(calibration))
    assignment = classroom.add_assignment()
    classroom.services = replace_engine(scorer=default_scorer)
    with connect_learner(learner_client, assignment=assignment.id) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCE))
        interview = learner.stop()
    assert interview.result.scores["fluency"] == 11
    assert interview.scoring_version.endswith(interview.result.calibration)


def test_late_attempt_is_offered_and_extra_time_applies_to_next_card(client, classroom):
    assignment = classroom.add_assignment(flow=classroom.save_authored_flow(plan=EXAM_PLAN))
    learner_id = classroom.learner.id
    client.cookies["viva_code"] = classroom.learner.code
    classroom.post_action(assignment, "end")
    classroom.post_action(assignment, "allow", learner_id=learner_id)
    assert "Attempts left: 1" in client.get("/").text
    with connect_learner(client, assignment=assignment.id) as websocket_learner:
        classroom.post_action(assignment, "allow", learner_id=learner_id, extra_time_percent=50)
        websocket_learner.answer_turn(encode_fake_speech(SENTENCE))
        assert websocket_learner.get_last_message("card")["prepare_s"] == 90
        # The 60 s of preparation were not used.
        assert websocket_learner.stop().turns[0].reply.elapsed_s < 30
