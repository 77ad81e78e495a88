"""The tables of learners' credentials and of erasures. Every change here needs a migration."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, String
from sqlalchemy.orm import Mapped, mapped_column

from agent.clock import get_utc_now
from agent.storage.interview_tables import Base, create_cascading_key


class BrowserSessionRow(Base):
    """A browser's sign-in. `learner_id` is null until an anonymous visitor first stores something."""

    __tablename__ = "browser_sessions"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    learner_id: Mapped[str | None] = mapped_column(create_cascading_key("learners"), index=True)
    expires_at: Mapped[datetime] = mapped_column(index=True)


class ReportTokenRow(Base):
    __tablename__ = "report_tokens"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    interview_id: Mapped[str] = mapped_column(create_cascading_key("interviews"), index=True)


class ErasureRow(Base):
    """A tombstone, so that neither a crash nor a restore undoes an erasure."""

    __tablename__ = "erasures"

    # The ID of a learner or of an interview.
    record_id: Mapped[str] = mapped_column(String(32), primary_key=True)
    # The interviews and running records whose recordings have yet to be deleted.
    interview_ids: Mapped[list[str]] = mapped_column(JSON, default=list)
    is_complete: Mapped[bool] = mapped_column(default=False)


class AbsentOwnerRow(Base):
    """The latest credentials of a learner or staff member whom a restore removed.

    A later restore may recreate the account from a backup with older credentials.
    """

    __tablename__ = "absent_owners"

    owner_id: Mapped[str] = mapped_column(String(32), primary_key=True)
    # The credential columns of their row, and the digests of their sessions and tokens.
    columns: Mapped[dict[str, Any]] = mapped_column(JSON)
    digests: Mapped[list[str]] = mapped_column(JSON)


class CredentialAttemptRow(Base):
    """An attempt at a password or code that has not been confirmed as correct."""

    __tablename__ = "credential_attempts"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    key_digest: Mapped[str] = mapped_column(String(64), index=True)
    attempted_at: Mapped[datetime] = mapped_column(default=get_utc_now, index=True)
