"""Measures miscue detection in Finnish and Swedish, on synthetic speech.

Each sentence is spoken once as written, and once with one word changed or left out.
"""

import argparse
import io
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from agent.engine.factory import build_scorer
from agent.engine.tts.voice_selection import load_synthesizer
from agent.settings import Settings
from asr_adapters.audio import codec
from asr_adapters.audio.segmentation import segment_audio
from asr_adapters.recognizers.whisper import DEFAULT_MODEL
from scorers.backends.backend import ScoringBackend
from scorers.speech.segment_analysis import SegmentAnalysis

_SENTENCES_PATH = Path(__file__).parent / "data" / "reading_languages.yaml"
_MISCUE = re.compile(r"\{(.*)\|(.*)\}")


@dataclass(frozen=True)
class Reading:
    text: str
    miscue_index: int | None
    analyses: list[SegmentAnalysis]
    cpu_s: float


def iter_readings(backend: ScoringBackend, voice: str, sentences: list[str]) -> Iterator[Reading]:
    synthesizer = load_synthesizer(voice, backend.language)
    for sentence in sentences:
        text = _MISCUE.sub(r"\1", sentence)
        miscue_index = sentence.partition("{")[0].count(" ")
        for spoken_text, index in ((text, None), (_MISCUE.sub(r"\2", sentence), miscue_index)):
            samples = codec.decode_audio(io.BytesIO(synthesizer.synthesize(spoken_text).wav))
            started_s = time.process_time()
            outputs = map(backend.encode, segment_audio(samples))
            analyses = [
                backend.analyze(output, backend.transcribe_batch([output])[0]) for output in outputs
            ]
            yield Reading(text, index, analyses, time.process_time() - started_s)


def print_report(backend: ScoringBackend, readings: list[Reading]) -> None:
    counts = Counter[str]()
    for reading in readings:
        if not any(analysis.words for analysis in reading.analyses):
            counts["rejected"] += 1
            continue
        evidence = backend.extract_delivery_evidence(reading.analyses, reading.text)
        if evidence.is_off_script:
            counts["rejected"] += 1
        elif reading.miscue_index is None:
            counts["correct words"] += len(evidence.words)
            counts["flagged"] += sum(word.miscue is not None for word in evidence.words)
            counts["doubted"] += sum(bool(word.said and not word.miscue) for word in evidence.words)
            counts["insertions"] += sum(word.miscue == "insertion" for word in evidence.extra_words)
        else:
            word = evidence.words[reading.miscue_index]
            counts["planted"] += 1
            counts["caught"] += word.miscue is not None
            counts["planted and doubted"] += bool(word.said and not word.miscue)
    cpu_s = sum(reading.cpu_s for reading in readings) / len(readings)
    print(f"{backend.language.name}, {len(readings)} synthetic readings, {cpu_s:.1f} s of CPU each")
    print(f"  {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=["fi", "sv"])
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--asr-model", default=DEFAULT_MODEL)
    parser.add_argument("--voice", default="espeak:", help="as for `viva serve`")
    parser.add_argument("--count", type=int, help="the number of sentences")
    arguments = parser.parse_args()
    sentences = yaml.safe_load(_SENTENCES_PATH.read_bytes())[arguments.language][arguments.split]
    settings = Settings(language=arguments.language, asr_model=arguments.asr_model)
    backend = build_scorer(settings).backend
    readings = iter_readings(backend, arguments.voice, sentences[: arguments.count])
    print_report(backend, list(readings))


if __name__ == "__main__":
    main()
