"""The source of the current time. Tests replace `source` to move time without waiting."""

import time
from datetime import UTC, date, datetime


class Clock:
    def get_time(self) -> datetime:
        return datetime.now(UTC)

    def get_monotonic_s(self) -> float:
        return time.monotonic()


source = Clock()


def get_utc_now() -> datetime:
    """Return a naive time in UTC, which is how the database stores times."""
    return source.get_time().replace(tzinfo=None)


def get_today() -> date:
    """Return the date in the server's time zone."""
    return source.get_time().astimezone().date()


def get_monotonic_s() -> float:
    return source.get_monotonic_s()
