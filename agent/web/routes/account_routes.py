"""Staff sign-in, invitations and API tokens."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from agent.school.authorization import Principal, authorize_staff_removal, can_invite
from agent.storage.repositories.account_repository import (
    MIN_PASSWORD_LENGTH,
    StaffRole,
    normalize_username,
)
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store
from agent.web.dependencies import BaseUrl, StoreDependency, get_client_address
from agent.web.learner_auth import close_other_tabs
from agent.web.responses import create_redirect, render_page
from agent.web.staff_auth import STAFF_COOKIE, Administrator, Teacher, find_signed_in_staff
from asr_adapters.errors import UserError

router = APIRouter()
ShortText = Annotated[str, Form(max_length=80)]
Password = Annotated[str, Form(max_length=1000)]
_EPOCH_COOKIE = "viva_staff_epoch"
# Identifies the browser's previous staff member, also after their credential has expired.
_STAFF_ID_COOKIE = "viva_staff_id"
_INVALID_INVITATION_MESSAGE = (
    "This invitation was used or replaced, or has expired. "
    "Sign in if you have an account, or ask for a new link."
)


def _start_staff_session(request: Request, store: Store, staff: StaffRow) -> Response:
    secret = store.accounts.issue_credential("sign_in", staff.id)
    response = create_redirect("/school")
    for name, value in ((STAFF_COOKIE, secret), (_STAFF_ID_COOKIE, staff.id)):
        response.set_cookie(name, value, secure=request.url.scheme == "https", httponly=True)
    # The same staff member's tabs stay open, since they can hold unsaved input.
    if request.cookies.get(_STAFF_ID_COOKIE, staff.id) != staff.id:
        close_other_tabs(response, _EPOCH_COOKIE)
    return response


def _render_sign_in(
    status: int = 200, error: str = "", username: str = "", role: str | None = None
) -> Response:
    """With a `role`, the form accepts an invitation. The password is never sent back."""
    return render_page(
        "school/sign_in.html",
        status,
        role=role,
        error=error,
        username=username,
        min_password_length=MIN_PASSWORD_LENGTH,
    )


@router.get("/sign-in")
def show_sign_in() -> Response:
    return _render_sign_in()


@router.post("/sign-in")
def sign_in_staff(
    request: Request, store: StoreDependency, username: ShortText = "", password: Password = ""
) -> Response:
    key = get_client_address(request), normalize_username(username)
    try:
        store.rate_limiter.record_attempt(*key)
    except UserError as error:
        return _render_sign_in(429, str(error), username)
    if not (staff := store.accounts.verify_password(username, password)):
        return _render_sign_in(400, "The user name or the password is wrong.", username)
    store.rate_limiter.reset_attempts(*key)
    return _start_staff_session(request, store, staff)


@router.post("/sign-out")
def sign_out_staff(request: Request, store: StoreDependency) -> Response:
    """Requires no valid credential, because other tabs show their content after it expires."""
    if staff := find_signed_in_staff(request):
        store.accounts.revoke_credential(staff.id, request.cookies[STAFF_COOKIE])
    return close_other_tabs(create_redirect("/sign-in"), _EPOCH_COOKIE)


@router.get("/invitation/{secret}")
def show_invitation(store: StoreDependency, secret: str) -> Response:
    if not (credential := store.accounts.find_credential("invitation", secret)):
        return _render_sign_in(404, _INVALID_INVITATION_MESSAGE)
    return _render_sign_in(role=credential.label)


@router.post("/invitation/{secret}")
def accept_invitation(
    request: Request,
    store: StoreDependency,
    secret: str,
    username: ShortText = "",
    password: Password = "",
) -> Response:
    if not (credential := store.accounts.find_credential("invitation", secret)):
        return _render_sign_in(404, _INVALID_INVITATION_MESSAGE, username)
    try:
        staff = store.accounts.accept_invitation(credential, username, password)
    except UserError as error:
        return _render_sign_in(400, str(error), username, credential.label)
    return _start_staff_session(request, store, staff)


def _render_account(
    store: Store, staff: StaffRow, secret: str = "", secret_description: str = "", error: str = ""
) -> Response:
    return render_page(
        "school/account.html",
        400 if error else 200,
        error=error,
        staff=staff,
        tokens=store.accounts.list_tokens(staff.id),
        accounts=store.accounts.list_staff(),
        secret=secret,
        secret_description=secret_description,
    )


@router.get("/school/account")
def show_account(store: StoreDependency, staff: Teacher) -> Response:
    return _render_account(store, staff)


@router.post("/school/invitations")
def create_invitation(
    store: StoreDependency, base_url: BaseUrl, staff: Teacher, role: Annotated[StaffRole, Form()]
) -> Response:
    if not can_invite(Principal(staff), role):
        return _render_account(store, staff, error="Only an administrator can invite another.")
    secret = store.accounts.issue_credential("invitation", staff.id, role)
    description = f"Send this link to the new {role}. It works once, within a week."
    return _render_account(store, staff, f"{base_url}/invitation/{secret}", description)


@router.post("/school/tokens")
def create_token(store: StoreDependency, staff: Teacher, label: ShortText = "") -> Response:
    if not label.strip():
        return _render_account(store, staff, error="Give the token a name.")
    token = store.accounts.issue_credential("token", staff.id, label)
    description = "Copy this token now. It is not shown again, and it lasts a year."
    return _render_account(store, staff, token, description)


@router.post("/school/tokens/revoke")
def revoke_token(store: StoreDependency, staff: Teacher, digest: ShortText) -> Response:
    store.accounts.revoke_credential(staff.id, digest=digest)
    return create_redirect("/school/account")


@router.post("/school/staff/remove")
def remove_staff(store: StoreDependency, staff: Administrator, staff_id: ShortText) -> Response:
    account = authorize_staff_removal(store, Principal(staff), staff_id)
    store.accounts.reset_account(account.id, None)
    return create_redirect("/school/account")
