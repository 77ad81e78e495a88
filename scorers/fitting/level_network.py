"""Fits a small network on each word's state, whose mean over a window predicts the level.

Unlike a regression on the mean state, it can respond to a construction that occurs in one word.
"""

from collections.abc import Sequence

import numpy as np
import torch

from scorers.calibration.cross_validation import Numbers
from scorers.fitting.transcript_samples import SpeakerTranscript
from scorers.models.weight_files import Arrays

_HIDDEN_WIDTH = 32
_EPOCH_COUNT = 3
_BATCH_WINDOW_COUNT = 64
_LEARNING_RATE = 3e-3
_SCALING_WINDOW_STEP = 40
# Strong speakers say more. This exponent of the window count evens out most of their extra weight.
_WINDOW_COUNT_EXPONENT = -0.7
_DEGRADED_WEIGHT = 0.5


def fit_level_network(
    speakers: Sequence[SpeakerTranscript], folds: Numbers, projection: Numbers
) -> tuple[Arrays, list[Numbers]]:
    """Return the mean of one network per fold, and each speaker's out-of-fold score per window.

    `folds` has an entry per speaker. `projection` is applied to the centered states.
    """
    windows = [states for speaker in speakers for states in speaker.states]
    window_counts = np.array([len(speaker.windows) for speaker in speakers])
    fold_count = int(folds.max()) + 1
    window_folds = np.repeat(folds, window_counts)
    levels = np.repeat([speaker.interview.level or 0 for speaker in speakers], window_counts)
    speaker_weights = window_counts**_WINDOW_COUNT_EXPONENT * [
        _DEGRADED_WEIGHT if speaker.is_degraded else 1 for speaker in speakers
    ]
    weights = np.repeat(speaker_weights, window_counts)
    # The networks share each batch, and a window has no weight in its own fold's network.
    loss_weights = (
        (window_folds[:, None] != np.arange(fold_count)) * weights[:, None] / weights.mean()
    )
    scaling_rows = np.concatenate(windows[::_SCALING_WINDOW_STEP], dtype=np.float32)
    center = scaling_rows.mean(axis=0)
    transform = torch.from_numpy(projection / scaling_rows.std(axis=0)).float()

    torch.manual_seed(0)
    hidden_kernel = (0.02 * torch.randn(len(center), fold_count * _HIDDEN_WIDTH)).requires_grad_()
    hidden_bias = torch.zeros(fold_count * _HIDDEN_WIDTH, requires_grad=True)
    output_kernel = (0.1 * torch.randn(fold_count, _HIDDEN_WIDTH)).requires_grad_()
    output_bias = torch.full((fold_count,), float(levels.mean()), requires_grad=True)

    def predict_levels(indexes: Numbers) -> torch.Tensor:
        states = torch.from_numpy(np.stack([windows[index] for index in indexes])).float()
        hidden = (states - torch.from_numpy(center)) @ (transform @ hidden_kernel) + hidden_bias
        pooled = hidden.relu().mean(dim=1).view(-1, fold_count, _HIDDEN_WIDTH)
        return (pooled * output_kernel).sum(dim=2) + output_bias

    rng = np.random.default_rng(0)
    batch_count = max(1, len(windows) // _BATCH_WINDOW_COUNT)
    batches = [
        indexes
        for _ in range(_EPOCH_COUNT)
        for indexes in np.array_split(rng.permutation(len(windows)), batch_count)
    ]
    optimizer = torch.optim.AdamW(
        [hidden_kernel, hidden_bias, output_kernel, output_bias], weight_decay=0.05
    )
    scheduler = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, _LEARNING_RATE, len(batches), pct_start=0.1
    )
    for indexes in batches:
        optimizer.zero_grad()
        errors = predict_levels(indexes) - torch.from_numpy(levels[indexes, None])
        (errors.square() * torch.from_numpy(loss_weights[indexes])).mean().backward()
        optimizer.step()
        scheduler.step()

    window_indexes = np.arange(len(windows))
    with torch.no_grad():
        scores = np.concatenate(
            [
                predict_levels(indexes).numpy()
                for indexes in np.array_split(window_indexes, batch_count)
            ]
        )
        arrays = {
            "centre": center,
            "scale": np.ones_like(center),
            "kernel0": (transform @ hidden_kernel)[None].half().numpy(),
            "bias0": hidden_bias.detach().numpy(),
            "kernel1": (output_kernel / fold_count).view(1, -1, 1).numpy(),
            "bias1": output_bias.mean()[None].numpy(),
        }
    return arrays, np.split(scores[window_indexes, window_folds], np.cumsum(window_counts)[:-1])
