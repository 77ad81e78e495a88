"""The staff pages of classes and their learners."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from agent.feedback.teacher_summaries import summarize_class, summarize_learner
from agent.school import exports, gradebook
from agent.school.authorization import (
    Principal,
    can_remove_teachers,
    is_teacher,
    list_safety_flags,
    list_teachers,
)
from agent.school.learners import learner_profiles
from agent.school.learners.learner_progress import LearnerProgress, find_first_and_latest_answers
from agent.school.rosters.class_sharing import share_class
from agent.school.rosters.roster_matching import get_display_ids
from agent.school.teaching.report_summaries import write_report_summaries
from agent.web.dependencies import BaseUrl, PackDependency, PageNumber, StoreDependency
from agent.web.responses import Paginator, create_redirect, create_zip_response, render_page
from agent.web.staff_auth import AuthorizedClass, AuthorizedLearner, Staff, Teacher

router = APIRouter(prefix="/school")
_CODES_PER_PAGE = 36


@router.get("")
def show_staff_home(store: StoreDependency, base_url: BaseUrl, staff: Staff) -> Response:
    if not is_teacher(Principal(staff)):
        tasks = store.review.list_rater_tasks(staff.id)
        return render_page("school/marking_list.html", staff=staff, tasks=tasks)
    return render_page(
        "school/home.html",
        staff=staff,
        safety_flags=list_safety_flags(store, Principal(staff)),
        classes=store.classes.list_for_staff(staff),
        learner_counts=store.classes.count_learners(),
        url=base_url,
    )


@router.get("/safety-flags")
def show_safety_flags(store: StoreDependency, staff: Teacher) -> Response:
    """The HTML fragment that `safety-flags.js` polls."""
    safety_flags = list_safety_flags(store, Principal(staff))
    return render_page("school/safety_flags.html", safety_flags=safety_flags)


@router.post("/classes")
def create_class(
    store: StoreDependency,
    staff: Teacher,
    name: Annotated[str, Form(max_length=120, pattern=r"\S")],
) -> Response:
    return create_redirect(f"/school/classes/{store.classes.add(name.strip(), staff.id)}")


@router.get("/classes/{class_id}")
def show_class(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    page_number: PageNumber = 1,
    added: int | None = None,
) -> Response:
    attempts = store.attempts.get_counting_attempts(class_row.id, None)
    learners = store.learners.list_for_class(class_row.id)
    return render_page(
        "school/class.html",
        staff=staff,
        class_row=class_row,
        safety_flags=list_safety_flags(store, Principal(staff)),
        added_count=added,
        learners=Paginator(learners, page_number),
        display_ids=get_display_ids(learners),
        attempts=attempts,
        has_mixed_models=gradebook.has_mixed_models(attempts.values()),
        summary=summarize_class(
            [(attempt.level, attempt.findings) for attempt in attempts.values()]
        ),
        assignments=store.assignments.list_for_class(class_row.id),
        pack=pack,
        texts=store.practice.list_texts(class_id=class_row.id),
        teachers=list_teachers(store),
        teacher_ids=store.classes.get_teacher_ids(class_row.id),
        owner_id=store.classes.get_owner_id(class_row.id),
        can_remove_teachers=can_remove_teachers(store, Principal(staff), class_row.id),
    )


@router.get("/classes/{class_id}/codes")
def show_codes(
    store: StoreDependency,
    base_url: BaseUrl,
    staff: Teacher,
    class_row: AuthorizedClass,
    page_number: PageNumber = 1,
) -> Response:
    learners = store.learners.list_for_class(class_row.id)
    return render_page(
        "school/codes.html",
        staff=staff,
        class_row=class_row,
        learners=Paginator(learners, page_number, _CODES_PER_PAGE),
        display_ids=get_display_ids(learners),
        url=base_url,
    )


@router.post("/classes/{class_id}/teachers")
def update_teachers(
    store: StoreDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    teacher: Annotated[list[str] | None, Form()] = None,
    initial_teacher: Annotated[list[str] | None, Form()] = None,
) -> Response:
    share_class(store, staff, class_row.id, set(teacher or ()), set(initial_teacher or ()))
    return create_redirect(f"/school/classes/{class_row.id}")


@router.get("/learners/{learner_id}")
def show_learner(
    store: StoreDependency, pack: PackDependency, staff: Teacher, learner: AuthorizedLearner
) -> Response:
    progress = LearnerProgress.load(store, learner.id, include_withheld=True)
    interviews = store.list_summaries(learner.id)
    latest = progress.interviews[-1] if progress.interviews else None
    return render_page(
        "school/learner.html",
        staff=staff,
        learner=learner,
        learner_flags=store.safety_flags.list_for_learner(learner.id),
        progress=progress,
        pack=pack,
        interviews=interviews,
        has_mixed_models=gradebook.has_mixed_models(interviews),
        report_summary=write_report_summaries(store, [learner]).get(learner.id),
        recordings=find_first_and_latest_answers(store, progress),
        summary=summarize_learner(latest.result, latest.findings) if latest else [],
    )


@router.post("/learners/{learner_id}/code")
def replace_code(store: StoreDependency, learner: AuthorizedLearner) -> Response:
    store.learners.replace_code(learner.id)
    return create_redirect(f"/school/learners/{learner.id}")


@router.get("/learners/{learner_id}/export.zip")
def export_learner(store: StoreDependency, learner: AuthorizedLearner) -> Response:
    return create_zip_response(
        learner.name, lambda archive: exports.add_learner(archive, store, learner)
    )


@router.post("/learners/{learner_id}/erase")
def erase_learner(
    store: StoreDependency, learner: AuthorizedLearner, sure: Annotated[bool, Form()]
) -> Response:
    learner_profiles.erase_learner(store, learner, is_confirmed=sure)
    return create_redirect(f"/school/classes/{learner.class_id}")
