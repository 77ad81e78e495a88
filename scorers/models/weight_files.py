"""Reads and writes the shipped weights: NumPy archives tagged with their encoder's signature."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from asr_adapters.models.model_store import ModelError

Arrays = dict[str, NDArray[Any]]

WEIGHTS_DIR = Path(__file__).parents[1] / "weights"
NO_ENCODER = "none"


def save_weights(name: str, encoder: str, arrays: Mapping[str, Any]) -> None:
    contents: dict[str, Any] = {"encoder": encoder, **arrays}
    np.savez_compressed(WEIGHTS_DIR / f"{name}.npz", **contents)


def load_weights(name: str, encoder: str) -> Arrays:
    with np.load(WEIGHTS_DIR / f"{name}.npz") as archive:
        arrays = dict(archive)
    fitted_encoder = str(arrays.pop("encoder"))
    if fitted_encoder != encoder:
        raise ModelError(
            f"The {name} weights were fitted on {fitted_encoder} and cannot be used with {encoder}. "
            "Refit them (docs/fitting.md) or go back to that encoder."
        )
    return {
        key: array.astype(np.float32) if array.dtype == np.float16 else array
        for key, array in arrays.items()
    }


def nest_arrays(**models: Mapping[str, Any]) -> Arrays:
    """Flatten the arrays of `models` into one mapping with prefixed keys. See `extract_arrays`."""
    return {f"{name}.{key}": value for name in models for key, value in models[name].items()}


def extract_arrays(arrays: Arrays, name: str) -> Arrays:
    """Return the arrays that `nest_arrays` stored under the prefix `name`."""
    prefix = f"{name}."
    return {key.removeprefix(prefix): arrays[key] for key in arrays if key.startswith(prefix)}


def load_error_variances() -> tuple[float, float]:
    """Return the shipped level model's error variances: per speaker and per word."""
    with np.load(WEIGHTS_DIR / "level.npz") as archive:
        speaker_variance, word_variance = archive["variance"].tolist()
    return speaker_variance, word_variance


@cache
def get_weights_version() -> str:
    """Return a digest of all shipped weight files."""
    content = b"".join(path.read_bytes() for path in sorted(WEIGHTS_DIR.glob("*.npz")))
    return hashlib.sha256(content).hexdigest()[:12]
