"""Stores recordings and pictures in the data directory or on an fsspec file system, such as S3."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import fsspec

from asr_adapters.atomic_write import write_atomically


def get_directory_id(name: str) -> str | None:
    """Return the interview or running record ID in a recording's `name`, or else `None`."""
    directory, _, relative_name = name.partition("/")
    return relative_name.partition("/")[0] if directory == "recordings" else None


class FileStorage:
    """Files under one root. Names use forward slashes, and every failure raises `OSError`."""

    def __init__(self, location: Path | str) -> None:
        # Other replicas write to the same storage, so listings must not be cached.
        file_system, root = (
            (fsspec.filesystem("file"), location.resolve().as_posix())
            if isinstance(location, Path)
            else fsspec.url_to_fs(location, use_listings_cache=False)
        )
        self._file_system = file_system
        self._root = str(root)
        self._is_local = "file" in file_system.protocol

    def read(self, name: str) -> bytes | None:
        with _convert_to_os_error(), suppress(FileNotFoundError):
            return bytes(self._file_system.cat_file(f"{self._root}/{name}"))
        return None

    def write(self, name: str, content: bytes) -> None:
        if self._is_local:
            write_atomically(Path(self._root, name), content)
            return
        with _convert_to_os_error():
            self._file_system.pipe_file(f"{self._root}/{name}", content)

    def list_names(self, directory: str) -> list[str]:
        with _convert_to_os_error():
            paths = self._file_system.find(f"{self._root}/{directory}")
        names = (path.removeprefix(f"{self._root}/") for path in paths)
        return [name for name in names if not name.endswith(".partial")]

    def delete(self, name: str) -> None:
        """Delete the file `name`, or the directory `name` recursively."""
        with _convert_to_os_error():
            for path in self._file_system.find(f"{self._root}/{name}"):
                self._file_system.rm_file(path)
        if self._is_local:
            with suppress(OSError):
                Path(self._root, name).rmdir()


@contextmanager
def _convert_to_os_error() -> Iterator[None]:
    try:
        yield
    except OSError:
        raise
    except Exception as error:  # Each fsspec backend has its own exception types.
        raise OSError(errno.EIO, f"the storage did not answer ({error})") from error
