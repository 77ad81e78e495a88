"""Atomic, durable file writes."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO


def sync_file(file: IO[bytes]) -> None:
    file.flush()
    _sync_descriptor(file.fileno())


def sync_directory(directory: Path) -> None:
    """Make new entries of `directory` durable. On Windows, which cannot open a directory, do nothing."""
    if os.name != "nt":
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            _sync_descriptor(descriptor)
        finally:
            os.close(descriptor)


def _sync_descriptor(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # macOS's fsync leaves the data in the drive's cache. Network file systems reject this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` with `content` atomically. Only the owner can read the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, temporary_path = tempfile.mkstemp(dir=path.parent, suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            sync_file(file)
        os.replace(temporary_path, path)
        for directory in path.parents[:2]:
            sync_directory(directory)
    finally:
        Path(temporary_path).unlink(missing_ok=True)
