"""Measures the calibration page with simulated raters: what it adopts, and how long a fit takes."""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
from fastapi.testclient import TestClient

from agent.engine.inference_pool import InferencePool
from benchmarks.class_pages import create_school
from dialogue_flows.contracts import Level, load_english
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.calibration.interview_calibrator import calibrate_interviews
from scorers.calibration.ratings import RatedRecording
from scorers.dimensions.answers import Answer
from scorers.fitting.datasets import nict_jle
from scorers.schemas.feature_catalog import FEATURES
from scorers.schemas.results import DIMENSIONS, Result
from scorers.scorer import Scorer
from tests.support.factories.calibration_factories import round_to_rating, store_attempts

# By corpus level: the speaker count, and the level that the simulated school assigns. The school is
# 0.6 more lenient, and takes the corpus's highest level for C1 and its native speakers for C2.
SIMULATED_SCHOOL = {
    0.8: (4, 1.4), 1.5: (7, 2.1), 2.2: (8, 2.8), 2.7: (7, 3.3), 3.1: (6, 3.7), 3.4: (6, 4.0),
    3.8: (7, 4.4), 4.5: (9, 5.4), None: (10, 6.3),
}  # fmt: skip
WORD_COUNT = 300
TRIAL_COUNT = 50
_MIN_ANSWER_WORDS = 8
_WARM_UP_EXCHANGE_COUNT = 3
_TIMER_INTERVAL_S = 0.01


def score_transcript(scorer: Scorer, interview: nict_jle.Interview) -> Result:
    answers = []
    remaining_count = WORD_COUNT
    for exchange in interview.exchanges[_WARM_UP_EXCHANGE_COUNT:]:
        if len(words := exchange.answer.split()[:remaining_count]) >= _MIN_ANSWER_WORDS:
            answers.append(Answer.from_text(exchange.question, " ".join(words)))
            remaining_count -= len(words)
    return scorer.score_interview(answers)


def measure_agreement(corpus_directory: Path) -> None:
    """Use training speakers only, on whom the shipped model's own figures are optimistic."""
    interviews = [
        interview
        for subset in ("LearnerOriginal", "Native")
        for interview in nict_jle.read_directory(corpus_directory / subset)
        if not interview.is_test
    ]
    scorer = Scorer(AcousticOnlyBackend(load_english()))
    speakers = []
    for corpus_level, (speaker_count, school_level) in SIMULATED_SCHOOL.items():
        candidates = [interview for interview in interviews if interview.level == corpus_level]
        random.Random(0).shuffle(candidates)
        for interview in candidates[:speaker_count]:
            if (result := score_transcript(scorer, interview)).level:
                speakers.append((interview.name, result, school_level, result.level.value))

    rng = np.random.default_rng(0)
    simulations: dict[str, Callable[[float, float], float]] = {
        "shifted, SD 0.3": lambda school_level, _: rng.normal(school_level, 0.3),
        "shifted, SD 1.0": lambda school_level, _: rng.normal(school_level, 1.0),
        "Viva's own level, SD 0.4": lambda _, shipped_level: rng.normal(shipped_level, 0.4),
        "random": lambda *_: rng.uniform(0.5, 6.5),
    }
    school_bands = np.array([int(school_level) for _, _, school_level, _ in speakers])
    for label, simulate_rating in simulations.items():
        fits = []
        for _ in range(TRIAL_COUNT):
            recordings = []
            for name, result, *levels in speakers:
                ratings = {rater: round_to_rating(simulate_rating(*levels)) for rater in "ab"}
                recordings.append(RatedRecording("level", result, name, "", ratings, {}))
            fits.append(calibrate_interviews(recordings, load_english()))
        rmse_before = np.mean(
            [fit.agreement_before["rmse"] for fit in fits if fit.agreement_before]
        )
        rmse_after = np.mean([fit.agreement_after["rmse"] for fit in fits])
        print(f"{label}: {len(speakers)} speakers, RMSE {rmse_before:.2f} -> {rmse_after:.2f}")
        print(f"  verdicts {dict(Counter(fit.verdict for fit in fits))}")
        print(f"  top bands {dict(Counter(fit.model.top_band for fit in fits))}")
        for band in (5, 6):
            bands = np.floor([fit.scores_after[school_bands == band] for fit in fits])
            fractions = {other: round(float(np.mean(bands == other)), 2) for other in (4, 5, 6)}
            print(f"  out-of-fold bands of speakers at {band}: {fractions}", flush=True)


async def _measure_timer_delay(function: Callable[[], object]) -> float:
    """Return the longest delay of an event loop's timer while `function` runs in a thread."""
    task = asyncio.ensure_future(asyncio.to_thread(function))
    max_delay_s = 0.0
    while not task.done():
        start_s = time.perf_counter()
        await asyncio.sleep(_TIMER_INTERVAL_S)
        max_delay_s = max(max_delay_s, time.perf_counter() - start_s - _TIMER_INTERVAL_S)
    await task
    return max_delay_s


def _wait_until_fitted(client: TestClient) -> None:
    while refresh_s := client.get("/school/calibration").raise_for_status().headers.get("Refresh"):
        time.sleep(int(refresh_s))


def measure_time(attempt_count: int) -> None:
    """Every attempt has every feature, and two raters' ratings of all eight targets."""
    rng = np.random.default_rng(0)
    true_levels = rng.uniform(1, 6.5, attempt_count)
    results = [
        Result(
            status="scored",
            level=Level.create_rounded(rng.normal(0.7 * level, 0.3), 0.3),
            scores=dict.fromkeys(DIMENSIONS, round(rng.normal(10 * level, 3))),
            features=dict(zip(FEATURES, rng.normal(level, 4, len(FEATURES)).round(4), strict=True)),
        )
        for level in true_levels
    ]
    with tempfile.TemporaryDirectory() as data_directory, closing(InferencePool()) as pool:
        school = create_school(Path(data_directory), pool)
        teacher = school.create_staff("teacher", "administrator")
        class_id, learners = school.create_class(teacher, *map(str, range(attempt_count)))
        ratings_by_rater = {
            school.create_staff(name, "rater").id: [
                {"level": round_to_rating(rng.normal(level, 0.3))}
                | {name: 10 * round(rng.normal(1 + level, 0.5)) for name in DIMENSIONS}
                for level in true_levels
            ]
            for name in ("first", "second")
        }
        assignment = school.create_assignment(teacher, class_id)
        store_attempts(school, assignment, learners, results, ratings_by_rater)
        gc.freeze()  # The server also calls this after startup.
        with school.create_client(teacher) as client:
            for label in ("first view", "cached view"):
                start_s = time.perf_counter()
                start_cpu_s = time.process_time()
                delay_s = asyncio.run(_measure_timer_delay(partial(_wait_until_fitted, client)))
                print(
                    f"{attempt_count} attempts, {label}: {time.perf_counter() - start_s:.2f} s, "
                    f"server CPU {time.process_time() - start_cpu_s:.2f} s, "
                    f"longest timer delay {1000 * delay_s:.0f} ms",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, help="NICT JLE, to measure agreement and not time")
    if corpus_directory := parser.parse_args().corpus:
        measure_agreement(corpus_directory)
        return
    for attempt_count in (30, 300, 3000):
        measure_time(attempt_count)


if __name__ == "__main__":
    main()
