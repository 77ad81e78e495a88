"""The report page, for withheld and provisional results."""

import re

from agent.schemas.interview_records import StoredTurn
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import Setup
from scorers.schemas.results import Correction, Result
from tests.support.factories.flow_factories import (
    load_shipped_flow,
)
from tests.support.factories.result_factories import (
    create_answer_result,
    create_interview_results,
)
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import (
    SENTENCE,
)
from tests.support.websocket_client import connect_learner


def test_withheld_test_without_captions_sends_no_text_and_can_be_ended(learner_client, classroom):
    assignment = classroom.add_assignment(holds_results=True, captions=False)
    assignment_url = f"/school/assignments/{assignment.id}"
    with connect_learner(learner_client, assignment=assignment.id) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCE))
        assert re.search(
            r"<b>1</b> speaking", classroom.teacher_client.get(f"{assignment_url}/live").text
        )
        classroom.teacher_client.post(f"{assignment_url}/end")
        learner.wait_for("feedback")
    assert [
        message["type"]
        for message in learner.received_messages
        if message.get("text") or message.get("question") or message.get("result")
    ] == []
    assert learner.get_last_message("feedback")["points"] == []
    for url in (learner.report_url, "/progress"):
        assert "Fluency" not in learner_client.get(url).text
    assert "Did not finish" in classroom.teacher_client.get(f"{assignment_url}/live").text
    classroom.teacher_client.post(f"{assignment_url}/release")
    assert "beach" in learner_client.get(learner.report_url).text


def test_report_numbers_only_answers_and_marks_provisional_level(client, classroom):
    store = classroom.store
    flow = load_shipped_flow("placement")
    setup = Setup(seed=0)
    interview_id = store.create_interview(classroom.learner.id, flow, setup)
    turn_results = [
        *map(Result.from_rejection, ("request", "no_speech")),
        create_answer_result(),
        Result.from_rejection("server_fault"),
    ]
    for number, result in enumerate(turn_results, 1):
        turn = StoredTurn(number=number, ask=next_action(flow, setup, []), result=result)
        store.update_turn(interview_id, turn)
    overall = create_interview_results()[0]
    classroom.services.results.save_result(store.get_interview(interview_id), overall)
    points = classroom.services.results.generate_feedback(interview_id)
    assert {point.moment.turn for point in points if point.moment} == {3}
    assert {*re.findall(r"answer (\d)", " ".join(point.evidence for point in points))} == {"1"}
    page = classroom.teacher_client.get(f"/reports/{interview_id}").text
    labels = re.findall(r'"eyebrow">([^<]+?) · ', page)
    assert labels == ["A request", "No answer", "Answer 1", "Answer 2"]
    assert "was not finished" in page and "could not score 1 of your answers" in page


def test_report_groups_corrections_and_opens_first_three_groups(classroom):
    changes = [
        ("he go", "he goes"), ("she have", "she has"), ("have dog", "have a dog"),
        ("can swims", "can swim"), ("depends of <b>", "depends on <b>"),
    ]  # fmt: skip
    corrections = [
        Correction(said=said, better=better, kind="agreement", confidence=0.9, start=1, end=2)
        for said, better in changes
    ]
    interview_id = classroom.create_attempt(classroom.learner, None)
    (turn,) = classroom.store.get_interview(interview_id).turns
    result = create_answer_result(corrections=corrections)
    classroom.store.update_turn(interview_id, turn.model_copy(update={"result": result}))
    page = classroom.teacher_client.get(f"/reports/{interview_id}").text
    groups = re.findall(r'<details class="card lesson" (open)?>(.*?)</details>', page, re.DOTALL)
    assert [state for state, _ in groups] == ["open", "open", "open", ""]
    first_group = groups[0][1]
    for expected_text in ("twice", "use “goes”", "use “has”", "go</del>", 'data-start="0.5"'):
        assert expected_text in first_group
    assert first_group.count('action="/drills"') == 2
    assert "&lt;b&gt;" in groups[3][1] and "<b>" not in groups[3][1]
