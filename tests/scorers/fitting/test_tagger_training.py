"""The corrector's training, on a tiny random encoder."""

import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from asr_adapters.models.checkpoint import ModelCheckpoint

pytestmark = pytest.mark.slow


def save_tiny_encoder(directory):
    transformers = pytest.importorskip("transformers", reason="the torch extra is not installed")
    tokens = ["<s>", "<pad>", "</s>", "|", "he", "we", "go"]
    config = transformers.RobertaConfig(
        vocab_size=len(tokens),
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=16,
    )
    transformers.RobertaModel(config).save_pretrained(directory)
    tokenizer = Tokenizer(models.WordLevel({token: index for index, token in enumerate(tokens)}))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    tokenizer.save(str(directory / "tokenizer.json"))


def test_trained_adapter_learns_labels_and_merges_into_the_checkpoint(tmp_path):
    save_tiny_encoder(tmp_path)
    from scorers.fitting.grammar import tagger_training

    encoder = tagger_training.ExampleEncoder(tmp_path)
    examples = [
        encoder.encode_example(["|"], ["he", "go"], [(3, 0), (0, 0)]),
        encoder.encode_example(["|"], ["we", "go"], [(0, 1), (0, 0)]),
    ]
    tagger = tagger_training.Tagger(tmp_path, (6, 6))
    tagger = tagger_training.train_epoch(tagger, examples * 8000, 0.02)
    assert [head.argmax(1).tolist() for head in tagger(examples)] == [[3, 0, 0, 0], [0, 0, 1, 0]]

    adapter, _ = tagger_training.export_tagger(tagger)
    np.savez(tmp_path / "adapter.npz", **adapter)
    checkpoint = ModelCheckpoint(tmp_path, tmp_path / "adapter.npz")
    layer = tagger.encoder.encoder.layer[0].output.dense
    trained_weight = (layer.frozen.weight + layer.up @ layer.down).detach().numpy()
    merged_weight = checkpoint["encoder.layer.0.output.dense.weight"]
    np.testing.assert_allclose(merged_weight, trained_weight, atol=0.01)
