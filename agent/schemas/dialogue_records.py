"""Values that pass between the dialogue models and the code that interprets a turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_flows.language_pack import Intent


@dataclass(frozen=True)
class Request:
    """A request in a turn. `text` is the span of the turn that makes it, word for word."""

    intent: Intent
    text: str
    # The queried word of `meaning` and `word_request`, or the named topic of `change_topic`.
    term: str = ""
    # Whether the rest of the turn is an answer.
    has_answer: bool = False


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str


@dataclass(frozen=True)
class FollowUpContext:
    """`exchanges` is the interview so far. Its last item is the answer to follow up."""

    exchanges: Sequence[Exchange]
    level: float
    # Lowercase words of the last answer that the recognizer has low confidence in.
    uncertain_words: frozenset[str] = frozenset()
