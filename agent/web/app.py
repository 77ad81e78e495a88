"""Creates the application. It serves pages at once, and interviews once `state.services` is set."""

import json
import logging
import mimetypes
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import DataError, OperationalError
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware

from agent.school.authorization import AccessDeniedError, ResultWithheldError
from agent.settings import Settings
from agent.storage.database import describe_storage_error
from agent.storage.repositories.rate_limit_repository import RateLimitError
from agent.storage.store import Store
from agent.web import middleware
from agent.web.dependencies import get_app_state
from agent.web.form_resubmission import UnauthenticatedFormError, render_resubmission_form
from agent.web.responses import create_redirect, render_page, render_text_not_found
from agent.web.routes import (
    account_routes,
    api_routes,
    assignment_routes,
    calibration_routes,
    class_reading_routes,
    class_routes,
    diagnostic_routes,
    flow_routes,
    flow_trial_routes,
    media_routes,
    pair_routes,
    profile_routes,
    reading_routes,
    record_routes,
    report_routes,
    review_routes,
    roster_routes,
    teaching_routes,
    websocket_routes,
)
from agent.web.templating import CLIENT_DIR
from asr_adapters.errors import MachineError, UserError
from dialogue_flows.validation_errors import format_validation_errors

_PAGE_ROUTE_MODULES = (
    profile_routes, report_routes, reading_routes, media_routes, websocket_routes, diagnostic_routes,
    account_routes, class_routes, roster_routes, assignment_routes, review_routes, flow_routes,
    flow_trial_routes, teaching_routes, calibration_routes, record_routes, class_reading_routes, pair_routes,
)  # fmt: skip
# `mimetypes` reads Windows' registry, which often maps .js to text/plain. Browsers reject that.
_STATIC_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ERROR_TEMPLATES = {404: "shared/not_found.html", 503: "shared/loading.html"}
# By class name. Generated API clients name their types after the schemas.
_RELEASED_SCHEMA_NAMES = {"Contribution": "Effect", "CutScore": "Cut"}


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Return the OpenAPI document, with the released name of each schema."""
        document_json = json.dumps(super().openapi())
        for class_name, schema_name in _RELEASED_SCHEMA_NAMES.items():
            document_json = re.sub(rf'(?<=["/]){class_name}(?=")', schema_name, document_json)
        document: dict[str, Any] = json.loads(document_json)
        components = document["components"]
        components["schemas"] = dict(sorted(components["schemas"].items()))
        return document


def create_app(store: Store, settings: Settings, url: str = "http://localhost") -> FastAPI:
    """`url` is the base URL that learners use."""
    # FastAPI's built-in documentation pages load scripts from the internet.
    app = _Application(title="Viva", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    state = get_app_state(app)
    state.store = store
    state.settings = settings
    state.url = url
    state.services = None
    app.middleware("http")(middleware.apply_security_policy)
    if settings.is_loopback:
        # Prevents DNS rebinding, by which any web page could reach this server.
        allowed_hosts = [
            "localhost",
            "127.0.0.1",
            "[::1]",
            settings.bind_host,
            urlsplit(url).hostname or "",
        ]
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=allowed_hosts)
    for suffix, media_type in _STATIC_MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=CLIENT_DIR / "static"))
    app.include_router(api_routes.router)
    for module in _PAGE_ROUTE_MODULES:
        app.include_router(module.router, include_in_schema=False)
    app.get("/healthz", include_in_schema=False)(_get_health)
    app.get("/metrics", include_in_schema=False)(_get_metrics)
    app.get("/api/docs", include_in_schema=False)(_show_api_docs)
    app.exception_handler(HTTPException)(_handle_http_error)
    app.exception_handler(UnauthenticatedFormError)(render_resubmission_form)
    app.exception_handler(AccessDeniedError)(_handle_access_denied)
    app.exception_handler(ResultWithheldError)(_handle_result_withheld)
    app.exception_handler(UserError)(_handle_user_error)
    app.exception_handler(RequestValidationError)(_handle_validation_error)
    for error_type in (OSError, OperationalError):
        app.exception_handler(error_type)(_handle_storage_error)
    app.exception_handler(DataError)(_handle_data_error)
    return app


async def _get_health(request: Request) -> JSONResponse:
    if get_app_state(request.app).services is None:
        return JSONResponse({"status": "loading"}, 503)
    return JSONResponse({"status": "ready"})


def _get_metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


def _show_api_docs(request: Request) -> Response:
    return render_page("shared/api.html", schema=request.app.openapi())


def _create_error_response(request: Request, status: int, messages: Sequence[str]) -> Response:
    if request.url.path.startswith("/api/"):
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return JSONResponse({"detail": " ".join(messages)}, status, headers)
    if status == 401:
        return create_redirect("/sign-in")
    if status == 403:
        return create_redirect("/profile")
    template = _ERROR_TEMPLATES.get(status, "shared/error.html")
    response = render_page(template, status, messages=messages, is_pending=status == 409)
    if status == 503:
        response.headers["Refresh"] = "3"
    return response


async def _handle_http_error(request: Request, error: HTTPException) -> Response:
    response = _create_error_response(request, error.status_code, [error.detail])
    response.headers.update(error.headers or {})
    return response


async def _handle_access_denied(request: Request, error: AccessDeniedError) -> Response:
    if "text_id" in request.path_params:
        return render_text_not_found(request.path_params.get("class_id"))
    return _create_error_response(request, 404, [str(error)])


async def _handle_result_withheld(request: Request, error: ResultWithheldError) -> Response:
    return _create_error_response(request, 409, [str(error)])


async def _handle_user_error(request: Request, error: UserError) -> Response:
    status = 400
    if isinstance(error, MachineError):
        status = 502
    elif isinstance(error, RateLimitError):
        status = 429
    return _create_error_response(request, status, str(error).splitlines())


async def _handle_validation_error(request: Request, error: RequestValidationError) -> Response:
    return _create_error_response(
        request, 422, [f"{text}." for text in format_validation_errors(error.errors())]
    )


async def _handle_storage_error(request: Request, error: Exception) -> Response:
    logging.getLogger(__name__).error("A request failed: %s", error)
    return _create_error_response(
        request, 507, [f"{describe_storage_error(error)} It is not your mistake."]
    )


async def _handle_data_error(request: Request, _: DataError) -> Response:
    return _create_error_response(
        request, 400, ["That has a character or a length that cannot be stored."]
    )
