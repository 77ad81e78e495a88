"""The printable report summaries and exercise of a class or of an assignment."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from agent.schemas.school_records import Assignment
from agent.school.authorization import Principal, authorize_class
from agent.school.gradebook import has_mixed_models
from agent.school.rosters.roster_matching import get_display_ids
from agent.school.teaching.class_exercise import build_class_exercise
from agent.school.teaching.report_summaries import write_report_summaries
from agent.storage.school_tables import ClassRow, StaffRow
from agent.storage.store import Store
from agent.web.dependencies import PageNumber, StoreDependency
from agent.web.responses import Paginator, render_page
from agent.web.staff_auth import AuthorizedAssignment, AuthorizedClass, Teacher

router = APIRouter(prefix="/school")
OmittedKeys = Annotated[list[str] | None, Query(alias="omit", max_length=200)]


def _render_summaries(
    store: Store,
    staff: StaffRow,
    class_row: ClassRow,
    assignment: Assignment | None,
    page_number: int,
) -> Response:
    learners = Paginator(store.learners.list_for_class(class_row.id), page_number)
    summaries = write_report_summaries(store, learners.rows, assignment)
    return render_page(
        "school/summaries.html",
        staff=staff,
        class_row=class_row,
        assignment=assignment,
        learners=learners,
        display_ids=get_display_ids(learners.all_rows),
        summaries=summaries,
        has_mixed_models=has_mixed_models(summary.attempt for summary in summaries.values()),
    )


def _render_exercise(
    store: Store,
    staff: StaffRow,
    class_row: ClassRow,
    assignment: Assignment | None,
    omitted_keys: list[str],
) -> Response:
    return render_page(
        "school/exercise.html",
        staff=staff,
        class_row=class_row,
        assignment=assignment,
        omitted_keys=sorted(set(omitted_keys)),
        exercise=build_class_exercise(store, class_row.id, assignment, omitted_keys),
    )


@router.get("/classes/{class_id}/summaries")
def show_class_summaries(
    store: StoreDependency, staff: Teacher, class_row: AuthorizedClass, page_number: PageNumber = 1
) -> Response:
    return _render_summaries(store, staff, class_row, None, page_number)


@router.get("/assignments/{assignment_id}/summaries")
def show_assignment_summaries(
    store: StoreDependency,
    staff: Teacher,
    assignment: AuthorizedAssignment,
    page_number: PageNumber = 1,
) -> Response:
    class_row = authorize_class(store, Principal(staff), assignment.class_id)
    return _render_summaries(store, staff, class_row, assignment, page_number)


@router.get("/classes/{class_id}/exercise")
def show_class_exercise(
    store: StoreDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    omitted_keys: OmittedKeys = None,
) -> Response:
    return _render_exercise(store, staff, class_row, None, omitted_keys or [])


@router.get("/assignments/{assignment_id}/exercise")
def show_assignment_exercise(
    store: StoreDependency,
    staff: Teacher,
    assignment: AuthorizedAssignment,
    omitted_keys: OmittedKeys = None,
) -> Response:
    class_row = authorize_class(store, Principal(staff), assignment.class_id)
    return _render_exercise(store, staff, class_row, assignment, omitted_keys or [])
