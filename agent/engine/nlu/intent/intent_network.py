"""The shipped English intent network: convolutions over the meaning encoder's word states.

Unlike a regression on the mean state, it uses word order, and so separates "slow down, I'm tired"
from "I told him to slow down". `intent_fitting` trains it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np
from scipy.special import softmax

from scorers.models import neural_network
from scorers.models.text_encoders import TextEncoder
from scorers.models.weight_files import Arrays

WEIGHTS_FILE = files("agent.engine.nlu.intent") / "intent_weights.npz"
# The encoder truncates its input, and a rare word has several subwords.
MAX_INPUT_CHARACTERS = 200


@dataclass(frozen=True)
class IntentNetwork:
    """It has two outputs per word and label. A logit is the maximum of one plus the mean of the other."""

    encoder: TextEncoder
    labels: Sequence[str]
    weights: Arrays

    def predict_probabilities(self, text: str) -> dict[str, float]:
        """`text` is one or more lowercase words, separated by spaces."""
        states = self.encoder.encode_words(text[:MAX_INPUT_CHARACTERS].split())
        max_outputs, mean_outputs = np.hsplit(neural_network.predict(self.weights, states), 2)
        logits = max_outputs.max(axis=0) + mean_outputs.mean(axis=0)
        return dict(zip(self.labels, map(float, softmax(logits)), strict=True))


def load_intent_network(encoder: TextEncoder) -> IntentNetwork | None:
    """Return the shipped network, or `None` if it was not trained on the output of `encoder`."""
    with WEIGHTS_FILE.open("rb") as file, np.load(file) as archive:
        arrays = dict(archive)
    if str(arrays.pop("encoder")) != encoder.signature:
        return None
    labels = arrays.pop("labels").tolist()
    weights = {name: array.astype(np.float32) for name, array in arrays.items()}
    return IntentNetwork(encoder, labels, weights)
