import numpy as np
import pytest
from scipy.special import log_softmax

from scorers.lexical.phone_neighbors import find_neighbors, iter_edits
from scorers.reading.path_scores import PathScorer
from scorers.speech.phone_head import SYMBOL_INDEX, SYMBOLS


def test_edit_scores_equal_the_scores_of_the_edited_sequences():
    logits = 3 * np.random.default_rng(0).standard_normal((30, len(SYMBOLS)))
    scorer = PathScorer(log_softmax(logits, axis=1), ["DH", "AH"], ["IH", "Z"])
    phones = ("HH", "AW", "S")
    scores = scorer.score_edits(phones)
    for edit in iter_edits(phones):
        score = scores[edit.kind][edit.position, SYMBOL_INDEX.get(edit.phone, 0)]
        assert score == pytest.approx(scorer.score_phones(edit.apply_to(phones)), abs=1e-3)


def test_only_the_spoken_sequence_has_the_unconstrained_score():
    symbols = "BLANK SH SH BLANK IH P BLANK".split()
    scorer = PathScorer(np.where(np.equal.outer(symbols, SYMBOLS), 0.0, -9))
    assert scorer.score_phones(["SH", "IH", "P"]) == scorer.unconstrained_score == 0
    assert scorer.score_phones(["CH", "IH", "P"]) == -18
    assert scorer.score_phones(["SH", "IH", "P", "S"]) == -9


def test_neighbors_differ_by_one_phone():
    neighbors = {*find_neighbors(("SH", "IH", "P")).values()}
    assert {"sheep", "chip", "ships"} <= neighbors
    assert not {"ship", "cheap"} & neighbors
