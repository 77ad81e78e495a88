"""Maps a checkpoint's tensors to a CTranslate2 model specification, one function per architecture.

CTranslate2's own converter does this through torch, whose Linux wheel brings gigabytes of CUDA
libraries. `tests/asr_adapters/models/test_conversion.py` checks that both give the same model.
"""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs.common_spec import Activation, EmbeddingsMerge

from asr_adapters.models.checkpoint import ModelCheckpoint

# CTranslate2's specification classes have no type annotations.
type Spec = Any


def _set_linear(spec: Spec, checkpoint: ModelCheckpoint, *names: str) -> None:
    """Several `names` are fused into one layer. A missing bias among them is zero."""
    weights = [checkpoint[f"{name}.weight"] for name in names]
    spec.weight = np.concatenate(weights) if len(weights) > 1 else weights[0]
    bias_names = [f"{name}.bias" for name in names]
    if any(name in checkpoint for name in bias_names):
        spec.bias = np.concatenate(
            [
                checkpoint[name] if name in checkpoint else np.zeros(len(weight), np.float32)
                for name, weight in zip(bias_names, weights, strict=True)
            ]
        )


def _set_norm(spec: Spec, checkpoint: ModelCheckpoint, name: str) -> None:
    spec.gamma = checkpoint[f"{name}.weight"]
    # An RMS norm has no beta.
    if hasattr(spec, "beta"):
        spec.beta = checkpoint[f"{name}.bias"]


def _set_attention(
    spec: Spec, checkpoint: ModelCheckpoint, prefix: str, projections: str, norm_name: str
) -> None:
    """`projections` names the query, key, value and output layers, separated by spaces."""
    query, key, value, output = (f"{prefix}.{name}" for name in projections.split())
    # Cross-attention has a third layer, because its query has another input than key and value.
    inputs = [[query, key, value]] if len(spec.linear) == 2 else [[query], [key, value]]
    for linear_spec, names in zip(spec.linear, [*inputs, [output]], strict=True):
        _set_linear(linear_spec, checkpoint, *names)
    _set_norm(spec.layer_norm, checkpoint, norm_name)


def _set_feed_forward(
    spec: Spec, checkpoint: ModelCheckpoint, prefix: str, projections: str, norm_name: str
) -> None:
    """`projections` names the activated input, a gated network's linear input, and the output."""
    gate = [spec.linear_0_noact] if hasattr(spec, "linear_0_noact") else []
    linear_specs = [spec.linear_0, *gate, spec.linear_1]
    for linear_spec, name in zip(linear_specs, projections.split(), strict=True):
        _set_linear(linear_spec, checkpoint, f"{prefix}.{name}")
    _set_norm(spec.layer_norm, checkpoint, norm_name)


def _set_output_projection(decoder: Spec, checkpoint: ModelCheckpoint, name: str) -> None:
    """A checkpoint omits the projection if it is tied to the embeddings."""
    is_tied = name not in checkpoint
    decoder.projection.weight = decoder.embeddings.weight if is_tied else checkpoint[name]


def _build_whisper_spec(checkpoint: ModelCheckpoint) -> Spec:
    config = checkpoint.config
    layer_count = config["decoder_layers"]
    head_count = config["decoder_attention_heads"]
    spec = specs.WhisperSpec(
        config["encoder_layers"], config["encoder_attention_heads"], layer_count, head_count
    )
    _set_linear(spec.encoder.conv1, checkpoint, "model.encoder.conv1")
    _set_linear(spec.encoder.conv2, checkpoint, "model.encoder.conv2")
    spec.decoder.embeddings.weight = checkpoint["model.decoder.embed_tokens.weight"]
    _set_output_projection(spec.decoder, checkpoint, "proj_out.weight")
    for stack, stack_name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        stack.position_encodings.encodings = checkpoint[f"{stack_name}.embed_positions.weight"]
        _set_norm(stack.layer_norm, checkpoint, f"{stack_name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            prefix = f"{stack_name}.layers.{index}"
            attentions = {f"{prefix}.self_attn": layer.self_attention}
            if stack is spec.decoder:
                attentions[f"{prefix}.encoder_attn"] = layer.attention
            for name, attention in attentions.items():
                projections = "q_proj k_proj v_proj out_proj"
                _set_attention(attention, checkpoint, name, projections, f"{name}_layer_norm")
            norm_name = f"{prefix}.final_layer_norm"
            _set_feed_forward(layer.ffn, checkpoint, prefix, "fc1 fc2", norm_name)

    generation = checkpoint.read_json("generation_config.json") or config
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.alignment_heads = generation.get("alignment_heads") or [
        *product(range(layer_count // 2, layer_count), range(head_count))
    ]
    tokens = checkpoint.read_vocabulary()
    # The language tokens lie between these two in every Whisper vocabulary.
    spec.config.lang_ids = [
        *range(tokens.index("<|startoftranscript|>") + 1, tokens.index("<|translate|>"))
    ]
    spec.register_vocabulary(tokens)
    return spec


def _build_bert_spec(checkpoint: ModelCheckpoint) -> Spec:
    """Build BERT or RoBERTa without the pooler, because only the hidden states are used."""
    config = checkpoint.config
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = checkpoint["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = checkpoint["embeddings.token_type_embeddings.weight"]
    is_roberta = config["model_type"] == "roberta"
    # RoBERTa counts positions from the index after its padding token.
    first_position = config["pad_token_id"] + 1 if is_roberta else 0
    positions = checkpoint["embeddings.position_embeddings.weight"]
    encoder.position_encodings.encodings = positions[first_position:]
    _set_norm(encoder.layernorm_embedding, checkpoint, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        prefix = f"encoder.layer.{index}"
        _set_attention(
            layer.self_attention,
            checkpoint,
            f"{prefix}.attention",
            "self.query self.key self.value output.dense",
            f"{prefix}.attention.output.LayerNorm",
        )
        projections = "intermediate.dense output.dense"
        _set_feed_forward(layer.ffn, checkpoint, prefix, projections, f"{prefix}.output.LayerNorm")

    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.config.unk_token = checkpoint.get_special_token(
        "unk_token", "<unk>" if is_roberta else "[UNK]"
    )
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary(checkpoint.read_vocabulary())
    return spec


def _build_flan_t5_spec(checkpoint: ModelCheckpoint) -> Spec:
    config = checkpoint.config
    spec = specs.TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        activation=Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    embeddings = checkpoint["shared.weight"]
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = embeddings
    _set_linear(spec.decoder.projection, checkpoint, "lm_head")
    max_distance = np.int32(config["relative_attention_max_distance"])
    for stack, stack_name in ((spec.encoder, "encoder"), (spec.decoder, "decoder")):
        stack.scale_embeddings = False
        _set_norm(stack.layer_norm, checkpoint, f"{stack_name}.final_layer_norm")
        # All layers share the first layer's position bias.
        position_bias = checkpoint[
            f"{stack_name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
        ]
        for index, layer in enumerate(stack.layer):
            layer.self_attention.relative_attention_bias = position_bias
            layer.self_attention.relative_attention_max_distance = max_distance
            attentions = {"SelfAttention": layer.self_attention}
            if stack is spec.decoder:
                attentions["EncDecAttention"] = layer.attention
            for sublayer_index, (name, attention) in enumerate(attentions.items()):
                prefix = f"{stack_name}.block.{index}.layer.{sublayer_index}"
                attention.queries_scale = 1.0
                norm_name = f"{prefix}.layer_norm"
                _set_attention(attention, checkpoint, f"{prefix}.{name}", "q k v o", norm_name)
            prefix = f"{stack_name}.block.{index}.layer.{len(attentions)}"
            name = f"{prefix}.DenseReluDense"
            norm_name = f"{prefix}.layer_norm"
            _set_feed_forward(layer.ffn, checkpoint, name, "wi_0 wi_1 wo", norm_name)

    tokens = checkpoint.read_vocabulary()
    spec.config.bos_token = spec.config.decoder_start_token = tokens[config["pad_token_id"]]
    # T5's residual stream exceeds the float16 range on a GPU.
    spec.config.add_attribute("requires_float32_activations", True)
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    return spec


def _get_rope_parameters(config: dict[str, Any]) -> dict[str, Any]:
    """Transformers 5 nests the keys that Transformers 4 wrote at the top level."""
    parameters = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return {"rope_theta": config.get("rope_theta", 10_000), **parameters}


def _build_llama_spec(checkpoint: ModelCheckpoint) -> Spec:
    config = checkpoint.config
    head_count = config["num_attention_heads"]
    key_value_head_count = config.get("num_key_value_heads", head_count)
    spec = specs.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        head_count,
        activation=Activation.SWISH,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=_get_rope_parameters(config)["rope_theta"],
        num_heads_kv=None if key_value_head_count == head_count else key_value_head_count,
    )
    decoder = spec.decoder
    decoder.scale_embeddings = False
    decoder.embeddings.weight = checkpoint["model.embed_tokens.weight"]
    _set_output_projection(decoder, checkpoint, "lm_head.weight")
    _set_norm(decoder.layer_norm, checkpoint, "model.norm")
    for index, layer in enumerate(decoder.layer):
        prefix = f"model.layers.{index}"
        name = f"{prefix}.self_attn"
        norm_name = f"{prefix}.input_layernorm"
        projections = "q_proj k_proj v_proj o_proj"
        _set_attention(layer.self_attention, checkpoint, name, projections, norm_name)
        name = f"{prefix}.mlp"
        norm_name = f"{prefix}.post_attention_layernorm"
        _set_feed_forward(layer.ffn, checkpoint, name, "gate_proj up_proj down_proj", norm_name)

    for name in ("bos_token", "eos_token", "unk_token"):
        setattr(spec.config, name, checkpoint.get_special_token(name, ""))
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.register_vocabulary(checkpoint.read_vocabulary())
    return spec


def find_spec_builder(checkpoint: ModelCheckpoint) -> Callable[[ModelCheckpoint], Spec] | None:
    """Return the builder, or `None` for an unsupported architecture, variant or weight format."""
    if not len(checkpoint) or "quantization_config" in checkpoint.config:
        return None
    rope_parameters = _get_rope_parameters(checkpoint.config)
    rope_type = rope_parameters.get("rope_type") or rope_parameters.get("type", "default")
    match checkpoint.config:
        case {"model_type": "whisper"}:
            return _build_whisper_spec
        case {"model_type": "bert" | "roberta", "hidden_act": "gelu"}:
            return _build_bert_spec
        case {"model_type": "t5", "feed_forward_proj": "gated-gelu", "tie_word_embeddings": False}:
            return _build_flan_t5_spec
        case {"model_type": "llama"} if rope_type == "default":
            return _build_llama_spec
    return None
