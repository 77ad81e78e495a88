"""A CTC head on the encoder states that outputs phone posteriors every 20 ms.

Besides the phones, its symbols include `FILLER` ("um") and `WRONG`, a phone that raters would label
mispronounced. Each vowel has a stressed and an unstressed output, which are summed except for word
stress.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax

from asr_adapters.arrays import Floats
from asr_adapters.recognizers.whisper import ENCODER_STEP_S
from scorers.lexical.pronunciation_dictionary import PHONES, VOWELS
from scorers.models import neural_network
from scorers.models.weight_files import Arrays
from scorers.speech.acoustics import compute_band_power
from scorers.speech.encoder_output import EncodedSegment

SYMBOLS = [*PHONES, "WRONG", "FILLER", "BLANK"]
SYMBOL_INDEX = {symbol: index for index, symbol in enumerate(SYMBOLS)}
WRONG = SYMBOL_INDEX["WRONG"]
FILLER = SYMBOL_INDEX["FILLER"]
BLANK = SYMBOL_INDEX["BLANK"]
OUTPUT_COUNT = len(SYMBOLS) + len(VOWELS)
_BAND_EDGES_HZ = [*range(100, 1000, 150), *range(1000, 4000, 300), *range(4000, 8001, 800)]
BAND_COUNT = len(_BAND_EDGES_HZ) - 1


def get_output_index(symbol: str) -> int:
    """Return the network output index of a `symbol` such as `T`, `AH0` or `AH1`."""
    column = SYMBOL_INDEX[symbol.rstrip("012")]
    return len(SYMBOLS) + column if symbol.endswith("1") else column


@dataclass(frozen=True)
class Posteriors:
    """Per frame: `log_probabilities` has one column per symbol; `stress` is the log odds of vowel stress."""

    log_probabilities: Floats
    stress: Floats


def build_inputs(encoded: EncodedSegment) -> Floats:
    """Return the encoder states with log band powers, as the states are biased toward the intended word."""
    bands = compute_band_power(encoded.segment.samples, ENCODER_STEP_S, _BAND_EDGES_HZ)[
        : len(encoded.states)
    ]
    return np.hstack([encoded.states, np.log10(bands + 1e-3).astype(encoded.states.dtype)])


def predict_posteriors(head: Arrays, rows: Floats) -> Posteriors:
    log_probabilities = log_softmax(neural_network.predict(head, rows), axis=-1)
    base = log_probabilities[:, : len(SYMBOLS)]
    stressed = log_probabilities[:, len(SYMBOLS) :]
    vowels = base[:, : len(VOWELS)]
    stress = np.logaddexp.reduce(stressed, axis=1) - np.logaddexp.reduce(vowels, axis=1)
    return Posteriors(np.hstack([np.logaddexp(vowels, stressed), base[:, len(VOWELS) :]]), stress)
