"""Limits the number of concurrent sessions on one server."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from agent import metrics
from asr_adapters.models import runtime

# docs/performance.md has the measurement behind this.
_SESSIONS_PER_CORE = 6


@dataclass(eq=False)
class QueueEntry:
    learner_id: str


class CapacityQueue:
    """A FIFO queue for `capacity` slots."""

    def __init__(self, capacity: int | None = None) -> None:
        self.capacity = capacity or _SESSIONS_PER_CORE * runtime.get_core_count()
        self.queue: list[QueueEntry] = []
        self._active_entries: list[QueueEntry] = []

    @contextmanager
    def enqueue(self, learner_id: str, is_resuming: bool) -> Iterator[QueueEntry]:
        """A learner who `is_resuming` gets a slot at once, even above `capacity`."""
        entry = QueueEntry(learner_id)
        (self._active_entries if is_resuming else self.queue).append(entry)
        try:
            self._fill_slots()
            yield entry
        finally:
            (self.queue if entry in self.queue else self._active_entries).remove(entry)
            self._fill_slots()

    def get_position(self, entry: QueueEntry) -> int:
        """Return the 1-based position in the queue, or 0 if `entry` has a slot."""
        return self.queue.index(entry) + 1 if entry in self.queue else 0

    def _fill_slots(self) -> None:
        while self.queue and len(self._active_entries) < self.capacity:
            self._active_entries.append(self.queue.pop(0))
        metrics.LEARNER_COUNT.labels("speaking").set(len(self._active_entries))
        metrics.LEARNER_COUNT.labels("queued").set(len(self.queue))
