"""Which attempt determines a learner's grade."""

import re
import sqlite3
from contextlib import closing

import pytest

from agent.school import gradebook
from agent.school.learners.learner_progress import LearnerProgress
from agent.storage.store import Store
from tests.support.stored_data import FIRST_FORMAT_DIRECTORY


@pytest.mark.parametrize(
    ("counting_rule", "expected_level"), [("first", 2.0), ("best", 3.6), ("latest", None)]
)
@pytest.mark.parametrize("classroom", ["A"], indirect=True)
def test_counting_rule_selects_attempt(classroom, counting_rule, expected_level):
    assignment = classroom.add_assignment(counts=counting_rule)
    for level in (2.0, 3.6, None):
        classroom.create_attempt(classroom.learners[0], assignment, level)
    assert gradebook.list_entries(classroom.store, assignment)[0].grade.level == expected_level


def test_incomplete_attempt_never_replaces_complete_attempt(classroom):
    learner = classroom.learner
    for counting_rule in ("first", "latest", "best"):
        assignment = classroom.add_assignment(counts=counting_rule)
        for level, is_complete in ((3.9, False), (3.6, True), (None, False)):
            classroom.create_attempt(learner, assignment, level, is_complete=is_complete)
        grade = classroom.get_grade(assignment)
        assert (grade.status, grade.level, grade.attempt_count) == ("complete", 3.6, 3)
    classroom.create_attempt(learner, None, 1.5, is_complete=False)
    assert (
        classroom.store.attempts.get_counting_attempts(classroom.class_id, None)[
            learner.id
        ].level.value
        == 3.6
    )
    assert LearnerProgress.load(classroom.store, learner.id).level.value == 3.6


def test_teacher_selects_and_voids_attempts(classroom):
    learner = classroom.learner
    assignment = classroom.add_assignment()
    first_id, second_id = (
        classroom.create_attempt(learner, assignment, level) for level in (2.0, 3.0)
    )
    assert classroom.post_selection(first_id, "chosen", reason=" ").status_code == 400
    for interview_id in (second_id, first_id):
        classroom.post_selection(interview_id, "chosen")
    assert classroom.store.get_interview(second_id).selection == "automatic"

    third_id = classroom.create_attempt(learner, assignment, 3.4)
    grade = classroom.get_grade(assignment)
    assert (grade.level, grade.flags) == (2.0, ["later_attempt"])

    for interview_id in (first_id, third_id):
        classroom.post_selection(interview_id, "void")
    assert classroom.get_grade(assignment).level == 3.0
    page = classroom.teacher_client.get(f"/school/attempts/{first_id}").text
    assert re.findall(r"<td>((?:Yes|No)\b.*)</td>", page) == ["No, void", "Yes", "No, void"]

    classroom.post_selection(second_id, "void")
    assert classroom.get_grade(assignment).status == "void"
    assert LearnerProgress.load(classroom.store, learner.id).level is None
    assert "Yes" not in classroom.teacher_client.get(f"/school/attempts/{second_id}").text


def test_lowering_best_level_does_not_switch_attempts(classroom):
    assignment = classroom.add_assignment(counts="best")
    best_id = classroom.create_attempt(classroom.learner, assignment, 3.6)
    classroom.create_attempt(classroom.learner, assignment, 3.0)
    classroom.post_change(best_id, "level", "2.5")
    grade = classroom.get_grade(assignment)
    assert (grade.attempt_id, grade.level) == (best_id, 2.5)
    assert classroom.store.review.list_changes(best_id)[-1].new == "chosen"


def test_level_override_clears_review_flag_but_comment_does_not(classroom):
    assignment = classroom.add_assignment()
    interview_id = classroom.create_attempt(classroom.learner, assignment, None)
    classroom.post_change(interview_id, "comment", "Speak up")
    assert len(gradebook.build_review_queue([classroom.get_entry(assignment)])) == 1
    classroom.post_change(interview_id, "level", "A1")
    grade = classroom.get_grade(assignment)
    assert (grade.reviewed, grade.flags) == (True, [])


def test_migration_repairs_truncated_test_and_lost_override(tmp_path):
    with closing(sqlite3.connect(tmp_path / "viva.sqlite3")) as database:
        database.executescript((FIRST_FORMAT_DIRECTORY / "database.sql").read_text("utf-8"))
        database.executescript("""
            UPDATE interviews SET is_complete = 1 WHERE result IS NOT NULL;
            UPDATE standings SET flags = '[]', level = 1.1, se = 0.3;
            DELETE FROM turns WHERE number > 1;
        """)
    store = Store(tmp_path)
    interview = store.get_interview(store.list_interview_ids()[0])
    entries = gradebook.list_entries(store, store.assignments.get(interview.assignment_id))
    (grade,) = (entry.grade for entry in entries if entry.attempt)
    assert (grade.status, grade.level, interview.is_complete) == ("provisional", 2.25, False)
    assert grade.scoring_version == interview.scoring_version
