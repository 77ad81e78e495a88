"""Loads CTranslate2 models, all with the same precision, and selects the device and thread count.

A multithreaded call has lower latency, but single-threaded calls have higher total throughput. A
CTranslate2 model's thread count is fixed, so each model has one instance of either kind. Their
outputs are identical except in a convolution, which must therefore always use
`get_single_threaded`.
"""

import ctypes
import os
import threading
from contextvars import ContextVar
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any

import ctranslate2

from asr_adapters.models.model_store import ModelError

QUANTIZATION = "int8"

# Set for a call that shares the cores with others.
is_sharing_cores: ContextVar[bool] = ContextVar("is_sharing_cores", default=False)


def get_core_count() -> int:
    """Return `VIVA_THREADS` if it is set, or else the number of cores that this process may use."""
    return int(os.environ.get("VIVA_THREADS") or os.process_cpu_count() or 1)


def get_thread_count() -> int:
    """Return the thread count of an uncontended call. A short segment gains little from over four."""
    return min(get_core_count(), 4)


def _find_cublas() -> str:
    """Return the cuBLAS library to preload, so that CTranslate2 finds it by name.

    The `gpu` extra's copy is not on the library search path.
    """
    if os.name == "nt":
        return "cublas64_12.dll"
    name = "libcublas.so.12"
    try:
        return str(distribution("nvidia-cublas-cu12").locate_file(f"nvidia/cublas/lib/{name}"))
    except PackageNotFoundError:
        return name


@cache
def get_device() -> str:
    """Return `cuda` if there is an NVIDIA GPU and cuBLAS loads, or else `cpu`."""
    if not ctranslate2.get_cuda_device_count():
        return "cpu"
    try:
        ctypes.CDLL(_find_cublas(), winmode=0)
    except OSError:
        return "cpu"
    return "cuda"


class CTranslate2Model:
    """A `Whisper`, an `Encoder`, a `Generator` or a `Translator`."""

    def __init__(self, kind: str, directory: Path, can_multithread: bool = True) -> None:
        """If `can_multithread` is false, load only the single-threaded instance, which saves memory."""
        self._model_class = getattr(ctranslate2.models if kind == "Whisper" else ctranslate2, kind)
        self._directory = directory
        self._load_lock = threading.Lock()
        self._single_threaded: Any = None
        is_multithreaded = can_multithread and get_core_count() > 1 and get_device() == "cpu"
        self._uncontended = (
            self._load_instance(intra_threads=get_thread_count())
            if is_multithreaded
            else self.get_single_threaded()
        )

    def __call__(self) -> Any:
        """Return the instance for the current context, according to `is_sharing_cores`."""
        return self.get_single_threaded() if is_sharing_cores.get() else self._uncontended

    def get_single_threaded(self) -> Any:
        with self._load_lock:
            self._single_threaded = self._single_threaded or self._load_instance(
                intra_threads=1, inter_threads=get_core_count()
            )
        return self._single_threaded

    def _load_instance(self, **thread_options: int) -> Any:
        try:
            return self._model_class(
                str(self._directory), get_device(), compute_type=QUANTIZATION, **thread_options
            )
        except (RuntimeError, ValueError) as error:
            raise ModelError(
                f"The model in {self._directory} is incomplete or damaged ({error}). "
                "Delete that folder and start Viva again to fetch it anew."
            ) from error


def convert_to_array(view: Any) -> Any:
    """Return the model output `view` in CPU memory, where NumPy can read it."""
    return view if view.device == "cpu" else view.to_device(ctranslate2.Device.cpu)
