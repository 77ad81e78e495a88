"""Runs a torch model in a child process.

torch and CTranslate2 each ship an OpenMP runtime, and on Windows and macOS a process that
initializes both aborts. multiprocessing is not used, because its children execute the caller's
main script again, and a script that calls `score_file` need not guard against that.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import psutil

from asr_adapters.errors import MachineError, UserError


class ModelProcess[**P, R]:
    """A proxy for the callable that `load_model` returns in the child. Calls are serialized.

    `load_model` must be picklable, and its module must not import CTranslate2. With
    `is_low_priority`, the child has the lowest scheduling priority.
    """

    def __init__(
        self, load_model: Callable[[], Callable[P, R]], is_low_priority: bool = False
    ) -> None:
        self._load_model = (
            partial(_load_at_low_priority, load_model) if is_low_priority else load_model
        )
        self._lock = threading.Lock()
        self._start_process()

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        with self._lock:
            if self._process.poll() is not None:
                self._start_process()
            result: R = self._send_request((args, kwargs))
            return result

    def _start_process(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        weakref.finalize(self, _stop_process, self._process)
        self._send_request(self._load_model)

    def _send_request(self, request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            response = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            _stop_process(self._process)
            raise MachineError(
                f"The model's process exited with status {self._process.returncode}."
            ) from error
        if isinstance(response, UserError):
            raise response
        return response


def _lower_process_priority() -> None:
    """Call it before starting threads: on Linux, they inherit the priority of their creator."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
        return
    os.nice(19)
    if sys.platform == "linux":
        # Any other thread that wakes preempts this class at once. A sandbox may forbid the call.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _load_at_low_priority[T](load_model: Callable[[], T]) -> T:
    _lower_process_priority()
    return load_model()


def _stop_process(process: subprocess.Popen[bytes]) -> None:
    # Leaving the context closes the pipes and reaps the process.
    with suppress(OSError), process:
        process.kill()


def _serve_requests() -> None:
    # The parent handles Ctrl+C. This process ends when its standard input closes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Libraries print to stdout, which would corrupt the responses.
    responses = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    model = None
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        request = pickle.load(sys.stdin.buffer)
        response = None
        try:
            if model is None:
                model = request()
            else:
                response = model(*request[0], **request[1])
        except UserError as error:
            response = error
        except Exception as error:
            # Unpickling a library's own exception would import that library in the parent.
            response = MachineError(f"The model failed: {error!r}")
        pickle.dump(response, responses)
        responses.flush()
        if model is None:
            return


if __name__ == "__main__":
    _serve_requests()
