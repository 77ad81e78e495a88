"""Training routines shared by the recipes: small neural networks, ridge and additive models."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from scipy.optimize import nnls

from asr_adapters.arrays import Floats
from scorers.calibration.cross_validation import Numbers
from scorers.models import neural_network
from scorers.models.additive import AdditiveModel, Features
from scorers.models.weight_files import Arrays

Weights = dict[str, torch.Tensor]
Loss = Callable[[Callable[[Floats], torch.Tensor], Numbers], torch.Tensor]

_CLASSIFIER_HIDDEN_WIDTH = 16
_KNOT_QUANTILES = (0.002, 0.03, 0.1, 0.25, 0.5, 0.75, 0.9, 0.97, 0.998)


def train_network(
    scaling_rows: Floats,
    layers: Sequence[tuple[int, int]],
    compute_loss: Loss,
    example_count: int,
    *,
    epochs: int,
    batch_size: int,
    learning_rate: float = 2e-3,
    dropout: float = 0.1,
    weight_decay: float = 0.05,
    initial_weights: Arrays | None = None,
) -> Arrays:
    """Train a network with `layers` of (kernel size, width), and return its weights.

    Inputs are standardized by the mean and standard deviation of `scaling_rows`. If
    `initial_weights` is given, training resumes from that network and keeps its standardization.
    `compute_loss` receives the forward function and a batch of indexes below `example_count`.
    """
    torch.manual_seed(0)
    scaling_rows = scaling_rows.astype(np.float32)
    scaling = {
        "centre": scaling_rows.mean(axis=0),
        "scale": np.maximum(scaling_rows.std(axis=0), 0.1),
    }
    weights: Weights = {}
    widths = pairwise([scaling_rows.shape[1], *(width for _, width in layers)])
    for index, ((kernel_size, _), (fan_in, fan_out)) in enumerate(zip(layers, widths, strict=True)):
        kernel = torch.randn(kernel_size, fan_in, fan_out) * 0.5 / (kernel_size * fan_in) ** 0.5
        weights[f"kernel{index}"] = kernel.requires_grad_()
        weights[f"bias{index}"] = torch.zeros(fan_out, requires_grad=True)
    if initial_weights:
        scaling = {name: initial_weights[name] for name in scaling}
        weights = {
            name: torch.tensor(initial_weights[name], requires_grad=True) for name in weights
        }
    padding = neural_network.get_context_size(weights)

    def forward(rows: Floats) -> torch.Tensor:
        padded = np.pad(
            neural_network.standardize_rows(scaling, rows), ((padding, padding), (0, 0))
        )
        outputs: torch.Tensor = neural_network.forward(
            weights, torch.from_numpy(padded), partial(drop_columns, probability=dropout)
        )
        return outputs

    return scaling | optimize_weights(
        weights,
        partial(compute_loss, forward),
        example_count,
        np.random.default_rng(0),
        epochs=epochs,
        batch_size=batch_size,
        learning_rate=learning_rate,
        weight_decay=weight_decay,
    )


def drop_columns(rows: torch.Tensor, probability: float) -> torch.Tensor:
    """Apply one dropout mask to all `rows`: one per row would cost as much as a layer."""
    return rows * torch.dropout(torch.ones(rows.shape[1]), probability, True)


def optimize_weights(
    weights: Weights,
    compute_loss: Callable[[Numbers], torch.Tensor],
    example_count: int,
    rng: np.random.Generator,
    *,
    epochs: int,
    batch_size: int,
    learning_rate: float,
    weight_decay: float,
) -> Arrays:
    """Minimize `compute_loss`, which receives batches of indexes below `example_count`."""
    optimizer = torch.optim.AdamW(
        weights.values(), lr=learning_rate, weight_decay=weight_decay, fused=True
    )
    batches = [
        batch_indexes
        for _ in range(epochs)
        for batch_indexes in np.array_split(
            rng.permutation(example_count), max(1, example_count // batch_size)
        )
    ]
    scheduler = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, learning_rate, len(batches), pct_start=0.15
    )
    for batch_indexes in batches:
        optimizer.zero_grad()
        compute_loss(batch_indexes).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 2.0)
        optimizer.step()
        scheduler.step()
    # Rounding to float16 here means that later stages are fitted on the weights as they ship.
    return {name: tensor.detach().half().float().numpy() for name, tensor in weights.items()}


def convert_to_float16(arrays: Arrays) -> Arrays:
    """Cast the kernels in `arrays` to float16. Other arrays keep their precision."""
    return {
        name: array.astype(np.float16) if "kernel" in name else array
        for name, array in arrays.items()
    }


def train_regressor(
    rows: Floats, targets: Floats, hidden_width: int, epochs: int, **options: Any
) -> Arrays:
    """Train a network with one hidden layer on squared error. NaN `targets` are masked out."""

    def compute_loss(
        forward: Callable[[Floats], torch.Tensor], batch_indexes: Numbers
    ) -> torch.Tensor:
        expected = torch.from_numpy(targets[batch_indexes].astype(np.float32))
        return (
            ((forward(rows[batch_indexes]) - expected.nan_to_num()) * expected.isfinite())
            .square()
            .mean()
        )

    layers = [(1, hidden_width), (1, targets.shape[1])]
    return train_network(
        rows, layers, compute_loss, len(rows), epochs=epochs, batch_size=256, **options
    )


def train_classifier(rows: Floats, labels: Numbers) -> Arrays:
    """Train a network with one hidden layer to output the logit of binary `labels`."""

    def compute_loss(
        forward: Callable[[Floats], torch.Tensor], batch_indexes: Numbers
    ) -> torch.Tensor:
        expected = torch.from_numpy(labels[batch_indexes].astype(np.float32))
        return torch.nn.functional.binary_cross_entropy_with_logits(
            forward(rows[batch_indexes])[:, 0], expected
        )

    layers = [(1, _CLASSIFIER_HIDDEN_WIDTH), (1, 1)]
    return train_network(
        rows,
        layers,
        compute_loss,
        len(rows),
        epochs=20,
        batch_size=256,
        learning_rate=0.01,
        dropout=0,
    )


def fit_ridge(
    rows: Numbers, targets: Numbers, penalty: float, sample_weights: Numbers | None = None
) -> Arrays:
    """Fit ridge regression on standardized `rows`. The returned coefficients apply to raw rows."""
    sample_weights = np.ones(len(rows)) if sample_weights is None else sample_weights
    center = np.average(rows, axis=0, weights=sample_weights)
    scale = rows.std(axis=0) + 1e-6
    target_mean = np.average(targets, axis=0, weights=sample_weights)
    standardized = ((rows - center) / scale).astype(np.float32)
    weighted = standardized.T * sample_weights.astype(np.float32)
    gram = (weighted @ standardized).astype(np.float64) + penalty * np.eye(rows.shape[1])
    slopes = (np.linalg.solve(gram, weighted @ (targets - target_mean)).T / scale).T
    return {
        "slopes": slopes.astype(np.float32),
        "intercepts": np.asarray(target_mean - center @ slopes),
    }


def _build_feature_matrix(rows: Sequence[Features], names: Sequence[str]) -> Numbers:
    return np.array([[row.get(name) for name in names] for row in rows], float)


def fit_additive(
    rows: Sequence[Features],
    targets: Numbers,
    signs: Mapping[str, int],
    penalty: float,
    sample_weights: Numbers | None = None,
) -> AdditiveModel:
    """Fit a monotonic piecewise-linear curve per feature in `signs`: increasing (+1) or decreasing (-1).

    `penalty` regularizes each curve toward a straight line, and `penalty` / 10 toward zero.
    """
    values = _build_feature_matrix(rows, list(signs))
    knots = np.nanquantile(values, _KNOT_QUANTILES, axis=0).T
    widths = np.diff(knots, axis=1)
    ramps = np.clip(values[:, :, None] - knots[:, :-1], 0, widths) / (
        np.nanstd(values, axis=0)[:, None] + 1e-9
    )
    ramps *= np.array(list(signs.values()))[:, None]
    sample_weights = np.ones(len(rows)) if sample_weights is None else sample_weights
    observed_weights = np.isfinite(ramps) * sample_weights[:, None, None]
    centers = (np.nan_to_num(ramps) * observed_weights).sum(axis=0) / observed_weights.sum(axis=0)
    design = (
        np.nan_to_num(ramps - centers).reshape(len(rows), -1) * np.sqrt(sample_weights)[:, None]
    )
    intercept = np.average(targets, weights=sample_weights)
    interval_count = widths.shape[1]
    slope_differences = np.kron(np.eye(len(signs)), np.diff(np.eye(interval_count), axis=0))
    regularizer = np.sqrt(penalty) * np.vstack(
        [slope_differences, np.eye(design.shape[1]) / np.sqrt(10)]
    )
    augmented_targets = np.concatenate(
        [(targets - intercept) * np.sqrt(sample_weights), np.zeros(len(regularizer))]
    )
    slopes = nnls(np.vstack([design, regularizer]), augmented_targets, maxiter=20_000)[0].reshape(
        widths.shape
    )
    increments = slopes * widths / (np.nanstd(values, axis=0)[:, None] + 1e-9)
    heights = (
        np.pad(np.cumsum(increments, axis=1), ((0, 0), (1, 0)))
        * np.array(list(signs.values()))[:, None]
    )
    heights -= (slopes * centers).sum(axis=1)[:, None]
    arrays = {
        "names": np.array(list(signs)),
        "knots": knots,
        "heights": heights,
        "base": np.array(intercept),
    }
    return AdditiveModel(arrays)


def rescale_additive(
    model: AdditiveModel, rows: Sequence[Features], targets: Numbers
) -> AdditiveModel:
    """Match the mean and standard deviation of the scores of `rows` to those of `targets`.

    Otherwise the scores of every group of speakers would regress toward the mean.
    """
    contributions = np.array([sum(model.compute_contributions(row).values()) for row in rows])
    scale = targets.std() / contributions.std()
    intercept = np.array(targets.mean() - scale * contributions.mean())
    return AdditiveModel(
        model.arrays | {"heights": model.arrays["heights"] * scale, "base": intercept}
    )
