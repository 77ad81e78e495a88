"""Converts a Transformers directory: `SOURCE TARGET LAYER_COUNT [VARIANT [ADAPTER]]`.

`LAYER_COUNT` is 0 for all layers. `VARIANT` is `int8` for CTranslate2, or `gguf` for llama.cpp.
`ADAPTER` is merged into the weights.
It runs as a subprocess, so that its memory returns to the system and it never holds the server's GIL.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError

from asr_adapters.errors import UserError
from asr_adapters.models.checkpoint import ModelCheckpoint
from asr_adapters.models.extras import describe_missing_extra, has_modules
from asr_adapters.models.gguf_conversion import convert_to_gguf
from asr_adapters.models.model_specs import find_spec_builder
from asr_adapters.models.model_store import (
    CLASSIFIER_HEAD_FILE,
    CORRUPT_SOURCE_EXIT_STATUS,
    GGUF_FILE,
)

_HEAD_TENSORS = ("dense.weight", "dense.bias", "out_proj.weight", "out_proj.bias")
_COPIED_FILES = ("tokenizer.json", "tokenizer_config.json", "preprocessor_config.json")


def _list_copied_files(source: Path) -> list[str]:
    return [name for name in _COPIED_FILES if (source / name).is_file()]


def convert_with_torch(source: Path, target: Path, layer_count: int) -> None:
    """Convert `source` with CTranslate2's converter, which supports many more architectures."""
    from ctranslate2.converters import TransformersConverter

    class Converter(TransformersConverter):  # type: ignore[misc]
        def load_model(self, model_class: Any, model_name_or_path: str, **options: Any) -> Any:
            if layer_count:
                options["config"].num_hidden_layers = layer_count
            return model_class.from_pretrained(model_name_or_path, **options)

    converter = Converter(str(source), copy_files=_list_copied_files(source))
    converter.convert(str(target), quantization="int8")


def convert_model(
    source: Path,
    target: Path,
    layer_count: int,
    variant: str = "int8",
    adapter_path: Path | None = None,
) -> None:
    checkpoint = ModelCheckpoint(source, adapter_path)
    if not checkpoint.config:
        raise UserError(f"{source} has no config.json.")
    if variant == "gguf":
        target.mkdir()
        convert_to_gguf(checkpoint, target / GGUF_FILE)
    elif build_spec := find_spec_builder(checkpoint):
        if layer_count:
            checkpoint.config["num_hidden_layers"] = layer_count
        spec = build_spec(checkpoint)
        for name in _list_copied_files(source):
            spec.register_file(str(source / name))
        spec.validate()
        spec.optimize(quantization="int8")
        target.mkdir()
        spec.save(str(target))
        if "classifier.out_proj.weight" in checkpoint:
            head: dict[str, Any] = {
                name: checkpoint[f"classifier.{name}"] for name in _HEAD_TENSORS
            }
            np.savez(target / CLASSIFIER_HEAD_FILE, **head)
    elif has_modules("torch", "transformers"):
        convert_with_torch(source, target, layer_count)
    else:
        feature = f"This {checkpoint.config.get('model_type')!r} checkpoint"
        raise UserError(describe_missing_extra(feature, "torch"))


def main(
    source: str, target: str, layer_count: str, variant: str = "int8", adapter: str = ""
) -> None:
    # A conversion in the background must not delay an interview.
    if sys.platform != "win32":
        os.nice(10)
    try:
        convert_model(
            Path(source),
            Path(target),
            int(layer_count),
            variant,
            Path(adapter) if adapter else None,
        )
    except (SafetensorError, json.JSONDecodeError) as error:
        print(f"A file is corrupt: {error}.", file=sys.stderr)
        sys.exit(CORRUPT_SOURCE_EXIT_STATUS)
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
