"""Running records, which group the attempts of one reading, and texts assigned to a class."""

import hashlib
from collections import defaultdict
from datetime import datetime, time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0010", "0009"

_READINGS = sa.table(
    "readings",
    *map(sa.column, ("id", "learner_id", "text_id", "sentence", "record_id", "sentence_index")),
    sa.column("day", sa.Date()),
    sa.column("words", sa.JSON()),
)


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    records = op.create_table(
        "running_records",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("learner_id", sa.String(32), learner, nullable=False, index=True),
        sa.Column("text_id", sa.String(80), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("language", sa.String(), nullable=False),
        sa.Column("sentences", sa.JSON(), nullable=False),
        sa.Column("has_whole_text", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
    )
    class_key = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "text_assignments",
        sa.Column("class_id", sa.String(32), class_key, primary_key=True),
        sa.Column("text_id", sa.String(80), primary_key=True),
        sa.Column("assigned_at", sa.DateTime(), nullable=False),
    )
    for column in (
        sa.Column("record_id", sa.String(32)),
        sa.Column("sentence_index", sa.Integer()),
        sa.Column("extra_words", sa.JSON(), nullable=False, server_default="[]"),
        sa.Column("was_modeled", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("mark_changes", sa.JSON(), nullable=False, server_default="[]"),
    ):
        op.add_column("readings", column)
    _group_readings(records)
    with op.batch_alter_table("readings") as batch:
        batch.alter_column("record_id", existing_type=sa.String(32), nullable=False)
        batch.alter_column("sentence_index", existing_type=sa.Integer(), nullable=False)
        batch.create_index("ix_readings_record_id", ["record_id"])
        batch.create_foreign_key(
            "readings_record_id_fkey", "running_records", ["record_id"], ["id"], ondelete="CASCADE"
        )


def _group_readings(records: sa.Table) -> None:
    """Create one record for each learner, text and day."""
    connection = op.get_bind()
    titles: dict[str, str] = dict(connection.execute(sa.text("SELECT id, title FROM texts")).all())
    groups: dict[tuple[Any, ...], list[sa.Row[Any]]] = defaultdict(list)
    for row in connection.execute(sa.select(_READINGS).order_by(_READINGS.c.id)):
        groups[row.learner_id, row.text_id, row.day].append(row)
    update_reading = sa.update(_READINGS).where(_READINGS.c.id == sa.bindparam("reading_id"))
    for (learner_id, text_id, day), rows in groups.items():
        # Deterministic, so that a record has the same URL after an older backup is restored.
        record_id = hashlib.sha256(f"{learner_id}/{text_id}/{day}".encode()).hexdigest()[:24]
        sentences = {row.sentence: [word["text"] for word in row.words] for row in rows}
        indexes = {sentence: index for index, sentence in enumerate(sentences)}
        connection.execute(
            sa.insert(records).values(
                id=record_id,
                learner_id=learner_id,
                text_id=text_id,
                title=titles.get(text_id, ""),
                language="",
                sentences=[*sentences.values()],
                has_whole_text=False,
                started_at=datetime.combine(day, time.min),
            )
        )
        values = [
            {"reading_id": row.id, "record_id": record_id, "sentence_index": indexes[row.sentence]}
            for row in rows
        ]
        connection.execute(update_reading, values)
