"""Rejects cross-origin and oversized requests, and adds security headers to every response."""

from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.requests import HTTPConnection

_MAX_UPLOAD_BYTES = 200_000_000
_MAX_FORM_BYTES = 20_000_000
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_same_origin(connection: HTTPConnection) -> bool:
    """Browsers let any site post a form or open a websocket. Other clients send no origin."""
    origin = connection.headers.get("origin")
    return origin is None or urlsplit(origin).netloc == connection.headers.get("host")


async def apply_security_policy(
    request: Request, call_next: Callable[[Request], Awaitable[Response]]
) -> Response:
    if request.method not in {"GET", "HEAD"} and not is_same_origin(request):
        return PlainTextResponse("This form was sent from another site.", 403)
    content_length = request.headers.get("content-length", "")
    max_bytes = _MAX_UPLOAD_BYTES if request.url.path == "/api/score" else _MAX_FORM_BYTES
    if "transfer-encoding" in request.headers:
        return JSONResponse({"detail": "Send a Content-Length."}, 411)
    if content_length.isdigit() and int(content_length) > max_bytes:
        message = f"That is too large. The limit is {max_bytes // 1_000_000} MB."
        is_api = request.url.path.startswith("/api/")
        return JSONResponse({"detail": message}, 413) if is_api else PlainTextResponse(message, 413)
    response = await call_next(request)
    for name, value in _SECURITY_HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers["Cache-Control"] = (
        "no-cache" if request.url.path.startswith("/static/") else "no-store"
    )
    return response
