"""Shares one `ResponseGenerator` among all learners, with no queue."""

import logging
import threading
from collections.abc import Callable

from agent.engine.generation.response_generator import ResponseGenerator
from agent.schemas.dialogue_records import FollowUpContext

_log = logging.getLogger(__name__)


class GeneratorSlot:
    """A method returns "" at once if another learner's request is running, and after any failure."""

    def __init__(self, generator: ResponseGenerator | None) -> None:
        self.generator = generator
        self._lock = threading.Lock()

    def generate_follow_up(self, context: FollowUpContext, is_cancelled: Callable[[], bool]) -> str:
        return self._generate(lambda generator: generator.generate_follow_up(context, is_cancelled))

    def generate_definition(
        self, word: str, sentence: str, level: float, is_cancelled: Callable[[], bool]
    ) -> str:
        return self._generate(
            lambda generator: generator.generate_definition(word, sentence, level, is_cancelled)
        )

    def _generate(self, generate_text: Callable[[ResponseGenerator], str | None]) -> str:
        if not (self.generator and self._lock.acquire(blocking=False)):
            return ""
        try:
            return generate_text(self.generator) or ""
        except Exception as error:
            # The message may quote the learner.
            _log.warning("Generation failed with %s.", type(error).__name__)
            return ""
        finally:
            self._lock.release()
