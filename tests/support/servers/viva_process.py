"""Runs the real `viva` command in a child process."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

PIPER_VOICE = "en_US-ljspeech-medium"
_SERVER_NICENESS = 5
# Otherwise each server would download Kokoro, and spend minutes of CPU on lines that no test hears.
_ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "VIVA_VOICE": PIPER_VOICE,
    "VIVA_PREFETCH_SPEECH": "false",
    # With more test workers than cores, a model's second thread only adds CPU time.
    "VIVA_THREADS": "1",
}


@contextmanager
def run_viva_process(*arguments, until, **environment):
    """Starts `viva` as users do, and yields the first group of the pattern `until` in its output."""
    process = subprocess.Popen(
        [sys.executable, "-m", "agent", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env={**os.environ, **_ENVIRONMENT, **environment},
    )
    try:
        if "PYTEST_XDIST_WORKER" in os.environ and hasattr(os, "setpriority"):
            # Below the browser of another worker, which drops audio if it waits for a core.
            niceness = max(_SERVER_NICENESS, os.getpriority(os.PRIO_PROCESS, 0))
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
        output = ""
        while not (match := re.search(until, output)):
            line = process.stdout.readline()
            assert line, f"viva stopped after printing:\n{output}"
            output += line
        yield match[1], output
    finally:
        process.terminate()
        process.communicate(timeout=60)
