"""Measures fluency and its detectors on held-out NICT JLE turns, in a held-out synthetic voice.

Speed and short pauses are simulated with an assumed correlation to the level, so the agreement shows
that the score recovers them from audio, and not that it agrees with raters of real speech.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, compare_scores, run_benchmark
from scorers.calibration.agreement import compute_pearson
from scorers.fitting.spontaneous_samples import SpontaneousSample, create_spontaneous_sample
from scorers.lexical.pronunciation_dictionary import get_pronunciations
from scorers.speech.acoustics import Span, compute_overlap_s
from scorers.speech.fluency_features import find_boundary_pauses
from scorers.speech.pause_detection import find_pauses

SPEAKER_COUNT = 80
WORD_COUNT = 50


def load_test_samples(context: BenchmarkContext) -> list[SpontaneousSample]:
    return [
        create_spontaneous_sample(context, interview, HELD_OUT_VOICE, WORD_COUNT)
        for interview in track_progress(
            context.load_test_interviews()[:SPEAKER_COUNT], "Synthesizing"
        )
    ]


def compute_true_features(sample: SpontaneousSample) -> dict[str, float]:
    runs = [event for event in sample.events if event.kind == "words"]
    phone_count = sum(
        len(variant)
        for run in runs
        for word in run.text.split()
        for variant in get_pronunciations(word)[:1]
    )
    return {
        "phone_length_s": sum(run.end_s - run.start_s for run in runs) / phone_count,
        "phones_per_run": phone_count / len(runs),
        "fillers_per_s": sum(event.kind == "filler" for event in sample.events) / runs[-1].end_s,
    }


def print_agreement(context: BenchmarkContext, samples: Sequence[SpontaneousSample]) -> None:
    pairs = [(sample, context.score_segments(sample.segments)) for sample in samples]
    pairs = [(sample, result) for sample, result in pairs if result.scores["fluency"] is not None]
    print(f"{len(pairs)} of {len(samples)} scored")
    rows = [
        (result.scores["fluency"] or 0, sample.fluency, sample.interview.name)
        for sample, result in pairs
    ]
    print("Fluency:", *(f"{name} {value};" for name, value in compare_scores(rows).items()))
    word_rates = np.array([result.features["words_per_s"] for _, result in pairs])
    targets = np.array([sample.fluency for sample, _ in pairs])
    print(f"Words per second alone: r = {compute_pearson(word_rates, targets):.2f}")
    truths = [compute_true_features(sample) for sample, _ in pairs]
    for name in truths[0]:
        measured = np.array([result.features[name] for _, result in pairs])
        expected = np.array([truth[name] for truth in truths])
        print(
            f"{name} against the script's: r = {compute_pearson(measured, expected):.2f}, "
            f"ratio of means {measured.mean() / expected.mean():.2f}"
        )


def print_detector_accuracy(
    context: BenchmarkContext, samples: Sequence[SpontaneousSample]
) -> None:
    """A detection is correct if it overlaps an event of its kind."""
    counts = Counter[tuple[str, str, bool]]()
    for sample in samples:
        analyses = context.analyze_segments(sample.segments)
        pauses = find_pauses(analyses)
        silences = [pause for pause in pauses if pause.kind == "silent"]
        boundary_pauses = find_boundary_pauses(
            [word for analysis in analyses for word in analysis.words],
            silences,
            context.backend.language,
        )
        detections = {
            ("filler",): [pause for pause in pauses if pause.kind == "filled"],
            ("boundary_pause", "mid_clause_pause"): silences,
            ("mid_clause_pause",): [pause for pause in silences if pause not in boundary_pauses],
        }
        for kinds, detected_pauses in detections.items():
            detected: list[Span] = [(pause.start, pause.end) for pause in detected_pauses]
            expected = [
                (event.start_s, event.end_s) for event in sample.events if event.kind in kinds
            ]
            for metric, spans, others in (
                ("precision", detected, expected),
                ("recall", expected, detected),
            ):
                counts.update(
                    (" or ".join(kinds), metric, compute_overlap_s(span, *others) > 0)
                    for span in spans
                )
    for name, metric in dict.fromkeys(key[:2] for key in counts):
        total = counts[name, metric, True] + counts[name, metric, False]
        print(f"{name}: {metric} {counts[name, metric, True] / total:.2f} of {total}")


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "agreement": lambda context: print_agreement(context, load_test_samples(context)),
            "detectors": lambda context: print_detector_accuracy(
                context, load_test_samples(context)
            ),
        },
    )
