"""The same application as several replicas under Ray Serve. They share only the database and storage."""

import asyncio
import logging
import os
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from fastapi import FastAPI

from agent.engine.factory import load_flows
from agent.engine.inference_pool import InferencePool
from agent.server.event_loop import handle_stop_signals
from agent.server.startup import (
    ReadyCallback,
    ServerError,
    bind_port,
    build_public_url,
    create_first_account_url,
    start_services,
)
from agent.server.store_factory import open_serving_store
from agent.settings import Settings
from agent.web.app import create_app
from asr_adapters.models import runtime
from asr_adapters.models.extras import describe_missing_extra

# Each open websocket is a request to Ray, and Viva has a queue of its own.
_MAX_CONNECTIONS = 10_000
_CLUSTER_CORES_PER_REPLICA = 2


def _create_replica_app(settings: Settings, url: str, environment: dict[str, str]) -> FastAPI:
    os.environ.update(environment)
    app = create_app(open_serving_store(settings), settings, url)

    # Ray routes no requests to a replica until its lifespan has started.
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(InferencePool()) as pool:
            periodic_tasks = await start_services(app, load_flows(settings), pool)
            yield
            periodic_tasks.cancel()

    app.router.lifespan_context = lifespan
    return app


@contextmanager
def _connect_to_ray(core_count: int) -> Iterator[dict[str, str]]:
    """Join the cluster at RAY_ADDRESS or start one on loopback. Yields variables to restore."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if not (is_joining := "RAY_ADDRESS" in os.environ):
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    try:
        import ray
    except ImportError as error:
        raise ServerError(describe_missing_extra("--replicas", "cluster")) from error
    if is_joining:
        with ray.init(logging_level=logging.WARNING):
            yield {}
        return
    home_variables = dict.fromkeys(("HOME", "USERPROFILE"), str(Path.home()))
    with tempfile.TemporaryDirectory() as home:
        # Even with its reports off, Ray asks cloud metadata addresses unless it finds this file.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ.update(dict.fromkeys(home_variables, home))
        with ray.init(
            "local", num_cpus=core_count, include_dashboard=False, logging_level=logging.WARNING
        ):
            yield home_variables


async def serve_replicas(settings: Settings, on_ready: ReadyCallback) -> None:
    replica_count = settings.replicas or 1
    is_joining = "RAY_ADDRESS" in os.environ
    if settings.classroom or settings.certificate:
        raise ServerError("With --replicas, a reverse proxy does HTTPS. Give --public-url instead.")
    if is_joining and not (settings.database_url.get_secret_value() and settings.storage_url):
        raise ServerError("Replicas on a cluster need VIVA_DATABASE_URL and VIVA_STORAGE_URL.")
    load_flows(settings)
    store = open_serving_store(settings)
    with bind_port(settings.bind_host, settings.port) as probe:
        port = probe.getsockname()[1]
    url = build_public_url(settings, "http", port)
    default_count = (
        _CLUSTER_CORES_PER_REPLICA
        if is_joining
        else max(1, runtime.get_core_count() // replica_count)
    )
    core_count = int(os.environ.get("VIVA_THREADS") or default_count)
    with _connect_to_ray(core_count * replica_count) as environment:
        from ray import serve

        def create_replica() -> FastAPI:
            return _create_replica_app(
                settings, url, {**environment, "VIVA_THREADS": str(core_count)}
            )

        viva = serve.deployment(
            serve.ingress(create_replica)(),
            name="viva",
            num_replicas=replica_count,
            max_ongoing_requests=_MAX_CONNECTIONS,
            ray_actor_options={"num_cpus": core_count},
            graceful_shutdown_timeout_s=3,
        )
        # No access log: a URL may contain a code or an invitation.
        logging_config = {"enable_access_log": False, "log_level": "WARNING"}
        serve.start(
            http_options={"host": settings.bind_host, "port": port}, logging_config=logging_config
        )
        stop_event = asyncio.Event()
        with handle_stop_signals(stop_event.set):
            try:
                await asyncio.to_thread(
                    serve.run, viva.bind(), name="viva", logging_config=logging_config
                )
                await on_ready(url, create_first_account_url(store, url))
                await stop_event.wait()
            finally:
                await asyncio.to_thread(serve.delete, "viva")
