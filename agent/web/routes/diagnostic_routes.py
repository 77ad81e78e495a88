"""The connection test, and the CA certificate that a classroom's devices must trust."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Response, WebSocket
from fastapi.responses import FileResponse

from agent.settings import CA_CERTIFICATE_NAME, Settings
from agent.web import middleware
from agent.web.dependencies import BaseUrl, SettingsDependency
from agent.web.responses import render_page

router = APIRouter()


def _find_ca_certificate(settings: Settings) -> Path | None:
    if settings.classroom and not settings.certificate:
        return settings.data_dir / "classroom" / CA_CERTIFICATE_NAME
    return None


@router.get("/connection")
def show_connection_test(settings: SettingsDependency, base_url: BaseUrl) -> Response:
    has_certificate = _find_ca_certificate(settings) is not None
    return render_page("learner/connection.html", has_ca_certificate=has_certificate, url=base_url)


@router.get("/connection/viva.crt")
def get_ca_certificate(settings: SettingsDependency) -> Response:
    if not (path := _find_ca_certificate(settings)):
        raise HTTPException(404)
    return FileResponse(path, media_type="application/x-x509-ca-cert")


@router.websocket("/connection/socket")
async def acknowledge_websocket(socket: WebSocket) -> None:
    if middleware.is_same_origin(socket):
        await socket.accept()
        await socket.send_text("ok")
    await socket.close()
