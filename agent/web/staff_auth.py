"""Authenticates staff, and injects the resources that `school.authorization` grants them."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from agent.schemas.interview_records import StoredInterview
from agent.schemas.reading_records import RunningRecord
from agent.schemas.school_records import Assignment, Learner
from agent.school import authorization
from agent.school.authorization import Principal
from agent.storage.school_tables import ClassRow, FlowVersionRow, RatingRow, StaffRow
from agent.web.dependencies import StoreDependency, get_store
from agent.web.form_resubmission import UnauthenticatedFormError

STAFF_COOKIE = "viva_staff"
_BEARER = HTTPBearer(auto_error=False, description="A token from the page of your account.")


def find_signed_in_staff(connection: HTTPConnection) -> StaffRow | None:
    secret = connection.cookies.get(STAFF_COOKIE)
    accounts = get_store(connection).accounts
    return accounts.find_credential_owner("sign_in", secret) if secret else None


def _authenticate_staff(
    request: Request,
    store: StoreDependency,
    token: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> StaffRow:
    """The API accepts only bearer tokens, and pages accept only the cookie."""
    if request.url.path.startswith("/api/"):
        staff = store.accounts.find_credential_owner("token", token.credentials) if token else None
    else:
        staff = find_signed_in_staff(request)
    if staff is None and request.method == "POST" and request.url.path.startswith("/school/"):
        raise UnauthenticatedFormError
    if staff is None:
        raise HTTPException(401, "Send a valid token as `Authorization: Bearer TOKEN`.")
    return staff


Staff = Annotated[StaffRow, Depends(_authenticate_staff)]


def _get_teacher(staff: Staff) -> StaffRow:
    return authorization.authorize_teacher(Principal(staff))


def _get_administrator(staff: Staff) -> StaffRow:
    return authorization.authorize_administrator(Principal(staff))


def _get_class(store: StoreDependency, staff: Staff, class_id: str) -> ClassRow:
    return authorization.authorize_class(store, Principal(staff), class_id)


def _get_assignment(store: StoreDependency, staff: Staff, assignment_id: str) -> Assignment:
    return authorization.authorize_assignment(store, Principal(staff), assignment_id)


def _get_learner(store: StoreDependency, staff: Staff, learner_id: str) -> Learner:
    return authorization.authorize_learner(store, Principal(staff), learner_id)


def _get_attempt(store: StoreDependency, staff: Staff, interview_id: str) -> StoredInterview:
    return authorization.authorize_review(store, Principal(staff), interview_id)


def _get_record(store: StoreDependency, staff: Staff, record_id: str) -> RunningRecord:
    return authorization.authorize_record_review(store, Principal(staff), record_id)


def _get_flow(store: StoreDependency, staff: Staff, flow_id: str) -> FlowVersionRow:
    return authorization.authorize_flow(store, Principal(staff), flow_id)


def _get_rating_task(store: StoreDependency, staff: Staff, interview_id: str) -> RatingRow:
    return authorization.authorize_rating(store, Principal(staff), interview_id)


Teacher = Annotated[StaffRow, Depends(_get_teacher)]
Administrator = Annotated[StaffRow, Depends(_get_administrator)]
AuthorizedClass = Annotated[ClassRow, Depends(_get_class)]
AuthorizedAssignment = Annotated[Assignment, Depends(_get_assignment)]
AuthorizedLearner = Annotated[Learner, Depends(_get_learner)]
AuthorizedAttempt = Annotated[StoredInterview, Depends(_get_attempt)]
AuthorizedRecord = Annotated[RunningRecord, Depends(_get_record)]
AuthorizedFlow = Annotated[FlowVersionRow, Depends(_get_flow)]
AuthorizedRatingTask = Annotated[RatingRow, Depends(_get_rating_task)]
