"""Estimates the probability that a card's statements support the actions and objects of a phrase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import expit, logit

from asr_adapters.arrays import Floats
from scorers.models import weight_files
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder
from scorers.text.pictures.card_knowledge import (
    Profile,
    Statement,
    create_key,
    extract_concepts,
    format_phrases,
)
from scorers.text.pictures.claim_parsing import Phrase
from scorers.text.pictures.scene_vocabulary import SPECIFIC_ACTIONS
from scorers.text.relevance import compute_similarities

_MAX_PREMISES = 4
_SHARED_CONCEPT_BONUS = 0.1
_DECISIVE_SUPPORT = 0.85
_DECISIVE_REFUTATION = 0.05
_MIN_PROBABILITY = 0.001


@cache
def _load_coefficients() -> Floats:
    """Return the logistic regression's intercept, and then its weight for each feature."""
    return weight_files.load_weights("pictures", weight_files.NO_ENCODER)["coefficients"]


@dataclass(frozen=True)
class SupportEvidence:
    """The features after one more premise, whose probability of entailment is `entailment`."""

    features: Sequence[float]
    entailment: float
    best_statement: Statement


class SupportModel:
    def __init__(self, encoder: TextEncoder, entailment: EntailmentModel) -> None:
        self._encoder = encoder
        self._entailment = entailment

    def compute_similarities(self, text: str, others: Sequence[str]) -> Floats:
        query, *texts = (item.lower().rstrip(".") for item in (text, *others))
        return compute_similarities(self._encoder, query, texts)

    def predict_support(
        self, phrase: Phrase, profile: Profile, has_person: bool
    ) -> tuple[float, Statement]:
        """Return the probability that `phrase` is true of `profile`, and the most supportive statement.

        The entailment model often calls a phrase a contradiction of a statement that is merely about
        something else, so no single contradiction decides.
        """
        if statement := find_identical_statement(phrase, profile):
            return 1.0, statement
        coefficients = _load_coefficients()
        for index, evidence in enumerate(self.collect_evidence(phrase, profile, has_person)):
            probability = float(expit(coefficients @ [1, *evidence.features]))
            # Each inference delays the reply. One premise can confirm, and two can refute.
            is_confirmed = min(probability, evidence.entailment) >= _DECISIVE_SUPPORT
            if is_confirmed or (index and probability <= _DECISIVE_REFUTATION):
                break
        return probability, evidence.best_statement

    def collect_evidence(
        self, phrase: Phrase, profile: Profile, has_person: bool
    ) -> Iterator[SupportEvidence]:
        """Run one inference per item, from the most relevant statement of `profile` onward."""
        statements = profile.statements
        hypothesis = format_phrases([phrase], has_person)
        concepts = extract_concepts(phrase)
        relevance = self.compute_similarities(
            hypothesis, [statement.text for statement in statements]
        ) + [_SHARED_CONCEPT_BONUS * len(concepts & statement.concepts) for statement in statements]
        premises = [statements[index] for index in np.argsort(-relevance)[:_MAX_PREMISES]]
        lexical_features = [
            len(concepts - profile.concepts),
            any(concepts <= statement.concepts for statement in statements),
            _has_other_action(concepts, profile),
        ]
        inferences = []
        for premise in premises:
            inferences.append(self._entailment.predict_inference(premise.text, hypothesis))
            contradictions, entailments, _ = logit(
                np.clip(inferences, _MIN_PROBABILITY, 1 - _MIN_PROBABILITY)
            ).T
            yield SupportEvidence(
                [entailments.max(), contradictions.mean(), *lexical_features],
                inferences[-1].entailment,
                premises[int(entailments.argmax())],
            )


def find_identical_statement(phrase: Phrase, profile: Profile) -> Statement | None:
    """Return a statement that has the concepts and prepositions of `phrase` in the same order."""
    key = create_key(phrase)
    return next(
        (
            statement
            for statement in profile.statements
            if any(key in known_key for known_key in statement.keys)
        ),
        None,
    )


def _has_other_action(concepts: frozenset[str], profile: Profile) -> bool:
    """Return whether `concepts` have a specific action that no statement has with the same object."""
    objects = (concepts & profile.concepts) - SPECIFIC_ACTIONS
    return not all(
        any(
            action in statement.concepts and (not objects or objects & statement.concepts)
            for statement in profile.statements
        )
        for action in concepts & SPECIFIC_ACTIONS
    )
