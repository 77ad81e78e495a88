"""The port for wording that no flow or language pack contains."""

from collections.abc import Callable
from typing import Protocol

from agent.schemas.dialogue_records import FollowUpContext


class ResponseGenerator(Protocol):
    """Methods block, and return None promptly once `is_cancelled` returns true."""

    def generate_follow_up(
        self, context: FollowUpContext, is_cancelled: Callable[[], bool]
    ) -> str | None:
        """Return one validated question about the last answer, or None if there is none."""
        ...

    def generate_definition(
        self, word: str, sentence: str, level: float, is_cancelled: Callable[[], bool]
    ) -> str | None:
        """Return a validated phrase that explains `word` as used in `sentence`, or None."""
        ...
