"""When drills are created, and how they are scheduled."""

import errno
from datetime import date, timedelta

import pytest

from agent.feedback.drills import create_correction_drill
from agent.schemas.drill_schedule import reschedule_drill
from agent.school.results import backfill_drills, release_results
from agent.storage.repositories.assignment_repository import AssignmentRepository
from agent.storage.repositories.practice_repository import PracticeRepository
from tests.support.factories.result_factories import CORRECTION

START_DATE = date(2027, 1, 4)


def test_releasing_withheld_results_creates_the_drills(classroom):
    assignment = classroom.add_assignment(holds_results=True)
    classroom.create_attempt(classroom.learner, assignment, weak_phone="TH")
    assert classroom.store.practice.list_drills(classroom.learner.id) == []
    classroom.post_action(assignment, "release")
    assert "TH" in {
        drill.focus for drill in classroom.store.practice.list_drills(classroom.learner.id)
    }


def test_backfill_creates_missing_drills_and_keeps_passed_ones(classroom):
    store = classroom.store
    learner = classroom.learner
    assignments = [classroom.add_assignment(holds_results=True) for _ in range(2)]
    for assignment in assignments:
        classroom.create_attempt(learner, assignment, weak_phone="TH")
    backfill_drills(store)
    assert store.practice.list_drills(learner.id) == []

    store.assignments.release(assignments[0])
    backfill_drills(store)
    store.practice.record_drill(store.practice.list_drills(learner.id)[0].id, True, 1, date.today())
    expected_drills = store.practice.list_drills(learner.id)
    store.assignments.release(assignments[1])
    backfill_drills(store)
    assert store.practice.list_drills(learner.id) == expected_drills


def test_interval_grows_once_per_day_and_resets_on_failure():
    assert reschedule_drill(0, START_DATE, True, START_DATE) == (1, START_DATE + timedelta(1))
    assert reschedule_drill(1, START_DATE + timedelta(1), True, START_DATE) == (
        1,
        START_DATE + timedelta(1),
    )
    assert reschedule_drill(3, START_DATE + timedelta(9), False, START_DATE) == (0, START_DATE)


def test_drill_is_mastered_after_passes_on_two_days_until_error_recurs(store):
    practice = store.practice
    learner_id = store.learners.create_learner().id
    (drill_id,) = practice.add_drills(learner_id, [create_correction_drill(CORRECTION)], START_DATE)
    for day_offset in (0, 1):
        assert not practice.list_drills(learner_id)[0].is_mastered
        practice.record_drill(drill_id, True, 1, START_DATE + timedelta(day_offset))
    assert practice.list_drills(learner_id)[0].is_mastered
    practice.add_drills(
        learner_id, [create_correction_drill(CORRECTION)], START_DATE + timedelta(2)
    )
    assert [(drill.is_mastered, drill.due) for drill in practice.list_drills(learner_id)] == [
        (False, START_DATE + timedelta(2))
    ]


def raise_disk_error(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_failed_release_changes_nothing(classroom, monkeypatch):
    assignment = classroom.add_assignment(holds_results=True)
    classroom.create_attempt(classroom.learner, assignment, weak_phone="TH")
    monkeypatch.setattr(AssignmentRepository, "save_snapshot", raise_disk_error)
    with pytest.raises(OSError, match="No space"):
        release_results(classroom.store, assignment)
    assert not classroom.store.assignments.get(assignment.id).is_released
    assert classroom.store.practice.list_drills(classroom.learner.id) == []


def test_failed_finalization_stores_no_result(classroom, monkeypatch):
    assignment = classroom.add_assignment()
    monkeypatch.setattr(PracticeRepository, "add_drills", raise_disk_error)
    with pytest.raises(OSError, match="No space"):
        classroom.create_attempt(classroom.learner, assignment, weak_phone="TH")
    (interview_id,) = classroom.store.list_interview_ids(assignment_id=assignment.id)
    assert classroom.store.get_interview(interview_id).result is None
