"""Measures the tutor's marks and the drills on model-written texts in synthetic voices, and on real words.

`dev` uses voices and speakers that the models were fitted on, and `test` other ones and other texts.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from agent.feedback.drill_grading import grade_drill_attempt
from agent.schemas.feedback_records import Drill
from asr_adapters.arrays import Floats
from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from benchmarks.common import BenchmarkContext, create_parser
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.datasets.synthetic_speech import TRAINING_VOICES
from scorers.fitting.reading_samples import cut_word, list_rated_words
from scorers.schemas.results import Result
from scorers.scorer import TurnContext
from scorers.speech.encoder_output import EncodedSegment

_DATA_DIRECTORY = Path(__file__).parent / "data"
_SPLIT_PATHS = {
    "dev": _DATA_DIRECTORY / "tutor_dev.yaml",
    "test": _DATA_DIRECTORY / "held_out" / "tutor.yaml",
}
_VOICES = {"dev": TRAINING_VOICES[1:3], "test": (HELD_OUT_VOICE, "en_GB-cori-high")}
_ERROR_MISCUES = ("omission", "substitution", "insertion")
_REAL_WORD_COUNT = 80
_SILENCE_SAMPLES = 4000


# Whether each try passed, by whether it was a good one.
type Outcomes = dict[bool, list[bool]]


def list_marks(result: Result) -> set[str]:
    if result.status != "scored":
        return {f"refused:{result.reason}"}
    marks = {f"{word.miscue}:{word.text.strip('.,?!')}" for word in result.words if word.miscue}
    return marks | {str(word.miscue) for word in result.extra_words}


def _filter_errors(marks: set[str]) -> set[str]:
    return {mark for mark in marks if mark.startswith((*_ERROR_MISCUES, "refused"))}


@dataclass(frozen=True)
class TutorBenchmark:
    context: BenchmarkContext
    data: dict[str, Any]
    voices: Sequence[str]
    utterances: Sequence[RatedUtterance]

    def _synthesize_text(self, text: str, voice: str) -> Floats:
        """In `text`, [[...]] holds IPA, and "..." is a long pause."""
        generator = self.context.speech_generator
        if "[[" not in text:
            return generator.synthesize_transcript(text, voice)
        parts = re.split(r"\[\[|\]\]", text)
        parts[::2] = [generator.phonemize_text(voice, part) for part in parts[::2]]
        return np.pad(generator.synthesize_ipa(voice, " ".join(parts).strip()), _SILENCE_SAMPLES)

    def _score_segments(self, segments: Sequence[EncodedSegment], text: str) -> Result:
        analyses = self.context.analyze_segments(segments)
        return self.context.scorer.score(analyses, TurnContext(text=text, is_tutored=True))

    def score_reading(self, text: str, spoken: str, voice: str) -> Result:
        key = f"tutor/{voice}/{re.sub(r'\W', '_', spoken)[:200]}"
        load_audio = partial(self._synthesize_text, spoken, voice)
        return self._score_segments(self.context.encode_recording(key, load_audio), text)

    def _measure_group(
        self, name: str, readings: Sequence[list[str]], voices: Sequence[str]
    ) -> None:
        counts = Counter[str]()
        for (text, *rest), voice in product(readings, voices):
            spoken = rest[0] if rest else text
            expected = {*" ".join(rest[1:]).split()}
            result = self.score_reading(text, spoken, voice)
            marks = list_marks(result)
            counts["with exactly the planted errors"] += _filter_errors(marks ^ expected) == set()
            counts["with exactly the expected marks"] += marks == expected
            if marks != expected:
                print(f"    {spoken!r} heard as {result.transcript!r}: {sorted(marks)}")
        print(f"{name}, of {len(readings) * len(voices)}: {dict(counts)}", flush=True)

    def measure_readings(self) -> None:
        for name, readings in self.data["readings"].items():
            self._measure_group(name, readings, self.voices)

    def measure_written_forms(self) -> None:
        entries = yaml.safe_load((_SPLIT_PATHS["test"].parent / "written_forms.yaml").read_bytes())
        readings = [[entry["text"], entry["spoken"]] for entry in entries]
        self._measure_group("written forms", readings, self.voices[:1])

    def measure_contrasts(self) -> None:
        outcomes = defaultdict[str, Outcomes](lambda: {True: [], False: []})
        for contrast, voice in product(self.data["contrasts"], self.voices):
            is_phrase = " / " in contrast
            sides = contrast.split(" / " if is_phrase else " ")
            for (text, rival), spoken in product([sides, sides[::-1]][: 2 - is_phrase], sides):
                result = self.score_reading(text, f"{spoken}.", voice)
                drills = [Drill(kind="word", text=text), Drill(kind="pair", text=text, focus=rival)]
                for drill in (
                    [Drill(kind="sentence", text=text, focus=text)] if is_phrase else drills
                ):
                    has_passed = result.status == "scored" and grade_drill_attempt(drill, result)[1]
                    outcomes[drill.kind][text == spoken].append(has_passed)
                    if has_passed != (text == spoken):
                        print(
                            f"    {drill.kind} {text!r}: {spoken!r} heard as {result.transcript!r}",
                            result.reason,
                            [(word.score, word.rivals) for word in result.words],
                        )
        for kind, kind_outcomes in outcomes.items():
            _print_pass_rates(kind, kind_outcomes)

    def _iter_real_words(self, is_right: bool) -> Iterator[tuple[RatedUtterance, int]]:
        candidates = [
            (utterance, index)
            for utterance in self.utterances
            for index in list_rated_words(utterance, is_right)
        ]
        for index in np.random.default_rng(0).permutation(len(candidates))[:_REAL_WORD_COUNT]:
            yield candidates[index]

    def measure_real_words(self) -> None:
        """Cut each word from its sentence, and grade it as an attempt at a word drill."""
        outcomes: Outcomes = {True: [], False: []}
        for is_right, passes in outcomes.items():
            for utterance, index in self._iter_real_words(is_right):
                reading = self._score_segments(
                    self.context.encode_utterance(utterance), utterance.text
                )
                if not reading.words or (word := reading.words[index]).start is None:
                    continue
                segments = cut_word(self.context, utterance, index, (word.start, word.end or 0))
                result = self._score_segments(segments, word.text)
                drill = Drill(kind="word", text=word.text)
                passes.append(result.status == "scored" and grade_drill_attempt(drill, result)[1])
        _print_pass_rates("word", outcomes)


def _print_pass_rates(kind: str, outcomes: Outcomes) -> None:
    good, wrong = outcomes[True], outcomes[False]
    print(
        f"{kind} drills: {np.mean(good):.1%} of {len(good)} good tries passed, "
        f"{1 - np.mean(wrong):.1%} of {len(wrong)} wrong ones failed",
        flush=True,
    )


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("split", choices=_SPLIT_PATHS)
    parser.add_argument(
        "parts", nargs="+", choices=["readings", "written_forms", "contrasts", "real_words"]
    )
    options = parser.parse_args()
    context = BenchmarkContext(options.corpora, options.cache)
    benchmark = TutorBenchmark(
        context,
        yaml.safe_load(_SPLIT_PATHS[options.split].read_bytes()),
        _VOICES[options.split],
        context.test_utterances if options.split == "test" else context.train_utterances,
    )
    for name in options.parts:
        print(f"\n== {name}", flush=True)
        getattr(benchmark, f"measure_{name}")()


if __name__ == "__main__":
    main()
