import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from scorers.fitting.tree_training import export_trees
from scorers.models.boosted_trees import predict_logits


def test_exported_trees_give_the_logits_of_scikit_learn():
    rows = np.random.default_rng(0).standard_normal((400, 5)).astype(np.float32)
    model = HistGradientBoostingClassifier(max_iter=10).fit(
        rows[:300], rows[:300, 0] * rows[:300, 3] > 0.2
    )
    logits = predict_logits(export_trees(model), rows[300:])
    np.testing.assert_allclose(logits, model.decision_function(rows[300:]), atol=1e-5)
