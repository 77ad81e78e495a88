"""The interaction score. Its weights and ranges are assumptions, not validated against ratings."""

import numpy as np

from scorers.dimensions.result_builder import ResultBuilder
from scorers.models.additive import Features

# Per feature: (weight, value for no credit, value for full credit).
_FEATURE_WEIGHTS = {
    "response_delay_s": (2, 6.0, 1.5),
    "uptake": (3, 0.0, 1.0),
    "elaboration": (3, 0.0, 1.0),
    "repair_share": (1, 0.0, 1.0),
    "questions_asked": (2, 0.0, 1.0),
}
# Free talk may have only `response_delay_s` and `repair_share`, whose weights total 3.
_MIN_TOTAL_WEIGHT = 4


def score_interaction(features: Features, builder: ResultBuilder) -> None:
    credits = {
        name: (weight, float(np.clip((value - worst) / (best - worst), 0, 1)))
        for name, (weight, worst, best) in _FEATURE_WEIGHTS.items()
        if (value := features.get(name)) is not None
    }
    if (total_weight := sum(weight for weight, _ in credits.values())) >= _MIN_TOTAL_WEIGHT:
        contributions = {
            name: 100 * weight * (credit - 0.5) / total_weight
            for name, (weight, credit) in credits.items()
        }
        builder.add_features(features)
        builder.set_score(
            "interaction", 50 + sum(contributions.values()), "descriptive", contributions
        )
