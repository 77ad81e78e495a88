"""Shared by the performance benchmarks: answer audio, a server subprocess and latency summaries."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, cycle, groupby
from pathlib import Path
from typing import IO

import httpx
import numpy as np
import psutil

from agent.storage.store import Store
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import segment_audio
from dialogue_flows.language_pack import load_pack
from scorers.fitting.datasets.speechocean762 import RatedUtterance, read_split


class AnswerGenerator:
    """Builds answers by concatenating the utterances of speechocean762's adult test speakers."""

    def __init__(self, corpus_directory: Path) -> None:
        self.utterances = read_split(corpus_directory, "test")
        adult_utterances = (utterance for utterance in self.utterances if utterance.age >= 18)
        self._utterances_by_speaker = [
            [*group] for _, group in groupby(adult_utterances, lambda utterance: utterance.speaker)
        ]
        self._audio_cache: dict[str, Floats] = {}

    def create_answer(self, speaker_index: int, duration_s: float, start_index: int = 0) -> Floats:
        """Return `duration_s` of one speaker, from utterance `start_index`, with no trailing silence."""
        utterances = self._utterances_by_speaker[speaker_index % len(self._utterances_by_speaker)]
        clips: list[Floats] = []
        while sum(map(len, clips)) < (duration_s + 1) * SAMPLE_RATE:
            clips.append(self._load_audio(utterances[(start_index + len(clips)) % len(utterances)]))
        return np.concatenate(clips)[: -SAMPLE_RATE // 5][-round(duration_s * SAMPLE_RATE) :]

    def create_monologue(self, speaker_index: int, duration_s: float) -> tuple[Floats, str]:
        """Return at least `duration_s` of complete utterances, and their text.

        It continues with the next speakers, because repeated utterances would bias the measurement.
        """
        clips: list[Floats] = []
        texts = []
        speakers = self._utterances_by_speaker
        for utterance in cycle(chain(*speakers[speaker_index:], *speakers[:speaker_index])):
            if sum(map(len, clips)) >= duration_s * SAMPLE_RATE:
                break
            clips.append(self._load_audio(utterance))
            texts.append(utterance.text)
        return np.concatenate(clips), " ".join(texts)

    def _load_audio(self, utterance: RatedUtterance) -> Floats:
        """Return the audio of `utterance`, trimmed to its first and last speech segments."""
        if utterance.name not in self._audio_cache:
            segments = segment_audio(samples := codec.decode_audio(utterance.audio_path))
            start, end = (
                round(time_s * SAMPLE_RATE) for time_s in (segments[0].start_s, segments[-1].end_s)
            )
            self._audio_cache[utterance.name] = samples[start:end]
        return self._audio_cache[utterance.name]


@dataclass(frozen=True)
class ServerProcess:
    """A `viva serve` subprocess. `log_file` receives its stderr."""

    process: subprocess.Popen[bytes]
    url: str
    log_file: IO[str]

    def read_rss_mb(self) -> float:
        return float(psutil.Process(self.process.pid).memory_info().rss / 1e6)


def write_placement_flow(directory: Path, prompt_count: int | None = None) -> Path:
    """Write the placement flow without its sentences, which no recording repeats. Return its path.

    If `prompt_count` is given, the flow asks exactly that many prompts.
    """
    source = load_pack("en").flows["placement"].read_text("utf-8")
    source = re.sub(r"(?m)^listen_repeat:.*\n", "", source)
    if prompt_count:
        source = source.replace("minutes: 8", "minutes: 60")
        source = re.sub(r"(m.._prompts): \d+", rf"\1: {prompt_count}", source)
    path = directory / "placement.yaml"
    path.write_text(source, "utf-8")
    return path


def start_server(*options: object) -> ServerProcess:
    """Start `viva serve` with `options`, and block until it is ready."""
    log_file = tempfile.TemporaryFile("w+")  # noqa: SIM115
    command = [sys.executable, "-m", "agent", "serve", *map(str, options)]
    process = subprocess.Popen(command, stderr=log_file)
    while True:
        time.sleep(0.05)
        log_file.seek(0)
        if match := re.search(r"Open (http\S+)", log_text := log_file.read()):
            return ServerProcess(process, match[1], log_file)
        assert process.poll() is None, log_text


@contextmanager
def run_server(
    *options: object, prompt_count: int | None = None
) -> Iterator[tuple[ServerProcess, Path]]:
    """Yield an idle server and its temporary data directory. On exit, print its errors and warnings."""
    with tempfile.TemporaryDirectory() as directory:
        flow = write_placement_flow(Path(directory), prompt_count)
        server = start_server("--port", 0, "--data-dir", directory, "--flow", flow, *options)
        try:
            wait_until_idle(server.url)
            yield server, Path(directory)
        finally:
            server.process.terminate()
            server.process.wait()
            server.log_file.seek(0)
            print(*(line for line in server.log_file if re.match("ERROR|WARNING", line)), end="")


def create_staff_token(store: Store) -> tuple[str, str]:
    """Create the first staff account in `store`. Return its ID and an API token."""
    accounts = store.accounts
    secret = accounts.issue_first_invitation()
    assert secret, "the store already has a staff account"
    invitation = accounts.find_credential("invitation", secret)
    assert invitation
    staff = accounts.accept_invitation(invitation, "bench", "a long password")
    return staff.id, accounts.issue_credential("token", staff.id)


def read_metric_series(url: str, name: str) -> dict[str, float]:
    """Return the values of the metric `name` from the server at `url`, keyed by label set."""
    text = httpx.get(f"{url}/metrics", trust_env=False).text
    return {labels: float(value) for labels, value in re.findall(rf"(?m)^{name}(\S*) (\S+)$", text)}


def wait_until_idle(url: str) -> None:
    """Block until the server at `url` has completed no job for 3 s."""
    previous_counts = None
    while (counts := read_metric_series(url, "viva_stage_seconds_count")) != previous_counts:
        previous_counts = counts
        time.sleep(3)


def summarize_latencies(latencies_s: Sequence[float]) -> str:
    median_s, p95_s = np.percentile(latencies_s, [50, 95])
    return f"median {median_s:.2f} s, p95 {p95_s:.2f} s, n={len(latencies_s)}"
