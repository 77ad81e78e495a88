"""Load may change when an answer is scored, but never its result."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from agent.engine.inference_pool import InferencePool, Priority, PriorityHandle
from agent.engine.scoring_pipeline import ScoringScheduler
from asr_adapters.audio.segmentation import Segmenter, segment_audio
from asr_adapters.models.runtime import is_sharing_cores
from asr_adapters.recognizers.base import UntimedWord
from asr_adapters.recognizers.hallucination_filters import has_loop_text, remove_loop
from scorers.scorer import TurnContext
from tests.support.fakes import encode_fake_speech
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import (
    ANSWER,
    QUESTION,
    SENTENCE,
    STRONG_ANSWERS,
    WEAK_ANSWERS,
    generate_silence,
    synthesize_speech,
)
from tests.support.websocket_client import connect_learner

TEXTS = [ANSWER, SENTENCE, WEAK_ANSWERS[0], STRONG_ANSWERS[0]]
# One answer is long enough for a level. The others only have to compete with it.
INTERVIEW_TEXTS = [ANSWER, SENTENCE, "I eat rice. ... And, um, fish.", "My room is very small."]


@pytest.fixture
def single_core_pool(monkeypatch):
    monkeypatch.setenv("VIVA_THREADS", "1")
    with closing(InferencePool()) as pool:
        yield pool


def test_consecutive_urgent_jobs_each_use_all_cores(monkeypatch):
    monkeypatch.setenv("VIVA_THREADS", "2")
    monkeypatch.setattr("agent.engine.inference_pool._CORE_RESERVATION_S", 5)

    async def run_jobs(pool):
        handle = PriorityHandle(Priority.WAITING_LEARNER)
        sharing_states = []
        for _ in range(20):
            await pool.run_on_one_core(handle, "encode", str, "")
            sharing_states.append(await pool.run(handle, "recognise", is_sharing_cores.get))
        return sharing_states

    with closing(InferencePool()) as pool:
        assert not any(asyncio.run(run_jobs(pool)))


def test_batched_results_equal_sequential_results(scorer, inference_cache, monkeypatch):
    context = TurnContext(QUESTION)
    recordings = [synthesize_speech(text) for text in TEXTS]
    expected_results = [score_audio(scorer, samples, context) for samples in recordings]
    monkeypatch.setattr(inference_cache, "is_enabled", False)
    batch_sizes = []
    transcribe_batch = scorer.backend.transcribe_batch

    def record_batch_size(outputs):
        batch_sizes.append(len(outputs))
        return transcribe_batch(outputs)

    async def score_concurrently(scheduler):
        return await asyncio.gather(
            *(
                scheduler.score_segments(scorer, segment_audio(samples), context)
                for samples in recordings
            )
        )

    monkeypatch.setattr(scorer.backend, "transcribe_batch", record_batch_size)
    with closing(InferencePool(max_batch_size=8)) as pool:
        assert asyncio.run(score_concurrently(ScoringScheduler(pool))) == expected_results
    assert max(batch_sizes) > 1


@pytest.mark.parametrize(
    "encode_speech",
    [encode_fake_speech, pytest.param(synthesize_speech, marks=pytest.mark.real_models)],
)
@pytest.mark.usefixtures("uncached_inference")
def test_concurrent_interviews_equal_sequential_interviews(client, encode_speech):
    def run_interview(samples):
        with connect_learner(client) as learner:
            learner.answer_turn(samples)
            (turn,) = learner.stop().turns
        return turn.result, turn.acted_on

    recordings = [encode_speech(text) for text in INTERVIEW_TEXTS]
    with ThreadPoolExecutor(4) as executor:
        concurrent_results = list(executor.map(run_interview, recordings))
    assert concurrent_results == list(map(run_interview, recordings))
    assert 'viva_stage_seconds_count{stage="recognise"}' in client.get("/metrics").text


def test_job_whose_priority_is_raised_runs_first(single_core_pool):
    pool = single_core_pool
    release_event = threading.Event()
    handle = PriorityHandle(Priority.IDLE)
    run_order = []

    async def submit_jobs():
        futures = [
            pool.run(Priority.WAITING_LEARNER, "test", release_event.wait),
            pool.run(Priority.FEEDBACK, "test", run_order.append, "upload"),
            pool.run(Priority.LISTENING, "test", run_order.append, "segment"),
            pool.run(handle, "test", run_order.append, "raised"),
        ]
        handle.raise_to(Priority.WAITING_LEARNER)
        release_event.set()
        await asyncio.gather(*futures)

    asyncio.run(submit_jobs())
    assert run_order == ["raised", "segment", "upload"]


def test_failed_batch_is_retried_item_by_item(single_core_pool):
    pool = single_core_pool
    release_event = threading.Event()
    batches = []

    def invert_numbers(numbers):
        batches.append(numbers)
        return [1 / number for number in numbers]

    async def submit_jobs():
        # This job occupies the only worker until the whole batch is queued.
        blocking_future = pool.run(Priority.WAITING_LEARNER, "test", release_event.wait)
        handle = PriorityHandle(Priority.LISTENING)
        futures = [
            pool.run_batched(handle, "test", invert_numbers, "key", number) for number in (2, 0, 4)
        ]
        release_event.set()
        await blocking_future
        return await asyncio.gather(*futures, return_exceptions=True)

    first_result, error, last_result = asyncio.run(submit_jobs())
    assert batches == [[2, 0, 4], [2], [0], [4]]
    assert (first_result, last_result) == (0.5, 0.25)
    assert isinstance(error, ZeroDivisionError)


@pytest.mark.real_models
def test_speculative_segment_equals_the_closed_segment():
    segmenter = Segmenter()
    speculative_segment = None
    closed_segments = []
    samples = np.concatenate([synthesize_speech(SENTENCE), generate_silence(2)])
    for offset in range(0, len(samples), 512):
        closed_segments += segmenter.feed(samples[offset : offset + 512])
        speculative_segment = segmenter.get_speculative_segment() or speculative_segment
    assert [segment.is_same(speculative_segment) for segment in closed_segments] == [True]


@pytest.mark.parametrize(
    ("decoded_text", "expected_text"),
    [
        ("Tom likes green. " * 4 + "Tom li", "Tom likes green."),
        (
            "Well, " + "I went to the market with my sister and we bought some fish. " * 2 + "I we",
            "Well, I went to the market with my sister and we bought some fish.",
        ),
        ("I think it is good and I like it a", "I think it is good and I like it a"),
    ],
)
def test_decoder_repetition_loop_is_reduced_to_one_copy(decoded_text, expected_text):
    words = [UntimedWord(text, 1) for text in decoded_text.split()]
    assert " ".join(word.text for word in remove_loop(words)) == expected_text


@pytest.mark.parametrize(
    ("text", "speech_s", "expected"),
    [
        ("No, no, no, no, said the hen.", 2.5, False),
        ("Coat, coat, coat, coat.", 0.6, True),
        ("no " * 9, 5, True),
    ],
)
def test_refrain_is_a_loop_only_if_the_speech_cannot_hold_it(text, speech_s, expected):
    assert has_loop_text(text, speech_s) == expected
