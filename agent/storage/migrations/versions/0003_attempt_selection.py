"""Chosen and void attempts, late attempts, and the closing time that an early end replaced."""

import json
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0003", "0002"

_interviews = sa.table(
    "interviews",
    *map(sa.column, ("id", "assignment_id", "flow_digest", "scoring_version")),
    sa.column("is_complete", sa.Boolean),
    sa.column("overrides", sa.JSON),
)
_standings = sa.table(
    "standings",
    *map(sa.column, ("interview_id", "level", "se", "top", "rank", "scoring_version")),
    sa.column("flags", sa.JSON),
    sa.column("scores", sa.JSON),
)
_turns = sa.table(
    "turns",
    *map(sa.column, ("interview_id", "number", "prompt_id")),
    sa.column("ask", sa.JSON),
    sa.column("result", sa.JSON),
)


def upgrade() -> None:
    for table, name, column_type, default in (
        ("interviews", "selection", sa.String(), "automatic"),
        ("standings", "rank", sa.Integer(), "0"),
        ("standings", "scoring_version", sa.String(), ""),
        ("allowances", "late_attempt_limit", sa.Integer(), "0"),
    ):
        op.add_column(table, sa.Column(name, column_type, nullable=False, server_default=default))
    op.add_column("assignments", sa.Column("scheduled_closes_at", sa.String()))
    _rebuild_attempt_summaries(op.get_bind())


def _rebuild_attempt_summaries(connection: sa.Connection) -> None:
    """Rank each attempt, flag truncated and unscored ones, and reapply teachers' overrides."""
    snapshots = connection.execute(sa.text("SELECT digest, content FROM pinned"))
    step_counts = {
        digest: len(json.loads(content).get("rules", {}).get("plan", ()))
        for digest, content in snapshots
    }
    flow_digests = {
        row.id: row.flow_digest
        for row in connection.execute(sa.text("SELECT id, flow_digest FROM assignments"))
    }
    query = sa.select(_interviews, *_standings.c["level", "flags", "scores"]).join(
        _standings, _standings.c.interview_id == _interviews.c.id
    )
    for row in connection.execute(query).all():
        stage = _turns.c.ask["stage"].as_string()
        reason = _turns.c.result["reason"].as_string()
        turns = connection.execute(
            sa.select(_turns.c.prompt_id, stage.label("stage"), reason.label("reason"))
            .where(_turns.c.interview_id == row.id)
            .order_by(_turns.c.number)
        ).all()
        asked_count = len([*groupby(turn.prompt_id for turn in turns if turn.stage == "plan")])
        step_count = step_counts.get(row.flow_digest or flow_digests.get(row.assignment_id), 0)
        flags = [*row.flags]
        is_complete = row.is_complete
        if is_complete and asked_count < step_count:
            is_complete = False
            flags.append("unfinished")
            interview = sa.update(_interviews).where(_interviews.c.id == row.id)
            connection.execute(interview.values(is_complete=False))
        if any(turn.reason == "server_fault" for turn in turns):
            flags.append("unscored")
        level = row.overrides.get("level", row.level)
        values = {
            "level": level,
            "rank": 2 if is_complete else int(level is not None),
            "scoring_version": row.scoring_version,
        }
        if "level" in row.overrides:
            values |= {"se": 0, "top": 6}
        if flags != row.flags:
            values["flags"] = flags
        scores = {name: round(score) for name, score in row.overrides.items() if name != "level"}
        if scores:
            values["scores"] = row.scores | scores
        summary = sa.update(_standings).where(_standings.c.interview_id == row.id)
        connection.execute(summary.values(**values))
