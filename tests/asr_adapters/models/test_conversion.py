"""The torch-free converter against CTranslate2's own, on small checkpoints with random weights."""

import json
import shutil

import ctranslate2
import numpy as np
import pytest

from asr_adapters.errors import UserError
from asr_adapters.models import conversion
from asr_adapters.models.checkpoint import ModelCheckpoint
from asr_adapters.models.model_specs import find_spec_builder
from asr_adapters.models.model_store import PretrainedModel

torch = pytest.importorskip("torch", reason="the torch extra is not installed")
transformers = pytest.importorskip("transformers", reason="the torch extra is not installed")

pytestmark = pytest.mark.real_models

WHISPER = "openai/whisper-small"
FLAN_T5 = "google/flan-t5-base"
LLAMA = "HuggingFaceTB/SmolLM2-360M-Instruct"
BERT = "sentence-transformers/all-MiniLM-L6-v2"
SIZES = {
    "hidden_size": 16,
    "intermediate_size": 24,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
}


def save_checkpoint(directory, model, tokenizer_name, layer_count=None, **save_options):
    """Save `model` with random values in every tensor, and the tokenizer of `tokenizer_name`."""
    torch.manual_seed(0)
    for parameter in model.parameters():
        torch.nn.init.normal_(parameter, std=0.3)
    model.save_pretrained(directory, **save_options)
    for path in (
        PretrainedModel(tokenizer_name).fetch_converted(layer_count).glob("tokenizer*.json")
    ):
        shutil.copy(path, directory)
    return directory


def update_json(path, **values):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | values))


def convert_with_both_converters(source, layer_count=0):
    assert find_spec_builder(ModelCheckpoint(source))
    actual = source / "actual"
    expected = source / "expected"
    conversion.convert_model(source, actual, layer_count)
    conversion.convert_with_torch(source, expected, layer_count)
    return actual, expected


def assert_same_files(actual, expected):
    assert (actual / "model.bin").read_bytes() == (expected / "model.bin").read_bytes()
    actual_config, expected_config = (
        json.loads((directory / "config.json").read_bytes()) for directory in (actual, expected)
    )
    del expected_config["loader"]
    assert actual_config == expected_config


def test_whisper_is_converted_identically(tmp_path):
    config = transformers.WhisperConfig(
        d_model=16, encoder_layers=2, decoder_layers=3, encoder_attention_heads=2,
        decoder_attention_heads=4, encoder_ffn_dim=24, decoder_ffn_dim=24,
    )  # fmt: skip
    save_checkpoint(tmp_path, transformers.WhisperForConditionalGeneration(config), WHISPER)
    update_json(
        tmp_path / "generation_config.json",
        _from_model_config=False,
        suppress_tokens=[1, 2],
        alignment_heads=[[1, 0]],
        lang_to_id={f"<|{index}|>": index for index in range(50259, 50358)},
    )
    assert_same_files(*convert_with_both_converters(tmp_path))


def test_flan_t5_is_converted_identically(tmp_path):
    config = transformers.T5Config(
        d_model=16, d_kv=4, d_ff=24, num_layers=2, num_decoder_layers=3, num_heads=4,
        feed_forward_proj="gated-gelu", tie_word_embeddings=False, decoder_start_token_id=0,
    )  # fmt: skip
    model = transformers.T5ForConditionalGeneration(config)
    model.lm_head.weight = torch.nn.Parameter(model.shared.weight.clone())
    save_checkpoint(tmp_path, model, FLAN_T5)
    update_json(tmp_path / "config.json", tie_word_embeddings=False)
    assert_same_files(*convert_with_both_converters(tmp_path))


@pytest.mark.parametrize(("is_tied", "key_value_head_count"), [(True, 2), (False, 4)])
def test_sharded_llama_is_converted_identically(tmp_path, is_tied, key_value_head_count):
    config = transformers.LlamaConfig(
        **SIZES,
        vocab_size=49152,
        num_key_value_heads=key_value_head_count,
        tie_word_embeddings=is_tied,
        rope_parameters={"rope_type": "default", "rope_theta": 130_000},
    )
    save_checkpoint(tmp_path, transformers.LlamaForCausalLM(config), LLAMA, max_shard_size="1MB")
    assert len([*tmp_path.glob("*.safetensors")]) > 1
    assert_same_files(*convert_with_both_converters(tmp_path))


def test_bfloat16_is_read_exactly(tmp_path):
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**SIZES)).to(torch.bfloat16)
    save_checkpoint(tmp_path, model, LLAMA)
    expected = model.lm_head.weight.detach().float().numpy()
    assert np.array_equal(ModelCheckpoint(tmp_path)["lm_head.weight"], expected)


@pytest.mark.parametrize("architecture", ["bert", "roberta"])
def test_truncated_encoder_gives_identical_hidden_states(tmp_path, architecture):
    if architecture == "bert":
        save_checkpoint(tmp_path, transformers.BertModel(transformers.BertConfig(**SIZES)), BERT)
    else:
        model = transformers.RobertaForMaskedLM(transformers.RobertaConfig(**SIZES))
        save_checkpoint(tmp_path, model, "FacebookAI/roberta-base", 8)
    actual_states, expected_states = (
        np.array(ctranslate2.Encoder(str(path)).forward_batch([[0, 99, 870, 2]]).last_hidden_state)
        for path in convert_with_both_converters(tmp_path, layer_count=2)
    )
    assert np.array_equal(actual_states, expected_states)


def test_other_architecture_uses_torch_or_names_the_extra(tmp_path, monkeypatch):
    config = transformers.Qwen2Config(**SIZES, vocab_size=49152, num_key_value_heads=2)
    source = save_checkpoint(tmp_path / "source", transformers.Qwen2ForCausalLM(config), LLAMA)
    conversion.convert_model(source, tmp_path / "converted", 0)
    generator = ctranslate2.Generator(str(tmp_path / "converted"))
    assert len(generator.score_batch([["a", "b", "c"]])[0].log_probs) == 2

    monkeypatch.setattr(conversion, "has_modules", lambda *_: False)
    with pytest.raises(UserError, match=r"'qwen2' checkpoint needs .*run.py install torch"):
        conversion.convert_model(source, tmp_path / "unused", 0)
