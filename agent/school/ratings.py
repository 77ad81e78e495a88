"""Parses the scores that staff enter, and assigns and stores blind ratings."""

from collections.abc import Mapping
from contextlib import suppress

from agent.schemas.school_records import Assignment
from agent.school.authorization import list_raters, require_found
from agent.storage.school_tables import RatingRow
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.contracts import parse_cefr_label
from scorers.dimensions.calibration_model import TARGETS

_MAX_LEVEL = 6.5
_MAX_SCORE = 100


def parse_score(target: str, text: str) -> float:
    """Parse `text` as a value of `target`, which is "level" or a dimension.

    A CEFR label such as B1 is the midpoint of the band's lower half, and B1+ that of its upper half.
    """
    is_level = target == "level"
    if is_level and (level := parse_cefr_label(text.strip(), 0.5)) is not None:
        # C2 has no upper half.
        return min(level, _MAX_LEVEL)
    max_value = _MAX_LEVEL if is_level else _MAX_SCORE
    with suppress(ValueError):
        if 0 <= (value := float(text.replace(",", "."))) <= max_value:
            # Pages show two decimals, and a level must not appear to reach a cut score that it misses.
            return round(value, 2)
    hint = "a band such as B1+, or " if is_level else ""
    raise UserError(f"The {target} must be {hint}a number from 0 to {max_value}.")


def assign_rater(store: Store, assignment: Assignment, rater_id: str) -> None:
    """Give `rater_id` each attempt that counts for `assignment`."""
    rater = require_found({rater.id: rater for rater in list_raters(store)}.get(rater_id))
    attempts = store.attempts.get_counting_attempts(assignment.class_id, assignment).values()
    store.review.assign_rater([attempt.interview_id for attempt in attempts], rater.id)


def save_rating(store: Store, task: RatingRow, texts: Mapping[str, str]) -> None:
    """Parse and store `texts`, which maps targets to entered scores. Empty ones are omitted."""
    values: dict[str, float] = {
        target: parse_score(target, texts[target]) for target in TARGETS if texts.get(target)
    }
    if not values:
        raise UserError("Give at least one mark.")
    store.review.save_rating(task.interview_id, task.rater_id, values)
