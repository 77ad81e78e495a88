"""Creates the data directory, and restricts Viva's files in it to their owner."""

from contextlib import suppress
from pathlib import Path

from agent.storage.database import DATABASE_FILE_NAME
from agent.storage.temporary_directories import PREFIX

_ENTRY_PATTERNS = (
    f"{DATABASE_FILE_NAME}*",
    "recordings",
    "library",
    "classroom",
    "before-restore*",
    f"{PREFIX}*",
)


def prepare_data_directory(directory: Path, has_sqlite_database: bool) -> None:
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    if has_sqlite_database:
        # SQLite gives its log files the permissions of the database. An existing database is not
        # opened, because closing it would drop this process's POSIX locks on it.
        with suppress(FileExistsError):
            (directory / DATABASE_FILE_NAME).touch(0o600, exist_ok=False)
    entries = {path for pattern in _ENTRY_PATTERNS for path in directory.glob(pattern)}
    # A directory that also has unrelated entries, such as /tmp, keeps its permissions.
    if entries.issuperset(directory.iterdir()):
        entries.add(directory)
    for path in entries:
        # Only the owner can change a mode, and SQLite deletes its log files at any time.
        with suppress(PermissionError, FileNotFoundError):
            path.chmod(path.stat().st_mode & ~0o077)
