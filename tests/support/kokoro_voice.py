"""A Kokoro voice file from its makers' npm package, since not every hub mirror has the voices."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pytest

from asr_adapters.atomic_write import write_atomically
from asr_adapters.models.model_store import get_models_directory

NPM_PACKAGE = "kokoro-js@1.2.1"


def fetch_kokoro_voice_name():
    """Return a `VIVA_VOICE` value. Only the package's tarball is downloaded, once."""
    path = get_models_directory() / "test-voices" / "af_heart.bin"
    if not path.is_file():
        if not (npm := shutil.which("npm")):
            pytest.skip("npm is not installed")
        with tempfile.TemporaryDirectory() as directory:
            subprocess.run([npm, "pack", "--silent", NPM_PACKAGE], cwd=directory, check=True)
            with tarfile.open(next(Path(directory).glob("*.tgz"))) as archive:
                write_atomically(path, archive.extractfile(f"package/voices/{path.name}").read())
    return f"kokoro:{path}"
