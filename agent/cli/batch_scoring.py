"""Scores a list of files. An invalid file yields an error result, and the batch continues."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from agent.engine.factory import build_scorer
from agent.engine.inference_pool import InferencePool, Priority
from agent.engine.scoring_pipeline import MAX_CONCURRENT_SEGMENTS, ScoringScheduler
from agent.school.spreadsheet_reader import TableRow, decode_file, read_bytes
from agent.settings import Settings
from asr_adapters.audio.segmentation import segment_file
from asr_adapters.errors import UserError
from asr_adapters.models.model_store import ModelError
from asr_adapters.recognizers.base import RecognitionError
from asr_adapters.terminal import track_progress
from dialogue_flows.validation_errors import Location, format_validation_errors
from scorers.dimensions.answers import Answer
from scorers.schemas.results import Result
from scorers.scorer import Scorer, TurnContext

MAX_TRANSCRIPT_WORDS = 20_000


@dataclass(frozen=True)
class ScoringJob:
    source: str
    path: Path
    question: str = ""
    text: str | None = None

    @classmethod
    def from_row(cls, row: TableRow) -> ScoringJob:
        return cls(row["file"], row.file, row["question"], row["text"] or None)

    @property
    def is_transcript(self) -> bool:
        return self.path.suffix.lower() == ".json"


@dataclass(frozen=True)
class _StartedJob:
    # The number of segments that the job holds in memory.
    segment_count: int
    future: asyncio.Future[Result]


class _Exchange(BaseModel):
    question: str | None = None
    answer: str


def score_jobs(settings: Settings, jobs: Sequence[ScoringJob]) -> Iterator[Result]:
    """Yield a result per job, in order. Later files are read ahead to fill the batches."""
    scorer = build_scorer(
        settings, needs_audio=any(job.path.is_file() and not job.is_transcript for job in jobs)
    )
    pool = InferencePool(max_batch_size=8)
    scheduler = ScoringScheduler(pool)
    queued_jobs = deque(jobs)
    started_jobs: deque[_StartedJob] = deque()

    async def wait_for_next_result() -> Result:
        # Refill at a low-water mark: starting one job per result would give batches of one segment.
        pending_count = sum(job.segment_count for job in started_jobs if not job.future.done())
        if pending_count <= MAX_CONCURRENT_SEGMENTS // 4:
            while (
                queued_jobs
                and sum(job.segment_count for job in started_jobs) < MAX_CONCURRENT_SEGMENTS
            ):
                started_jobs.append(await _start_job(scheduler, scorer, queued_jobs.popleft()))
        try:
            return await started_jobs.popleft().future
        except ModelError:
            raise
        except UserError as error:
            reason = "server_fault" if isinstance(error, RecognitionError) else "bad_input"
            return Result.from_rejection(reason, message=str(error))

    with closing(pool), asyncio.Runner() as runner:
        for _ in track_progress(jobs, "Scoring"):
            yield runner.run(wait_for_next_result())


async def _start_job(scheduler: ScoringScheduler, scorer: Scorer, job: ScoringJob) -> _StartedJob:
    if job.is_transcript:
        future = scheduler.pool.run(
            Priority.FEEDBACK, "score_transcript", _score_transcript, scorer, job
        )
        return _StartedJob(1, future)
    try:
        if not job.source:
            raise UserError("this row names no file")
        context = TurnContext(job.question, text=job.text)
        segments = await asyncio.to_thread(segment_file, job.path)
    except UserError as error:
        failed_future = asyncio.Future[Result]()
        failed_future.set_exception(error)
        return _StartedJob(1, failed_future)
    coroutine = scheduler.score_segments(scorer, segments, context)
    return _StartedJob(max(1, len(segments)), asyncio.create_task(coroutine))


def _format_location(location: Location) -> str:
    return ": ".join(f"item {key + 1}" if isinstance(key, int) else key for key in location)


def _score_transcript(scorer: Scorer, job: ScoringJob) -> Result:
    if job.text:
        raise UserError("reading aloud needs a recording, and this is a transcript")
    try:
        exchanges = TypeAdapter(list[_Exchange]).validate_json(
            decode_file(job.path, read_bytes(job.path))
        )
    except ValidationError as error:
        message = format_validation_errors(error.errors(), _format_location)[0]
        raise UserError(
            f'a transcript is a list of {{"question": ..., "answer": ...}}. {message}'
        ) from error
    if sum(len(exchange.answer.split()) + 1 for exchange in exchanges) > MAX_TRANSCRIPT_WORDS:
        raise UserError(f"a transcript may have at most {MAX_TRANSCRIPT_WORDS:,} words")
    return scorer.score_interview(
        [
            Answer.from_text(exchange.question or job.question, exchange.answer)
            for exchange in exchanges
        ]
    )
