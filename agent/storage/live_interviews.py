"""Copies interviews in progress into a backup, so that restoring it does not interrupt them."""

from sqlalchemy import Connection, insert, select

from agent.storage.identity_tables import ReportTokenRow
from agent.storage.interview_tables import (
    AudioChunkRow,
    Base,
    InterviewRow,
    LearnerRow,
    SessionRow,
    TurnRow,
)
from agent.storage.school_tables import AssignmentRow, ClassRow, SafetyFlagRow, SnapshotRow


def copy_live_interviews(current: Connection, backup: Connection) -> set[str]:
    """Copy the unfinished interviews that `backup` lacks, connected or not, and return their IDs.

    One is skipped if `backup` lacks its class or assignment, or has another attempt in progress.
    """

    def has_row(table: type[Base], **filters: object) -> bool:
        return backup.execute(select(table).filter_by(**filters)).first() is not None

    def copy_missing_rows(table: type[Base], **filters: object) -> None:
        if not has_row(table, **filters):
            for row in current.execute(select(table.__table__).filter_by(**filters)).mappings():
                backup.execute(insert(table).values(**row))

    query = (
        select(*InterviewRow.__table__.c["id", "learner_id", "assignment_id", "flow_digest"])
        .add_columns(LearnerRow.class_id)
        .join(LearnerRow, LearnerRow.id == InterviewRow.learner_id)
        .join(SessionRow, SessionRow.interview_id == InterviewRow.id)
    )
    copied_ids = set()
    for row in current.execute(query).all():
        if has_row(InterviewRow, id=row.id):
            continue
        if row.class_id and not has_row(ClassRow, id=row.class_id):
            continue
        if row.assignment_id and (
            not has_row(AssignmentRow, id=row.assignment_id)
            or has_row(SessionRow, learner_id=row.learner_id, assignment_id=row.assignment_id)
        ):
            continue
        copy_missing_rows(SnapshotRow, digest=row.flow_digest)
        copy_missing_rows(LearnerRow, id=row.learner_id)
        copy_missing_rows(InterviewRow, id=row.id)
        for table in (SessionRow, TurnRow, AudioChunkRow, ReportTokenRow, SafetyFlagRow):
            copy_missing_rows(table, interview_id=row.id)
        copied_ids.add(row.id)
    return copied_ids
