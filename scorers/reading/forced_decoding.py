"""Asks the recognizer how likely the text is where it wrote something else.

A transcript shows only the likeliest word. After an accent the text's word is a close second, and
after a miscue it is far behind.
"""

from collections.abc import Sequence

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.recognizers.whisper import WhisperRecognizer
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.reading.text_alignment import ReadingAlignment
from scorers.speech.segment_analysis import SegmentAnalysis

_MAX_RESCORED_RIVALS = 4
# Chosen with `benchmarks.tutor_validity dev contrasts`. The decoder favors frequent words.
_DECODER_WEIGHT = 0.5


def _format_as_sentence(words: Sequence[str]) -> list[str]:
    """Return `words` as the recognizer would write them, since case changes their tokens."""
    forms = [word.lower() if word.isupper() else word for word in words]
    forms = [word.capitalize() if word.partition("'")[0] == "i" else word for word in forms]
    forms[0] = forms[0][:1].upper() + forms[0][1:]
    if forms[-1][-1:].isalnum():
        forms[-1] += "."
    return forms


def _group_by_segment(alignment: ReadingAlignment) -> list[list[int]]:
    """Return each segment's indices into the text. An unaligned word joins the word before it."""
    segment_indices = [index for index, words in enumerate(alignment.aligned_words) for _ in words]
    segment_by_position = dict(zip(alignment.positions, segment_indices, strict=True))
    groups: list[list[int]] = [[] for _ in alignment.aligned_words]
    segment_index = min(segment_indices, default=0)
    for position, variants in enumerate(alignment.variants):
        segment_index = segment_by_position.get(position, segment_index)
        if variants:
            groups[segment_index].append(position)
    return groups


def compute_text_likelihoods(
    whisper: WhisperRecognizer, alignment: ReadingAlignment, analyses: Sequence[SegmentAnalysis]
) -> Floats:
    """Return `WhisperRecognizer.score_words` for each word of the text.

    A segment whose transcript is its text gets zeros, which saves the decoder's pass.
    """
    likelihoods = np.zeros((len(alignment.text), 2), np.float32)
    aligned_analyses = [analysis for analysis in analyses if analysis.frames]
    for analysis, positions in zip(aligned_analyses, _group_by_segment(alignment), strict=True):
        words = [alignment.text[position] for position in positions]
        heard_tokens = [normalize_word(word.text) for word in analysis.words]
        if words and [*map(normalize_word, words)] != heard_tokens:
            assert analysis.states is not None
            likelihoods[positions] = whisper.score_words(
                analysis.states, _format_as_sentence(words)
            )
    return likelihoods


def rescore_rivals(
    whisper: WhisperRecognizer, states: Floats, word: str, rivals: dict[str, float]
) -> dict[str, float]:
    """Add the decoder's evidence to the best of `rivals`, given the `states` of `word` said alone."""

    def score_text(text: str) -> float:
        return float(whisper.score_words(states, _format_as_sentence(text.split()))[:, 0].sum())

    best_rivals = sorted(rivals, key=lambda rival: -rivals[rival])[:_MAX_RESCORED_RIVALS]
    expected_score = score_text(word) if rivals else 0
    return {
        rival: round(rivals[rival] + _DECODER_WEIGHT * (score_text(rival) - expected_score), 1)
        for rival in best_rivals
    }
