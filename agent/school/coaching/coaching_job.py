"""The background job that generates the coaching of every finished interview, oldest first."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sqlalchemy.exc import OperationalError

from agent.clock import get_today
from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.engine.llm.shared_model import SharedChatModel
from agent.engine.model_downloads import retry_download
from agent.engine.threads import run_in_daemon_thread
from agent.feedback.generator import CoachingGenerator
from agent.feedback.rewriting.word_changes import create_better_answer_drills
from agent.schemas.coaching_records import Coaching
from agent.schemas.interview_records import StoredInterview
from agent.school.authorization import is_withheld
from agent.storage.repositories.coaching_lease_repository import (
    LEASE_DURATION_S,
    CoachingLeaseRepository,
)
from agent.storage.store import Store

_log = logging.getLogger(__name__)

MAX_QUEUE_LENGTH = 1000


class CoachingJob:
    def __init__(self, store: Store, engine: InferenceEngine, pool: InferencePool) -> None:
        self._store = store
        self._engine = engine
        self._pool = pool
        self._leases = CoachingLeaseRepository(store.engine)
        self._model: SharedChatModel | None = None
        self._live_interview_count = 0
        self.generator = CoachingGenerator(engine.dialogue, self._is_idle)
        # Set once the language model has loaded, has failed to load, or is known to be disabled.
        self.is_model_settled = asyncio.Event()

    async def load_model(self) -> bool:
        """Return false after a permanent failure."""
        try:
            self._model = await retry_download(self._engine.build_chat_model)
        except Exception as error:
            _log.warning("%s\nFeedback will use plain wording until Viva is restarted.", error)
            return False
        finally:
            self.is_model_settled.set()
        return True

    @contextmanager
    def track_interview(self) -> Iterator[None]:
        self._live_interview_count += 1
        try:
            yield
        finally:
            self._live_interview_count -= 1

    async def process_queue(self) -> None:
        """While idle, generate the coaching of the waiting interviews that have no lease."""
        list_ids = self._store.list_uncoached_interview_ids
        for interview_id in reversed(await asyncio.to_thread(list_ids, MAX_QUEUE_LENGTH)):
            # A busy replica leaves the interview to an idle one.
            if not self._is_idle():
                return
            if await asyncio.to_thread(self._leases.acquire_lease, interview_id):
                await self._process_leased_interview(interview_id)

    def _is_idle(self) -> bool:
        # A live request preempts the model only between batches, which would delay a follow-up.
        expects_follow_ups = bool(
            self._live_interview_count and self._model and self._model.has_recent_live_request
        )
        return self._pool.is_idle.is_set() and not expects_follow_ups

    async def _process_leased_interview(self, interview_id: str) -> None:
        work = run_in_daemon_thread(partial(self._coach_interview, interview_id))
        try:
            while not (await asyncio.wait([work], timeout=LEASE_DURATION_S / 4))[0]:
                with suppress(OperationalError):
                    await asyncio.to_thread(self._leases.renew_lease, interview_id)
        except asyncio.CancelledError:
            self.generator.is_stopped.set()
            raise
        await asyncio.to_thread(self._leases.release_lease, interview_id)
        work.result()

    def _coach_interview(self, interview_id: str) -> None:
        # It may have been erased, or coached by another replica, since the queue was read.
        for interview in self._store.list_interviews([interview_id]):
            if interview.coaching is None:
                coaching = self._generate_coaching(interview)
                if not self.generator.is_stopped.is_set():
                    self._save_coaching(interview, coaching)

    def _generate_coaching(self, interview: StoredInterview) -> Coaching:
        report = self.generator.create_context(
            interview.effective_result, interview.findings, interview.turns, interview.overrides
        )
        if not report:
            return Coaching()
        struck_corrections = [entry.correction for entry in interview.struck_corrections]
        # After a failure, plain wording and then empty coaching keep the queue from blocking.
        for model in dict.fromkeys((self._model, None)):
            try:
                return self.generator.generate_coaching(
                    report, model, interview.is_practice, struck_corrections
                )
            except Exception:
                _log.exception("Coaching failed for interview %s.", interview.id)
        return Coaching()

    def _save_coaching(self, source: StoredInterview, coaching: Coaching) -> None:
        with self._store.begin() as store:
            if not (store.set_coaching(source.id, coaching, source) and coaching.better_answers):
                return
            # `source` may predate a change of owner or of selection.
            interview = store.get_interview(source.id)
            # `release_results` adds the drills of a withheld result.
            if interview.selection != "void" and not is_withheld(store, interview.assignment_id):
                drills = create_better_answer_drills(coaching.better_answers)
                store.practice.add_drills(
                    interview.learner_id, drills, get_today(), False, source.id
                )
