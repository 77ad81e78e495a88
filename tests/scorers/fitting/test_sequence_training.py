"""Tests of the sequence model's batching and training, on random features."""

from importlib import import_module

import numpy as np
import pytest

from scorers.calibration.agreement import compute_pearson
from scorers.models import hierarchical_network
from scorers.models.hierarchical_network import HierarchicalEnsemble, SegmentRows

PHONE_WIDTH = 6
WORD_WIDTH = 2


def create_segment(rng):
    phone_counts = rng.integers(1, 5, rng.integers(1, 6))
    return SegmentRows(
        rng.normal(size=(phone_counts.sum(), PHONE_WIDTH)).astype(np.float32),
        rng.normal(size=(len(phone_counts), WORD_WIDTH)).astype(np.float32),
        phone_counts,
    )


def compute_word_targets(segment):
    offsets = np.cumsum(segment.phone_counts)[:-1]
    return 0.7 + 0.2 * np.array(
        [rows[:, 0].mean() for rows in np.split(segment.phone_rows, offsets)]
    )


def test_segment_has_same_outputs_alone_and_in_batch():
    rng = np.random.default_rng(0)
    weights = {}
    for name, shape in hierarchical_network.list_layer_shapes(
        PHONE_WIDTH, WORD_WIDTH, 8, 3
    ).items():
        weights |= {f"{name}_kernel": rng.normal(size=shape), f"{name}_bias": np.zeros(shape[1])}
    scaling = {"phone_center": 0, "phone_scale": 1, "word_center": 0, "word_scale": 1}
    segments = [create_segment(rng) for _ in range(5)]

    def predict(batch_segments):
        batch = hierarchical_network.build_batch(scaling, batch_segments)
        return hierarchical_network.forward(weights, batch)

    separate_outputs = zip(*(predict([segment]) for segment in segments), strict=True)
    for batched, separate in zip(predict(segments), separate_outputs, strict=True):
        assert batched == pytest.approx(np.concatenate(separate), abs=1e-3)


def test_ensemble_learns_word_and_segment_targets_without_phone_labels():
    pytest.importorskip("torch", reason="the torch extra is not installed")
    training = import_module("scorers.fitting.sequence_training")
    rng = np.random.default_rng(0)
    examples = []
    for segment in (create_segment(rng) for _ in range(500)):
        word_targets = compute_word_targets(segment)
        phone_targets = np.full(len(segment.phone_rows), np.nan)
        targets = (phone_targets, word_targets, np.array([[word_targets.mean()]]))
        examples.append(training.SequenceExample(segment, targets))
    ensemble = HierarchicalEnsemble(training.train_ensemble(examples[50:], embedding_width=2))
    outputs = [ensemble.predict(example.rows) for example in examples[:50]]
    for index in (1, 2):
        predicted = np.concatenate([output[index].ravel() for output in outputs])
        expected = np.concatenate([example.targets[index].ravel() for example in examples[:50]])
        assert compute_pearson(predicted, expected) > 0.8
