"""Times `viva score` against faster-whisper: greedy, with word timestamps, on the same int8 weights.

Each time is for a whole process, including startup and model loading. The peer only transcribes.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from rapidfuzz.distance import Levenshtein

from asr_adapters.audio import codec
from asr_adapters.models import runtime
from asr_adapters.models.model_store import PretrainedModel
from asr_adapters.recognizers import whisper
from benchmarks.rig import AnswerGenerator
from dialogue_flows.contracts import load_english
from scorers.lexical.tokenization import tokenize

PEER_SCRIPT = """
import sys
import soundfile
from faster_whisper import BatchedInferencePipeline, WhisperModel

model_directory, thread_count, mode, *paths = sys.argv[1:]
model = WhisperModel(model_directory, "cpu", compute_type="int8", cpu_threads=int(thread_count))
model = BatchedInferencePipeline(model) if mode == "batched" else model
for path in paths:
    # faster-whisper's own decoder fails with PyAV 19.
    samples, sample_rate = soundfile.read(path, dtype="float32")
    assert sample_rate == 16_000, sample_rate
    segments, _ = model.transcribe(samples, language="en", beam_size=1, temperature=0, word_timestamps=True)
    print(*(segment.text for segment in segments))
"""
LONG_ANSWER_DURATIONS_S = (60, 75, 90, 120, 150, 180)


def time_python(*arguments: object) -> tuple[float, list[str]]:
    """Run Python with `arguments`. Return the elapsed seconds and the lines of stdout."""
    start_s = time.perf_counter()
    process = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, check=True, text=True
    )
    return time.perf_counter() - start_s, process.stdout.splitlines()


def compare_with_peer(
    label: str,
    paths: Sequence[Path],
    references: Sequence[str],
    peer_mode: Literal["sequential", "batched"],
) -> None:
    viva_s, json_lines = time_python(
        "-m", "agent", "score", "--json", "--question", "Tell me a story.", *paths
    )
    model_directory = PretrainedModel(whisper.DEFAULT_MODEL).fetch_converted()
    peer_s, peer_transcripts = time_python(
        "-c", PEER_SCRIPT, model_directory, runtime.get_thread_count(), peer_mode, *paths
    )
    audio_s = sum(len(codec.decode_audio(path)) for path in paths) / codec.SAMPLE_RATE
    print(
        f"{label}, {audio_s:.0f} s: Viva {viva_s:.1f} s, peer {peer_s:.1f} s, "
        f"ratio {peer_s / viva_s:.2f}"
    )
    viva_transcripts = [json.loads(line)["transcript"] for line in json_lines]
    for system, transcripts in (("Viva", viva_transcripts), ("peer", peer_transcripts)):
        pairs = [
            (tokenize(hypothesis, load_english()), tokenize(reference, load_english()))
            for hypothesis, reference in zip(transcripts, references, strict=True)
        ]
        error_count = sum(Levenshtein.distance(*pair) for pair in pairs)
        word_count = sum(len(reference) for _, reference in pairs)
        print(f"  word error, {system}: {error_count / word_count:.1%}", flush=True)


def measure_short_clips(generator: AnswerGenerator, _: Path, clip_count: int) -> None:
    utterances = generator.utterances[:: len(generator.utterances) // clip_count][:clip_count]
    compare_with_peer(
        f"{clip_count} clips",
        [utterance.audio_path for utterance in utterances],
        [utterance.text for utterance in utterances],
        "sequential",
    )


def measure_long_answers(generator: AnswerGenerator, directory: Path, _: int) -> None:
    paths = []
    references = []
    for index, duration_s in enumerate(LONG_ANSWER_DURATIONS_S):
        samples, reference = generator.create_monologue(4 * index, duration_s)
        paths.append(directory / f"{index}.wav")
        paths[-1].write_bytes(codec.encode_audio(samples, "WAV"))
        references.append(reference)
    compare_with_peer("Answers of 1 to 3 minutes", paths, references, "batched")


def main() -> None:
    parts: dict[str, Callable[[AnswerGenerator, Path, int], None]] = {
        "short": measure_short_clips,
        "long": measure_long_answers,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speechocean", type=Path)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--clips", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        for name in arguments.parts:
            parts[name](AnswerGenerator(arguments.speechocean), Path(directory), arguments.clips)


if __name__ == "__main__":
    main()
