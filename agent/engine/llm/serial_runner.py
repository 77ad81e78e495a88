"""Runs a model's blocking requests one at a time, so that abandoned ones do not accumulate."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait

from agent.engine.threads import resolve_future

POLL_INTERVAL_S = 0.02


class SerialRunner:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    def run_job[T](
        self, job: Callable[[threading.Event], T], is_cancelled: Callable[[], bool]
    ) -> T:
        """Return the result of `job`, or raise `TimeoutError` once `is_cancelled` returns true.

        `job` runs in a daemon thread. Its argument is set when the caller has abandoned it, and it
        blocks later jobs until it returns.
        """
        while True:
            if is_cancelled():
                raise TimeoutError
            if self._lock.acquire(timeout=POLL_INTERVAL_S):
                break
        is_abandoned = threading.Event()
        future: Future[T] = Future()
        future.add_done_callback(lambda _: self._lock.release())
        threading.Thread(
            target=resolve_future, args=(future, lambda: job(is_abandoned)), daemon=True
        ).start()
        try:
            while not wait([future], POLL_INTERVAL_S).done:
                if is_cancelled():
                    raise TimeoutError
        finally:
            is_abandoned.set()
        return future.result()
