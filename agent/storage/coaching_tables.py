"""The queue of the coaching job. Every change here needs a migration."""

from datetime import datetime

from sqlalchemy import Index, String
from sqlalchemy.orm import Mapped, mapped_column

from agent.storage.interview_tables import Base, InterviewRow, create_cascading_key

# The job polls for these rows.
Index(
    "ix_interviews_uncoached",
    InterviewRow.started_at,
    sqlite_where=InterviewRow.coaching.is_(None),
    postgresql_where=InterviewRow.coaching.is_(None),
)


class CoachingLeaseRow(Base):
    __tablename__ = "coaching_leases"

    interview_id: Mapped[str] = mapped_column(
        String(32), create_cascading_key("interviews"), primary_key=True
    )
    expires_at: Mapped[datetime]
