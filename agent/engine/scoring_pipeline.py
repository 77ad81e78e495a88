"""The one scheduler from a turn's audio to its `Result`.

A live answer, a reading, an upload and a rescoring all add segments to a `TurnScoring`, and then
ask it for the result. Each segment passes through three pool jobs: encode, transcribe, analyze.
The jobs are short so that an urgent one never waits long. Scheduling never changes a score.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO
from weakref import WeakSet

from agent.engine.inference_pool import InferencePool, Priority, PriorityHandle
from asr_adapters.audio.segmentation import SpeechSegment, segment_file
from asr_adapters.recognizers.base import RecognitionError, Recognizer, Transcript
from scorers.schemas.results import Result
from scorers.scorer import Scorer, TurnContext
from scorers.speech.segment_analysis import SegmentAnalysis

_log = logging.getLogger(__name__)

# Enough to fill batches of each length, and few enough that memory does not grow with a recording.
MAX_CONCURRENT_SEGMENTS = 48
# Includes retries. A turn that exceeds it is scored again when the interview ends.
_LIVE_TRANSCRIPTION_TIMEOUT_S = 30
# A server that handles requests serially must answer the last of these within its timeout.
_MAX_BATCH_REQUESTS = 4


def handle_scoring_error(error: Exception) -> Result:
    """Log `error`, and return the result that marks the turn for rescoring."""
    exc_info = None if isinstance(error, RecognitionError) else error
    _log.error("Scoring failed: %s", error, exc_info=exc_info)
    return Result.from_rejection("server_fault")


class ScoringScheduler:
    def __init__(self, pool: InferencePool) -> None:
        self.pool = pool
        self._batch_request_slots = asyncio.Semaphore(_MAX_BATCH_REQUESTS)
        self.live_turns: WeakSet[TurnScoring] = WeakSet()

    @property
    def is_loaded(self) -> bool:
        """Whether more learners are speaking than there are cores."""
        return len(self.live_turns) > self.pool.core_count

    def start_turn(self, scorer: Scorer, context: TurnContext, is_live: bool = True) -> TurnScoring:
        """A turn that `is_live` has a waiting learner, so its remote requests time out."""
        return TurnScoring(self, scorer, context, is_live)

    async def score_file(
        self, scorer: Scorer, source: Path | BinaryIO, context: TurnContext
    ) -> Result:
        segments = await asyncio.to_thread(segment_file, source)
        return await self.score_segments(scorer, segments, context)

    async def score_segments(
        self, scorer: Scorer, segments: Sequence[SpeechSegment], context: TurnContext
    ) -> Result:
        """Score a finished recording, at a priority below that of live turns."""
        turn = self.start_turn(scorer, context, is_live=False)
        try:
            for segment in segments:
                turn.add_segment(segment, Priority.FEEDBACK)
                if turn.segment_count % MAX_CONCURRENT_SEGMENTS == 0:
                    await turn.wait_for_analyses(Priority.FEEDBACK)
            return await turn.compute_result(Priority.FEEDBACK)
        finally:
            turn.close()

    async def analyze_segment(
        self, scorer: Scorer, segment: SpeechSegment, handle: PriorityHandle, is_live: bool
    ) -> SegmentAnalysis:
        backend = scorer.backend
        transcript = None
        if recognizer := backend.remote_recognizer:
            transcript = await self._request_transcript(recognizer, segment, is_live)
        output = await self.pool.run_on_one_core(handle, "encode", backend.encode, segment)
        if transcript is None:
            transcript = await self.pool.run_batched(
                handle, "recognise", backend.transcribe_batch, backend.get_batch_key(output), output
            )
        return await self.pool.run(handle, "analyse", backend.analyze, output, transcript)

    async def _request_transcript(
        self, recognizer: Recognizer, segment: SpeechSegment, is_live: bool
    ) -> Transcript:
        if not is_live:
            async with self._batch_request_slots:
                return await self.pool.run_io("prefetch", recognizer.transcribe, segment)
        try:
            async with asyncio.timeout(_LIVE_TRANSCRIPTION_TIMEOUT_S):
                return await self.pool.run_io("prefetch", recognizer.transcribe, segment)
        except TimeoutError as error:
            raise RecognitionError(
                f"The transcription server did not answer in {_LIVE_TRANSCRIPTION_TIMEOUT_S} s."
            ) from error


@dataclass(frozen=True)
class _SegmentTask:
    segment: SpeechSegment
    handle: PriorityHandle
    task: asyncio.Task[SegmentAnalysis]


class TurnScoring:
    """The segments of one turn. Each is analyzed as soon as it is added."""

    def __init__(
        self, scheduler: ScoringScheduler, scorer: Scorer, context: TurnContext, is_live: bool
    ) -> None:
        self.scorer = scorer
        self.context = context
        self._scheduler = scheduler
        self._is_live = is_live
        self._tasks: list[_SegmentTask] = []
        self._speculative_task: _SegmentTask | None = None
        self._tutored_result: tuple[list[_SegmentTask], Result] | None = None
        if is_live:
            scheduler.live_turns.add(self)

    @property
    def segment_count(self) -> int:
        return len(self._tasks)

    @property
    def is_scheduler_loaded(self) -> bool:
        return self._scheduler.is_loaded

    def analyze_speculatively(self, segment: SpeechSegment) -> None:
        """If the pool is idle, start on `segment` during the pause that may close it."""
        self._cancel_speculation()
        pool = self._scheduler.pool
        if pool.is_idle.is_set() and not pool.has_pending_io:
            self._speculative_task = self._start_task(segment, Priority.IDLE)

    def add_segment(self, segment: SpeechSegment, priority: Priority = Priority.LISTENING) -> None:
        if self._speculative_task and self._speculative_task.segment.is_same(segment):
            self._speculative_task.handle.priority = priority
            self._tasks.append(self._speculative_task)
            self._speculative_task = None
        else:
            self._cancel_speculation()
            self._tasks.append(self._start_task(segment, priority))

    def raise_priority(self, priority: Priority, segment_count: int | None = None) -> None:
        for segment_task in self._tasks[:segment_count]:
            segment_task.handle.raise_to(priority)

    async def wait_for_analyses(
        self, priority: Priority, segment_count: int | None = None
    ) -> list[SegmentAnalysis]:
        """Return the first `segment_count` analyses, or all. Raises the error of any that failed."""
        self.raise_priority(priority, segment_count)
        return [await segment_task.task for segment_task in self._tasks[:segment_count]]

    async def run_on_analyses[T](
        self,
        handle: PriorityHandle,
        stage: str,
        job: Callable[[Sequence[SegmentAnalysis], TurnContext], T],
        segment_count: int | None = None,
    ) -> T:
        analyses = await self.wait_for_analyses(handle.priority, segment_count)
        return await self._scheduler.pool.run(handle, stage, job, analyses, self.context)

    async def compute_result(self, priority: Priority) -> Result:
        """Score the segments added so far. More can be added afterwards."""
        return await self.run_on_analyses(PriorityHandle(priority), "score", self.scorer.score)

    async def compute_tutored_result(self, open_segment: SpeechSegment | None = None) -> Result:
        """Score the segments added so far and `open_segment`, or return a fault.

        The result is reused while the audio is the same, also once `open_segment` has been added.
        """
        tasks = [*self._tasks]
        if open_segment:
            task = self._speculative_task
            if not (task and task.segment.is_same(open_segment)):
                self._cancel_speculation()
                task = self._speculative_task = self._start_task(open_segment, Priority.LISTENING)
            tasks.append(task)
        if self._tutored_result is None or self._tutored_result[0] != tasks:
            handle = PriorityHandle(Priority.LISTENING)
            try:
                analyses = [await segment_task.task for segment_task in tasks]
                result = await self._scheduler.pool.run(
                    handle, "follow", self.scorer.score, analyses, self.context
                )
            except Exception as error:
                result = handle_scoring_error(error)
            self._tutored_result = tasks, result
        return self._tutored_result[1]

    async def compute_result_or_fault(self, priority: Priority) -> Result:
        try:
            return await self.compute_result(priority)
        except Exception as error:
            return handle_scoring_error(error)

    def close(self) -> None:
        self._scheduler.live_turns.discard(self)
        self._cancel_speculation()
        for segment_task in self._tasks:
            segment_task.task.cancel()

    def _start_task(self, segment: SpeechSegment, priority: Priority) -> _SegmentTask:
        handle = PriorityHandle(priority)
        task = asyncio.create_task(
            self._scheduler.analyze_segment(self.scorer, segment, handle, self._is_live)
        )
        # Only a turn's first failure is awaited. This keeps asyncio from logging the others.
        task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return _SegmentTask(segment, handle, task)

    def _cancel_speculation(self) -> None:
        if self._speculative_task:
            self._speculative_task.task.cancel()
        self._speculative_task = None
