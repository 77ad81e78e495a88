"""Pretrained models on disk. Each is downloaded and converted once; after that no network is used."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from asr_adapters.atomic_write import sync_file
from asr_adapters.errors import MachineError

CLASSIFIER_HEAD_FILE = "classifier.npz"
GGUF_FILE = "model.gguf"
CORRUPT_SOURCE_EXIT_STATUS = 65

TRANSFORMERS_FILES = ("*.json", "*.txt", "model.safetensors", "model-*.safetensors")
# Name: (revision, download in MB). Scoring weights are fitted on exactly these revisions.
_KNOWN_MODELS: dict[str, tuple[str | None, int]] = {
    "openai/whisper-small": ("973afd24965f72e36ca33b3055d56a652f456b4d", 970),
    "openai/whisper-base": (None, 295),
    "openai/whisper-tiny": (None, 155),
    "facebook/wav2vec2-base-960h": (None, 380),
    "FacebookAI/roberta-base": ("e2da8e2f811d1448a5b465c236feacd80ffbac7b", 500),
    "sentence-transformers/all-MiniLM-L6-v2": ("1110a243fdf4706b3f48f1d95db1a4f5529b4d41", 90),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (None, 490),
    "cross-encoder/nli-MiniLM2-L6-H768": (None, 330),
    "google/flan-t5-base": (None, 990),
    "HuggingFaceTB/SmolLM2-135M-Instruct": (None, 270),
    "HuggingFaceTB/SmolLM2-360M-Instruct": (None, 730),
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": (None, 3430),
    "HuggingFaceTB/SmolLM3-3B": (None, 6170),
}


class ModelError(MachineError):
    """A model could not be fetched or loaded. The message gives the cause and a fix."""


class DownloadError(ModelError):
    """A download failed for a reason that may be transient, so a retry can succeed."""


def get_models_directory() -> Path:
    return Path(os.environ.get("VIVA_MODELS_DIR") or user_cache_path("viva", False) / "models")


@dataclass(frozen=True)
class PretrainedModel:
    """A Hugging Face repository, or a directory in the same layout.

    Each variant is published by one atomic rename, once it is complete. The next attempt reuses or
    deletes the files of an interrupted download or conversion. A conversion deletes the download,
    unless another variant needs it and `keeps_download` is set.
    """

    name: str
    files: tuple[str, ...] = TRANSFORMERS_FILES
    size_mb: int | None = None
    keeps_download: bool = False

    def fetch_original(self) -> Path:
        """Return the directory of the files as published, downloading them if necessary."""
        if Path(self.name).is_dir():
            return Path(self.name)
        return self._create_once(self._get_directory("original"), lambda _: self._download())

    def fetch_converted(self, layers: int | None = None, adapter_path: Path | None = None) -> Path:
        """Return the directory of the CTranslate2 int8 variant, truncated to `layers` layers if given."""
        directory = self._get_converted_directory(layers)
        if adapter_path:
            digest = hashlib.sha256(adapter_path.read_bytes()).hexdigest()[:8]
            directory = directory.with_name(f"{directory.name}-{digest}")
        return self._create_once(directory, partial(self._convert, "int8", layers, adapter_path))

    def fetch_gguf(self) -> Path:
        """Return the file of the llama.cpp variant."""
        convert = partial(self._convert, "gguf", None, None)
        return self._create_once(self._get_directory("gguf"), convert) / GGUF_FILE

    def is_converted(self, layers: int | None = None) -> bool:
        return self._get_converted_directory(layers).is_dir()

    def _get_converted_directory(self, layers: int | None) -> Path:
        if Path(self.name, "model.bin").is_file():
            return Path(self.name)
        return self._get_directory(f"int8-{layers or 'whole'}")

    def _get_directory(self, variant: str) -> Path:
        local_path = Path(self.name)
        identity = (str(local_path.resolve()) if local_path.is_dir() else self.name, self.files)
        digest = hashlib.sha256(repr(identity).encode()).hexdigest()[:8]
        return get_models_directory() / f"{local_path.name}-{digest}-{variant}"

    def _create_once(self, directory: Path, create: Callable[[Path], Path]) -> Path:
        """`create` gets a temporary directory, and returns the one to rename to `directory`."""
        if directory.is_dir():
            return directory
        temporary_root = self._get_directory("temporary")
        try:
            get_models_directory().mkdir(parents=True, exist_ok=True)
            # One lock for all variants, because they share the download directory.
            with FileLock(self._get_directory("lock")):
                if directory.is_dir():
                    return directory
                shutil.rmtree(temporary_root, ignore_errors=True)
                temporary_root.mkdir(exist_ok=True)
                try:
                    # A unique name, because a killed server's converter may still be writing.
                    created = create(Path(tempfile.mkdtemp(dir=temporary_root)))
                    _sync_files(created)
                    created.rename(directory)
                finally:
                    shutil.rmtree(temporary_root, ignore_errors=True)
        except OSError as error:
            raise ModelError(
                f"Cannot write to the model directory {get_models_directory()}: {error.strerror}. Free some "
                "disk space, or set VIVA_MODELS_DIR to a writable directory."
            ) from error
        return directory

    def _download(self) -> Path:
        from huggingface_hub import errors, hf_hub_download, is_offline_mode, list_repo_files

        revision, size_mb = _KNOWN_MODELS.get(self.name, (None, self.size_mb))
        size_description = f"about {size_mb} MB" if size_mb else "size shown below"
        directory = self._get_directory("partial")
        if not (directory / "model.safetensors").is_file():
            print(f"Downloading {self.name} ({size_description}, first use only)", file=sys.stderr)
        # The client keeps complete files, but never reuses a killed process's partial one.
        for path in [*directory.rglob("*.incomplete")]:
            path.unlink()
        try:
            file_names = list(self.files)
            if any("*" in pattern for pattern in self.files):
                file_names = [
                    file_name
                    for file_name in list_repo_files(self.name, revision=revision)
                    if any(fnmatchcase(file_name, pattern) for pattern in self.files)
                ]
            # Not `snapshot_download`: its worker threads would block exit until a file completes.
            for file_name in file_names:
                hf_hub_download(self.name, file_name, revision=revision, local_dir=directory)
        except Exception as error:  # The hub client raises its own, its transport's and OS errors.
            cause = (str(error) or type(error).__name__).splitlines()[0]
            if is_offline_mode():
                cause = "HF_HUB_OFFLINE is set."
            is_permanent = is_offline_mode() or isinstance(
                error,
                errors.RepositoryNotFoundError
                | errors.RemoteEntryNotFoundError
                | errors.HFValidationError,
            )
            raise (ModelError if is_permanent else DownloadError)(
                f"Could not download {self.name}: {cause}\nCheck the model's name, the internet connection "
                f"and the free disk space. Or copy the directory {get_models_directory()} from a machine "
                "where Viva has run."
            ) from error
        if not any(name.endswith((".safetensors", ".onnx")) for name in file_names):
            raise ModelError(f"{self.name} has no weights in the safetensors format.")
        return directory

    def _convert(
        self, variant: str, layers: int | None, adapter_path: Path | None, temporary_directory: Path
    ) -> Path:
        is_local = Path(self.name).is_dir()
        source = Path(self.name) if is_local else self._download()
        target = temporary_directory / "model"
        print(f"Converting {self.name} to {variant} (first use only)", file=sys.stderr)
        result = subprocess.run(
            [
                sys.executable,
                "-m",
                "asr_adapters.models.conversion",
                source,
                target,
                str(layers or 0),
                variant,
                adapter_path or "",
            ],
            # The converter only copies weights, so two OpenMP runtimes cannot conflict in it.
            env=os.environ | {"KMP_DUPLICATE_LIB_OK": "TRUE", "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        is_corrupt_download = not is_local and result.returncode == CORRUPT_SOURCE_EXIT_STATUS
        if is_corrupt_download or not (is_local or result.returncode or self.keeps_download):
            shutil.rmtree(source)
        if not result.returncode:
            return target
        cause = result.stderr.strip() or "The process was killed. It needs up to 3 GB of memory."
        message = f"Could not convert {self.name}. {cause.splitlines()[-1]}"
        if is_corrupt_download:
            raise DownloadError(f"{message}\nThe next attempt downloads it again.")
        raise ModelError(message)


def _sync_files(directory: Path) -> None:
    """Sync all files in `directory`, so that a power failure after the rename cannot truncate them."""
    for path in filter(Path.is_file, directory.rglob("*")):
        # Windows flushes only a handle with write access.
        with path.open("rb+") as file:
            sync_file(file)
