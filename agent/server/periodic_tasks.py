"""The background tasks that run for the lifetime of a server."""

import asyncio
import ctypes
import logging
import platform
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from agent.engine.threads import run_in_daemon_thread
from agent.school.coaching.coaching_job import CoachingJob
from agent.session.session_reaper import SessionReaper
from agent.settings import Settings
from agent.storage.store import Store
from agent.web.services import Services
from asr_adapters.models.model_store import ModelError
from asr_adapters.models.piper_loader import HELD_OUT_VOICE, fetch_voice_file
from dialogue_flows.interview.task_policy import list_cacheable_utterances

_log = logging.getLogger(__name__)

_SESSION_CHECK_INTERVAL_S = 2
_COACHING_INTERVAL_S = 0.5
_CHAT_MODEL_TIMEOUT_S = 60
_MEMORY_TRIM_INTERVAL_S = 5
_ERASURE_INTERVAL_S = 60
_RETENTION_INTERVAL_S = 3600


def start_periodic_tasks(
    settings: Settings, store: Store, services: Services
) -> asyncio.Future[Any]:
    reaper = SessionReaper(store.sessions, services.connection_handler, settings.resume_minutes)
    complete_erasures = partial(asyncio.to_thread, store.eraser.complete_erasures)
    deferred_models = asyncio.create_task(_load_deferred_models(services))
    tasks: list[Awaitable[None]] = [
        deferred_models,
        _run_coaching_job(services.results.coaching_job),
        _run_periodically(
            "Lease renewal", services.session_registry.renew_leases, _SESSION_CHECK_INTERVAL_S
        ),
        _run_periodically(
            "Session reaping", reaper.reap_expired_sessions, _SESSION_CHECK_INTERVAL_S
        ),
        _run_periodically("Erasure of personal data", complete_erasures, _ERASURE_INTERVAL_S),
    ]
    if settings.prefetch_speech:
        tasks.append(_prepare_speech(services, deferred_models))
    if settings.keep_audio_days:
        max_age = timedelta(settings.keep_audio_days)
        delete_audio = partial(asyncio.to_thread, store.eraser.delete_recordings, max_age)
        tasks.append(_run_periodically("Audio retention", delete_audio, _RETENTION_INTERVAL_S))
    if platform.libc_ver()[0] == "glibc":
        # glibc retains each thread's peak allocation, which reaches a gigabyte in a lesson.
        trim_heap = partial(asyncio.to_thread, ctypes.CDLL(None).malloc_trim, 0)
        tasks.append(_run_periodically("malloc_trim", trim_heap, _MEMORY_TRIM_INTERVAL_S))
    return asyncio.gather(*tasks)


async def _run_periodically(
    name: str, function: Callable[[], Awaitable[object]], interval_s: float
) -> None:
    while True:
        try:
            await function()
        except Exception as error:
            _log.warning("%s failed, and is retried in %s s: %s", name, interval_s, error)
        await asyncio.sleep(interval_s)


async def _run_coaching_job(job: CoachingJob) -> None:
    # A stored model loads within the timeout. Reports do not wait for a download.
    with suppress(TimeoutError):
        await asyncio.wait_for(job.is_model_settled.wait(), _CHAT_MODEL_TIMEOUT_S)
    await _run_periodically("Coaching", job.process_queue, _COACHING_INTERVAL_S)


async def _prepare_speech(services: Services, deferred_models: Awaitable[None]) -> None:
    flows = [*services.flows.values()]
    voice = services.engine.natural_voice
    first_texts = [next(list_cacheable_utterances(flow)) for flow in flows]
    if voice and not voice.list_missing_texts(first_texts):
        # It has been used before, so it loads without a download.
        await voice.load()
    await services.engine.prefetch_speech(flows)
    await deferred_models
    if voice and await voice.load():
        replies = services.engine.dialogue.list_cacheable_utterances()
        await voice.fill_cache([*map(list_cacheable_utterances, flows), replies])


async def _load_deferred_models(services: Services) -> None:
    """Sequentially and in order of need, so that they share neither bandwidth nor memory."""
    engine = services.engine
    is_first_start = not engine.seq2seq_status.is_ready
    await engine.seq2seq_status.load(engine.scorer.backend.warm_up_seq2seq)
    has_chat_model = await services.results.load_chat_model()
    if engine.natural_voice:
        await engine.natural_voice.load()
    if engine.pack.language.is_fitted:
        try:
            await run_in_daemon_thread(partial(fetch_voice_file, HELD_OUT_VOICE))
        except ModelError as error:
            _log.warning("%s\nOnly `viva demo` needs this voice.", error)
            return
    if is_first_start and engine.seq2seq_status.is_ready and has_chat_model:
        print("All models are stored. From now on Viva needs no network.", file=sys.stderr)
