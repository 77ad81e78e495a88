"""The labels that the picture check is fitted on, with stub models."""

import numpy as np
import pytest

from scorers.fitting.picture_support import LabeledSentence, extract_examples
from scorers.text.pictures.support_model import SupportEvidence, SupportModel
from tests.support.factories.flow_factories import get_shipped_prompt


@pytest.mark.parametrize(
    ("text", "is_true", "expected_labels"),
    [
        ("The boy is chasing a toy and laughing.", True, [True, True]),
        ("The boy is chasing a toy.", False, [False]),
        ("The boy is chasing a toy and laughing.", False, []),
        ("The boy is wearing a hat and laughing.", False, []),
        ("A boy is playing football.", True, []),
    ],
)
def test_phrase_is_labeled_only_if_its_sentence_determines_the_label(
    monkeypatch, text, is_true, expected_labels
):
    evidence = SupportEvidence([0.0], 0.0, None)
    monkeypatch.setattr(SupportModel, "collect_evidence", lambda *_: [evidence])
    monkeypatch.setattr(
        SupportModel, "compute_similarities", lambda _, text, others: np.ones(len(others))
    )
    sentence = LabeledSentence(get_shipped_prompt("picture-park"), text, is_true)
    assert [label for _, label in extract_examples([sentence], None, None)] == expected_labels
