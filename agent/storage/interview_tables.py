"""The tables of learners, interviews and practice. Every change here needs a migration."""

import secrets
from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String, UniqueConstraint, false, select
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from agent.clock import get_utc_now


class Base(DeclarativeBase):
    pass


def create_cascading_key(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def generate_id() -> str:
    return secrets.token_hex(12)


class LearnerRow(Base):
    __tablename__ = "learners"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=generate_id)
    code: Mapped[str] = mapped_column(String(16), unique=True)
    name: Mapped[str] = mapped_column(default="")
    class_id: Mapped[str | None] = mapped_column(ForeignKey("classes.id"), index=True)
    student_id: Mapped[str] = mapped_column(default="")
    # Viva 0.2 may have put `code` in a report URL without displaying it on any page.
    is_code_in_report_url: Mapped[bool] = mapped_column(server_default=false())


class TurnRow(Base):
    __tablename__ = "turns"

    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    prompt_id: Mapped[str] = mapped_column(String(80))
    ask: Mapped[dict[str, Any]] = mapped_column(JSON)
    reply: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    acted_on: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    result: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


# A subquery: the interviews with an answer that Viva failed to score.
UNSCORED_INTERVIEW_IDS = select(TurnRow.interview_id).where(
    TurnRow.result["reason"].as_string() == "server_fault"
)


class InterviewRow(Base):
    __tablename__ = "interviews"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    learner_id: Mapped[str] = mapped_column(create_cascading_key("learners"), index=True)
    started_at: Mapped[datetime] = mapped_column(default=get_utc_now, index=True)
    flow: Mapped[str]
    # The flow snapshot at the start of the interview. Null in rows from revision 0001.
    flow_digest: Mapped[str | None] = mapped_column(String(64))
    language: Mapped[str] = mapped_column(server_default="en")
    title: Mapped[str]
    is_practice: Mapped[bool]
    setup: Mapped[dict[str, Any]] = mapped_column(JSON)
    result: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    assignment_id: Mapped[str | None] = mapped_column(ForeignKey("assignments.id"), index=True)
    scoring_version: Mapped[str] = mapped_column(default="")
    # A teacher's decision on whether this attempt counts: see `interview_records.Selection`.
    selection: Mapped[str] = mapped_column(server_default="automatic")
    # Whether it ran to the examiner's closing utterance, with every step of its plan asked.
    is_complete: Mapped[bool] = mapped_column(default=False)
    faults: Mapped[list[str]] = mapped_column(JSON, default=list)
    # A teacher's scores. `result` retains the automatic scores.
    overrides: Mapped[dict[str, float]] = mapped_column(JSON, default=dict)
    comment: Mapped[str] = mapped_column(default="")
    findings: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    feedback: Mapped[list[dict[str, Any]] | None] = mapped_column(JSON(none_as_null=True))
    coaching: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    # The stored results retain these corrections, so that a teacher can restore them.
    struck_corrections: Mapped[list[dict[str, Any]]] = mapped_column(JSON, server_default="[]")
    turns: Mapped[list[TurnRow]] = relationship(order_by=TurnRow.number, lazy="selectin")


class SessionRow(Base):
    """The state of an interview that has no report yet."""

    __tablename__ = "sittings"
    __table_args__ = (UniqueConstraint("learner_id", "assignment_id"),)

    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), primary_key=True)
    learner_id: Mapped[str] = mapped_column(String(32))
    assignment_id: Mapped[str | None] = mapped_column(String(32))
    # The lease token of the only connection that may write, and the time of its last renewal.
    holder: Mapped[str | None] = mapped_column(String(32), index=True)
    seen_at: Mapped[datetime] = mapped_column(default=get_utc_now)
    client_id: Mapped[str] = mapped_column(default="")
    state: Mapped[str] = mapped_column(default="open")
    turn: Mapped[int] = mapped_column(default=1)
    ask: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    decided: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    trouble: Mapped[str] = mapped_column(default="")


class AudioChunkRow(Base):
    """A chunk of the current answer. The recording replaces the chunks when the turn ends."""

    __tablename__ = "pieces"

    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    take: Mapped[str]
    frames: Mapped[int]
    ends_on_silence: Mapped[bool]
    flac: Mapped[bytes]
    ending: Mapped[str | None]


class DrillRow(Base):
    __tablename__ = "drills"
    __table_args__ = (UniqueConstraint("learner_id", "kind", "text"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=generate_id)
    learner_id: Mapped[str] = mapped_column(create_cascading_key("learners"))
    # The interview that it derives from. On a recurrence, it is the latest one.
    interview_id: Mapped[str | None] = mapped_column(create_cascading_key("interviews"), index=True)
    kind: Mapped[str]
    text: Mapped[str]
    focus: Mapped[str]
    passes: Mapped[int]
    due: Mapped[date]
    spoken_s: Mapped[float] = mapped_column(default=0)


class TextRow(Base):
    __tablename__ = "texts"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=generate_id)
    # A text belongs to either a learner or a class.
    learner_id: Mapped[str | None] = mapped_column(create_cascading_key("learners"), index=True)
    class_id: Mapped[str | None] = mapped_column(create_cascading_key("classes"), index=True)
    title: Mapped[str]
    text: Mapped[str]


class ReadingRow(Base):
    """One attempt at reading one sentence."""

    __tablename__ = "readings"

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[str] = mapped_column(create_cascading_key("learners"), index=True)
    text_id: Mapped[str] = mapped_column(String(80))
    day: Mapped[date]
    sentence: Mapped[str]
    words: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    duration_s: Mapped[float]
    record_id: Mapped[str] = mapped_column(create_cascading_key("running_records"), index=True)
    sentence_index: Mapped[int]
    extra_words: Mapped[list[dict[str, Any]]] = mapped_column(JSON, server_default="[]")
    was_modeled: Mapped[bool] = mapped_column(server_default=false())
    # Teachers' marks, oldest first. `words` and `extra_words` retain the automatic marks.
    mark_changes: Mapped[list[dict[str, Any]]] = mapped_column(JSON, server_default="[]")


class RunningRecordRow(Base):
    """One reading of a text: see `reading_records.RecordHeader`."""

    __tablename__ = "running_records"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    learner_id: Mapped[str] = mapped_column(create_cascading_key("learners"), index=True)
    text_id: Mapped[str] = mapped_column(String(80))
    title: Mapped[str]
    language: Mapped[str]
    sentences: Mapped[list[list[str]]] = mapped_column(JSON)
    has_whole_text: Mapped[bool]
    started_at: Mapped[datetime]
    attempts: Mapped[list[ReadingRow]] = relationship(order_by=ReadingRow.id, lazy="selectin")


# The interviews and running records. Each may have a directory of recordings, named by its ID.
RECORDING_DIRECTORY_IDS = select(InterviewRow.id).union_all(select(RunningRecordRow.id))


class FactRow(Base):
    """A fact that the examiner remembers: see `fact_records.StoredFact`."""

    __tablename__ = "facts"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    learner_id: Mapped[str] = mapped_column(create_cascading_key("learners"), index=True)
    # The interview that it derives from. On a restatement, it is the latest one.
    interview_id: Mapped[str | None] = mapped_column(create_cascading_key("interviews"), index=True)
    text: Mapped[str]
    question: Mapped[str]
    stated_at: Mapped[datetime]
    used_at: Mapped[datetime | None]


class FactTombstoneRow(Base):
    """Deletes a fact that was stated up to `stated_until`, also when a restore would recreate it."""

    __tablename__ = "fact_tombstones"

    # Not a foreign key, because one restore may remove the learner and another recreate them.
    learner_id: Mapped[str] = mapped_column(String(32), primary_key=True)
    fact_id: Mapped[str] = mapped_column(String(32), primary_key=True)
    stated_until: Mapped[datetime]
