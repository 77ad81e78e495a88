"""Measures adaptive item selection and endpointing, on NICT JLE turns and in simulation.

The corpus's turns answered another examiner's questions, so each is scored against its original
question and passed to the policy in order. They cannot show how item difficulty affects an answer.
"""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, get_rated_level, run_benchmark
from benchmarks.rig import write_placement_flow
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import Level, load_english
from dialogue_flows.interview import silence_timeout
from dialogue_flows.interview.turn_history import AskAction, LearnerResponse, Setup
from dialogue_flows.language_pack import load_pack
from dialogue_flows.psychometrics.simulation import (
    SimulatedInterview,
    SimulatedLearner,
    Simulation,
    SimulationParameters,
    compute_exposure_rates,
    simulate_interview,
    summarize_interviews,
)
from scorers.calibration.cross_validation import Numbers
from scorers.dimensions.answers import Answer
from scorers.dimensions.task_completion import compute_task_score
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.fitting.recipes import ending_recipe
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.models import weight_files
from scorers.speech import end_of_turn

SIMULATED_LEARNER_COUNT = 2000
# Answers inserted before a speaker's real ones. None is a turn in which no speech was detected.
OPENINGS: dict[str, Sequence[str | None]] = {
    "usual": [],
    "poor": [
        "I live in town. ... um. I like dog. um. ... Yes. Very good.",
        "um. ... I eat rice. Yes.",
    ],
    "unheard": [None, None],
}


def load_open_placement_flow() -> Flow:
    """Load the placement flow without its sentences to repeat, which the corpus lacks."""
    with tempfile.TemporaryDirectory() as directory:
        return load_flow(str(write_placement_flow(Path(directory))), load_pack("en"))


def replay_interview(
    context: BenchmarkContext,
    flow: Flow,
    interview: Interview,
    min_words: int,
    opening: Sequence[str | None] = (),
) -> SimulatedInterview:
    """Run `flow` on `opening`, then on the answers in `interview` that have at least `min_words`."""
    text_scorer = context.text_scorer
    level = get_rated_level(interview)
    answers = []
    elapsed_s = 0.0
    corpus_answers = [
        Answer.from_text(exchange.question, exchange.answer)
        for exchange in interview.exchanges
        if len(filter_words(tokenize(exchange.answer, load_english()))) >= min_words
    ]
    pending_answers = iter(
        [*(Answer.from_text("", text) if text else None for text in opening), *corpus_answers]
    )

    def create_response(action: AskAction) -> LearnerResponse:
        nonlocal elapsed_s
        if (answer := next(pending_answers, None)) is None:
            return LearnerResponse(kind="not_heard", elapsed_s=elapsed_s)
        answers.append(answer)
        analyses = text_scorer.analyze_answers(answers)
        original_words = filter_words(analyses[-1].original_tokens)
        features = analyses[-1].features
        # The question takes 10 s, and the speaking rate increases with the level.
        elapsed_s += 10 + action.prepare_s + len(answer.words) / (0.7 + 0.35 * level)
        return LearnerResponse(
            kind="answer",
            elapsed_s=elapsed_s,
            words=len(original_words),
            task_score=compute_task_score(features)[0] if "relevance" in features else 50,
            observation=text_scorer.compute_observation(analyses),
            matched=tuple(range(len(action.prompt.characters))),
        )

    return SimulatedInterview(
        level, simulate_interview(flow, Setup(seed=int(interview.name[-5:])), create_response)
    )


def format_targeting(interviews: Sequence[SimulatedInterview]) -> str:
    """Format how often prompts after the third are within one level: per speaker, and per prompt."""
    is_on_target = [
        [abs(prompt.level - interview.level) <= 1 for prompt in interview.prompts[3:]]
        for interview in interviews
    ]
    speaker_fraction = np.mean([*map(all, is_on_target)])
    prompt_fraction = np.mean(np.hstack(is_on_target))
    return f"on target: {speaker_fraction:.1%} of speakers, {prompt_fraction:.1%} of prompts"


def format_summary(interviews: Sequence[SimulatedInterview]) -> str:
    return str({key: round(value, 2) for key, value in summarize_interviews(interviews).items()})


def measure_replay(context: BenchmarkContext, use_test_split: bool = True) -> None:
    flow = load_open_placement_flow()
    # The corpus has no answers to this flow's role-play prompts.
    flow = replace(flow, prompts=tuple(prompt for prompt in flow.prompts if not prompt.role))
    speakers = [
        speaker for speaker in context.load_interviews() if speaker.is_test == use_test_split
    ]
    speakers = speakers if use_test_split else speakers[::5]
    level_getters: Mapping[str, Callable[[SimulatedInterview], float]] = {
        "rated": lambda interview: interview.level,
        "estimated": lambda interview: interview.estimate.value,
    }
    for min_words in (5, 1):
        interviews = [
            replay_interview(context, flow, speaker, min_words)
            for speaker in track_progress(speakers, "Replaying")
        ]
        print(
            f"Turns of {min_words}+ words: {format_summary(interviews)}; "
            f"{format_targeting(interviews)}"
        )
        for name, get_level in level_getters.items():
            for band in range(5):
                if band_interviews := [
                    interview
                    for interview in interviews
                    if min(int(get_level(interview)), 4) == band
                ]:
                    print(
                        f"   {name} {band}: {format_summary(band_interviews)}; "
                        f"{format_targeting(band_interviews)}",
                        flush=True,
                    )
    advanced_speakers = [speaker for speaker in speakers if get_rated_level(speaker) >= 3.8]
    for name, opening in OPENINGS.items():
        interviews = [
            replay_interview(context, flow, speaker, 5, opening) for speaker in advanced_speakers
        ]
        mean_max_level = np.mean(
            [max(prompt.level for prompt in interview.prompts) for interview in interviews]
        )
        print(
            f"Rated 3.8 or more, {name} start: {format_summary(interviews)}, "
            f"hardest {mean_max_level:.1f}"
        )


def measure_training_replay(context: BenchmarkContext) -> None:
    """Run `measure_replay` on a fifth of the training split, for tuning."""
    measure_replay(context, use_test_split=False)


def compute_fixed_form_rmse(
    flow: Flow, parameters: SimulationParameters, center: float, spread: float, length: int = 24
) -> Numbers:
    """Return the RMSE after each prompt of a fixed form with levels of `center` ± `spread`.

    Every answer that qualifies for a follow-up question gets one.
    """
    pool = [prompt for prompt in flow.pool if not prompt.role]
    form = [flow.stems[0]]
    for step in range(1, length):
        target_level = center + spread * (0, 1, -1)[step % 3]
        form.append(
            min(
                (prompt for prompt in pool if prompt not in form),
                key=lambda prompt: abs(prompt.level - target_level),
            )
        )
    errors = np.zeros((SIMULATED_LEARNER_COUNT // 2, length))
    for learner_index, row in enumerate(errors):
        learner = SimulatedLearner(parameters, learner_index)
        for index, prompt in enumerate(form):
            outcome, _ = learner.simulate_answer(prompt)
            if prompt.sides or outcome == 1:
                learner.simulate_answer(prompt, is_follow_up=True)
            row[index] = Level.from_observation(learner.observation).value - learner.level
    return np.asarray(np.sqrt(np.square(errors).mean(axis=0)))


def measure_simulation(_: BenchmarkContext) -> None:
    """Compare the adaptive interview's length with that of the best fixed form at equal RMSE."""
    flow = load_open_placement_flow()
    for discrimination in (0, 0.85, 1.7):
        parameters = SimulationParameters(*weight_files.load_error_variances(), discrimination)
        simulation = Simulation(flow, parameters)
        interviews = [simulation.run_interview(index) for index in range(SIMULATED_LEARNER_COUNT)]
        summary = summarize_interviews(interviews[: SIMULATED_LEARNER_COUNT // 2])
        rmse_by_form = {
            form: compute_fixed_form_rmse(flow, parameters, *form)
            for form in product((1.5, 2, 2.5, 3, 3.5), (0, 1))
        }
        required_lengths = {
            form: float(
                np.interp(-summary["rmse"], -np.minimum.accumulate(rmse), np.arange(len(rmse)) + 1)
            )
            for form, rmse in rmse_by_form.items()
        }
        best_form = min(required_lengths, key=required_lengths.__getitem__)
        max_exposure = max(rate for _, rate in compute_exposure_rates(flow, interviews))
        print(
            f"Discrimination {discrimination}: RMSE {summary['rmse']:.3f} with "
            f"{summary['prompts']:.1f} prompts; the best fixed form (centre, spread = {best_form}) "
            f"needs {required_lengths[best_form]:.1f}; highest exposure {max_exposure:.1%}",
            flush=True,
        )


def measure_cutoffs(context: BenchmarkContext) -> None:
    """Compare the rate of premature endpoints with that of fixed silence timeouts.

    The corpus marks pauses without durations, so they are sampled from log-normal distributions.
    """
    model = end_of_turn.EndOfTurnModel(weight_files.load_weights("ending", weight_files.NO_ENCODER))
    silences = [*ending_recipe.extract_silences(context.load_test_interviews())]
    is_end = np.array([silence.is_end for silence in silences])
    timeouts_s = np.array(
        [
            silence_timeout.compute_silence_timeout_s(
                model.predict_log_odds(silence.preceding_tokens),
                None,
                "question",
                get_rated_level(silence.interview),
            )
            for silence in silences
        ]
    )
    turn_indexes = np.unique(
        [f"{silence.interview.name}/{silence.turn_index}" for silence in silences],
        return_inverse=True,
    )[1]
    median_timeout_s = np.median(timeouts_s[is_end])
    mean_timeout_s = timeouts_s[is_end].mean()
    print(
        f"{is_end.sum()} turns, {(~is_end).sum()} pauses; median wait {median_timeout_s:.2f} s, "
        f"mean {mean_timeout_s:.2f} s"
    )
    for median_pause_s, log_sd in ((1.5, 0.5), (2, 0.3), (2, 0.6), (2.5, 0.4), (3, 0.4), (4, 0.4)):
        pauses_s = (
            create_seeded_rng("pauses").lognormal(np.log(median_pause_s), log_sd, len(silences))
            * ~is_end
        )
        adaptive_rate, fixed_median_rate, fixed_mean_rate = (
            len(np.unique(turn_indexes[pauses_s > timeout_s])) / is_end.sum()
            for timeout_s in (timeouts_s, median_timeout_s, mean_timeout_s)
        )
        print(
            f"Pauses of {median_pause_s} s (log SD {log_sd}): turns cut off {adaptive_rate:.1%}; "
            f"timer of the same median {fixed_median_rate:.1%} "
            f"(ratio {adaptive_rate / fixed_median_rate:.2f}), of the same mean {fixed_mean_rate:.1%}"
        )


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "replay": measure_replay,
            "replay_training": measure_training_replay,
            "simulation": measure_simulation,
            "cut_offs": measure_cutoffs,
        },
    )
