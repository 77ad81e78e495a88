"""The queue of the coaching job."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0008", "0007"


def upgrade() -> None:
    interview = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    op.create_table(
        "coaching_leases",
        sa.Column("interview_id", sa.String(32), interview, primary_key=True),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
    )
    # Otherwise the job would spend hours on old reports, and add drills from them.
    op.execute("UPDATE interviews SET coaching = '{}' WHERE feedback IS NOT NULL")
    is_uncoached = sa.text("coaching IS NULL")
    op.create_index(
        "ix_interviews_uncoached",
        "interviews",
        ["started_at"],
        sqlite_where=is_uncoached,
        postgresql_where=is_uncoached,
    )
