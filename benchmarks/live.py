"""Measures the reply gap over the websocket, for one client and under load, against the peers.

The gap runs from an answer's last sample, with Done sent immediately, to the next question's first
audio. Clients play and send audio in real time. Viva and the peers run one at a time, on all cores.
"""

import argparse
import asyncio
import json
import re
import socket
import subprocess
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count, cycle
from pathlib import Path

import numpy as np
from websockets.asyncio.client import ClientConnection, connect

from agent.protocol import messages
from agent.protocol.client import ClientSession
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import FRAME_S, segment_audio
from asr_adapters.models import runtime
from asr_adapters.models.model_store import PretrainedModel
from asr_adapters.models.piper_loader import fetch_voice_file, load_voice
from asr_adapters.recognizers import whisper
from benchmarks.rig import AnswerGenerator, read_metric_series, run_server, summarize_latencies
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.contracts import load_english
from dialogue_flows.language_pack import load_pack
from dialogue_flows.tutor.reading_texts import load_shipped_texts
from scorers.fitting.datasets.synthetic_speech import SpeechGenerator

SINGLE_CLIENT_ANSWER_DURATIONS_S = (5, 30, 10, 30, 8, 30)
CONCURRENT_ANSWER_DURATIONS_S = (12, 25, 8, 18, 30, 15, 20)
RAMP_UP_S = 20
LEADING_SILENCE_S = 2
FRAME_SAMPLES = SAMPLE_RATE // 20
SILENCE_TURN_COUNT = 16

# Sends answers to the server at a URL, and returns the reply gap of each in seconds.
GapMeasurement = Callable[[str, Sequence[Floats]], Awaitable[list[float]]]


class LatencyRecorder(ClientSession):
    """A client that sends `answers`, and stops the interview when the next question arrives."""

    def __init__(self, url: str, answers: Sequence[Floats]) -> None:
        start = messages.Start(version=messages.VERSION, client_id="benchmark")
        answer_cycle = cycle(answers)
        self._answer_count = len(answers)
        super().__init__(url, lambda _: next(answer_cycle), True, start)

    async def measure_gaps(self) -> list[float]:
        events = self.stream_events()
        assert isinstance(events, AsyncGenerator)
        async for _ in events:
            if self._current_turn > self._answer_count:
                assert self._answer_task
                self._answer_task.cancel()
                self.send_buffer.add(self._current_turn, messages.Stop())
                await asyncio.sleep(0.1)
                await events.aclose()
        return [self._reply_gaps_s[turn + 1] for turn in range(self._answer_count)]


def load_questions() -> list[str]:
    return [prompt.text for prompt in load_flow("placement", load_pack("en")).open_prompts[::12]]


async def stream_audio(connection: ClientConnection, samples: Floats, start_s: float) -> None:
    """Send `samples` as PCM frames in real time, starting at the monotonic time `start_s`."""
    for offset in range(0, len(samples), FRAME_SAMPLES):
        await asyncio.sleep(start_s + (offset + FRAME_SAMPLES) / SAMPLE_RATE - time.monotonic())
        await connection.send(
            codec.encode_pcm16(samples[offset : offset + FRAME_SAMPLES]).tobytes()
        )


async def measure_viva_gaps(url: str, answers: Sequence[Floats]) -> list[float]:
    return await LatencyRecorder(url, answers).measure_gaps()


async def measure_pipecat_gaps(url: str, answers: Sequence[Floats]) -> list[float]:
    async def request_question(question: str) -> float:
        start_s = time.monotonic()
        await connection.send(json.dumps({"question": question}))
        await asyncio.wait_for(connection.recv(), 45)
        gap_s = time.monotonic() - start_s
        # Pipecat streams audio at playback speed, so 1 s without a frame marks the question's end.
        with suppress(TimeoutError):
            while True:
                await asyncio.wait_for(connection.recv(), 1)
        return gap_s

    questions = load_questions()
    async with connect(url, proxy=None, ping_timeout=None) as connection:
        gaps_s = []
        question_cycle = cycle(questions[:3])
        await asyncio.sleep(1)
        await request_question(questions[2])
        for samples in answers:
            await stream_audio(connection, samples, time.monotonic())
            gaps_s.append(await request_question(next(question_cycle)))
        return gaps_s


@contextmanager
def run_pipecat(python_executable: str) -> Iterator[str]:
    """Start and warm up the peer. Yield its URL, to which the caller appends the `cached` value."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    model_paths = (
        PretrainedModel(whisper.DEFAULT_MODEL).fetch_converted(),
        fetch_voice_file(load_english().voices[1]),
    )
    script_path = Path(__file__).with_name("pipecat_peer.py")
    arguments = script_path, port, *model_paths, runtime.get_thread_count()
    with subprocess.Popen([python_executable, "-P", *map(str, arguments)]) as process:
        try:
            while socket.socket().connect_ex(("127.0.0.1", port)):
                assert process.poll() is None
                time.sleep(0.2)
            url = f"ws://127.0.0.1:{port}/?cached="
            asyncio.run(measure_pipecat_gaps(f"{url}1", [np.zeros(FRAME_SAMPLES, np.float32)] * 2))
            yield url
        finally:
            process.kill()


def measure_sequential_gaps(answers: Sequence[Floats]) -> tuple[list[float], list[float]]:
    """Time faster-whisper on each complete answer, then Piper. Return the gaps with and without TTS."""
    from faster_whisper import WhisperModel

    model_directory = str(PretrainedModel(whisper.DEFAULT_MODEL).fetch_converted())
    model = WhisperModel(
        model_directory, "cpu", compute_type="int8", cpu_threads=runtime.get_thread_count()
    )
    voice = load_voice(load_english().voices[1])
    total_gaps_s = []
    asr_gaps_s = []
    # The first iteration is a warm-up.
    for samples, question in zip([answers[0], *answers], cycle(load_questions())):
        start_s = time.perf_counter()
        list(model.transcribe(samples, language="en", beam_size=1, temperature=0)[0])
        asr_gaps_s.append(time.perf_counter() - start_s)
        next(iter(voice.synthesize(question)))
        total_gaps_s.append(time.perf_counter() - start_s)
    return total_gaps_s[1:], asr_gaps_s[1:]


def measure_single_client(generator: AnswerGenerator, options: argparse.Namespace) -> None:
    def print_gaps(label: str, gaps_s: Sequence[float]) -> None:
        gaps_by_duration = [
            *zip(SINGLE_CLIENT_ANSWER_DURATIONS_S, np.round(gaps_s, 2).tolist(), strict=False)
        ]
        ratios = np.percentile(gaps_s, [50, 95]) / np.percentile(
            viva_gaps_s[: len(gaps_s)], [50, 95]
        )
        print(
            f"{label}: {summarize_latencies(gaps_s)}; over Viva's {ratios.round(1)}; "
            f"{gaps_by_duration}",
            flush=True,
        )

    answers = [
        generator.create_answer(index, duration_s)
        for index, duration_s in enumerate(SINGLE_CLIENT_ANSWER_DURATIONS_S)
    ]
    with run_server(prompt_count=len(answers) + 2) as (server, _):
        viva_gaps_s = asyncio.run(measure_viva_gaps(server.url, answers))
        print_gaps("Viva", viva_gaps_s)
    for label, gaps_s in zip(
        ("faster-whisper", "cached"), measure_sequential_gaps(answers), strict=True
    ):
        print_gaps(label, gaps_s)
    if not options.pipecat:
        return
    with run_pipecat(options.pipecat) as url:
        for cached, label in enumerate(("Pipecat", "cached")):
            print_gaps(
                label,
                asyncio.run(
                    measure_pipecat_gaps(f"{url}{cached}", answers[: options.peer_answers])
                ),
            )


def prepend_silence(samples: Floats) -> Floats:
    return np.pad(samples, (LEADING_SILENCE_S * SAMPLE_RATE, 0))


def run_load_test(
    measure_gaps: GapMeasurement,
    url: str,
    generator: AnswerGenerator,
    client_count: int,
    turn_count: int,
) -> bool:
    """Run `client_count` concurrent clients. Return whether the p95 reply gap is under 3 s."""
    durations_s = [
        np.resize(np.roll(CONCURRENT_ANSWER_DURATIONS_S, client_index), turn_count)
        for client_index in range(client_count)
    ]
    answers = [
        [
            prepend_silence(generator.create_answer(client_index, duration_s, 5 * turn_index))
            for turn_index, duration_s in enumerate(client_durations_s)
        ]
        for client_index, client_durations_s in enumerate(durations_s)
    ]

    async def run_client(client_index: int) -> tuple[list[float], float]:
        await asyncio.sleep(RAMP_UP_S * client_index / client_count)
        start_s = time.monotonic()
        return await measure_gaps(url, answers[client_index]), time.monotonic() - start_s

    async def run_clients() -> list[tuple[list[float], float]]:
        return await asyncio.gather(*map(run_client, range(client_count)))

    gaps_by_client, elapsed_s = zip(*asyncio.run(run_clients()), strict=True)
    gaps_s = np.ravel(gaps_by_client).tolist()
    speaking_fraction = np.sum(durations_s) / sum(elapsed_s)
    print(
        f"  {client_count} learners, speaking {speaking_fraction:.0%} of the time: "
        f"{summarize_latencies(gaps_s)}",
        flush=True,
    )
    return bool(np.percentile(gaps_s, 95) < 3)


def measure_capacity(generator: AnswerGenerator, options: argparse.Namespace) -> None:
    print("Viva")
    for client_count in options.learners:
        with run_server("--capacity", client_count, prompt_count=options.turns + 2) as (server, _):
            run_load_test(measure_viva_gaps, server.url, generator, client_count, options.turns)
            process_status = Path(f"/proc/{server.process.pid}/status").read_text()
            (peak_rss_kib,) = re.findall(r"VmHWM:\s*(\d+)", process_status)
            print(f"    at most {int(peak_rss_kib) * 1024 / 1e6:.0f} MB resident")
            start_s = time.monotonic()
            while read_metric_series(server.url, "viva_queue_depth")[""]:
                time.sleep(0.1)
            print(f"    backlog cleared {time.monotonic() - start_s:.1f} s after the last question")
            stage_times_s = read_metric_series(server.url, "viva_stage_seconds_sum")
            # The slice extracts NAME from {stage="NAME"}.
            print(
                "    core seconds by stage:",
                {labels[8:-2]: round(time_s) for labels, time_s in stage_times_s.items()},
            )
    if options.pipecat:
        print("Pipecat, cached")
        with run_pipecat(options.pipecat) as url:
            for client_count in count(1):
                if not run_load_test(measure_pipecat_gaps, f"{url}1", generator, client_count, 3):
                    break


def add_room_tone(speech: Floats) -> Floats:
    """Return `speech` and 30 s of silence, over a low noise floor."""
    samples = np.random.default_rng(0).normal(0, 0.0005, len(speech) + 30 * SAMPLE_RATE)
    samples[: len(speech)] += speech
    return samples.astype(np.float32)


def measure_endpoint_latency(generator: AnswerGenerator, _: argparse.Namespace) -> None:
    """Measure from the sample at which silence ends a turn to the next question's first audio."""

    async def run_client(url: str, data_directory: Path) -> list[float]:
        # Both are monotonic times by turn number.
        answer_starts_s: dict[int, float] = {}
        reply_times_s: dict[int, float] = {}
        async with connect(
            url.replace("http", "ws") + messages.PATH, max_size=None, proxy=None
        ) as connection:

            async def send_answer(turn: int, speech: Floats) -> None:
                await connection.send(
                    messages.AnswerStart(turn=turn, sample_rate=SAMPLE_RATE).model_dump_json()
                )
                samples = add_room_tone(speech)
                answer_starts_s[turn] = time.monotonic()
                await stream_audio(connection, samples, answer_starts_s[turn])

            await connection.send(messages.Start(version=messages.VERSION).model_dump_json())
            send_task: asyncio.Task[None] | None = None
            turn = 0
            async for data in connection:
                if not isinstance(data, str):
                    continue
                message = json.loads(data)
                if message["type"] == "started":
                    interview_id = message["interview_id"]
                elif message["type"] == "say" and message["turn"]:
                    reply_times_s[message["turn"] - 1] = time.monotonic()
                is_closed = message["type"] == "turn_ended" and not message["may_reopen"]
                if is_closed or (not turn and reply_times_s):
                    if send_task:
                        send_task.cancel()
                    if (turn := turn + 1) > SILENCE_TURN_COUNT:
                        await asyncio.sleep(3)
                        break
                    send_task = asyncio.create_task(
                        send_answer(turn, generator.create_answer(turn, 3 + turn % 6))
                    )
        gaps_s = []
        for turn in range(1, SILENCE_TURN_COUNT + 1):
            recording = codec.decode_audio(
                data_directory / "recordings" / interview_id / f"{turn}.flac"
            )
            gaps_s.append(
                reply_times_s[turn] - answer_starts_s[turn] - len(recording) / SAMPLE_RATE
            )
        return gaps_s

    with run_server(prompt_count=20) as (server, data_directory):
        gaps_s = asyncio.run(run_client(server.url, data_directory))
    print(
        f"Work left after silence: {summarize_latencies(gaps_s)}; "
        f"each in ms: {np.sort(gaps_s) * 1000 // 1}"
    )


def measure_tutor_latency(_generator: AnswerGenerator, _options: argparse.Namespace) -> None:
    """Measure from a sentence's last speech to the tutor's first message, without Done.

    A synthetic voice reads the first sentence of each shipped text, and silence follows.
    """
    pack = load_pack("en")
    generator = SpeechGenerator()

    async def read_sentence(connection: ClientConnection, speech: Floats) -> tuple[float, bool]:
        """Return the gap, and whether the last word was scored as correct."""
        segment = segment_audio(speech)[-1]
        speech_end_s = segment.start_s + FRAME_S * (np.flatnonzero(segment.speech_mask)[-1] + 1)
        request = messages.Read(sentence=0, sample_rate=SAMPLE_RATE)
        await connection.send(request.model_dump_json())
        start_s = time.monotonic()
        send_task = asyncio.create_task(stream_audio(connection, add_room_tone(speech), start_s))
        data = await connection.recv()
        gap_s = time.monotonic() - start_s - speech_end_s
        while isinstance(data, bytes) or (message := json.loads(data))["type"] != "marked":
            data = await connection.recv()
        send_task.cancel()
        words = message["result"]["words"]
        return float(gap_s), bool(words) and not words[-1]["miscue"]

    async def run_client(url: str) -> list[tuple[float, bool]]:
        measurements = []
        for text in load_shipped_texts(pack).values():
            sentence = " ".join(text.split_sentences(pack.language)[0])
            speech = generator.synthesize_transcript(sentence)
            socket_url = f"{url.replace('http', 'ws')}{messages.READING_PATH}?text={text.id}"
            async with connect(socket_url, max_size=None, proxy=None) as connection:
                measurements.append(await read_sentence(connection, speech))
        return measurements

    with run_server(prompt_count=2) as (server, _):
        measurements = asyncio.run(run_client(server.url))
    for label, is_correct in (("right", True), ("flagged", False)):
        if gaps_s := [gap_s for gap_s, has_match in measurements if has_match == is_correct]:
            print(
                f"Tutor, last word {label}: {summarize_latencies(gaps_s)}; "
                f"each in ms: {np.sort(gaps_s) * 1000 // 1}"
            )


def main() -> None:
    parts: dict[str, Callable[[AnswerGenerator, argparse.Namespace], None]] = {
        "gap": measure_single_client,
        "capacity": measure_capacity,
        "silence": measure_endpoint_latency,
        "tutor": measure_tutor_latency,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speechocean", type=Path)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--pipecat", help="the Python of an environment that has Pipecat")
    parser.add_argument("--learners", type=int, nargs="+", default=[12, 16])
    parser.add_argument("--peer-answers", type=int, help="send Pipecat only the first N answers")
    parser.add_argument("--turns", type=int, default=len(CONCURRENT_ANSWER_DURATIONS_S))
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](AnswerGenerator(arguments.speechocean), arguments)


if __name__ == "__main__":
    main()
