"""Generates a follow-up from the part of an answer so far, while the learner is still speaking."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from functools import partial

from agent.engine.dialogue_models import DialogueModels
from agent.engine.inference_pool import InferencePool, Priority
from agent.engine.threads import run_in_daemon_thread
from agent.schemas.dialogue_records import FollowUpContext

# A follow-up on this fraction of an answer's words stands for one on all of them.
_MIN_COVERED_FRACTION = 0.6


def _count_words(context: FollowUpContext) -> int:
    return len(context.exchanges[-1].answer.split())


def _is_covering(context: FollowUpContext, latest: FollowUpContext) -> bool:
    return _count_words(context) >= _MIN_COVERED_FRACTION * _count_words(latest)


class FollowUpPrefetcher:
    """One per turn. It runs one generation at a time, and skips to the latest context after each."""

    def __init__(
        self,
        models: DialogueModels,
        pool: InferencePool,
        prepare_speech: Callable[[str], Awaitable[object]],
    ) -> None:
        self._models = models
        self._pool = pool
        self._prepare_speech = prepare_speech
        self._latest: FollowUpContext | None = None
        self._running: tuple[FollowUpContext, threading.Event] | None = None
        self._ready: tuple[FollowUpContext, str] | None = None
        self._task: asyncio.Task[None] | None = None
        self._has_changed = asyncio.Event()

    @property
    def is_pending(self) -> bool:
        """Whether waiting could still give a follow-up."""
        return bool(self._task and not self._task.done())

    def submit_context(self, context: FollowUpContext) -> None:
        if context == self._latest:
            return
        self._latest = context
        if self._running and not _is_covering(self._running[0], context):
            self._running[1].set()
        if not self.is_pending:
            self._task = asyncio.create_task(self._generate_until_current())

    async def wait_for_follow_up(self, timeout_s: float) -> str:
        """Return a follow-up that fits the latest context, or "" if there is none by `timeout_s`."""
        deadline_s = asyncio.get_running_loop().time() + timeout_s
        while not (text := await self._get_fitting_text()) and self.is_pending:
            try:
                async with asyncio.timeout_at(deadline_s):
                    await self._has_changed.wait()
            except TimeoutError:
                break
        return text

    def close(self) -> None:
        if self._running:
            self._running[1].set()
        if self._task:
            self._task.cancel()

    async def _get_fitting_text(self) -> str:
        self._has_changed.clear()
        latest = self._latest
        if not (latest and (ready := self._ready) and _is_covering(ready[0], latest)):
            return ""
        context, text = ready
        if context == latest:
            return text
        is_outdated = await self._pool.run(
            Priority.WAITING_LEARNER, "plan", self._is_outdated, text, latest
        )
        if is_outdated and self._ready is ready:
            self._ready = None
        return "" if is_outdated else text

    def _is_outdated(self, question: str, latest: FollowUpContext) -> bool:
        """Whether words that came after `question` was generated answer it, or rule it out."""
        generator = self._models.generator
        coverage = self._models.coverage
        if generator and generator.is_unfit_answer(latest.exchanges[-1].answer):
            return True
        return bool(coverage and coverage.is_answered(question, latest.exchanges))

    async def _generate_until_current(self) -> None:
        context = None
        try:
            while self._latest and self._latest is not context:
                context = self._latest
                self._running = context, (cancellation := threading.Event())
                generate = self._models.generator_slot.generate_follow_up
                if text := await run_in_daemon_thread(
                    partial(generate, context, cancellation.is_set)
                ):
                    await self._prepare_speech(text)
                    self._ready = context, text
                    self._has_changed.set()
        finally:
            self._running = None
            self._has_changed.set()
