"""Runs blocking work, such as a download, in threads that do not delay the exit after Ctrl+C."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future


def resolve_future[T](future: Future[T], function: Callable[[], T]) -> None:
    """Unless `future` is cancelled, call `function` and store its result or exception."""
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(function())
        except Exception as error:
            future.set_exception(error)


def run_in_daemon_thread[T](function: Callable[[], T]) -> asyncio.Future[T]:
    future: Future[T] = Future()
    threading.Thread(target=resolve_future, args=(future, function), daemon=True).start()
    return asyncio.wrap_future(future)
