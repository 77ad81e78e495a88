"""The paragraph about each learner for a school report."""

import csv
import io
import re
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from agent.school.teaching.report_summaries import write_report_summaries
from agent.school.teaching.summary_writer import SummarySource, write_summary
from tests.support.factories.correction_factories import create_marked_attempt

ANSWER = "My {brother like>brother likes:agreement} football."
PROGRESS_PATTERN = re.compile("progress|risen|step up|improved")


def get_summary(classroom):
    learner = classroom.learner
    return write_report_summaries(classroom.store, [learner])[learner.id].text


@pytest.mark.parametrize("classroom", [("=Ana", "Bo")], indirect=True)
def test_summary_is_identical_on_pages_and_is_text_in_exports(classroom):
    assignment = classroom.add_assignment()
    create_marked_attempt(classroom, classroom.learner, assignment, ANSWER)
    summary = get_summary(classroom)
    assert all(text in summary for text in ("=Ana", "A2+", "brother like", "brother likes"))
    get = classroom.teacher_client.get
    base_url = f"/school/assignments/{assignment.id}"
    for url in (
        f"/school/learners/{classroom.learner.id}",
        f"/school/classes/{classroom.class_id}/summaries",
        f"{base_url}/summaries",
    ):
        assert summary in get(url).text
    rows = csv.DictReader(io.StringIO(get(f"{base_url}/results.csv").content.decode("utf-8-sig")))
    escaped_summary = f"'{summary}" if summary.startswith("=") else summary
    assert [row["Summary"] for row in rows] == [escaped_summary, ""]
    cell = load_workbook(io.BytesIO(get(f"{base_url}/results.xlsx").content)).active[2][-1]
    assert (cell.value, cell.data_type) == (summary, "s")


def test_summary_follows_overrides(classroom):
    interview_id = create_marked_attempt(
        classroom, classroom.learner, None, ANSWER, pronunciation=99, prosody=75, fluency=75
    )
    pronunciation_praise = re.compile("clear pronunciation|easy to understand")
    assert pronunciation_praise.search(get_summary(classroom))
    classroom.post_change(interview_id, "level", "B2")
    classroom.post_change(interview_id, "pronunciation", "20")
    summary = get_summary(classroom)
    assert "assessed at level B2" in summary and "A2" not in summary
    assert "pronounce words more clearly" in summary
    assert not pronunciation_praise.search(summary)


@pytest.mark.parametrize(
    ("level", "is_upgraded", "has_progress"),
    [(2.6, False, False), (3.2, False, True), (3.2, True, False)],
)
def test_progress_needs_significant_change_under_one_model(
    classroom, monkeypatch, level, is_upgraded, has_progress
):
    create_marked_attempt(classroom, classroom.learner, None, ANSWER, level=2.1)
    if is_upgraded:
        monkeypatch.setattr("scorers.scorer.get_weights_version", lambda: "upgraded")
    create_marked_attempt(classroom, classroom.learner, None, ANSWER, level=level)
    assert bool(PROGRESS_PATTERN.search(get_summary(classroom))) == has_progress


@pytest.mark.parametrize(("sentiment", "is_drilled"), [("neutral", True), ("sad", False)])
def test_error_in_bad_news_is_marked_but_not_drilled(classroom, sentiment, is_drilled):
    interview_id = create_marked_attempt(
        classroom, classroom.learner, None, ANSWER, sentiment=sentiment
    )
    page = classroom.create_client(learner=classroom.learner).get(f"/reports/{interview_id}").text
    assert "brother likes" in page
    assert ('value="brother likes"' in page) is is_drilled


def test_summary_never_quotes_bad_news_and_reports_missing_level(classroom):
    create_marked_attempt(classroom, classroom.learner, None, ANSWER, level=None, sentiment="sad")
    summary = get_summary(classroom)
    assert "brother" not in summary
    assert "not yet said enough" in summary


@pytest.mark.parametrize("classroom", [("Diaz, Ana",)], indirect=True)
def test_identical_results_get_varied_wording_without_pronouns(classroom):
    create_marked_attempt(classroom, classroom.learner, None, ANSWER)
    (interview,) = classroom.store.list_summaries(classroom.learner.id)
    source = SummarySource(classroom.learner, interview)
    summaries = {
        write_summary(replace(source, interview=interview.model_copy(update={"id": str(index)})))
        for index in range(30)
    }
    assert len(summaries) == 30
    for summary in summaries:
        assert "Ana Diaz" in summary
        assert not re.search(r"\b(he|she|his|her|him)\b|[{}]", summary, re.IGNORECASE)
