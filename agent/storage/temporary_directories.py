"""Temporary directories for personal data, which are deleted even if their process is killed.

Each has a record file and a lock file in the data directory. A record whose lock is free is
orphaned.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from agent.storage.interview_tables import generate_id
from asr_adapters.atomic_write import write_atomically

PREFIX = "viva-temporary-"


@contextmanager
def create_temporary_directory(data_directory: Path, parent: Path) -> Iterator[Path]:
    name = PREFIX + generate_id()
    record_path = data_directory / f"{name}.parent"
    directory = parent.resolve() / name
    with _lock_record(record_path):
        write_atomically(record_path, os.fsencode(directory.parent))
        try:
            directory.mkdir(mode=0o700)
            yield directory
        finally:
            _delete_directory(directory, record_path)


def delete_orphaned_directories(data_directory: Path, clean_up: Callable[[Path], None]) -> None:
    """Delete the directories of terminated processes, calling `clean_up` with each one first."""
    for record_path in data_directory.glob(f"{PREFIX}*.parent"):
        # Its process may still run, or may have finished since the listing.
        with suppress(Timeout, FileNotFoundError), _lock_record(record_path):
            directory = Path(os.fsdecode(record_path.read_bytes()), record_path.stem)
            # If the drive is unmounted, retain the record for a later run.
            if directory.parent.is_dir():
                clean_up(directory)
                _delete_directory(directory, record_path)


@contextmanager
def _lock_record(record_path: Path) -> Iterator[None]:
    lock_path = record_path.with_suffix(".lock")
    with FileLock(lock_path, timeout=0, mode=0o600):
        try:
            yield
        finally:
            # Windows refuses this while the file is open, and deletes it on release.
            with suppress(OSError):
                lock_path.unlink()


def _delete_directory(directory: Path, record_path: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(directory)
    record_path.unlink()
