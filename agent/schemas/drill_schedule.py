"""The spaced repetition schedule of a drill."""

from datetime import date, timedelta

# The interval until the next review, indexed by the number of consecutive passes before this one.
_INTERVALS_DAYS = (1, 3, 10, 30)

PASSES_TO_MASTER = 2


def reschedule_drill(passes: int, due: date, passed: bool, today: date) -> tuple[int, date]:
    """Return the new count of consecutive passes and the next due date.

    A failure resets the schedule. A pass before `due` changes nothing.
    """
    if not passed:
        return 0, today
    if due > today:
        return passes, due
    return passes + 1, today + timedelta(_INTERVALS_DAYS[min(passes, len(_INTERVALS_DAYS) - 1)])
