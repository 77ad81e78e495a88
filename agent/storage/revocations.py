"""Applies erasures and credential changes to a backup, so that restoring it cannot undo them."""

from sqlalchemy import Connection, delete, insert, select, update

from agent.storage.erasure import erase_rows
from agent.storage.identity_tables import AbsentOwnerRow, BrowserSessionRow, ErasureRow
from agent.storage.interview_tables import FactTombstoneRow, LearnerRow
from agent.storage.repositories.fact_repository import add_tombstone
from agent.storage.school_tables import CredentialRow, StaffRow

# An owner's table and credential columns, and the column by which sessions and tokens refer to it.
_OWNER_KINDS = (
    (LearnerRow, ("code", "is_code_in_report_url"), BrowserSessionRow, "learner_id"),
    (StaffRow, ("password_hash", "role"), CredentialRow, "staff_id"),
)


def apply_revocations(current: Connection, backup: Connection) -> None:
    """Apply the erasures, the deletions of facts and the latest credentials in `current` to `backup`.

    This covers every account that `current` has ever had.
    """
    tombstones = current.execute(select(ErasureRow.__table__)).mappings().all()
    erase_rows([row["record_id"] for row in tombstones], backup)
    backup_tombstone_ids = set(backup.scalars(select(ErasureRow.record_id)))
    for row in tombstones:
        if row["record_id"] not in backup_tombstone_ids:
            backup.execute(insert(ErasureRow).values(**row))

    for row in current.execute(select(FactTombstoneRow.__table__)).mappings():
        add_tombstone(backup, **row)

    _apply_latest_credentials(current, backup)

    for table, owner_column, owner_id in (
        (CredentialRow, "staff_id", StaffRow.id),
        (BrowserSessionRow, "learner_id", LearnerRow.id),
    ):
        backup_owner_ids = {None, *backup.scalars(select(owner_id))}
        for shared_id in backup_owner_ids & {None, *current.scalars(select(owner_id))}:
            backup.execute(delete(table).filter_by(**{owner_column: shared_id}))
        for row in current.execute(select(table.__table__)).mappings():
            if row[owner_column] in backup_owner_ids:
                # An anonymous session may have had another owner, or none, at the backup's time.
                backup.execute(delete(table).filter_by(digest=row["digest"]))
                backup.execute(insert(table).values(**row))


def _apply_latest_credentials(current: Connection, backup: Connection) -> None:
    """Update the owners in `backup`, and record those whom it lacks for a later restore."""
    absent_rows = current.execute(select(AbsentOwnerRow.__table__))
    states = {row.owner_id: (row.columns, row.digests) for row in absent_rows}
    for owner_table, column_names, token_table, owner_column in _OWNER_KINDS:
        for row in current.execute(select(owner_table.__table__)).mappings():
            states[row["id"]] = {name: row[name] for name in column_names}, []
        for row in current.execute(select(token_table.__table__)).mappings():
            if row[owner_column]:
                states[row[owner_column]][1].append(row["digest"])
    erased_ids = set(backup.scalars(select(ErasureRow.record_id)))
    for owner_id in set(backup.scalars(select(AbsentOwnerRow.owner_id))) & {*states, *erased_ids}:
        backup.execute(delete(AbsentOwnerRow).filter_by(owner_id=owner_id))
    for owner_table, _, token_table, owner_column in _OWNER_KINDS:
        for owner_id in states.keys() & set(backup.scalars(select(owner_table.id))):
            columns, digests = states.pop(owner_id)
            backup.execute(update(owner_table).filter_by(id=owner_id).values(**columns))
            owned_tokens = delete(token_table).filter_by(**{owner_column: owner_id})
            backup.execute(owned_tokens.where(token_table.digest.not_in(digests)))
    for owner_id in states.keys() - erased_ids:
        columns, digests = states[owner_id]
        values = {"owner_id": owner_id, "columns": columns, "digests": digests}
        backup.execute(insert(AbsentOwnerRow).values(values))
