"""Trains gradient-boosted trees, and exports them for `scorers.models.boosted_trees`."""

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from asr_adapters.arrays import Floats
from scorers.calibration.cross_validation import Numbers
from scorers.models.weight_files import Arrays


def train_trees(rows: Floats, labels: Numbers, tree_count: int) -> Arrays:
    model = HistGradientBoostingClassifier(
        learning_rate=0.06,
        max_iter=tree_count,
        min_samples_leaf=80,
        l2_regularization=20,
        max_features=0.2,
        max_bins=63,
        early_stopping=False,
        random_state=0,
    )
    return export_trees(model.fit(rows, labels))


def export_trees(model: HistGradientBoostingClassifier) -> Arrays:
    # scikit-learn has no public access to these trees.
    trees = [predictor.nodes for (predictor,) in model._predictors]
    sizes = [len(tree) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    nodes = np.concatenate(trees)
    children = np.column_stack([nodes["left"], nodes["right"]]) + np.repeat(roots, sizes)[:, None]
    children = np.where(nodes["is_leaf"][:, None], np.arange(len(nodes))[:, None], children)
    return {
        "baseline": model._baseline_prediction.ravel().astype(np.float32),
        "roots": roots.astype(np.int32),
        "children": children.astype(np.int32),
        "features": nodes["feature_idx"].astype(np.int16),
        "thresholds": nodes["num_threshold"].astype(np.float32),
        "values": nodes["value"].astype(np.float32),
    }
