"""CSV, spreadsheet and archive exports."""

import csv
import io
import json
import re
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import parselmouth
from openpyxl import load_workbook

from tests.support.factories.school_factories import (
    CUT_SCORES,
)

HOSTILE_TEXT = '=HYPERLINK("x")<script>/../é\r\n"'


def test_exports_include_no_shows_and_escape_user_text(classroom, tmp_path):
    class_id, (learner, _) = classroom.create_class(classroom.teacher, HOSTILE_TEXT, "Absent")
    yesterday = datetime.now(UTC) - timedelta(1)
    assignment = classroom.create_assignment(
        classroom.teacher, class_id, title=HOSTILE_TEXT, cuts=CUT_SCORES, closes_at=yesterday
    )
    interview_id = classroom.create_attempt(
        learner, assignment, 2.9, text='I said "<script>" loudly'
    )
    classroom.teacher_client.post(
        f"/school/attempts/{interview_id}/change", data={"target": "comment", "new": HOSTILE_TEXT}
    )
    assignment_url = f"/school/assignments/{assignment.id}"
    page_urls = (
        f"/school/classes/{class_id}",
        f"/school/classes/{class_id}/codes",
        assignment_url,
        f"{assignment_url}/live",
    )
    for url in (
        *page_urls,
        f"/school/attempts/{interview_id}",
        f"/reports/{interview_id}",
        f"/school/learners/{learner.id}",
    ):
        html = classroom.teacher_client.get(url).text
        assert "&lt;script&gt;" in html and "<script>" not in html, url

    response = classroom.teacher_client.get(f"{assignment_url}/results.csv")
    assert re.fullmatch(
        r"attachment; filename\*=utf-8''[\w%]+\.csv", response.headers["content-disposition"]
    )
    first_row, second_row = csv.DictReader(
        io.StringIO(response.content.decode("utf-8-sig"), newline="")
    )
    assert [first_row[key] for key in ("Student ID", "Name", "Placement", "Borderline")] == [
        "000",
        f"'{HOSTILE_TEXT}",
        "Lower",
        "yes",
    ]
    assert second_row["Status"] == "no-show"
    sheet = load_workbook(
        io.BytesIO(classroom.teacher_client.get(f"{assignment_url}/results.xlsx").content)
    ).active
    assert (sheet["A2"].value, sheet["B2"].data_type, sheet["D2"].value) == ("000", "s", 2.9)

    archive = ZipFile(
        io.BytesIO(classroom.teacher_client.get(f"{assignment_url}/archive.zip").content)
    )
    assert not any(".." in name or "<" in name for name in archive.namelist())
    assert {name.rpartition(".")[2] for name in archive.namelist()} == {
        "json",
        "txt",
        "flac",
        "TextGrid",
        "csv",
    }
    text_grid = parselmouth.read(
        archive.extract(next(name for name in archive.namelist() if "TextGrid" in name), tmp_path)
    )
    assert parselmouth.praat.call(text_grid, "Get label of interval", 1, 5) == '"<script>"'


def test_export_during_interview_reports_in_progress(classroom):
    assignment = classroom.add_assignment()
    classroom.start_interview(assignment)
    classroom.post_action(assignment, "end")
    export = classroom.teacher_client.get(f"/school/assignments/{assignment.id}/results.csv").text
    statuses = sorted(row["Status"] for row in csv.DictReader(io.StringIO(export)))
    assert statuses == ["in progress", "no-show"]


def test_teacher_level_is_exported_without_standard_error(classroom):
    assignment = classroom.add_assignment()
    interview_id = classroom.create_attempt(classroom.learners[0], assignment, 2.0, se=0.3)
    teacher_client = classroom.teacher_client
    change = {"target": "level", "new": "3.5", "reason": "Nervous at first"}
    teacher_client.post(f"/school/attempts/{interview_id}/change", data=change)

    export = teacher_client.get(f"/school/assignments/{assignment.id}/results.csv").text
    (row,) = (row for row in csv.DictReader(io.StringIO(export)) if row["Level"])
    assert (row["Level"], row["Standard error"]) == ("3.5", "")
    appeal = teacher_client.get(f"/school/attempts/{interview_id}/appeal.zip").content
    record = json.loads(ZipFile(io.BytesIO(appeal)).read("attempt.json"))
    assert [record[key]["level"]["se"] for key in ("machine_result", "final_result")] == [0.3, None]
