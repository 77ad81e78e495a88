"""Immutable records of stored drills."""

from datetime import date

from agent.schemas.drill_schedule import PASSES_TO_MASTER
from agent.schemas.feedback_records import Drill
from agent.schemas.interview_records import Record


class StoredDrill(Drill, Record):
    id: str
    passes: int
    due: date
    spoken_s: float

    @property
    def is_mastered(self) -> bool:
        return self.passes >= PASSES_TO_MASTER
