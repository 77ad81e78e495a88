"""The HTTP API. A token has the rights of the teacher who created it.

Function names, class names and docstrings here are published in the OpenAPI document.
"""

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile

from agent.schemas.school_records import Assignment, Terms
from agent.school import gradebook
from agent.school.gradebook import Grade
from agent.web.dependencies import (
    AssignmentsDependency,
    EngineDependency,
    SchedulerDependency,
    StoreDependency,
    UploadSlotsDependency,
)
from agent.web.staff_auth import AuthorizedAssignment, AuthorizedClass, Teacher
from dialogue_flows.contracts import FrozenModel
from scorers.schemas.results import Result
from scorers.scorer import TurnContext


class Problem(FrozenModel):
    detail: str


_ERROR_DESCRIPTIONS = {
    400: "The request cannot be carried out", 401: "No valid token", 404: "There is no such thing of yours",
    411: "No Content-Length", 413: "Too large", 422: "A field is missing or wrong", 502: "A model failed",
    503: "Still loading", 507: "The storage failed",
}  # fmt: skip
router = APIRouter(
    prefix="/api",
    responses={
        status: {"model": Problem, "description": description}
        for status, description in _ERROR_DESCRIPTIONS.items()
    },
)


class Named(FrozenModel):
    id: str
    name: str


@router.post("/score")
async def score(
    engine: EngineDependency,
    scheduler: SchedulerDependency,
    upload_slots: UploadSlotsDependency,
    _: Teacher,
    file: UploadFile,
    question: Annotated[str, Form(max_length=2000)] = "",
    text: Annotated[str, Form(max_length=20_000)] = "",
) -> Result:
    """Score a recording: an answer to `question`, or a reading of `text`. Nothing is stored."""
    context = TurnContext(question, text=text or None)
    async with upload_slots:
        return await scheduler.score_file(engine.scorer, file.file, context)


@router.get("/flows")
def flows(assignment_service: AssignmentsDependency, staff: Teacher) -> list[Named]:
    """The flows that you can assign."""
    return [
        Named(id=flow_id, name=title)
        for flow_id, title in assignment_service.list_assignable_flows(staff).items()
    ]


@router.get("/classes")
def classes(store: StoreDependency, staff: Teacher) -> list[Named]:
    """Your classes."""
    return [
        Named(id=class_row.id, name=class_row.name)
        for class_row in store.classes.list_for_staff(staff)
    ]


@router.get("/classes/{class_id}/assignments")
def assignments(store: StoreDependency, class_row: AuthorizedClass) -> list[Assignment]:
    """A class's assignments, the newest first."""
    return store.assignments.list_for_class(class_row.id)


@router.post("/classes/{class_id}/assignments", status_code=201)
def assign(
    assignment_service: AssignmentsDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    terms: Terms,
) -> Assignment:
    """Set an assignment. It pins the flow and the scoring model as they are now."""
    return assignment_service.create_assignment(staff, class_row.id, terms)


@router.get("/assignments/{assignment_id}/results")
def results(store: StoreDependency, assignment: AuthorizedAssignment) -> list[Grade]:
    """A row for each learner of the class, whether or not they took it."""
    return [entry.grade for entry in gradebook.list_entries(store, assignment)]
