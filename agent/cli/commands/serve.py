"""`viva serve`."""

import asyncio
import contextlib
import logging
import sys

import segno

from agent.cli.console import stderr_console
from agent.server.cluster import serve_replicas
from agent.server.event_loop import create_event_loop
from agent.server.startup import ReadyCallback, serve
from agent.settings import Settings
from dialogue_flows.authoring.flow_schema import Flow


def serve_until_interrupted(
    settings: Settings, on_ready: ReadyCallback, flows: dict[str, Flow] | None = None
) -> None:
    """`flows` replaces those of `settings`, except in replicas, which load their own."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    stderr_console.print("Starting Viva…")
    with contextlib.suppress(KeyboardInterrupt):
        coroutine = (
            serve_replicas(settings, on_ready)
            if settings.replicas
            else serve(settings, on_ready, flows)
        )
        asyncio.run(coroutine, loop_factory=create_event_loop)


def run_server(settings: Settings) -> None:
    async def print_urls(url: str, setup_url: str | None) -> None:
        if settings.classroom:
            segno.make(url).terminal(sys.stderr, compact=True)
            stderr_console.print(
                f"Learners scan this. If a device complains, open {url}/connection on it."
            )
        if setup_url:
            stderr_console.print(
                f"To teach a class, create the first account with this one-time link: {setup_url}"
            )
        stderr_console.print(f"Viva is ready. Open {url} in your browser. Press Ctrl+C to stop.")
        stderr_console.print(f"Interviews are kept in {settings.data_dir}")

    serve_until_interrupted(settings, print_urls)
