"""An interview's coaching, and the corrections that a teacher struck out."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0007", "0006"


def upgrade() -> None:
    op.add_column("interviews", sa.Column("coaching", sa.JSON(none_as_null=True)))
    op.add_column(
        "interviews",
        sa.Column("struck_corrections", sa.JSON(), nullable=False, server_default="[]"),
    )
