"""A token of a text without its punctuation, and its neighbors."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_flows.contracts import LEADING_PUNCTUATION, TRAILING_PUNCTUATION

_CLAUSE_END = re.compile(r"[,;:!?…—\"”)]$")


def strip_punctuation(token: str) -> str:
    return token.lstrip(LEADING_PUNCTUATION).rstrip(TRAILING_PUNCTUATION).replace("’", "'")


@dataclass(frozen=True)
class TokenContext:
    words: Sequence[str]
    index: int

    def get_token(self, offset: int = 0) -> str:
        """Return the token at `offset` from this one, or "" outside the text."""
        index = self.index + offset
        return self.words[index] if 0 <= index < len(self.words) else ""

    def get_text(self, offset: int = 0) -> str:
        return strip_punctuation(self.get_token(offset))

    @property
    def previous(self) -> str:
        """The previous text, or "" if it belongs to another clause."""
        return "" if _CLAUSE_END.search(self.get_token(-1)) else self.get_text(-1)

    @property
    def next(self) -> str:
        """The next text, or "" if it belongs to another clause."""
        return "" if _CLAUSE_END.search(self.get_token()) else self.get_text(1)

    def is_sentence_start(self, offset: int = 0) -> bool:
        return bool(re.search(r"^$|[.?!:][\"”’']?$", self.get_token(offset - 1)))
