"""The Python API: scores a recording without a server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

from agent.engine.factory import build_scorer
from agent.engine.inference_pool import InferencePool
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.settings import Settings
from asr_adapters.audio.segmentation import segment_file
from scorers.schemas.results import Result
from scorers.scorer import Scorer, TurnContext

# Settings that differ only in other fields share their models.
_SCORER_FIELDS = ("language", "asr", "asr_model", "asr_url", "asr_api_key", "calibration")


# `score_file` is documented to load the models once, and has no object that could own them.
@lru_cache(maxsize=4)
def _load_scorer(*values: object) -> Scorer:
    return build_scorer(
        Settings().model_copy(update=dict(zip(_SCORER_FIELDS, values, strict=True)))
    )


@cache
def _get_pool() -> InferencePool:
    return InferencePool(max_batch_size=8)


def score_file(
    path: str | Path, question: str = "", text: str | None = None, settings: Settings | None = None
) -> Result:
    """Score an answer to `question`, or a reading of `text`. The models load on the first call.

    Raises `asr_adapters.errors.UserError` if the file is not usable audio.
    """
    settings = settings or Settings()
    context = TurnContext(question, text=text)
    segments = segment_file(Path(path))
    scorer = _load_scorer(*(getattr(settings, name) for name in _SCORER_FIELDS))
    coroutine = ScoringScheduler(_get_pool()).score_segments(scorer, segments, context)
    # The caller's thread may already run an event loop.
    with ThreadPoolExecutor(1) as executor:
        return executor.submit(asyncio.run, coroutine).result()
