"""Safety flags, and the facts that the examiner remembers about a learner."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0005", "0004"


def upgrade() -> None:
    interview = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    op.create_table(
        "safety_flags",
        sa.Column("interview_id", sa.String(32), interview, primary_key=True),
        sa.Column("turn_number", sa.Integer(), primary_key=True),
        sa.Column("raised_at", sa.DateTime(), nullable=False),
        sa.Column("seen_at", sa.DateTime()),
        sa.Column("seen_by", sa.String(), nullable=False),
    )
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "facts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("learner_id", sa.String(32), learner, nullable=False, index=True),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("question", sa.String(), nullable=False),
        sa.Column("stated_at", sa.DateTime(), nullable=False),
        sa.Column("used_at", sa.DateTime()),
    )
    op.create_table(
        "fact_tombstones",
        sa.Column("learner_id", sa.String(32), primary_key=True),
        sa.Column("fact_id", sa.String(32), primary_key=True),
        sa.Column("stated_until", sa.DateTime(), nullable=False),
    )
