"""Clause boundaries, and the blend of two additive models."""

import numpy as np
import pytest

from dialogue_flows.contracts import load_english
from dialogue_flows.language_pack import load_pack
from scorers.models.additive import AdditiveModel
from scorers.speech.clause_boundaries import is_clause_boundary


@pytest.mark.parametrize(
    ("previous_text", "next_text", "is_expected"),
    [
        ("home.", "She", True),
        ("home", "because", True),
        ("the.", "My", False),
        ("buy.", "Tickets", False),
        ("Then we went home.", "Tickets", True),
        ("And,", "and", False),
        ("told", "you", False),
    ],
)
def test_recognized_punctuation_is_not_enough_for_a_boundary(previous_text, next_text, is_expected):
    assert is_clause_boundary(previous_text.split(), next_text, load_english(), True) is is_expected


def test_punctuation_marks_a_boundary_in_a_text_and_in_other_languages():
    assert is_clause_boundary(["buy."], "Tickets", load_english(), False)
    assert is_clause_boundary(["kotona."], "Koira", load_pack("fi").language, True)


def test_blended_model_sums_the_contributions_of_a_shared_feature():
    def create_model(names, base):
        knots = np.tile([0.0, 1.0], (len(names), 1))
        return AdditiveModel(
            {"names": np.array(names), "knots": knots, "heights": base * knots, "base": base}
        )

    model = create_model(["rate"], 40).blend(create_model(["rate", "run"], 80), 0.25)
    features = {"rate": 0.5, "run": 1}
    assert model.compute_contributions(features) == {"rate": 25, "run": 20}
    assert model.predict(features) == 0.75 * 60 + 0.25 * 200
