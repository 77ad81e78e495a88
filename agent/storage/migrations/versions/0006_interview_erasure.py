"""The erasure of a single interview, with the drills and facts that derive from it."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0006", "0005"


def upgrade() -> None:
    op.alter_column("erasures", "learner_id", new_column_name="record_id")
    for table in ("drills", "facts"):
        with op.batch_alter_table(table) as batch:
            batch.add_column(sa.Column("interview_id", sa.String(32)))
            batch.create_index(f"ix_{table}_interview_id", ["interview_id"])
            batch.create_foreign_key(
                f"{table}_interview_id_fkey",
                "interviews",
                ["interview_id"],
                ["id"],
                ondelete="CASCADE",
            )
        # An existing row's source is known only if its learner has exactly one interview.
        op.execute(
            f"UPDATE {table} SET interview_id = (SELECT min(id) FROM interviews "
            f"WHERE learner_id = {table}.learner_id HAVING count(*) = 1)"
        )
