"""Browser sessions, report tokens, erasure tombstones, shared rate limits and class owners."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0004", "0003"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "browser_sessions",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("learner_id", sa.String(32), learner, index=True),
        sa.Column("expires_at", sa.DateTime(), nullable=False, index=True),
    )
    interview = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    op.create_table(
        "report_tokens",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("interview_id", sa.String(32), interview, nullable=False, index=True),
    )
    op.create_table(
        "erasures",
        sa.Column("learner_id", sa.String(32), primary_key=True),
        sa.Column("interview_ids", sa.JSON(), nullable=False),
        sa.Column("is_complete", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "credential_attempts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("key_digest", sa.String(64), nullable=False, index=True),
        sa.Column("attempted_at", sa.DateTime(), nullable=False, index=True),
    )
    op.create_table(
        "absent_owners",
        sa.Column("owner_id", sa.String(32), primary_key=True),
        sa.Column("columns", sa.JSON(), nullable=False),
        sa.Column("digests", sa.JSON(), nullable=False),
    )
    for table, name in (("teaching", "is_owner"), ("learners", "is_code_in_report_url")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    # Sharing rewrote a class's rows in arbitrary order, so only a sole teacher is a known owner.
    op.execute(
        "UPDATE teaching SET is_owner = TRUE WHERE class_id IN "
        "(SELECT class_id FROM teaching GROUP BY class_id HAVING count(*) = 1)"
    )
    _convert_report_keys(op.get_bind())


def _convert_report_keys(connection: sa.Connection) -> None:
    """A learner who connected without a code got one as the key of their first report."""
    op.execute(
        "UPDATE learners SET is_code_in_report_url = TRUE WHERE name = '' AND class_id IS NULL"
    )
    query = sa.text(
        "SELECT code, (SELECT id FROM interviews WHERE learner_id = learners.id "
        "ORDER BY started_at LIMIT 1) FROM learners WHERE is_code_in_report_url"
    )
    for code, interview_id in connection.execute(query).all():
        if interview_id:
            connection.execute(
                sa.text("INSERT INTO report_tokens VALUES (:digest, :interview_id)"),
                {"digest": hashlib.sha256(code.encode()).hexdigest(), "interview_id": interview_id},
            )
