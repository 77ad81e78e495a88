"""Scores audio in a test, through the same scheduler as the product."""

import asyncio
from contextlib import closing

from agent.engine.inference_pool import InferencePool, Priority
from agent.engine.scoring_pipeline import ScoringScheduler
from asr_adapters.audio.segmentation import segment_audio
from scorers.scorer import TurnContext


def score_audio(scorer, samples, context):
    with closing(InferencePool()) as pool:
        scheduler = ScoringScheduler(pool)
        return asyncio.run(scheduler.score_segments(scorer, segment_audio(samples), context))


def analyze_segments(scorer, segments):
    async def analyze_all(scheduler):
        turn = scheduler.start_turn(scorer, TurnContext(), is_live=False)
        for segment in segments:
            turn.add_segment(segment)
        return await turn.wait_for_analyses(Priority.FEEDBACK)

    with closing(InferencePool()) as pool:
        return asyncio.run(analyze_all(ScoringScheduler(pool)))


def analyze_audio(scorer, samples):
    return analyze_segments(scorer, segment_audio(samples))
