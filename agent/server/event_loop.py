"""The server's event loop, and signal handling that works on every platform."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from socket import socket
from typing import Any

# Keeps a persistent error, such as exhausted handles, from occupying the loop.
_ACCEPT_RETRY_DELAY_S = 0.001


def retry_failed_accepts(proactor: Any) -> None:
    """The proactor loop closes the listening socket if one accept fails (python/cpython#93821).

    The selector loop has no such defect, but on Windows it fails beyond 512 sockets.
    """
    accept_once = proactor.accept

    async def accept_until_success(listener: socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            # A peer that has gone causes many different error codes.
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(_ACCEPT_RETRY_DELAY_S)

    proactor.accept = lambda listener: asyncio.create_task(accept_until_success(listener))


def _log_unless_accept_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor also raises each failed accept in a task that nothing awaits."""
    task = context.get("future")
    if not (isinstance(task, asyncio.Task) and "accept_coro" in repr(task.get_coro())):
        loop.default_exception_handler(context)


def create_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        retry_failed_accepts(proactor)
        loop = asyncio.ProactorEventLoop(proactor)
        loop.set_exception_handler(_log_unless_accept_error)
        return loop
    return asyncio.new_event_loop()


@contextmanager
def handle_stop_signals(callback: Callable[[], object]) -> Iterator[None]:
    """Call `callback` in the running loop. `loop.add_signal_handler` does not exist on Windows."""
    loop = asyncio.get_running_loop()
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            previous_handler = signal.signal(number, lambda *_: loop.call_soon_threadsafe(callback))
            stack.callback(signal.signal, number, previous_handler)
        yield
