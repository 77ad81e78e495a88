"""Reads a model directory in the Transformers layout, without torch or transformers."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (registers bfloat16 with NumPy, for safetensors)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer


class ModelCheckpoint:
    """`checkpoint[name]` reads one tensor as float32."""

    def __init__(self, directory: Path, adapter_path: Path | None = None) -> None:
        """The archive at `adapter_path` holds a low-rank update, `NAME.up @ NAME.down`, per tensor."""
        self._adapter = dict(np.load(adapter_path)) if adapter_path else {}
        self.directory = directory
        self.config = self.read_json("config.json")
        # A model with a task head prefixes the base model's tensors with the architecture.
        prefix = f"{self.config.get('model_type')}."
        self._locations: dict[str, tuple[Path, str]] = {}
        for path in directory.glob("model*.safetensors"):
            with safe_open(path, "numpy") as file:
                for key in file.keys():  # noqa: SIM118  (the handle is not iterable)
                    self._locations[key.removeprefix(prefix)] = path, key

    def __len__(self) -> int:
        return len(self._locations)

    def __contains__(self, name: str) -> bool:
        return name in self._locations

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        path, key = self._locations[name]
        # One mapping per tensor, so that pages already copied do not stay resident.
        with safe_open(path, "numpy") as file:
            tensor = np.asarray(file.get_tensor(key), np.float32)
        if (up := self._adapter.get(f"{name}.up")) is not None:
            tensor = tensor + np.matmul(up, self._adapter[f"{name}.down"], dtype=np.float32)
        return tensor

    def read_shapes(self) -> dict[str, tuple[int, ...]]:
        """Return every tensor's shape by name, without reading its data."""
        shapes = {}
        for name, (path, key) in self._locations.items():
            with safe_open(path, "numpy") as file:
                shapes[name] = tuple(file.get_slice(key).get_shape())
        return shapes

    def read_json(self, file_name: str) -> dict[str, Any]:
        """Return the parsed file, or an empty dictionary if the checkpoint has no `file_name`."""
        path = self.directory / file_name
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}

    def read_vocabulary(self) -> list[str]:
        """Return the tokens in ID order, padded or truncated to the embedding table's row count."""
        token_ids = Tokenizer.from_file(str(self.directory / "tokenizer.json")).get_vocab()
        tokens = sorted(token_ids, key=token_ids.__getitem__)
        size = self.config["vocab_size"]
        return tokens[:size] + [f"<unused_{index}>" for index in range(len(tokens), size)]

    def get_special_token(self, name: str, default: str) -> str:
        token = self.read_json("tokenizer_config.json").get(name) or default
        return str(token["content"] if isinstance(token, dict) else token)
