"""Tests of the corpus readers, trainers and cache, on synthetic data in the corpora's formats."""

import pickle
from importlib import import_module

import numpy as np
import pytest

from scorers.calibration.cross_validation import assign_folds
from scorers.fitting.datasets import nict_jle
from scorers.fitting.datasets.speechocean762 import RatedWord
from scorers.fitting.fitting_context import FittingContext
from scorers.models import neural_network


@pytest.fixture
def trainers():
    pytest.importorskip("torch", reason="the torch extra is not installed")
    return import_module("scorers.fitting.trainers")


def test_nict_jle_reader_strips_tags_and_merges_turns_across_backchannels(tmp_path):
    (tmp_path / "file1.txt").write_text(
        "<head><SST_level>4</SST_level></head><body><stage1><A>What do you watch?</A>"
        "<B><F>Er</F> <.></.> I watch T V <nvs>cough</nvs></B><A><F>Mhm</F>.</A><B>at night.</B>"
    )
    (interview,) = nict_jle.read_directory(tmp_path)
    assert interview.level == 2.2
    assert [(exchange.question, exchange.answer) for exchange in interview.exchanges] == [
        ("What do you watch?", "um ... I watch TV at night.")
    ]


def test_align_phone_scores_maps_rater_phones_to_dictionary_phones():
    word = RatedWord("trees", 5, 10, (), ("{TR} IY0 Z", "T R [ AH0 ] (IY0 Z)"))
    assert word.align_phone_scores(("T", "R", "IY", "Z")) == [1.5, 1.5, 1, 1]


def test_assign_folds_keeps_each_group_in_one_fold():
    folds = assign_folds(list("abcabcdd"), 2).tolist()
    assert (folds[:3], folds[6], set(folds)) == (folds[3:6], folds[7], {0, 1})


def test_get_or_compute_ignores_unversioned_entries_and_reuses_new_ones(tmp_path):
    (tmp_path / "pairs.cache").write_bytes(pickle.dumps("stale"))
    context = FittingContext(tmp_path / "corpora", tmp_path)
    assert context.get_or_compute("pairs", lambda: "first") == "first"
    assert context.get_or_compute("pairs", lambda: "second") == "first"


@pytest.mark.slow
def test_fit_additive_is_monotonic_and_constant_outside_training_range(trainers):
    up_values, down_values = np.random.default_rng(0).uniform(size=(2, 500))
    rows = [{"up": up, "down": down} for up, down in zip(up_values, down_values, strict=True)]
    model = trainers.fit_additive(rows, 10 * up_values**2 - down_values, {"up": 1, "down": 1}, 1)
    assert model.predict({"up": 0.8}) == pytest.approx(6.4 - 0.5, abs=0.3)
    assert model.compute_contributions({"down": 1})["down"] == pytest.approx(0, abs=0.05)
    assert model.predict({"up": 50}) == model.predict({"up": 1})


@pytest.mark.slow
def test_train_regressor_returns_weights_for_numpy_inference(trainers):
    rows = np.random.default_rng(0).normal(size=(2000, 2)).astype(np.float32)
    weights = trainers.train_regressor(
        rows, np.abs(rows[:, :1]), 16, 30, learning_rate=0.02, dropout=0
    )
    assert neural_network.predict(weights, np.array([[-1, 0], [1.5, 1]]))[:, 0] == pytest.approx(
        [1, 1.5], abs=0.1
    )
