"""Authenticates learners, and manages their browser sessions.

A browser sends a session token. A program sends the learner's personal code, as a browser that was
last used with Viva 0.2 also does until a page replaces that cookie. The server issues both.
"""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from starlette.requests import HTTPConnection

from agent.protocol.messages import CODE_COOKIE
from agent.schemas.school_records import Learner
from agent.school.authorization import Principal, can_practice
from agent.storage.repositories.credential_repository import (
    PROFILE_SESSION_LIFETIME,
    BrowserSession,
)
from agent.storage.repositories.learner_repository import parse_code
from agent.web.dependencies import get_settings, get_store

SESSION_COOKIE = "viva_session"
REPORT_TOKEN_COOKIE = "viva_report_token"
_LEARNER_EPOCH_COOKIE = "viva_learner_epoch"


def has_credential(connection: HTTPConnection) -> bool:
    """Whether a code or a session was sent, valid or not."""
    return bool(connection.cookies.get(CODE_COOKIE) or connection.cookies.get(SESSION_COOKIE))


def _can_practice(connection: HTTPConnection, learner: Learner | None) -> bool:
    return can_practice(get_settings(connection), Principal(learner=learner))


def _find_code_owner(connection: HTTPConnection) -> Learner | None:
    code = parse_code(connection.cookies.get(CODE_COOKIE))
    return get_store(connection).learners.find_by_code(code) if code else None


def _find_session(connection: HTTPConnection) -> BrowserSession | None:
    """Cached for one request. A websocket must see a revocation, so it queries each time."""
    session: BrowserSession | None = getattr(connection.state, "browser_session", None)
    if session is None and (token := connection.cookies.get(SESSION_COOKIE)):
        session = get_store(connection).credentials.find_session(token)
        if isinstance(connection, Request):
            connection.state.browser_session = session
    return session


def find_learner(connection: HTTPConnection) -> Learner | None:
    if learner := _find_code_owner(connection):
        return learner
    session = _find_session(connection)
    return session.learner if session else None


def find_or_create_learner(connection: HTTPConnection) -> Learner | None:
    """With open practice, create the learner of a valid anonymous session on first use."""
    if learner := find_learner(connection):
        return learner
    session = _find_session(connection) if _can_practice(connection, None) else None
    connection.state.browser_session = None
    return get_store(connection).credentials.create_session_learner(session) if session else None


def resume_session(request: Request, learner: Learner | None) -> BrowserSession:
    """Extend and return the browser's session if it belongs to `learner`. Otherwise replace it."""
    credentials = get_store(request).credentials
    session = _find_session(request)
    if session and (session.learner and session.learner.id) == (learner and learner.id):
        credentials.extend_session(session)
        return session
    if session:
        credentials.revoke_session(session.token)
    return credentials.create_session(learner)


def close_other_tabs(response: Response, epoch_cookie: str) -> Response:
    """Change `epoch_cookie`, so that `sign-out-monitor.js` closes the previous user's open pages."""
    response.set_cookie(epoch_cookie, secrets.token_hex(4))
    return response


def set_session_cookie(request: Request, response: Response, session: BrowserSession) -> Response:
    # Classes share computers, so their cookie ends when the browser closes.
    is_in_class = bool(session.learner and session.learner.class_id)
    response.set_cookie(
        SESSION_COOKIE,
        session.token,
        max_age=None if is_in_class else int(PROFILE_SESSION_LIFETIME.total_seconds()),
        secure=request.url.scheme == "https",
        httponly=True,
    )
    if request.cookies.get(SESSION_COOKIE, session.token) != session.token:
        close_other_tabs(response, _LEARNER_EPOCH_COOKIE)
    if CODE_COOKIE in request.cookies:
        response.delete_cookie(CODE_COOKIE)
    return response


def sign_in_learner(request: Request, response: Response, learner: Learner) -> Response:
    if REPORT_TOKEN_COOKIE in request.cookies:
        response.delete_cookie(REPORT_TOKEN_COOKIE)
    return set_session_cookie(request, response, resume_session(request, learner))


def set_report_token_cookie(request: Request, response: Response, token: str) -> Response:
    is_secure = request.url.scheme == "https"
    response.set_cookie(REPORT_TOKEN_COOKIE, token, secure=is_secure, httponly=True)
    return response


def sign_out_learner(request: Request, response: Response) -> Response:
    get_store(request).credentials.revoke_session(request.cookies.get(SESSION_COOKIE, ""))
    response.delete_cookie(SESSION_COOKIE)
    response.delete_cookie(REPORT_TOKEN_COOKIE)
    response.delete_cookie(CODE_COOKIE)
    # IndexedDB may hold audio that was never sent.
    response.headers["Clear-Site-Data"] = '"storage"'
    return close_other_tabs(response, _LEARNER_EPOCH_COOKIE)


def _get_optional_learner(request: Request) -> Learner | None:
    learner = find_learner(request)
    if not _can_practice(request, learner):
        raise HTTPException(403)
    return learner


def _get_or_create_learner(request: Request) -> Learner:
    """The route must call `sign_in_learner`, because the learner may be new."""
    if learner := find_or_create_learner(request):
        return learner
    if not _can_practice(request, None):
        raise HTTPException(403)
    return get_store(request).learners.create_learner()


OptionalLearner = Annotated[Learner | None, Depends(_get_optional_learner)]
RequiredLearner = Annotated[Learner, Depends(_get_or_create_learner)]
