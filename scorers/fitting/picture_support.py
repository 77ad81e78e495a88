"""Fits the picture check's logistic regression on sentences that are labeled true or false.

`python -m benchmarks.understanding dev --fit` runs it, since scorers cannot load a flow's cards.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import Prompt
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder
from scorers.text.pictures.card_knowledge import Profile, Statement
from scorers.text.pictures.claim_parsing import Phrase
from scorers.text.pictures.claim_verification import ClaimVerifier
from scorers.text.pictures.support_model import SupportModel, find_identical_statement


@dataclass(frozen=True)
class LabeledSentence:
    prompt: Prompt
    text: str
    is_true: bool


class _RecordingModel(SupportModel):
    """Accepts every phrase, and records those that the regression would judge."""

    def __init__(self, encoder: TextEncoder, entailment: EntailmentModel) -> None:
        super().__init__(encoder, entailment)
        self.queries: list[tuple[Phrase, Profile, bool]] = []

    def predict_support(
        self, phrase: Phrase, profile: Profile, has_person: bool
    ) -> tuple[float, Statement]:
        if not find_identical_statement(phrase, profile):
            self.queries.append((phrase, profile, has_person))
        return 1.0, profile.statements[0]


def extract_examples(
    sentences: Iterable[LabeledSentence], encoder: TextEncoder, entailment: EntailmentModel
) -> Iterator[tuple[Sequence[float], bool]]:
    """Yield the features and the label of each phrase whose label follows from its sentence's.

    Every phrase of a true sentence is true. A phrase of a false sentence is known to be false only
    if no rule refutes the sentence and it has no other phrase to judge.
    """
    for sentence in sentences:
        model = _RecordingModel(encoder, entailment)
        verifier = ClaimVerifier(model, sentence.prompt.characters, sentence.prompt.facts)
        is_refuted = verifier.verify_sentence(sentence.text).verdict == "false"
        if is_refuted or (not sentence.is_true and len(model.queries) > 1):
            continue
        for phrase, profile, has_person in model.queries:
            if not phrase.is_negated:
                *_, evidence = model.collect_evidence(phrase, profile, has_person)
                yield evidence.features, sentence.is_true


def fit_coefficients(examples: Iterable[tuple[Sequence[float], bool]]) -> Floats:
    """Return the intercept, and then the weight of each feature."""
    features, labels = zip(*examples, strict=True)
    regression = LogisticRegression().fit(features, labels)
    return np.concatenate([regression.intercept_, regression.coef_[0]]).astype(np.float32)
