"""The assignment form, and the results and monitoring pages."""

import io
import json
import re
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile


def test_form_is_idempotent_and_rejects_past_closing_time(classroom):
    teacher_client = classroom.teacher_client
    url = f"/school/classes/{classroom.class_id}/assign"
    key = re.search(r'name="idempotency_key" value="(\w+)"', teacher_client.get(url).text)[1]
    form = {"title": "Oral", "flow": "cards", "idempotency_key": key}
    assert (
        "already passed"
        in teacher_client.post(url, data=form | {"closes_at": "2020-01-01T09:00"}).text
    )
    assert len({teacher_client.post(url, data=form).headers["location"] for _ in range(2)}) == 1
    assert len(classroom.store.assignments.list_for_class(classroom.class_id)) == 1


def test_reopening_keeps_or_replaces_the_closing_time(classroom):
    closes_at = datetime.now(UTC) + timedelta(hours=1)
    assignment = classroom.add_assignment(closes_at=closes_at)
    for action in ("end", "end", "open"):
        classroom.post_action(assignment, action, closes_at="")
    assert classroom.store.assignments.get(assignment.id).terms.closes_at == closes_at
    assert classroom.post_action(assignment, "open", closes_at="2020-01-01T09:00").is_client_error
    classroom.post_action(assignment, "open", closes_at="2099-01-01T09:00")
    expected = datetime(2099, 1, 1, 9).astimezone()
    assert classroom.store.assignments.get(assignment.id).terms.closes_at == expected


def test_pages_show_student_ids_exact_levels_and_time_zones(classroom):
    assignment = classroom.add_assignment(cuts=[{"name": "Upper", "from_level": 3.5}])
    interview_id = classroom.create_attempt(classroom.learner, assignment, 3.46)
    classroom.post_change(interview_id, "reviewed")
    teacher_client = classroom.teacher_client
    url = f"/school/assignments/{assignment.id}"
    for page_url in (url, f"{url}/live"):
        assert sorted(re.findall(r">(00\d)<", teacher_client.get(page_url).text)) == ["000", "001"]
    for page_url in (url, f"/reports/{interview_id}"):
        assert re.search(r"[ >]3\.46 (±|on)", teacher_client.get(page_url).text)
    assert re.search(
        r"\d:\d\d UTC[+-]\d", teacher_client.get(f"/school/attempts/{interview_id}").text
    )
    appeal = ZipFile(
        io.BytesIO(teacher_client.get(f"/school/attempts/{interview_id}/appeal.zip").content)
    )
    record = json.loads(appeal.read("attempt.json"))
    assert record["started_at"].endswith("Z") and record["changes"][0]["at"].endswith("Z")


def test_namesakes_without_student_ids_are_distinguished(classroom):
    store = classroom.store
    with store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE learners SET student_id = ''")
    assignment = classroom.add_assignment()
    interview_id = classroom.create_attempt(classroom.learner, assignment)
    results_path = f"assignments/{assignment.id}"
    for path in (results_path, f"{results_path}/live", f"attempts/{interview_id}"):
        assert (
            f"#{classroom.learner.id[-4:]}<" in classroom.teacher_client.get(f"/school/{path}").text
        )
