"""The ZIP format of backups, and edits to the safety copies that `viva restore` creates."""

import os
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from filelock import FileLock
from sqlalchemy import Connection, Engine

from agent.clock import get_utc_now
from agent.storage import database
from agent.storage.file_storage import get_directory_id
from agent.storage.temporary_directories import create_temporary_directory
from asr_adapters.atomic_write import sync_file
from asr_adapters.errors import MachineError

ARCHIVE_ERRORS = (BadZipFile, KeyError, EOFError, zlib.error)


def get_safety_copy_path(data_directory: Path) -> Path:
    local_time = get_utc_now().replace(tzinfo=UTC).astimezone()
    return data_directory / f"before-restore-{local_time:%Y%m%d-%H%M%S-%f}.zip"


def get_snapshot_time(archive: ZipFile) -> datetime:
    """Return the time of the backup, in the time zone of the machine that wrote `archive`."""
    return datetime(*archive.getinfo(database.DATABASE_FILE_NAME).date_time)


@contextmanager
def open_database(path: Path) -> Iterator[Engine]:
    engine = database.connect_database(path)
    try:
        database.migrate_database(engine)
        yield engine
    finally:
        engine.dispose()


@contextmanager
def create_archive(path: Path, database_path: Path) -> Iterator[ZipFile]:
    """Create a ZIP file at `path` with mode 0600, and sync it to disk on exit."""
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        with ZipFile(file, "w", strict_timestamps=False) as archive:
            archive.write(database_path, database.DATABASE_FILE_NAME, ZIP_DEFLATED)
            yield archive
        sync_file(file)


def edit_safety_copies(
    data_directory: Path, edit_rows: Callable[[Connection], tuple[bool, Collection[str]]]
) -> None:
    """Apply `edit_rows` to the database of each safety copy in `data_directory`.

    `edit_rows` returns whether it changed rows, and the IDs of the interviews and running records
    whose recordings must be deleted.
    """
    for path in sorted(data_directory.glob("before-restore-*.zip")):
        try:
            with FileLock(data_directory / "before-restore.lock"):
                _edit_archive(path, edit_rows)
        except ARCHIVE_ERRORS as error:
            raise MachineError(
                f"{path} is damaged, so personal data cannot be removed from it. Delete that file."
            ) from error


def _edit_archive(
    path: Path, edit_rows: Callable[[Connection], tuple[bool, Collection[str]]]
) -> None:
    with create_temporary_directory(path.parent, path.parent) as directory:
        edited_path = Path(directory, path.name)
        with ZipFile(path) as source:
            database_path = Path(source.extract(database.DATABASE_FILE_NAME, directory))
            with open_database(database_path) as engine, engine.begin() as connection:
                has_changed_rows, directory_ids = edit_rows(connection)
            names = [name for name in source.namelist() if name != database.DATABASE_FILE_NAME]
            retained_names = [name for name in names if get_directory_id(name) not in directory_ids]
            if not has_changed_rows and retained_names == names:
                return
            timestamp = get_snapshot_time(source).timestamp()
            os.utime(database_path, (timestamp, timestamp))
            with create_archive(edited_path, database_path) as target:
                for name in retained_names:
                    target.writestr(name, source.read(name))
        edited_path.replace(path)
