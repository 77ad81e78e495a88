"""Downloads the models that the first interview does not need, while the server already runs."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from agent.engine.threads import run_in_daemon_thread
from asr_adapters.models.model_store import DownloadError

_log = logging.getLogger(__name__)

FIRST_RETRY_DELAY_S = 5.0
_MAX_RETRY_DELAY_S = 600.0


async def retry_download[T](load_model: Callable[[], T]) -> T:
    """Run `load_model` in a thread, and again with exponential backoff after a `DownloadError`."""
    delay_s = FIRST_RETRY_DELAY_S
    while True:
        try:
            return await run_in_daemon_thread(load_model)
        except DownloadError as error:
            _log.warning("%s\nViva keeps running, and retries in %.0f s.", error, delay_s)
        await asyncio.sleep(delay_s)
        delay_s = min(2 * delay_s, _MAX_RETRY_DELAY_S)


@dataclass
class DeferredModel:
    """The state of a model that loads after the server has begun to accept interviews."""

    is_ready: bool = True
    error: Exception | None = None

    async def load(self, load_model: Callable[[], object]) -> None:
        """A permanent failure is stored in `error`, so that running interviews continue."""
        if self.is_ready:
            return
        try:
            await retry_download(load_model)
            self.is_ready = True
        except Exception as error:
            self.error = error
            _log.error("%s\nSome prompts are unavailable until Viva is restarted.", error)
