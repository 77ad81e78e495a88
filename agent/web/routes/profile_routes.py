"""A learner's home, progress and profile pages."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from agent.clock import get_today
from agent.schemas.school_records import Learner
from agent.school import exports
from agent.school.assignments import list_current_assignments
from agent.school.authorization import (
    AccessDeniedError,
    Principal,
    authorize_profile,
    can_claim_interview,
    can_manage_profile,
    find_unclaimed_interview,
    require_found,
)
from agent.school.learners.learner_profiles import (
    ErasureUnconfirmedError,
    claim_interview,
    erase_if_unreachable,
    erase_learner,
    verify_code,
)
from agent.school.learners.learner_progress import LearnerProgress, find_first_and_latest_answers
from agent.school.learners.reading_practice import list_assigned_texts
from agent.storage.repositories.learner_repository import parse_code
from agent.storage.store import Store
from agent.web.dependencies import (
    AdmissionDependency,
    EngineDependency,
    PackDependency,
    SettingsDependency,
    StoreDependency,
    get_client_address,
    get_settings,
    get_store,
)
from agent.web.learner_auth import (
    REPORT_TOKEN_COOKIE,
    OptionalLearner,
    RequiredLearner,
    find_learner,
    resume_session,
    set_report_token_cookie,
    set_session_cookie,
    sign_in_learner,
    sign_out_learner,
)
from agent.web.responses import create_redirect, create_zip_response, render_page

router = APIRouter()
_UNKNOWN_CODE_MESSAGE = (
    "Nobody has that code. It has 12 letters and numbers. Please check it and try again."
)


def _load_progress(store: Store, learner: Learner | None) -> LearnerProgress:
    return LearnerProgress.load(store, learner.id) if learner else LearnerProgress([], [], [])


@router.get("/")
def show_home(
    request: Request,
    admission: AdmissionDependency,
    engine: EngineDependency,
    store: StoreDependency,
    settings: SettingsDependency,
    learner: OptionalLearner,
    flow: str = "",
    topic: str = "",
) -> Response:
    flows = admission.list_available_flows(learner)
    assignments = list_current_assignments(store, learner) if learner else []
    open_sessions = store.sessions.find(learner_id=learner.id, state="open") if learner else []
    resumable_sessions = [session for session in open_sessions if session.client_id]
    resumable_assignment_ids = {session.assignment_id for session in resumable_sessions}
    browser_session = resume_session(request, learner)
    response = render_page(
        "learner/interview.html",
        page_learner_id=browser_session.learner_id,
        resumable_sessions=[
            (session, store.get_interview(session.interview_id).title)
            for session in resumable_sessions
        ],
        assignments=[
            (assignment, remaining_count)
            for assignment, remaining_count in assignments
            if assignment.id not in resumable_assignment_ids
        ],
        flows=[*flows.values()],
        selected_flow=flows.get(flow),
        selected_topic=topic,
        pack=engine.pack,
        learner=learner,
        progress=_load_progress(store, learner),
        assigned_texts=list_assigned_texts(
            store, engine.pack, learner.class_id if learner else None
        ),
        today=get_today(),
        settings=settings,
    )
    return set_session_cookie(request, response, browser_session)


@router.get("/progress")
def show_progress(
    store: StoreDependency, pack: PackDependency, learner: OptionalLearner
) -> Response:
    progress = _load_progress(store, learner)
    recordings = find_first_and_latest_answers(store, progress)
    return render_page("learner/progress.html", progress=progress, recordings=recordings, pack=pack)


@router.get("/profile")
def show_profile(request: Request) -> Response:
    return _render_profile(request)


def _create_principal(request: Request, learner: Learner | None) -> Principal:
    return Principal(learner=learner, report_token=request.cookies.get(REPORT_TOKEN_COOKIE, ""))


def _render_profile(request: Request, error: str = "") -> Response:
    learner = find_learner(request)
    principal = _create_principal(request, learner)
    return render_page(
        "learner/profile.html",
        400 if error else 200,
        error=error,
        learner=learner,
        unclaimed_interview=find_unclaimed_interview(get_store(request), principal),
        can_claim=can_claim_interview(principal),
        facts=get_store(request).facts.list_facts(learner.id) if learner else [],
        language=get_settings(request).pack.language,
        is_open=get_settings(request).is_open,
    )


def _check_can_manage_profile(learner: OptionalLearner) -> None:
    if not can_manage_profile(Principal(learner=learner)):
        raise AccessDeniedError


def _get_profile_owner(learner: OptionalLearner) -> Learner:
    return authorize_profile(Principal(learner=learner))


ProfileOwner = Annotated[Learner, Depends(_get_profile_owner)]


@router.post("/profile", dependencies=[Depends(_check_can_manage_profile)])
def set_profile_name(
    request: Request,
    store: StoreDependency,
    learner: RequiredLearner,
    name: Annotated[str, Form(max_length=80)],
    skips_claim: Annotated[bool, Form()] = False,
) -> Response:
    """Unless `skips_claim`, the profile also gets the unclaimed interview that its page offered."""
    store.learners.rename(learner.id, " ".join(name.split()))
    principal = _create_principal(request, store.learners.get(learner.id))
    interview = None if skips_claim else find_unclaimed_interview(store, principal)
    if interview and can_claim_interview(principal):
        claim_interview(store, principal, interview.id)
    return sign_in_learner(request, create_redirect("/profile"), learner)


def _render_erasure_confirmation(learner_id: str, code: str | None = None) -> Response:
    """After the erasure of `learner_id`, the form signs in with `code`, or else signs out."""
    return render_page("learner/unnamed_progress.html", code=code, learner_id=learner_id)


def _sign_in_with_code(
    request: Request, store: Store, code: str, erased_learner_id: str = ""
) -> Response:
    if not (learner := verify_code(store, get_client_address(request), code)):
        # A code that Viva 0.2 put in a report's URL opens that report, but not the profile.
        token = parse_code(code) or ""
        if interview_id := store.credentials.find_report_id(token):
            response = create_redirect(f"/reports/{interview_id}")
            return set_report_token_cookie(request, response, token)
        return _render_profile(request, _UNKNOWN_CODE_MESSAGE)
    if (previous_learner := find_learner(request)) and previous_learner.id != learner.id:
        try:
            erase_if_unreachable(store, previous_learner, erased_learner_id)
        except ErasureUnconfirmedError as error:
            return _render_erasure_confirmation(error.learner_id, learner.code)
    return sign_in_learner(request, create_redirect("/"), learner)


@router.get("/join/{code}")
def open_join_link(request: Request, store: StoreDependency, code: str) -> Response:
    """The target of a learner's QR code."""
    return _sign_in_with_code(request, store, code)


@router.post("/profile/enter")
def submit_code(
    request: Request,
    store: StoreDependency,
    code: Annotated[str, Form(max_length=80)],
    erased_learner_id: Annotated[str, Form()] = "",
) -> Response:
    if not parse_code(code):
        return _render_profile(request, _UNKNOWN_CODE_MESSAGE)
    return _sign_in_with_code(request, store, code, erased_learner_id)


@router.post("/profile/leave")
def end_browser_session(
    request: Request, store: StoreDependency, erased_learner_id: Annotated[str, Form()] = ""
) -> Response:
    try:
        erase_if_unreachable(store, find_learner(request), erased_learner_id)
    except ErasureUnconfirmedError as error:
        return _render_erasure_confirmation(error.learner_id)
    return sign_out_learner(request, create_redirect("/"))


@router.post("/profile/facts/delete")
def delete_all_facts(store: StoreDependency, learner: OptionalLearner) -> Response:
    store.facts.delete_all_facts(require_found(learner).id)
    return create_redirect("/profile#facts")


@router.post("/profile/facts/{fact_id}/delete")
def delete_fact(store: StoreDependency, learner: OptionalLearner, fact_id: str) -> Response:
    store.facts.delete_fact(require_found(learner).id, fact_id)
    return create_redirect("/profile#facts")


@router.get("/profile/export.zip")
def export_profile(store: StoreDependency, learner: ProfileOwner) -> Response:
    return create_zip_response(
        learner.name, lambda archive: exports.add_learner(archive, store, learner)
    )


@router.post("/profile/erase")
def erase_profile(
    request: Request, store: StoreDependency, learner: ProfileOwner, sure: Annotated[bool, Form()]
) -> Response:
    erase_learner(store, learner, is_confirmed=sure)
    return sign_out_learner(request, create_redirect("/"))
