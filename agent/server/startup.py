"""Runs the server: binds the port, serves pages at once, and loads the models in the background."""

import asyncio
import contextlib
import errno
import gc
import os
import socket
import ssl
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI

from agent.engine.factory import build_engine, load_flows
from agent.engine.inference_pool import InferencePool
from agent.engine.threads import run_in_daemon_thread
from agent.protocol.messages import MAX_FRAME_BYTES
from agent.server.periodic_tasks import start_periodic_tasks
from agent.server.store_factory import open_serving_store
from agent.server.tls import create_server_certificate, list_local_addresses
from agent.settings import Settings
from agent.storage.store import Store
from agent.web.app import create_app
from agent.web.dependencies import get_app_state
from agent.web.services import create_services
from asr_adapters.errors import UserError
from dialogue_flows.authoring.flow_schema import Flow

# Receives the server's URL, and the first account's invitation URL if there is no account yet.
ReadyCallback = Callable[[str, str | None], Awaitable[None]]

_SHUTDOWN_GRACE_S = 3
_IO_THREAD_COUNT = 32


class ServerError(UserError):
    """The server cannot start. The message names the cause and the fix."""


def bind_port(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ServerError(
                f"Port {port} is already in use, perhaps by another Viva. Stop that program, or "
                f"choose another port with --port {port + 1}."
            ) from error
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise ServerError(
            f"Cannot listen on {host} port {port}: {cause}. Choose another --host or --port."
        ) from error
    # asyncio sets this only if `proto` is IPPROTO_TCP, and here it is 0. Accepted sockets inherit it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _prepare_certificate(settings: Settings) -> Path | None:
    if not settings.certificate:
        return (
            create_server_certificate(settings.data_dir / "classroom")
            if settings.classroom
            else None
        )
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(
            settings.certificate, settings.key, ""
        )
    except OSError as error:
        raise ServerError(
            f"Cannot use the certificate {settings.certificate} ({error}). Give it as PEM, and its "
            "key, without a password, with --key."
        ) from error
    return settings.certificate


def build_public_url(settings: Settings, scheme: str, port: int) -> str:
    host = settings.bind_host
    if host in {"0.0.0.0", "::"}:
        host = next(iter(list_local_addresses()), "localhost") if scheme == "https" else "localhost"
    return (
        settings.public_url or f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}"
    ).rstrip("/")


async def start_services(
    app: FastAPI, flows: dict[str, Flow], pool: InferencePool
) -> asyncio.Future[Any]:
    """Load the models, and return the future of the server's periodic tasks."""
    # The default executor has six threads on two cores, which slow storage would exhaust.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_IO_THREAD_COUNT))
    state = get_app_state(app)
    settings = state.settings
    store = state.store
    services = state.services = await run_in_daemon_thread(
        lambda: create_services(store, build_engine(settings, pool), pool, flows, settings.capacity)
    )
    # Otherwise each large page triggers a collection over every library's objects.
    gc.freeze()
    return start_periodic_tasks(settings, store, services)


def create_first_account_url(store: Store, url: str) -> str | None:
    invitation = store.accounts.issue_first_invitation()
    return invitation and f"{url}/invitation/{invitation}"


async def serve(
    settings: Settings, on_ready: ReadyCallback, flows: dict[str, Flow] | None = None
) -> None:
    """Serve `flows`, or those of `settings`. `on_ready` runs once interviews can start."""
    flows = flows or load_flows(settings)
    with bind_port(settings.bind_host, settings.port) as listener:
        store = open_serving_store(settings)
        pool = InferencePool()
        certificate = _prepare_certificate(settings)
        url = build_public_url(
            settings, "https" if certificate else "http", listener.getsockname()[1]
        )
        app = create_app(store, settings, url)
        # No access log: a URL may contain a code or an invitation.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_SHUTDOWN_GRACE_S,
            ssl_certfile=certificate,
            ssl_keyfile=settings.key,
        )
        server = uvicorn.Server(config)

        async def load_and_announce() -> None:
            try:
                periodic_tasks = await start_services(app, flows, pool)
                await asyncio.gather(
                    periodic_tasks, on_ready(url, create_first_account_url(store, url))
                )
            except Exception:
                server.should_exit = True
                raise

        startup_task = asyncio.create_task(load_and_announce())
        try:
            await server.serve([listener])
        finally:
            startup_task.cancel()
            pool.close()
            store.engine.dispose()
        with contextlib.suppress(asyncio.CancelledError):
            await startup_task
