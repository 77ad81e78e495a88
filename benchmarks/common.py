"""The context, command line and agreement metrics that the validity benchmarks share."""

import argparse
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from dialogue_flows.contracts import load_english
from scorers.backends.english import EnglishBackend
from scorers.calibration.agreement import Estimate, bootstrap_agreement
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.fitting_context import FittingContext
from scorers.schemas.results import Result
from scorers.scorer import Scorer, TurnContext
from scorers.speech.encoder_output import EncodedSegment
from scorers.speech.segment_analysis import SegmentAnalysis

# A machine score, the human rating and the speaker.
ScoreRow = tuple[float, float, str]


class BenchmarkContext(FittingContext):
    """Adds the shipped scorer. Only outputs of the pretrained models are read from the cache."""

    def __init__(self, corpora_directory: Path, cache_directory: Path) -> None:
        super().__init__(corpora_directory, cache_directory)
        self.backend = EnglishBackend(self.whisper, self.whisper, load_english())
        self.scorer = Scorer(self.backend)

    @property
    def text_scorer(self) -> EnglishTextScorer:
        text_scorer = self.backend.text_scorer
        assert isinstance(text_scorer, EnglishTextScorer)
        return text_scorer

    def load_test_interviews(self, subset: str = "LearnerOriginal") -> list[Interview]:
        return [interview for interview in self.load_interviews(subset) if interview.is_test]

    def sample_interviews(self, options: argparse.Namespace) -> list[Interview]:
        """Return a split in seeded order. `options` come from `create_sample_parser`."""
        interviews = [
            interview
            for interview in self.load_interviews("LearnerOriginal")
            if interview.is_test != options.training
        ]
        random.Random(0).shuffle(interviews)
        return interviews[options.offset :] + interviews[: options.offset]

    def analyze_segments(self, segments: Iterable[EncodedSegment]) -> list[SegmentAnalysis]:
        return [self.backend.analyze_encoded(segment) for segment in segments]

    def score_segments(
        self, segments: Iterable[EncodedSegment], reference: str | None = None
    ) -> Result:
        """Score `segments` as a reading of `reference`, or as open speech if it is None."""
        return self.scorer.score(self.analyze_segments(segments), TurnContext(text=reference))

    def score_utterance(self, utterance: RatedUtterance, reference: str | None = None) -> Result:
        return self.score_segments(self.encode_utterance(utterance), reference)


def get_rated_level(interview: Interview) -> float:
    """Return the level of a learner's `interview`. Native speakers have none."""
    assert interview.level is not None, f"interview {interview.name} has no rated level"
    return interview.level


def create_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("cache", type=Path)
    return parser


def create_sample_parser(description: str | None, counted_items: str) -> argparse.ArgumentParser:
    """Return a parser with the options of `BenchmarkContext.sample_interviews`, and `--count`."""
    parser = create_parser(description)
    parser.add_argument("--training", action="store_true", help="use no held-out interview")
    parser.add_argument("--offset", type=int, default=0, help="the index of the first interview")
    parser.add_argument("--count", type=int, default=100, help=f"the number of {counted_items}")
    return parser


def run_benchmark(
    description: str, parts: Mapping[str, Callable[[BenchmarkContext], None]]
) -> None:
    """Parse the command line, and run the `parts` that it names, or all of them."""
    parser = create_parser(description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    arguments = parser.parse_args()
    context = BenchmarkContext(arguments.corpora, arguments.cache)
    for name in arguments.parts or parts:
        print(f"\n== {name}", flush=True)
        parts[name](context)


def compare_scores(rows: Sequence[ScoreRow], human_sd: float | None = None) -> dict[str, Estimate]:
    """Return the agreement metrics of `rows`, with bootstrap intervals."""
    machine, human, speakers = zip(*rows, strict=True)
    return bootstrap_agreement(np.array(machine, float), np.array(human, float), speakers, human_sd)
