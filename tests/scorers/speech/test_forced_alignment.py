"""Properties of forced alignment."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax

from scorers.lexical import pronunciation_dictionary
from scorers.speech.forced_alignment import align_words
from scorers.speech.phone_head import SYMBOLS
from tests.support.strategies import SEEDED, TURNS, WORDS


@SEEDED
@given(
    st.lists(WORDS, max_size=8),
    st.integers(1, 80),
    st.integers(0, 99),
    st.frozensets(TURNS),
)
def test_alignment_is_monotonic_and_within_audio(words, length, seed, optional):
    log_probabilities = log_softmax(
        np.random.default_rng(seed).normal(0, 4, (length, len(SYMBOLS))), axis=-1
    )
    alignments = align_words(
        log_probabilities,
        [pronunciation_dictionary.get_pronunciations(word) for word in words],
        optional,
    )
    edges = [edge for word in alignments if word for peak in word.frames for edge in peak]
    assert len(alignments) == len(words)
    assert edges == sorted(edges)
    assert all(0 <= edge <= length for edge in edges)
    assert all(len(word.frames) == len(word.phones) for word in alignments if word)
