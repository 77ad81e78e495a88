"""The facts that the examiner remembers about a learner."""

from dataclasses import dataclass
from datetime import datetime

from agent.schemas.interview_records import Record


@dataclass(frozen=True)
class Fact:
    """`key` identifies what it is about. `text` is for the profile page, and `question` is spoken."""

    key: str
    text: str
    question: str


class StoredFact(Record):
    id: str
    text: str
    question: str
    # The start of the latest interview in which the learner stated it.
    stated_at: datetime
    # When an interview last opened with `question`.
    used_at: datetime | None
