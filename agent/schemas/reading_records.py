"""Immutable records of readings: the attempts at sentences, and the running record of a text."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cached_property
from typing import Literal

from pydantic import Field

from agent.schemas.interview_records import Record
from dialogue_flows.contracts import FrozenModel
from scorers.reading.reading_metrics import (
    ExtraMark,
    ExtraWord,
    ReadingAttempt,
    ReadingMetrics,
    ReadWord,
    WordMark,
)

MAX_SAID_LENGTH = 80
type Mark = WordMark | ExtraMark
type TeacherMark = Literal["correct", "substitution", "omission", "told"] | ExtraMark

MARK_LABELS: dict[Mark, str] = {
    "correct": "right",
    "unsure": "unsure",
    "substitution": "read differently",
    "omission": "left out",
    "told": "told",
    "error": "missed",
    "insertion": "added",
    "repeat": "repeated",
    "self_correction": "self-corrected",
    "sounding_out": "sounded out",
}


class StoredWord(ReadWord):
    # Empty in readings that were stored before versions were recorded.
    scoring_version: str = ""


class MarkChange(FrozenModel):
    """A teacher's mark for the word at `index`, which was `text` with `old_mark`.

    If `is_extra`, `index` refers to `extra_words` as the earlier changes left it, and the mark
    "correct" deletes the word. An `ExtraMark` on a word of the text adds an extra word before it.
    """

    is_extra: bool
    index: int
    text: str
    old_mark: Mark
    mark: TeacherMark
    said: str
    author: str
    changed_at: datetime


class StoredReading(ReadingAttempt, Record):
    """`words` and `extra_words` are the automatic marks until `apply_mark_changes` is called."""

    id: int
    record_id: str
    sentence_index: int
    words: list[StoredWord]  # type: ignore[assignment]
    mark_changes: list[MarkChange] = Field(default_factory=list)

    @property
    def scoring_version(self) -> str:
        return self.words[0].scoring_version if self.words else ""

    def apply_mark_changes(self) -> StoredReading:
        words = [*self.words]
        extra_words = [*self.extra_words]
        for change in self.mark_changes:
            if change.is_extra:
                _change_extra_word(extra_words, change)
            else:
                _change_text_word(words, extra_words, change)
        return self.model_copy(update={"words": words, "extra_words": extra_words})


def _change_extra_word(extra_words: list[ExtraWord], change: MarkChange) -> None:
    if change.mark == "correct":
        del extra_words[change.index]
        return
    word = extra_words[change.index]
    values = {"miscue": change.mark, "text": change.said or word.text, "changed_by": change.author}
    extra_words[change.index] = word.model_copy(update=values)


def _change_text_word(
    words: list[StoredWord], extra_words: list[ExtraWord], change: MarkChange
) -> None:
    word = words[change.index]
    mark = change.mark
    match mark:
        case "insertion" | "repeat" | "self_correction" | "sounding_out":
            default_text = {"repeat": word.text, "self_correction": word.said}.get(mark)
            extra_words.append(
                ExtraWord(
                    text=change.said or default_text or "",
                    miscue=mark,
                    text_index=change.index,
                    changed_by=change.author,
                )
            )
            if mark != "self_correction":
                return
            # A self-corrected word was read correctly in the end.
            mark = "correct"
    values = {
        "is_right": mark == "correct",
        "was_helped": mark == "told",
        "miscue": mark if mark in {"substitution", "omission"} else None,
        "said": (change.said or word.said) if mark == "substitution" else None,
        "changed_by": change.author,
    }
    words[change.index] = word.model_copy(update=values)


class RecordHeader(Record):
    """One reading of a text. It has a snapshot of the text, which may be edited or deleted later.

    A record from before revision 0010 has only the sentences that were read, so `has_whole_text`
    is false. Its `language` is empty, and so is its `title` if the text is a shipped one.
    """

    id: str
    learner_id: str
    text_id: str
    title: str
    language: str
    sentences: list[list[str]]
    has_whole_text: bool = True
    started_at: datetime


class RunningRecord(RecordHeader):
    """`attempts` is never empty. It is in chronological order, and includes second attempts."""

    attempts: list[StoredReading]

    @property
    def day(self) -> date:
        return self.attempts[0].day

    @cached_property
    def first_attempts(self) -> dict[int, StoredReading]:
        """By sentence index, with teachers' marks. A later attempt follows a correction."""
        attempts = {attempt.sentence_index: attempt for attempt in reversed(self.attempts)}
        return {index: attempts[index].apply_mark_changes() for index in sorted(attempts)}

    @cached_property
    def metrics(self) -> ReadingMetrics:
        return ReadingMetrics.from_attempts([*self.first_attempts.values()])

    @property
    def is_complete(self) -> bool:
        return self.has_whole_text and len(self.first_attempts) == len(self.sentences)

    @property
    def scoring_version(self) -> str:
        return self.attempts[0].scoring_version

    @property
    def change_count(self) -> int:
        return sum(len(attempt.mark_changes) for attempt in self.attempts)


def list_attempts(records: Sequence[RunningRecord]) -> list[StoredReading]:
    """Return the attempts of all `records` in chronological order, with their automatic marks."""
    attempts = (attempt for record in records for attempt in record.attempts)
    return sorted(attempts, key=lambda attempt: attempt.id)


def has_read_text(
    records: Sequence[RunningRecord], text_id: str, sentences: Sequence[Sequence[str]]
) -> bool:
    """Whether the `records` of `text_id` cover its present `sentences`."""
    text_records = [record for record in records if record.text_id == text_id]
    # A record without the whole text has other indexes, so its sentences match at any index.
    covered = {
        (index if record.has_whole_text else None, attempt.sentence)
        for record in text_records
        for index, attempt in record.first_attempts.items()
    }
    return all(
        {(index, " ".join(words)), (None, " ".join(words))} & covered
        for index, words in enumerate(sentences)
    )
