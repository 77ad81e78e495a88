"""The history of adopted calibration models."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0009", "0008"


def upgrade() -> None:
    op.create_table(
        "calibration_events",
        sa.Column("revision", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("author", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("active_revision", sa.Integer()),
        sa.Column("model", sa.JSON(none_as_null=True)),
        sa.Column("shipped_version", sa.String(), nullable=False),
        sa.Column("summaries", sa.JSON(), nullable=False),
    )
