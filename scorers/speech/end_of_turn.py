"""End-of-turn prediction from an answer's final words and pitch."""

from collections.abc import Sequence

import numpy as np

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.tokenization import FILLER, filter_words, mask_word_stem
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.weight_files import Arrays
from scorers.speech.acoustics import STEP_S, Acoustics

_MAX_NGRAM_SIZE = 3
_MIN_LITERAL_WORD_ZIPF = 5.0
_CLAUSE_OPENERS = frozenset("and but so because if when then or".split())
_TAIL_S = 0.45
_MIN_VOICED_STEPS = 12


def extract_cues(tokens: Sequence[str]) -> list[str]:
    """Return the lexical cues in `tokens`. Punctuation is excluded, since ASR ends every segment with it."""
    words = filter_words(tokens)
    shapes = ["^", *map(_get_word_shape, words[-_MAX_NGRAM_SIZE:])]
    cues = [" ".join(shapes[-size:]) for size in range(1, _MAX_NGRAM_SIZE + 1)]
    cues += [f"{offset} back: {shapes[-offset]}" for offset in (2, 3) if offset < len(shapes)]
    clause_length = next(
        (index for index, word in enumerate(words[::-1]) if word in _CLAUSE_OPENERS), len(words)
    )
    cues += [f"length {min(len(words).bit_length(), 7)}", f"clause {min(clause_length, 8)}"]
    cues += [f"word {word}" for word in words[-1:]]
    return list(dict.fromkeys([*cues, *(["filler"] if tokens[-1:] == [FILLER] else [])]))


def _get_word_shape(word: str) -> str:
    if get_zipf_frequency(word, ENGLISH_CODE) >= _MIN_LITERAL_WORD_ZIPF:
        return word
    return mask_word_stem(word)


class EndOfTurnModel:
    def __init__(self, arrays: Arrays) -> None:
        self._slopes = dict(zip(arrays["cues"].tolist(), arrays["slopes"].tolist(), strict=True))
        self._intercept = float(arrays["intercept"])

    def predict_log_odds(self, tokens: Sequence[str]) -> float:
        """Return the log odds that a silence after `tokens` ends the turn instead of being a pause."""
        return self._intercept + sum(
            float(self._slopes.get(cue, 0)) for cue in extract_cues(tokens)
        )


def compute_final_pitch_change(acoustics: Acoustics) -> float | None:
    """Return the pitch change in semitones over the last `_TAIL_S` seconds of voiced audio."""
    tail = acoustics.semitones[np.isfinite(acoustics.semitones)][-round(_TAIL_S / STEP_S) :]
    if len(tail) < _MIN_VOICED_STEPS:
        return None
    first_third, _, last_third = np.array_split(tail, 3)
    return float(np.median(last_third) - np.median(first_third))
