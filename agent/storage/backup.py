"""Backup and restore.

A backup is a ZIP file of the stored files and a SQLite database, even if the server uses
PostgreSQL. Rows are read in one snapshot and written in one transaction, so both operations are
safe while the server runs.
"""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from alembic.util import CommandError
from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.exc import DatabaseError

from agent.storage import database
from agent.storage.archive_files import (
    ARCHIVE_ERRORS,
    create_archive,
    get_safety_copy_path,
    open_database,
)
from agent.storage.erasure import RESTORE_JOURNAL
from agent.storage.file_storage import FileStorage, get_directory_id
from agent.storage.identity_tables import ErasureRow
from agent.storage.interview_tables import RECORDING_DIRECTORY_IDS, Base, LearnerRow, SessionRow
from agent.storage.live_interviews import copy_live_interviews
from agent.storage.revocations import apply_revocations
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store, StoreError
from agent.storage.temporary_directories import create_temporary_directory
from asr_adapters.atomic_write import sync_directory, write_atomically

_BATCH_ROW_COUNT = 200
_SHARED_DIRECTORIES = ("recordings", "library")
# The classroom's certificate authority is on local disk even if the file storage is remote.
_LOCAL_DIRECTORY = "classroom"


def write_backup(store: Store, path: Path) -> None:
    """Write a backup of `store` to `path`.

    It restarts if a learner is erased concurrently, so the file has all of their data or none.
    """
    erasure_count_query = select(func.count()).select_from(ErasureRow)
    while True:
        with create_temporary_directory(store.directory, path.parent) as directory:
            with store.engine.connect() as connection:
                erasure_count = connection.scalar(erasure_count_query)
            with store.engine.connect() as connection:
                directory_ids = _write_snapshot(
                    connection, Path(directory, database.DATABASE_FILE_NAME)
                )
            archive_path = _write_archive(store, directory, directory_ids)
            with store.engine.connect() as connection:
                if connection.scalar(erasure_count_query) == erasure_count:
                    archive_path.replace(path)
                    sync_directory(path.parent)
                    return


def _write_snapshot(connection: Connection, path: Path) -> set[str]:
    """Copy the database to a SQLite file at `path`, and return its `RECORDING_DIRECTORY_IDS`."""
    if connection.engine.name == "sqlite":
        # Far faster than copying rows, which matters because an erasure waits for all readers.
        connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")
        with open_database(path) as engine, engine.begin() as target:
            _copy_rows(connection, target)
    with open_database(path) as engine, engine.connect() as snapshot:
        return set(snapshot.scalars(RECORDING_DIRECTORY_IDS))


def _write_archive(store: Store, directory: Path, directory_ids: set[str]) -> Path:
    """Archive the snapshot in `directory` with the stored files.

    Call it after `_write_snapshot`, because a recording is written before the row that refers to
    it.
    """
    path = directory / "backup.zip"
    with create_archive(path, directory / database.DATABASE_FILE_NAME) as archive:
        for files, name in _iterate_stored_files(store):
            if _is_referenced(name, directory_ids) and (content := files.read(name)) is not None:
                archive.writestr(name, content)
    return path


def _is_referenced(name: str, directory_ids: set[str]) -> bool:
    return (directory_id := get_directory_id(name)) is None or directory_id in directory_ids


def is_empty(store: Store) -> bool:
    with store.engine.connect() as connection:
        return not any(
            connection.scalar(select(table.id).limit(1)) for table in (LearnerRow, StaffRow)
        )


def restore_store(store: Store, path: Path) -> Path | None:
    """Replace the data in `store` with the backup at `path`, keeping later erasures and
    revocations.

    Returns the path of a safety copy of the previous data, or `None` if `store` was empty. A
    corrupt backup changes nothing.
    """
    try:
        with (
            ZipFile(path) as archive,
            create_temporary_directory(store.directory, store.directory) as directory,
        ):
            # SQLite would treat an empty file as a new database.
            if archive.testzip() or not archive.getinfo(database.DATABASE_FILE_NAME).file_size:
                raise BadZipFile
            database_path = Path(archive.extract(database.DATABASE_FILE_NAME, directory))
            try:
                with open_database(database_path) as engine, engine.begin() as source:
                    return _replace_data(store, archive, source, directory / RESTORE_JOURNAL)
            except BaseException:
                store.eraser.delete_orphaned_recordings(directory)
                raise
    except ARCHIVE_ERRORS as error:
        raise StoreError(f"{path} is damaged, or is not from `viva backup`.") from error
    except CommandError as error:
        raise StoreError(f"{path} is from a newer Viva. Upgrade Viva to restore it.") from error
    except DatabaseError as error:
        raise StoreError(f"{path} could not be restored: {error.orig}") from error


def _replace_data(
    store: Store, archive: ZipFile, source: Connection, journal_path: Path
) -> Path | None:
    with store.engine.begin() as target:
        # Other writers are blocked from here on, so the safety copy has every acknowledged write.
        database.lock_out_writers(target)
        safety_copy_path = None if is_empty(store) else get_safety_copy_path(store.directory)
        if safety_copy_path:
            write_backup(store, safety_copy_path)
        # Invalidate the leases, so that an open connection cannot overwrite restored state.
        leased_sessions = update(SessionRow).where(SessionRow.holder.is_not(None))
        source.execute(leased_sessions.values(holder="restored"))
        live_ids = copy_live_interviews(target, source)
        apply_revocations(target, source)
        directory_ids = set(source.scalars(RECORDING_DIRECTORY_IDS))
        names = {name for name in archive.namelist() if _is_referenced(name, directory_ids)}
        previous_names = store.files.list_names("recordings")
        changed_ids = directory_ids ^ set(target.scalars(RECORDING_DIRECTORY_IDS))
        write_atomically(journal_path, "\n".join(changed_ids).encode())
        for name in names:
            if files := _select_file_storage(store, name):
                files.write(name, archive.read(name))
        _copy_rows(source, target)
    for name in set(previous_names) - names:
        if get_directory_id(name) not in live_ids:
            store.files.delete(name)
    return safety_copy_path


def _iterate_stored_files(store: Store) -> Iterator[tuple[FileStorage, str]]:
    for files, directories in (
        (store.files, _SHARED_DIRECTORIES),
        (FileStorage(store.directory), [_LOCAL_DIRECTORY]),
    ):
        yield from (
            (files, name) for directory in directories for name in files.list_names(directory)
        )


def _select_file_storage(store: Store, name: str) -> FileStorage | None:
    """Return the storage for archive member `name`, or `None` if it must not be extracted."""
    parts = PurePosixPath(name).parts
    if len(parts) < 2 or ".." in parts or "\\" in name or name.endswith("/"):
        return None
    if parts[0] in _SHARED_DIRECTORIES:
        return store.files
    return FileStorage(store.directory) if parts[0] == _LOCAL_DIRECTORY else None


def _copy_rows(source: Connection, target: Connection) -> None:
    tables = Base.metadata.sorted_tables
    for table in reversed(tables):
        target.execute(delete(table))
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=_BATCH_ROW_COUNT))
        for batch in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in batch])
        if target.engine.name == "postgresql" and table.autoincrement_column is not None:
            target.exec_driver_sql(
                f"SELECT setval(pg_get_serial_sequence('{table.name}', 'id'), "
                f"coalesce(max(id), 0) + 1, false) FROM {table.name}"
            )
