"""Scores speechocean762's readings as repetitions: a stand-in for perfect recall with an accent.

Each is scored against its own text, and against the text with a third of its words replaced.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from unittest.mock import patch

import numpy as np

from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, run_benchmark
from dialogue_flows.contracts import load_english
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.reading import repetition_scoring
from scorers.schemas.results import ScoredWord

UTTERANCE_STRIDE = 7
MET_ACCURACY = 0.845


@dataclass(frozen=True)
class Trial:
    sentence: str
    replaced_indexes: list[int]
    recognized_words: list[ScoredWord]
    aligned_words: list[ScoredWord]


def create_trials(context: BenchmarkContext, utterances: Sequence[RatedUtterance]) -> list[Trial]:
    vocabulary = [word for utterance in utterances for word in utterance.text.split()]
    trials = []
    for utterance in track_progress(utterances[::UTTERANCE_STRIDE], "Aligning"):
        analyses = context.analyze_segments(context.encode_utterance(utterance))
        analyses = [analysis for analysis in analyses if analysis.speech_s]
        if not any(analysis.words for analysis in analyses):
            continue
        recognized_words = context.backend.extract_delivery_evidence(analyses, None).words
        rng = create_seeded_rng(f"repetition/{utterance.name}")
        words = utterance.text.split()
        other_words = [word for word in vocabulary if word not in words]
        for count in (0, max(1, len(words) // 3)):
            indexes = rng.permutation(len(words))[:count].tolist()
            sentence = " ".join(
                rng.choice(other_words) if index in indexes else word
                for index, word in enumerate(words)
            )
            aligned_words = context.backend.align_repetition(analyses, sentence)
            trials.append(Trial(sentence, indexes, recognized_words, aligned_words))
    return trials


def print_rates(label: str, trials: Sequence[Trial], uses_alignment: bool = True) -> None:
    is_met = []
    is_credited = []
    for trial in trials:
        repetition = repetition_scoring.score_repetition(
            trial.sentence,
            trial.recognized_words,
            load_english(),
            trial.aligned_words if uses_alignment else [],
        )
        is_credited += [repetition.words[index].miscue is None for index in trial.replaced_indexes]
        if not trial.replaced_indexes:
            is_met.append(repetition.accuracy >= MET_ACCURACY)
    print(
        f"{label}: {np.mean(is_met):.0%} of {len(is_met)} met; "
        f"{np.mean(is_credited):.1%} of {len(is_credited)} replaced words credited"
    )


def measure_thresholds(context: BenchmarkContext) -> None:
    trials = create_trials(context, context.train_utterances)
    for min_score, max_confidence in product((50, 60, 70, 80), (0.6, 0.8, 1.1)):
        with patch.multiple(
            repetition_scoring,
            _MIN_CONFIRMED_SCORE=min_score,
            _MAX_OVERRULED_CONFIDENCE=max_confidence,
        ):
            print_rates(f"Training speakers, {min_score}, {max_confidence}", trials)


def measure_agreement(context: BenchmarkContext) -> None:
    trials = create_trials(context, context.test_utterances)
    print_rates("Test speakers", trials)
    print_rates("From the transcript alone", trials, uses_alignment=False)


if __name__ == "__main__":
    run_benchmark(__doc__, {"thresholds": measure_thresholds, "agreement": measure_agreement})
