"""Creating and monitoring an assignment, and its results and exports."""

import asyncio
import re
from typing import Annotated, get_args

from fastapi import APIRouter, Form, Request, Response
from pydantic import ValidationError

from agent.feedback.teacher_summaries import summarize_class
from agent.schemas.school_records import Terms, UtcDatetime
from agent.school import exports, gradebook, ratings
from agent.school.assignments import AssignmentService, close_assignment, open_assignment
from agent.school.authorization import Principal, list_raters, list_safety_flags
from agent.school.monitoring import SessionStatus, get_session_status
from agent.school.rater_agreement import compute_rater_agreement
from agent.school.results import release_results
from agent.school.rosters.roster_matching import get_display_ids
from agent.storage.interview_tables import generate_id
from agent.storage.school_tables import ClassRow, StaffRow
from agent.web.dependencies import (
    AssignmentsDependency,
    CapacityQueueDependency,
    PageNumber,
    SessionRegistryDependency,
    StoreDependency,
)
from agent.web.responses import (
    Paginator,
    create_csv_response,
    create_redirect,
    create_xlsx_response,
    create_zip_response,
    render_page,
)
from agent.web.staff_auth import AuthorizedAssignment, AuthorizedClass, Teacher
from asr_adapters.errors import UserError
from dialogue_flows.contracts import parse_cefr_label
from dialogue_flows.validation_errors import format_validation_errors

router = APIRouter(prefix="/school")
_MAX_DISPLAYED_QUEUE_LENGTH = 30


def _parse_cut_scores(text: str) -> list[dict[str, object]]:
    """Parse lines such as "Intermediate: B1" or "Upper: 3,5"."""
    cut_scores: list[dict[str, object]] = []
    for line in filter(str.strip, text.splitlines()):
        if not (match := re.fullmatch(r"\s*(.+?)\s*[:=\s]\s*(\S+)\s*", line)):
            raise UserError(
                f"Write the cut score “{line}” as a name, a colon and a level, such as Upper: B1+"
            )
        level = parse_cefr_label(match[2])
        from_level = match[2].replace(",", ".") if level is None else level
        cut_scores.append({"name": match[1].rstrip(":= "), "from_level": from_level})
    return cut_scores


def _render_assignment_form(
    assignments: AssignmentService,
    staff: StaffRow,
    class_row: ClassRow,
    fields: dict[str, str],
    idempotency_key: str,
    error: str = "",
) -> Response:
    return render_page(
        "school/assign.html",
        400 if error else 200,
        staff=staff,
        class_row=class_row,
        flows=assignments.list_assignable_flows(staff),
        calibration_state=assignments.load_calibration_state(),
        fields=fields,
        error=error,
        idempotency_key=idempotency_key,
    )


@router.get("/classes/{class_id}/assign")
def show_assignment_form(
    assignments: AssignmentsDependency, staff: Teacher, class_row: AuthorizedClass
) -> Response:
    fields = {"captions": "on", "attempts": "1", "counts": "latest"}
    return _render_assignment_form(assignments, staff, class_row, fields, generate_id())


@router.post("/classes/{class_id}/assign")
async def create_assignment(
    request: Request, assignments: AssignmentsDependency, staff: Teacher, class_row: AuthorizedClass
) -> Response:
    form = await request.form()
    fields = {name: value for name, value in form.items() if isinstance(value, str) and value}
    idempotency_key = fields.pop("idempotency_key", "")
    try:
        cut_scores = _parse_cut_scores(fields.get("cuts", ""))
        terms = Terms.model_validate({"captions": False, **fields, "cuts": cut_scores})
        assignment = await asyncio.to_thread(
            assignments.create_assignment, staff, class_row.id, terms, idempotency_key
        )
        return create_redirect(f"/school/assignments/{assignment.id}")
    except ValidationError as error:
        message = " ".join(f"{text}." for text in format_validation_errors(error.errors()))
    except UserError as error:
        message = str(error)
    message = message.replace("Value error, ", "")
    return _render_assignment_form(assignments, staff, class_row, fields, idempotency_key, message)


@router.get("/assignments/{assignment_id}")
def show_results(
    assignments: AssignmentsDependency,
    store: StoreDependency,
    staff: Teacher,
    assignment: AuthorizedAssignment,
    page_number: PageNumber = 1,
) -> Response:
    entries = gradebook.list_entries(store, assignment)
    attempts = [entry.attempt for entry in entries if entry.attempt]
    queue = gradebook.build_review_queue(entries)
    displayed_queue = queue[:_MAX_DISPLAYED_QUEUE_LENGTH]
    similar_ids = [
        entry.attempt.interview_id
        for entry in displayed_queue
        if entry.attempt and "similar" in entry.flags
    ]
    return render_page(
        "school/assignment.html",
        staff=staff,
        safety_flags=list_safety_flags(store, Principal(staff)),
        assignment=assignment,
        flow=assignments.load_flow_snapshot(assignment.flow_digest),
        calibration=assignments.get_scorer(assignment.id).calibration,
        has_mixed_models=gradebook.has_mixed_models(attempts),
        display_ids=get_display_ids([entry.learner for entry in entries]),
        entries=Paginator(entries, page_number),
        queue=displayed_queue,
        similar_attempts=store.attempts.list_similar_attempts(similar_ids),
        queue_length=len(queue),
        summary=summarize_class([(attempt.level, attempt.findings) for attempt in attempts]),
    )


@router.get("/assignments/{assignment_id}/live")
def show_live_view(
    capacity_queue: CapacityQueueDependency,
    store: StoreDependency,
    staff: Teacher,
    assignment: AuthorizedAssignment,
    page_number: PageNumber = 1,
) -> Response:
    queued_ids = {queue_entry.learner_id for queue_entry in capacity_queue.queue.copy()}
    rows = [
        (
            entry.learner,
            *get_session_status(entry.session, entry.attempt, entry.learner.id in queued_ids),
        )
        for entry in gradebook.list_entries(store, assignment)
    ]
    statuses = get_args(SessionStatus)
    return render_page(
        "school/live.html",
        staff=staff,
        safety_flags=list_safety_flags(store, Principal(staff)),
        assignment=assignment,
        rows=Paginator(sorted(rows, key=lambda row: statuses.index(row[1])), page_number),
        display_ids=get_display_ids([row[0] for row in rows]),
        counts={status: sum(row[1] == status for row in rows) for status in statuses},
        allowances=store.assignments.list_allowances(assignment.id),
    )


@router.post("/assignments/{assignment_id}/allow")
def grant_allowance(
    assignments: AssignmentsDependency,
    assignment: AuthorizedAssignment,
    learner_id: Annotated[str, Form()],
    extra_time_percent: Annotated[int | None, Form(ge=0, le=200)] = None,
) -> Response:
    assignments.grant_allowance(assignment, learner_id, extra_time_percent)
    return create_redirect(f"/school/assignments/{assignment.id}/live")


@router.post("/assignments/{assignment_id}/end")
async def end_assignment(
    session_registry: SessionRegistryDependency,
    store: StoreDependency,
    assignment: AuthorizedAssignment,
) -> Response:
    await asyncio.to_thread(close_assignment, store, assignment)
    await session_registry.renew_leases()
    return create_redirect(f"/school/assignments/{assignment.id}/live")


@router.post("/assignments/{assignment_id}/open")
def open_assignment_now(
    store: StoreDependency,
    assignment: AuthorizedAssignment,
    closes_at: Annotated[UtcDatetime | None, Form()] = None,
) -> Response:
    open_assignment(store, assignment, closes_at)
    return create_redirect(f"/school/assignments/{assignment.id}/live")


@router.post("/assignments/{assignment_id}/release")
def release_assignment(store: StoreDependency, assignment: AuthorizedAssignment) -> Response:
    release_results(store, assignment)
    return create_redirect(f"/school/assignments/{assignment.id}")


@router.get("/assignments/{assignment_id}/results.csv")
def export_csv(store: StoreDependency, assignment: AuthorizedAssignment) -> Response:
    table = gradebook.build_table(store, assignment)
    return create_csv_response(table, assignment.terms.title)


@router.get("/assignments/{assignment_id}/results.xlsx")
def export_xlsx(store: StoreDependency, assignment: AuthorizedAssignment) -> Response:
    table = gradebook.build_table(store, assignment)
    return create_xlsx_response(table, assignment.terms.title)


@router.get("/assignments/{assignment_id}/archive.zip")
def export_archive(store: StoreDependency, assignment: AuthorizedAssignment) -> Response:
    return create_zip_response(
        assignment.terms.title, lambda archive: exports.add_assignment(archive, store, assignment)
    )


@router.get("/assignments/{assignment_id}/ratings.zip")
def export_ratings(store: StoreDependency, assignment: AuthorizedAssignment) -> Response:
    return create_zip_response(
        f"{assignment.terms.title} ratings",
        lambda archive: exports.add_ratings(archive, store, assignment),
    )


@router.get("/assignments/{assignment_id}/raters")
def show_raters(
    store: StoreDependency, staff: Teacher, assignment: AuthorizedAssignment
) -> Response:
    blind_ratings = store.review.list_blind_ratings(assignment.id)
    return render_page(
        "school/raters.html",
        staff=staff,
        assignment=assignment,
        raters=list_raters(store),
        ratings=blind_ratings,
        agreements=compute_rater_agreement(blind_ratings),
    )


@router.post("/assignments/{assignment_id}/raters")
def assign_rater(
    store: StoreDependency, assignment: AuthorizedAssignment, rater_id: Annotated[str, Form()]
) -> Response:
    ratings.assign_rater(store, assignment, rater_id)
    return create_redirect(f"/school/assignments/{assignment.id}/raters")
