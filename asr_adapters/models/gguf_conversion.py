"""Converts a SmolLM2 or SmolLM3 checkpoint to GGUF, the format of llama.cpp.

Tensors are quantized and written one at a time, so peak memory does not grow with the model.
"""

from pathlib import Path

import gguf
import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.errors import UserError
from asr_adapters.models.checkpoint import ModelCheckpoint

# By `model_type`: llama.cpp's architecture, and its name for the pre-tokenizer.
_ARCHITECTURES = {
    "llama": (gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}
# Narrower models lose too much accuracy at 4 bits, and are fast enough at 8.
_MIN_4_BIT_HIDDEN_SIZE = 2048


def convert_to_gguf(checkpoint: ModelCheckpoint, path: Path) -> None:
    config = checkpoint.config
    if config.get("model_type") not in _ARCHITECTURES:
        raise UserError(f"Its model_type is not one of {', '.join(_ARCHITECTURES)}.")
    architecture, pre_tokenizer = _ARCHITECTURES[config["model_type"]]
    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture])
    _add_hyperparameters(writer, checkpoint)
    _add_tokenizer(writer, checkpoint, pre_tokenizer)

    name_map = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    shapes = checkpoint.read_shapes()
    data_types = {
        name: _select_data_type(name, shape, config["hidden_size"])
        for name, shape in shapes.items()
    }
    for name, shape in shapes.items():
        byte_shape = gguf.quant_shape_to_byte_shape(shape, data_types[name])
        writer.add_tensor_info(
            name_map.get_name(name, (".weight", ".bias")) or name,
            byte_shape,
            np.dtype(np.uint8),
            int(np.prod(byte_shape)),
            data_types[name],
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, data_type in data_types.items():
        writer.write_tensor_data(gguf.quantize(_read_tensor(checkpoint, name), data_type))
    writer.close()


def _select_data_type(
    name: str, shape: tuple[int, ...], hidden_size: int
) -> gguf.GGMLQuantizationType:
    if len(shape) == 1:
        return gguf.GGMLQuantizationType.F32
    if hidden_size < _MIN_4_BIT_HIDDEN_SIZE or ".layers." not in name:
        return gguf.GGMLQuantizationType.Q8_0
    return gguf.GGMLQuantizationType.Q4_0


def _read_tensor(checkpoint: ModelCheckpoint, name: str) -> Floats:
    tensor = checkpoint[name]
    for projection, key in (("q_proj", "num_attention_heads"), ("k_proj", "num_key_value_heads")):
        if projection in name:
            # Rotary embeddings pair adjacent rows in llama.cpp, and a head's halves in Transformers.
            heads = tensor.reshape(checkpoint.config[key], 2, -1, tensor.shape[-1])
            return heads.swapaxes(1, 2).reshape(tensor.shape)
    return tensor


def _add_hyperparameters(writer: gguf.GGUFWriter, checkpoint: ModelCheckpoint) -> None:
    config = checkpoint.config
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(float((config.get("rope_parameters") or config)["rope_theta"]))


def _add_tokenizer(
    writer: gguf.GGUFWriter, checkpoint: ModelCheckpoint, pre_tokenizer: str
) -> None:
    tokenizer = checkpoint.read_json("tokenizer.json")
    tokens = checkpoint.read_vocabulary()
    token_types = [gguf.TokenType.NORMAL] * len(tokens)
    for token in tokenizer["added_tokens"]:
        token_types[token["id"]] = (
            gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        )
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types(token_types)
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_eos_token_id(tokens.index(checkpoint.get_special_token("eos_token", "<|im_end|>")))
    writer.add_add_bos_token(False)
    template_path = checkpoint.directory / "chat_template.jinja"
    template = (
        template_path.read_text("utf-8")
        if template_path.is_file()
        else checkpoint.read_json("tokenizer_config.json").get("chat_template")
    )
    if not template:
        raise UserError("It has no chat template. Use one of the SmolLM2-Instruct models.")
    writer.add_chat_template(template)
