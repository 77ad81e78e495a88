"""Interviews that can be resumed, and their language."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0002", "0001"


def _interview_id() -> sa.Column[str]:
    owner = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    return sa.Column("interview_id", sa.String(32), owner, primary_key=True)


def upgrade() -> None:
    op.add_column("interviews", sa.Column("flow_digest", sa.String(64)))
    op.add_column(
        "interviews", sa.Column("language", sa.String(), nullable=False, server_default="en")
    )
    op.create_table(
        "sittings",
        _interview_id(),
        sa.Column("learner_id", sa.String(32), nullable=False),
        sa.Column("assignment_id", sa.String(32)),
        sa.Column("holder", sa.String(32), index=True),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.Column("client_id", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("ask", sa.JSON()),
        sa.Column("decided", sa.JSON()),
        sa.Column("trouble", sa.String(), nullable=False),
        sa.UniqueConstraint("learner_id", "assignment_id"),
    )
    op.create_table(
        "pieces",
        _interview_id(),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("take", sa.String(), nullable=False),
        sa.Column("frames", sa.Integer(), nullable=False),
        sa.Column("ends_on_silence", sa.Boolean(), nullable=False),
        sa.Column("flac", sa.LargeBinary(), nullable=False),
        sa.Column("ending", sa.String()),
    )
    # Interviews that a crash interrupted cannot be resumed, but still need a report.
    op.execute(
        "INSERT INTO sittings (interview_id, learner_id, seen_at, client_id, state, turn, trouble) "
        "SELECT id, learner_id, started_at, '', 'ended', 1, '' FROM interviews WHERE feedback IS NULL"
    )
    op.execute(
        """UPDATE interviews SET faults = '["The server stopped during the interview."]' """
        "WHERE feedback IS NULL AND NOT is_complete AND CAST(faults AS TEXT) = '[]'"
    )
