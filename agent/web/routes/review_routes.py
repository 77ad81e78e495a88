"""A teacher's review of one attempt, and a rater's blind rating of it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from starlette.concurrency import run_in_threadpool

from agent.feedback.teacher_summaries import summarize_learner
from agent.schemas.feedback_templates import load_feedback_templates
from agent.schemas.interview_records import Selection
from agent.school import exports, gradebook, ratings
from agent.school.authorization import require_found
from agent.school.results import UnfinishedInterviewError, override_result, select_attempt
from agent.school.review_flags import UNCOUNTED_LABELS
from agent.school.rosters.roster_matching import get_display_ids
from agent.school.teaching.correction_review import list_reviewed_corrections, set_correction_struck
from agent.storage.repositories.review_repository import ChangeConflictError
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store
from agent.web.dependencies import PackDependency, ResultsDependency, StoreDependency
from agent.web.responses import (
    create_audio_response,
    create_redirect,
    create_zip_response,
    render_page,
)
from agent.web.staff_auth import AuthorizedAttempt, AuthorizedRatingTask, Staff, Teacher
from agent.web.transcript_markup import annotate_transcript
from asr_adapters.errors import UserError
from dialogue_flows.interview.repetition_evidence import describe_repetition_gap
from scorers.dimensions.calibration_model import TARGETS, Target

router = APIRouter(prefix="/school")
LongText = Annotated[str, Form(max_length=2000)]


@router.get("/attempts/{interview_id}")
def show_attempt(store: StoreDependency, staff: Teacher, interview: AuthorizedAttempt) -> Response:
    return _render_attempt(store, staff, interview.id)


def _render_attempt(
    store: Store, staff: StaffRow, interview_id: str, status: int = 200, **state: object
) -> Response:
    # Read first, so that `base_change_id` is never newer than the displayed values.
    changes = store.review.list_changes(interview_id)
    # A flag commits with its turn, so reading the flags first guarantees that each has one.
    disclosure_flags = store.safety_flags.list_for_interview(interview_id)
    interview = store.get_interview(interview_id)
    defaults = {"base_change_id": changes[-1].id if changes else 0, "submitted": {}, "error": ""}
    learner = require_found(store.learners.get(interview.learner_id))
    class_id = learner.class_id or ""
    result = interview.effective_result
    findings = interview.findings
    assignment = store.assignments.get(interview.assignment_id)
    return render_page(
        "school/attempt.html",
        status,
        staff=staff,
        interview=interview,
        result=result,
        learner=learner,
        display_ids=get_display_ids(store.learners.list_for_class(class_id)),
        assignment=assignment,
        disclosure_flags=disclosure_flags,
        flags=store.attempts.get_flags(interview.id),
        similar_attempts=store.attempts.list_similar_attempts([interview.id]).get(interview.id, []),
        summary=summarize_learner(result, findings) if result and findings else [],
        feature_comparisons=gradebook.compare_features(store, result, class_id, assignment),
        attempts=store.attempts.list_attempts(assignment, learner.id) if assignment else [],
        changes=changes,
        corrections=list_reviewed_corrections(interview),
        class_versions=store.attempts.get_scoring_versions(class_id, assignment),
        repetition_gap=describe_repetition_gap(
            interview.history, interview.result.level if interview.result else None
        ),
        uncounted_labels=UNCOUNTED_LABELS,
        annotate_transcript=annotate_transcript,
        **defaults | state,
    )


@router.post("/attempts/{interview_id}/change")
def submit_override(
    store: StoreDependency,
    staff: Teacher,
    interview: AuthorizedAttempt,
    target: Annotated[Target | Literal["comment", "reviewed"], Form()],
    new: LongText = "",
    reason: LongText = "",
    base_change_id: Annotated[int, Form()] = 0,
) -> Response:
    form_name = "score" if target in TARGETS else target
    submitted = {form_name: {"target": target, "new": new, "reason": reason}}
    try:
        override_result(store, staff, interview, target, new, reason, base_change_id)
    except UnfinishedInterviewError:
        # The page of an unfinished interview has no form to refill.
        raise
    except ChangeConflictError as error:
        return _render_attempt(store, staff, interview.id, 409, submitted=submitted, error=error)
    except UserError as error:
        return _render_attempt(
            store,
            staff,
            interview.id,
            400,
            submitted=submitted,
            error=error,
            base_change_id=base_change_id,
        )
    return create_redirect(f"/school/attempts/{interview.id}")


@router.post("/attempts/{interview_id}/selection")
def set_selection(
    store: StoreDependency,
    staff: Teacher,
    interview: AuthorizedAttempt,
    selection: Annotated[Selection, Form()],
    reason: LongText = "",
    base_change_id: Annotated[int, Form()] = 0,
) -> Response:
    try:
        select_attempt(store, staff, interview, selection, reason, base_change_id)
    except ChangeConflictError as error:
        submitted = {"selection": {"selection": selection, "reason": reason}}
        return _render_attempt(store, staff, interview.id, 409, submitted=submitted, error=error)
    return create_redirect(f"/school/attempts/{interview.id}")


@router.post("/attempts/{interview_id}/corrections")
def submit_correction_review(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    interview: AuthorizedAttempt,
    key: Annotated[str, Form()],
    is_struck: Annotated[bool, Form()],
) -> Response:
    """The form sends the new state, not a toggle, so a repeated request changes nothing."""
    templates = load_feedback_templates(pack)
    entry = set_correction_struck(store, staff, interview.id, key, is_struck, templates)
    return create_redirect(f"/school/attempts/{interview.id}#answer-{entry.turn}")


@router.post("/attempts/{interview_id}/safety-flags/{number}/seen")
def mark_safety_flag_seen(
    store: StoreDependency, staff: Teacher, interview: AuthorizedAttempt, number: int
) -> Response:
    """It addresses one turn, so a stale page cannot clear a flag that it did not display."""
    require_found(interview.find_turn(number))
    store.safety_flags.mark_seen(interview.id, number, staff.username)
    return create_redirect(f"/school/attempts/{interview.id}")


@router.post("/attempts/{interview_id}/score")
async def rescore_attempt(results: ResultsDependency, interview: AuthorizedAttempt) -> Response:
    await results.retry_failed_scoring(interview)
    return create_redirect(f"/school/attempts/{interview.id}")


@router.get("/attempts/{interview_id}/appeal.zip")
def export_attempt(store: StoreDependency, interview: AuthorizedAttempt) -> Response:
    learner = require_found(store.learners.get(interview.learner_id))
    return create_zip_response(
        learner.name, lambda archive: exports.add_attempt(archive, store, interview.id, learner)
    )


@router.get("/marking/{interview_id}")
def show_rating_form(store: StoreDependency, staff: Staff, task: AuthorizedRatingTask) -> Response:
    """The page gets only questions and audio: no name, transcript, score or other rater's rating."""
    interview = store.get_interview(task.interview_id).without_disclosures()
    turns = [
        (
            turn.number,
            f"Listen and repeat: {turn.ask.question}"
            if turn.ask.is_repetition
            else turn.ask.question,
            turn.ask.prompt.pictures,
        )
        for turn in interview.turns
    ]
    return render_page("school/marking.html", staff=staff, task=task, turns=turns)


@router.get("/marking/{interview_id}/{number}.flac")
def get_rating_recording(
    store: StoreDependency, task: AuthorizedRatingTask, number: int
) -> Response:
    require_found(store.get_interview(task.interview_id).without_disclosures().find_turn(number))
    flac = require_found(store.load_recording(task.interview_id, number) or None)
    return create_audio_response(flac, "audio/flac")


@router.post("/marking/{interview_id}")
async def submit_rating(
    request: Request, store: StoreDependency, task: AuthorizedRatingTask
) -> Response:
    texts = {name: str(value) for name, value in (await request.form()).items()}
    await run_in_threadpool(ratings.save_rating, store, task, texts)
    return create_redirect("/school")
