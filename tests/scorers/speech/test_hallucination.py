"""Non-speech audio must not produce transcribed words or scores."""

import numpy as np
import pytest

from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from dialogue_flows.contracts import load_english
from scorers.lexical.tokenization import tokenize
from scorers.scorer import TurnContext
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import SENTENCE, synthesize_ipa, synthesize_speech


def generate_hum(duration_s):
    """Return a sustained "mmm": the low harmonics of a steady pitch."""
    time_s = np.arange(duration_s * 16_000) / 16_000
    phase = 2 * np.pi * (115 * time_s + 0.2 * np.sin(9 * time_s))
    harmonics = (0.1 / order**2 * np.sin(order * phase) for order in range(1, 12))
    return sum(harmonics).astype(np.float32)


@pytest.mark.parametrize(
    "create_hum",
    [lambda: generate_hum(8), lambda: synthesize_ipa(HELD_OUT_VOICE, "mːmːmːmːmːm", 8)],
    ids=["steady", "spoken"],
)
def test_sustained_hum_adds_no_words(scorer, create_hum):
    samples = np.concatenate(
        [synthesize_speech("I think"), create_hum(), synthesize_speech("it is good.")]
    )
    words = tokenize(score_audio(scorer, samples, TurnContext()).transcript, load_english())
    assert words[:2] == ["i", "think"]
    assert words[-1] == "good"
    assert len(words) <= 5


def test_laughter_is_not_scored_as_reading(scorer):
    result = score_audio(scorer, synthesize_speech("Ha ha, ha ha."), TurnContext(text=SENTENCE))
    assert result.status != "scored"
