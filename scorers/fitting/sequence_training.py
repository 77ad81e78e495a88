"""Trains `hierarchical_network` on the ratings of phones, words and sentences at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch

from asr_adapters.arrays import Floats
from scorers.calibration.cross_validation import Numbers
from scorers.fitting.trainers import Weights, drop_columns, optimize_weights
from scorers.models import hierarchical_network, weight_files
from scorers.models.hierarchical_network import Batch, SegmentRows
from scorers.models.weight_files import Arrays

# The constants were chosen by cross-validation over the training speakers.
_MEMBER_COUNT = 3
_HIDDEN_WIDTH = 64
_INPUT_DROPOUT = 0.35
_HIDDEN_DROPOUT = 0.1
# At full scale, the many embedding columns would let the network memorize the speakers.
_EMBEDDING_GAIN = 0.4
# The weights of the squared errors of phones, words and segments.
_LOSS_WEIGHTS = (25, 25, 50)


@dataclass(frozen=True)
class SequenceExample:
    """`targets` are those of the phones, the words and the segment. A NaN target is unlabeled."""

    rows: SegmentRows
    targets: tuple[Floats, Floats, Floats]


def _compute_scaling(examples: Sequence[SequenceExample], embedding_width: int) -> Arrays:
    scaling = {}
    for name, rows in (
        ("phone", np.concatenate([example.rows.phone_rows for example in examples])),
        ("word", np.concatenate([example.rows.word_rows for example in examples])),
    ):
        scaling[f"{name}_center"] = rows.mean(axis=0)
        scaling[f"{name}_scale"] = np.maximum(rows.std(axis=0), 0.1)
    scaling["phone_scale"][-embedding_width:] /= _EMBEDDING_GAIN
    return scaling


def _train_member(examples: Sequence[SequenceExample], scaling: Arrays, seed: int) -> Arrays:
    torch.manual_seed(seed)
    shapes = hierarchical_network.list_layer_shapes(
        len(scaling["phone_scale"]),
        len(scaling["word_scale"]),
        _HIDDEN_WIDTH,
        examples[0].targets[-1].shape[1],
    )
    weights: Weights = {}
    for name, (fan_in, fan_out) in shapes.items():
        kernel = torch.randn(fan_in, fan_out) * 0.5 / fan_in**0.5
        weights[f"{name}_kernel"] = kernel.requires_grad_()
        weights[f"{name}_bias"] = torch.zeros(fan_out, requires_grad=True)

    def compute_loss(batch_indexes: Numbers) -> torch.Tensor:
        selected = [examples[index] for index in batch_indexes]
        arrays = hierarchical_network.build_batch(scaling, [example.rows for example in selected])
        batch = Batch(*map(torch.from_numpy, arrays))
        outputs = hierarchical_network.forward(
            weights,
            batch._replace(phone_rows=drop_columns(batch.phone_rows, _INPUT_DROPOUT)),
            partial(drop_columns, probability=_HIDDEN_DROPOUT),
        )
        loss = torch.zeros(())
        for index, (weight, predicted) in enumerate(zip(_LOSS_WEIGHTS, outputs, strict=True)):
            targets = np.concatenate([example.targets[index] for example in selected])
            expected = torch.from_numpy(targets).float()
            errors = (predicted - expected.nan_to_num()) * expected.isfinite()
            loss = loss + weight * errors.square().mean()
        return loss

    return optimize_weights(
        weights,
        compute_loss,
        len(examples),
        np.random.default_rng(seed),
        epochs=4,
        batch_size=32,
        learning_rate=3e-3,
        weight_decay=0.5,
    )


def train_ensemble(examples: Sequence[SequenceExample], embedding_width: int) -> Arrays:
    """Return the arrays of a `HierarchicalEnsemble`. Embeddings are the phones' last columns."""
    scaling = _compute_scaling(examples[::5], embedding_width)
    members = {
        f"member{seed}": _train_member(examples, scaling, seed) for seed in range(_MEMBER_COUNT)
    }
    return scaling | weight_files.nest_arrays(**members)
