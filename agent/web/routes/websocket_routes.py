"""The websockets of interviews and of readings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from sqlalchemy.exc import DBAPIError

from agent.engine.inference_engine import InferenceEngine
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.protocol import messages
from agent.protocol.messages import Failure
from agent.protocol.transport import Transport
from agent.schemas.errors import LeaseLostError
from agent.schemas.school_records import Learner
from agent.school.authorization import Principal, can_practice
from agent.school.learners.reading_practice import find_resumable_record_id
from agent.session.connection_handler import ConnectionHandler
from agent.session.reading_runner import ReadingRunner
from agent.storage.database import describe_storage_error
from agent.web import middleware
from agent.web.dependencies import get_pack, get_settings, get_store, inject_service
from agent.web.learner_auth import (
    SESSION_COOKIE,
    find_learner,
    find_or_create_learner,
    has_credential,
)
from agent.web.lessons import find_lesson, find_pair_lesson
from asr_adapters.errors import MachineError, UserError

_log = logging.getLogger(__name__)
router = APIRouter()

CREDENTIAL_CHECK_INTERVAL_S = 2.0
_SIGNED_OUT_MESSAGE = "You are not signed in any more. Please reload the page."

# These are `None` while the models load, which a websocket reports in a message and not as 503.
OptionalConnectionHandler = Annotated[
    ConnectionHandler | None,
    inject_service(lambda services: services.connection_handler, is_required=False),
]
ReadingServices = tuple[InferenceEngine, ScoringScheduler]
OptionalReadingServices = Annotated[
    ReadingServices | None,
    inject_service(lambda services: (services.engine, services.scheduler), is_required=False),
]


def _authenticate_learner(socket: WebSocket) -> Learner:
    """Raise `UserError` for an invalid credential. Only a missing one creates a new learner."""
    if not has_credential(socket):
        if "learner" in socket.query_params:
            raise UserError(_SIGNED_OUT_MESSAGE)
        if not can_practice(get_settings(socket), Principal()):
            raise UserError("This server needs your personal code. Ask your teacher for it.")
        return get_store(socket).learners.create_learner()
    if not (learner := find_or_create_learner(socket)):
        is_browser = SESSION_COOKIE in socket.cookies
        raise UserError(
            _SIGNED_OUT_MESSAGE if is_browser else "Nobody has that code. Please check it."
        )
    # Another tab may have signed somebody else in since this page was rendered.
    if socket.query_params.get("learner", learner.id) != learner.id:
        raise UserError("Somebody else has signed in on this browser. Please reload the page.")
    return learner


async def _close_when_signed_out(socket: WebSocket, transport: Transport) -> None:
    """Poll for a sign-out, a replaced code or an erasure, which may happen on any replica."""
    while has_credential(socket):
        await asyncio.sleep(CREDENTIAL_CHECK_INTERVAL_S)
        with suppress(DBAPIError):
            if not await asyncio.to_thread(find_learner, socket):
                transport.close(Failure(fault="client", message=_SIGNED_OUT_MESSAGE))
                return


async def _serve_websocket[T](
    socket: WebSocket, service: T | None, run: Callable[[T, Transport, Learner], Awaitable[None]]
) -> None:
    """Authenticate `socket`, await `run`, and report any error to the client as a `Failure`."""
    if not middleware.is_same_origin(socket):
        await socket.close()
        return
    await socket.accept()
    async with Transport.from_websocket(socket) as transport:
        if service is None:
            message = "Viva is still loading its models. Please try again in a moment."
            transport.close(Failure(fault="server", message=message))
            return
        try:
            learner = await asyncio.to_thread(_authenticate_learner, socket)
            monitor = asyncio.create_task(_close_when_signed_out(socket, transport))
            try:
                await run(service, transport, learner)
            finally:
                monitor.cancel()
        except asyncio.CancelledError:
            # Shutdown, for which uvicorn would log a traceback. The next start finishes the report.
            transport.close()
        except LeaseLostError:
            # Another client took the lease, or it expired in an outage. Reconnecting shows which.
            transport.close(Failure(fault="server", message="The interview was interrupted."))
        except Exception as error:
            if isinstance(error, UserError) and not isinstance(error, MachineError):
                transport.close(Failure(fault="client", message=str(error)))
                return
            _log.exception("A websocket session failed")
            cause = describe_storage_error(error) or "The server had a problem."
            message = f"{cause} It is not your mistake. Please tell whoever runs Viva."
            transport.close(Failure(fault="server", message=message))


@router.websocket(messages.PATH)
async def serve_interview(socket: WebSocket, connection_handler: OptionalConnectionHandler) -> None:
    async def run_interview(
        handler: ConnectionHandler, transport: Transport, learner: Learner
    ) -> None:
        is_new_learner = not has_credential(socket)
        await handler.handle_connection(transport, learner, is_new_learner)

    await _serve_websocket(socket, connection_handler, run_interview)


@router.websocket(messages.READING_PATH)
async def serve_reading(
    socket: WebSocket,
    reading_services: OptionalReadingServices,
    text: str = "",
    drill: Annotated[list[str] | None, Query()] = None,
    pairs: str = "",
    digest: str = "",
    record: str = "",
) -> None:
    async def run_lesson(services: ReadingServices, transport: Transport, learner: Learner) -> None:
        lesson = await (
            asyncio.to_thread(find_pair_lesson, get_pack(socket), pairs)
            if pairs
            else asyncio.to_thread(find_lesson, socket, learner, text, drill or [])
        )
        if lesson is None:
            kind = "text" if text else "exercise"
            raise UserError(
                f"Viva cannot find this {kind}. It may have been deleted. Please choose another."
            )
        if digest and digest != lesson.digest:
            raise UserError("This text has been changed. Please reload the page.")
        engine, scheduler = services
        store = get_store(socket)
        record_id = await asyncio.to_thread(
            find_resumable_record_id, store, learner, record, lesson.text_id, lesson.sentences
        )
        await ReadingRunner(store, engine, scheduler, transport, learner, lesson, record_id).run()

    await _serve_websocket(socket, reading_services, run_lesson)
