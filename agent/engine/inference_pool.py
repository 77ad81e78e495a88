"""The worker threads that run models: one per core, each taking the job of the highest priority.

A job that finds the pool empty uses several cores, which minimizes a lone learner's latency. Under
load each job uses one core, and jobs with equal batch keys run together, which maximizes throughput.
A job's `stage` is its label in the documented `viva_stage_seconds` metric.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import Any

from agent import metrics
from agent.engine.threads import resolve_future, run_in_daemon_thread
from asr_adapters.models import runtime

_CORE_RESERVATION_S = 0.02


class Priority(IntEnum):
    WAITING_LEARNER = 0
    LISTENING = 1
    FEEDBACK = 2
    IDLE = 3


_PRIORITY_LABELS = {
    Priority.WAITING_LEARNER: "waiting_learner",
    Priority.LISTENING: "listening",
    Priority.FEEDBACK: "feedback",
    Priority.IDLE: "idle",
}


@dataclass
class PriorityHandle:
    """A priority that can change while its jobs are queued."""

    priority: Priority

    def raise_to(self, priority: Priority) -> None:
        self.priority = min(self.priority, priority)


@dataclass(eq=False)
class _Job:
    """`function` maps the `item` of each job in a batch to its result."""

    handle: PriorityHandle
    stage: str
    function: Callable[[Sequence[Any]], Sequence[Any]]
    item: Any = None
    batch_key: Hashable = None
    can_use_all_cores: bool = True
    future: Future[Any] = field(default_factory=Future)
    queued_at_s: float = field(default_factory=time.monotonic)

    @property
    def is_urgent(self) -> bool:
        return self.handle.priority == Priority.WAITING_LEARNER


class InferencePool:
    def __init__(self, max_batch_size: int = 3) -> None:
        """A batch cannot be preempted, so a large `max_batch_size` delays urgent jobs."""
        self._max_batch_size = max_batch_size
        self.core_count = runtime.get_core_count()
        self._free_core_count = self.core_count
        self._reserved_core_count = 0
        self._jobs: list[_Job] = []
        self._condition = threading.Condition()
        self._is_closed = False
        self._io_thread_ids: set[int] = set()
        self.is_idle = threading.Event()
        self.is_idle.set()
        self._workers = [
            threading.Thread(target=self._run_worker, name="inference", daemon=True)
            for _ in range(self.core_count)
        ]
        for worker in self._workers:
            worker.start()

    def run[*Args, T](
        self,
        priority: Priority | PriorityHandle,
        stage: str,
        function: Callable[[*Args], T],
        *args: *Args,
    ) -> asyncio.Future[T]:
        """Jobs of equal priority start in the order of submission."""
        handle = priority if isinstance(priority, PriorityHandle) else PriorityHandle(priority)
        return self._submit(_Job(handle, stage, lambda _: [function(*args)]))

    def run_on_one_core[Item, T](
        self, handle: PriorityHandle, stage: str, function: Callable[[Item], T], item: Item
    ) -> asyncio.Future[T]:
        return self._submit(
            _Job(handle, stage, lambda _: [function(item)], can_use_all_cores=False)
        )

    def run_batched[Item, T](
        self,
        handle: PriorityHandle,
        stage: str,
        function: Callable[[Sequence[Item]], Sequence[T]],
        batch_key: Hashable,
        item: Item,
    ) -> asyncio.Future[T]:
        """Call `function` with `item` and other queued items, unless `batch_key` is `None`."""
        return self._submit(_Job(handle, stage, function, item, batch_key))

    def run_io[Item, T](
        self, stage: str, function: Callable[[Item], T], item: Item
    ) -> asyncio.Future[T]:
        """Run blocking network I/O in a separate thread, which occupies no core."""

        def run_timed() -> T:
            self._io_thread_ids.add(threading.get_ident())
            try:
                with metrics.STAGE_SECONDS.labels(stage).time():
                    return function(item)
            finally:
                self._io_thread_ids.remove(threading.get_ident())

        return run_in_daemon_thread(run_timed)

    @property
    def has_pending_io(self) -> bool:
        return bool(self._io_thread_ids)

    def close(self) -> None:
        """Finish the running jobs and drop the queued ones."""
        with self._condition:
            self._is_closed = True
            self._condition.notify_all()
        for worker in self._workers:
            worker.join()

    def _submit(self, job: _Job) -> asyncio.Future[Any]:
        with self._condition:
            self._jobs.append(job)
            metrics.QUEUE_DEPTH.inc()
            self.is_idle.clear()
            self._condition.notify_all()
        return asyncio.wrap_future(job.future)

    def _run_worker(self) -> None:
        while True:
            with self._condition:
                self._condition.wait_for(lambda: self._is_closed or self._can_start_job())
                if self._is_closed:
                    return
                batch = self._dequeue_batch()
                is_exclusive = (
                    batch[0].can_use_all_cores
                    and self._free_core_count == self.core_count
                    and all(job.handle.priority == Priority.IDLE for job in self._jobs)
                )
                used_core_count = runtime.get_thread_count() if is_exclusive else 1
                self._free_core_count -= used_core_count
            runtime.is_sharing_cores.set(not is_exclusive)
            outcomes = _run_batch(batch)
            was_urgent = any(job.is_urgent for job in batch)
            with self._condition:
                # Under the lock, so that a caller's next job cannot precede the reservation.
                _resolve_jobs(outcomes)
                # Releases the batch's audio while this worker is idle.
                del batch, outcomes
                if was_urgent:
                    # The learner's next job follows at once, and must not find the core taken.
                    self._reserved_core_count += 1
                    self._condition.wait_for(
                        lambda: self._is_closed or self._has_urgent_job(), _CORE_RESERVATION_S
                    )
                    self._reserved_core_count -= 1
                self._free_core_count += used_core_count
                if self._free_core_count == self.core_count and not self._jobs:
                    self.is_idle.set()
                self._condition.notify_all()

    def _has_urgent_job(self) -> bool:
        return any(job.is_urgent for job in self._jobs)

    def _can_start_job(self) -> bool:
        # An urgent job starts after a reserved core is released, so that it can use that core too.
        is_release_pending = self._reserved_core_count and self._has_urgent_job()
        return bool(self._jobs and self._free_core_count and not is_release_pending)

    def _dequeue_batch(self) -> list[_Job]:
        first_job, *other_jobs = sorted(self._jobs, key=lambda job: job.handle.priority)
        compatible_jobs = [
            job
            for job in other_jobs
            if first_job.batch_key is not None
            and (job.function, job.batch_key) == (first_job.function, first_job.batch_key)
            # An urgent job is not slowed by jobs that can wait.
            and (job.is_urgent or not first_job.is_urgent)
        ]
        batch = [first_job, *compatible_jobs][: self._max_batch_size]
        self._jobs = [job for job in self._jobs if job not in batch]
        metrics.QUEUE_DEPTH.dec(len(batch))
        return batch


def _run_batch(batch: list[_Job]) -> dict[_Job, Future[Any]]:
    if not (batch := [job for job in batch if not job.future.cancelled()]):
        return {}
    for job in batch:
        label = _PRIORITY_LABELS[job.handle.priority]
        metrics.QUEUE_WAIT_SECONDS.labels(label).observe(time.monotonic() - job.queued_at_s)
    function = batch[0].function
    outcome: Future[Sequence[Any]] = Future()
    with metrics.STAGE_SECONDS.labels(batch[0].stage).time():
        resolve_future(outcome, partial(function, [job.item for job in batch]))

    def get_result(index: int) -> Any:
        if outcome.exception() and batch[index].batch_key is not None:
            # Retried alone, so that one bad item does not fail the other learners' turns.
            return function([batch[index].item])[0]
        return outcome.result()[index]

    outcomes: dict[_Job, Future[Any]] = {job: Future() for job in batch}
    for index, job in enumerate(batch):
        resolve_future(outcomes[job], partial(get_result, index))
    return outcomes


def _resolve_jobs(outcomes: dict[_Job, Future[Any]]) -> None:
    for job, outcome in outcomes.items():
        resolve_future(job.future, outcome.result)
