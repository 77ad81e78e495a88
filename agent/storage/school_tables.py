"""The tables of staff, classes, assignments and review. Every change here needs a migration."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, String, false
from sqlalchemy.orm import Mapped, mapped_column

from agent.clock import get_utc_now
from agent.storage.interview_tables import Base, create_cascading_key, generate_id


class StaffRow(Base):
    __tablename__ = "staff"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=generate_id)
    username: Mapped[str] = mapped_column(String(80), unique=True)
    password_hash: Mapped[str]
    role: Mapped[str]


class CredentialRow(Base):
    """A sign-in, an API token or an invitation. Only the digest of the secret is stored."""

    __tablename__ = "credentials"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    kind: Mapped[str]
    staff_id: Mapped[str | None] = mapped_column(create_cascading_key("staff"), index=True)
    # A token's name, or the role that an invitation grants.
    label: Mapped[str]
    expires_at: Mapped[datetime]


class ClassRow(Base):
    __tablename__ = "classes"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=generate_id)
    name: Mapped[str]


class TeachingRow(Base):
    __tablename__ = "teaching"

    class_id: Mapped[str] = mapped_column(create_cascading_key("classes"), primary_key=True)
    staff_id: Mapped[str] = mapped_column(create_cascading_key("staff"), primary_key=True)
    is_owner: Mapped[bool] = mapped_column(server_default=false())


class FlowVersionRow(Base):
    __tablename__ = "flow_versions"

    flow_id: Mapped[str] = mapped_column(String(32), primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    author_id: Mapped[str | None] = mapped_column(ForeignKey("staff.id", ondelete="SET NULL"))
    title: Mapped[str]
    source: Mapped[str]


class SnapshotRow(Base):
    """The JSON of a complete flow or of a calibration model, addressed by digest."""

    __tablename__ = "pinned"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    content: Mapped[str]


class AssignmentRow(Base):
    __tablename__ = "assignments"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=generate_id)
    class_id: Mapped[str] = mapped_column(create_cascading_key("classes"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=get_utc_now)
    terms: Mapped[dict[str, Any]] = mapped_column(JSON)
    flow_digest: Mapped[str] = mapped_column(String(64))
    school_digest: Mapped[str | None] = mapped_column(String(64))
    weights_version: Mapped[str]
    is_released: Mapped[bool]
    # The closing time that a teacher's early end replaced, in ISO 8601.
    scheduled_closes_at: Mapped[str | None]


class TextAssignmentRow(Base):
    __tablename__ = "text_assignments"

    class_id: Mapped[str] = mapped_column(create_cascading_key("classes"), primary_key=True)
    # Not a foreign key, because a shipped text has no row.
    text_id: Mapped[str] = mapped_column(String(80), primary_key=True)
    assigned_at: Mapped[datetime] = mapped_column(default=get_utc_now)


class AllowanceRow(Base):
    __tablename__ = "allowances"

    assignment_id: Mapped[str] = mapped_column(
        create_cascading_key("assignments"), primary_key=True
    )
    learner_id: Mapped[str] = mapped_column(
        create_cascading_key("learners"), primary_key=True, index=True
    )
    extra_attempts: Mapped[int] = mapped_column(default=0)
    extra_time_percent: Mapped[int] = mapped_column(default=0)
    # After the closing time, the learner may start while fewer attempts than this are spent.
    late_attempt_limit: Mapped[int] = mapped_column(server_default="0")


class AttemptSummaryRow(Base):
    """The gradebook columns of a finished interview, with a teacher's overrides applied."""

    __tablename__ = "standings"
    __table_args__ = (
        Index("by_assignment", "assignment_id", "learner_id", "started_at", "level"),
        Index("by_learner", "learner_id", "started_at"),
    )

    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), primary_key=True)
    learner_id: Mapped[str] = mapped_column(create_cascading_key("learners"))
    assignment_id: Mapped[str | None] = mapped_column(create_cascading_key("assignments"))
    started_at: Mapped[datetime]
    level: Mapped[float | None]
    se: Mapped[float | None]
    top: Mapped[int]
    is_reviewed: Mapped[bool] = mapped_column(default=False)
    # An `AttemptRank`. The attempt that counts is one of the learner's highest-ranked attempts.
    rank: Mapped[int] = mapped_column(server_default="0")
    scoring_version: Mapped[str] = mapped_column(server_default="")
    scores: Mapped[dict[str, int | None]] = mapped_column(JSON)
    flags: Mapped[list[str]] = mapped_column(JSON)
    findings: Mapped[dict[str, Any]] = mapped_column(JSON)
    features: Mapped[dict[str, float | None]] = mapped_column(JSON)


class ShingleRow(Base):
    """The checksum of a word n-gram of a transcript, for near-duplicate detection."""

    __tablename__ = "shingles"

    assignment_id: Mapped[str] = mapped_column(
        create_cascading_key("assignments"), primary_key=True
    )
    checksum: Mapped[int] = mapped_column(primary_key=True)
    interview_id: Mapped[str] = mapped_column(
        create_cascading_key("interviews"), primary_key=True, index=True
    )


class ChangeRow(Base):
    """An audit log entry: `by` changed `target` from `old` to `new`."""

    __tablename__ = "changes"

    id: Mapped[int] = mapped_column(primary_key=True)
    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), index=True)
    at: Mapped[datetime] = mapped_column(default=get_utc_now)
    by: Mapped[str]
    target: Mapped[str]
    old: Mapped[str]
    new: Mapped[str]
    reason: Mapped[str]


class RatingRow(Base):
    """An interview assigned to a rater. `values` is null until the blind rating is submitted."""

    __tablename__ = "marks"

    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), primary_key=True)
    rater_id: Mapped[str] = mapped_column(ForeignKey("staff.id"), primary_key=True, index=True)
    values: Mapped[dict[str, float] | None] = mapped_column(JSON(none_as_null=True))


class SafetyFlagRow(Base):
    """A turn that disclosed danger. It is independent of the interview's result and review."""

    __tablename__ = "safety_flags"

    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), primary_key=True)
    turn_number: Mapped[int] = mapped_column(primary_key=True)
    raised_at: Mapped[datetime] = mapped_column(default=get_utc_now)
    seen_at: Mapped[datetime | None]
    seen_by: Mapped[str] = mapped_column(default="")


class CalibrationEventRow(Base):
    """An append-only log entry: see `calibration_records.CalibrationEvent`."""

    __tablename__ = "calibration_events"

    # The writer assigns it, so that two changes that are based on the same state conflict.
    revision: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    created_at: Mapped[datetime]
    author: Mapped[str]
    action: Mapped[str]
    active_revision: Mapped[int | None]
    model: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    shipped_version: Mapped[str]
    summaries: Mapped[dict[str, Any]] = mapped_column(JSON)
