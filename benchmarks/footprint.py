"""Measures startup time, memory, long files, and the latency of one answer through each interface."""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx
import numpy as np

from agent.library import score_file
from agent.protocol.client import run_interview
from agent.storage.store import Store
from asr_adapters.audio import codec
from benchmarks.rig import (
    AnswerGenerator,
    create_staff_token,
    run_server,
    start_server,
    summarize_latencies,
)


def time_call(function: Callable[[], object]) -> float:
    """Call `function`, and return the elapsed seconds."""
    start_s = time.perf_counter()
    function()
    return time.perf_counter() - start_s


def measure_startup(_: AnswerGenerator, directory: Path) -> None:
    command = [str(Path(sys.executable).with_name("viva")), "--help"]
    print(
        "viva --help:",
        summarize_latencies(
            [time_call(lambda: subprocess.check_output(command)) for _ in range(10)]
        ),
    )
    startup_times_s = []
    for _run_index in range(4):
        start_s = time.perf_counter()
        server = start_server("--port", 0, "--data-dir", directory)
        startup_times_s.append(time.perf_counter() - start_s)
        server.process.kill()
        server.process.wait()
    print("Warm start to ready:", summarize_latencies(startup_times_s[1:]))


def measure_memory(generator: AnswerGenerator, _: Path) -> None:
    """Sample the server's RSS during 200 unpaced one-prompt interviews, four at a time."""

    async def run_learner(url: str, index: int) -> None:
        samples = generator.create_answer(index, 3 + index % 4, start_index=index // 7)
        async for _ in run_interview(url, lambda _: samples, is_real_time=False):
            pass

    async def run_batch(url: str, start_index: int) -> None:
        await asyncio.gather(
            *(run_learner(url, index) for index in range(start_index, start_index + 4))
        )

    with run_server(prompt_count=1) as (server, _):
        rss_mb = {0: round(server.read_rss_mb())}
        for start_index in range(0, 200, 4):
            asyncio.run(run_batch(server.url, start_index))
            if (start_index + 4) % 20 == 0:
                rss_mb[start_index + 4] = round(server.read_rss_mb())
    print("Resident MB after so many interviews:", rss_mb)


def measure_long_files(generator: AnswerGenerator, directory: Path) -> None:
    for minutes in (5, 30):
        path = directory / f"{minutes}.flac"
        path.write_bytes(codec.encode_audio(generator.create_monologue(0, 60 * minutes)[0], "FLAC"))
        command = [sys.executable, "-m", "agent", "score", "--json", str(path)]
        start_s = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        elapsed_s = time.perf_counter() - start_s
        print(
            f"{minutes} minutes: {elapsed_s:.0f} s, at most {usage.ru_maxrss / 1e3:.0f} MB",
            flush=True,
        )


def measure_single_answers(generator: AnswerGenerator, directory: Path) -> None:
    paths = []
    for index, duration_s in enumerate((4, 4, 4, 4, 60, 60)):
        paths.append(directory / f"{index}.wav")
        paths[-1].write_bytes(codec.encode_audio(generator.create_answer(index, duration_s), "WAV"))

    def measure_interface(label: str, score_path: Callable[[Path], object]) -> None:
        # The first call is a warm-up.
        latencies_s = [time_call(partial(score_path, path)) for path in paths]
        print(
            f"{label}: 4 s in {np.median(latencies_s[1:4]):.2f} s, "
            f"60 s in {np.median(latencies_s[4:]):.1f} s"
        )

    with run_server() as (server, data_directory):
        _, token = create_staff_token(Store(data_directory))
        client = httpx.Client(
            headers={"Authorization": f"Bearer {token}"}, timeout=600, trust_env=False
        )
        measure_interface(
            "HTTP",
            lambda path: client.post(
                f"{server.url}/api/score", files={"file": path.read_bytes()}
            ).raise_for_status(),
        )
    measure_interface("Python", score_file)
    measure_interface(
        "Command line",
        lambda path: subprocess.check_output([sys.executable, "-m", "agent", "score", path]),
    )


def main() -> None:
    parts: dict[str, Callable[[AnswerGenerator, Path], None]] = {
        "start": measure_startup,
        "memory": measure_memory,
        "long_file": measure_long_files,
        "one_answer": measure_single_answers,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speechocean", type=Path)
    parser.add_argument("parts", nargs="+", choices=parts)
    arguments = parser.parse_args()
    for name in arguments.parts:
        with tempfile.TemporaryDirectory() as directory:
            parts[name](AnswerGenerator(arguments.speechocean), Path(directory))


if __name__ == "__main__":
    main()
