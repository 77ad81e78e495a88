"""A teacher's changes to a running record, and the trend that a record is shown with."""

from collections.abc import Sequence
from datetime import UTC, datetime

from agent.clock import get_utc_now
from agent.schemas.reading_records import Mark, MarkChange, RunningRecord, TeacherMark
from agent.school.authorization import require_found
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.tutor.reading_texts import load_shipped_texts

_MAX_TREND_RECORDS = 12
_STALE_FORM_MESSAGE = (
    "The marks of this sentence have changed since you opened the page. Check them, and try again."
)
_EXTRA_MARKS: tuple[TeacherMark, ...] = ("self_correction", "repeat", "sounding_out", "insertion")
TEXT_WORD_MARKS: tuple[TeacherMark, ...] = (
    "correct", "substitution", "omission", "told", *_EXTRA_MARKS,
)  # fmt: skip
EXTRA_WORD_MARKS: tuple[TeacherMark, ...] = ("correct", *_EXTRA_MARKS)


def get_record_title(record: RunningRecord, pack: LanguagePack) -> str:
    """A record from before revision 0010 may have no title."""
    shipped_text = load_shipped_texts(pack).get(record.text_id)
    return record.title or (shipped_text.title if shipped_text else "A text")


def get_local_start_time(record: RunningRecord) -> datetime | None:
    """Return the time in the server's zone, or `None` for a record from before revision 0010."""
    return record.started_at.replace(tzinfo=UTC).astimezone() if record.has_whole_text else None


def format_start_time(record: RunningRecord) -> str:
    start_time = get_local_start_time(record)
    return f"{start_time:%Y-%m-%d %H:%M}" if start_time else record.day.isoformat()


def select_trend_records(
    records: Sequence[RunningRecord], latest: RunningRecord
) -> list[RunningRecord]:
    """Return the last of `records` up to `latest` that have its scoring version."""
    return [
        record
        for record in records
        if record.scoring_version == latest.scoring_version
        and (record.started_at, record.id) <= (latest.started_at, latest.id)
    ][-_MAX_TREND_RECORDS:]


def list_trend_points(
    records: Sequence[RunningRecord], metric: str
) -> list[tuple[str, float, float]]:
    """Return chart points of `metric`, one per record, with a standard error of 0."""
    values = ((format_start_time(record), getattr(record.metrics, metric)) for record in records)
    return [(label, value, 0) for label, value in values if value is not None]


def change_mark(
    store: Store,
    record: RunningRecord,
    *,
    sentence_index: int,
    is_extra: bool,
    index: int,
    mark: TeacherMark,
    said: str,
    author: str,
    base_change_count: int,
) -> None:
    """Store a `MarkChange`. `base_change_count` is that of the sentence when its form was shown."""
    attempt = require_found(record.first_attempts.get(sentence_index))
    if base_change_count != len(attempt.mark_changes):
        raise UserError(_STALE_FORM_MESSAGE)
    words = attempt.extra_words if is_extra else attempt.words
    if index >= len(words):
        raise UserError("This sentence has no such word.")
    if is_extra and mark not in EXTRA_WORD_MARKS:
        raise UserError("Only a word of the text can be read differently, left out or told.")
    old_mark: Mark = attempt.extra_words[index].miscue if is_extra else attempt.words[index].mark
    change = MarkChange(
        is_extra=is_extra,
        index=index,
        text=words[index].text,
        old_mark=old_mark,
        mark=mark,
        said=" ".join(said.split()),
        author=author,
        changed_at=get_utc_now(),
    )
    if not store.readings.add_mark_change(attempt.id, change, base_change_count):
        raise UserError(_STALE_FORM_MESSAGE)
