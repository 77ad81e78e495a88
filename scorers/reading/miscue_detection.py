"""Detects omissions, substitutions and insertions in a reading.

ASR misrecognizes a quarter of learners' words, so a mismatch with the reference is weak evidence.
Boosted trees combine it with the acoustic fit of both word sequences and of near misses. Separate
models classify reference words, a lone reference word, hypothesis words, and off-script speech.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher

from asr_adapters.arrays import Floats
from asr_adapters.recognizers.whisper import WhisperRecognizer
from scorers.lexical.pronunciation_dictionary import (
    normalize_word,
)
from scorers.lexical.token_context import strip_punctuation
from scorers.models import weight_files
from scorers.models.boosted_trees import predict_logits
from scorers.models.weight_files import Arrays
from scorers.reading.extra_words import label_extra_words
from scorers.reading.forced_decoding import compute_text_likelihoods, rescore_rivals
from scorers.reading.miscue_features import compute_miscue_features, compute_script_features
from scorers.reading.neighbor_comparison import compare_neighbors, list_overlapping_words
from scorers.reading.text_alignment import ReadingAlignment
from scorers.schemas.results import ScoredWord
from scorers.speech.acoustics import compute_overlap_s
from scorers.speech.pronunciation import AlignedWord
from scorers.speech.segment_analysis import SegmentAnalysis

# A word aligned to less than this duration per phone is an omission.
_MIN_PHONE_DURATION_S = 0.045
_MAX_ISOLATED_WORDS = 2
_MIN_CLEAR_CONFIDENCE = 0.5


class _Detector:
    def __init__(self, arrays: Arrays, name: str) -> None:
        self._trees = weight_files.extract_arrays(arrays, name)

    def predict_margins(self, rows: Floats) -> Floats:
        """Return each row's logit above the threshold."""
        margins: Floats = predict_logits(self._trees, rows) - self._trees["threshold"]
        return margins


class MiscueModel:
    def __init__(self, arrays: Arrays, whisper: WhisperRecognizer) -> None:
        self._whisper = whisper
        self._reference_detector = _Detector(arrays, "text")
        self._lone_word_detector = _Detector(arrays, "lone")
        self._hypothesis_detector = _Detector(arrays, "said")
        self._off_script_detector = _Detector(arrays, "script")

    def is_off_script(
        self,
        alignment: ReadingAlignment,
        reference_words: Sequence[ScoredWord],
        hypothesis: Sequence[AlignedWord],
    ) -> bool:
        # The detector was fitted on sentences. A wrong attempt at a word or two is a miscue.
        if len(hypothesis) <= len(reference_words) <= _MAX_ISOLATED_WORDS:
            return False
        row = compute_script_features(alignment, reference_words, hypothesis)
        return bool(self._off_script_detector.predict_margins(row[None])[0] > 0)

    def label_miscues(
        self,
        alignment: ReadingAlignment,
        reference_words: Sequence[ScoredWord],
        analyses: Sequence[SegmentAnalysis],
        scored_hypothesis: Sequence[ScoredWord],
    ) -> tuple[list[ScoredWord], list[ScoredWord]]:
        """Return `reference_words` labeled with miscues, and the words that are not in the text."""
        hypothesis = [word for analysis in analyses for word in analysis.words]
        comparison = compare_neighbors(alignment, hypothesis)
        likelihoods = compute_text_likelihoods(self._whisper, alignment, analyses)
        reference_rows, hypothesis_rows = compute_miscue_features(
            alignment, reference_words, hypothesis, comparison, likelihoods
        )
        is_lone_word = len(reference_words) == 1
        detector = self._lone_word_detector if is_lone_word else self._reference_detector
        margins = detector.predict_margins(reference_rows).tolist()
        insertion_mask = self._hypothesis_detector.predict_margins(hypothesis_rows) > 0
        # The detector was fitted on single insertions, and underrates each word of a phrase.
        clear_indices = {
            index
            for index in alignment.added
            if hypothesis[index].confidence >= _MIN_CLEAR_CONFIDENCE
        }
        for index in clear_indices:
            insertion_mask[index] |= not clear_indices.isdisjoint({index - 1, index + 1})
        rivals = comparison.rivals
        if is_lone_word and len(analyses) == 1 and (states := analyses[0].states) is not None:
            rivals = [rescore_rivals(self._whisper, states, alignment.text[0], rivals[0])]
        words = [*map(_label_word, reference_words, margins, rivals, strict=True)]
        replaced_indices = _find_replaced_omissions(words, scored_hypothesis)
        spans = [(word.start, word.end or 0) for word in words if word.start is not None]
        extra_indices = []
        for index, word in enumerate(scored_hypothesis):
            start_s, end_s = hypothesis[index].evidence.span
            is_unaligned = (
                insertion_mask[index]
                or compute_overlap_s((start_s, end_s), *spans) < (end_s - start_s) / 2
            )
            omitted_index = replaced_indices.get(index)
            if omitted_index is None and is_unaligned:
                omitted_index = _find_adjacent_omission(words, word)
            if omitted_index is not None:
                update = {"miscue": "substitution", "start": word.start, "end": word.end}
                words[omitted_index] = words[omitted_index].model_copy(update=update)
            elif insertion_mask[index] or index in alignment.added:
                extra_indices.append(index)
        labeled_words = label_extra_words(words, [scored_hypothesis[i] for i in extra_indices])
        # Only an insertion is an error, so only it needs the detector's confirmation.
        extra_words = [
            word
            for index, word in zip(extra_indices, labeled_words, strict=True)
            if word.miscue != "insertion" or insertion_mask[index]
        ]
        other_words = [word for index, word in enumerate(hypothesis) if index not in extra_indices]
        return [add_said_text(word, other_words) for word in words], extra_words


def _label_word(word: ScoredWord, margin: float, rivals: dict[str, float]) -> ScoredWord:
    is_miscue = margin > 0
    if word.start is None or word.end is None:
        return word
    if is_miscue and word.end - word.start < _MIN_PHONE_DURATION_S * len(word.phones):
        return ScoredWord(text=word.text, miscue="omission")
    miscue = "substitution" if is_miscue else None
    return word.model_copy(update={"miscue": miscue, "rivals": rivals or None})


def _find_replaced_omissions(
    words: Sequence[ScoredWord], hypothesis: Sequence[ScoredWord]
) -> dict[int, int]:
    """Map indices of `hypothesis` to the omissions in `words` that they replace.

    The aligner may skip a word that was replaced, and stretch its neighbor over the replacement.
    """
    expected, actual = ([normalize_word(w.text) for w in group] for group in (words, hypothesis))
    opcodes = SequenceMatcher(None, expected, actual, False).get_opcodes()
    return {
        heard_start: start
        for tag, start, end, heard_start, heard_end in opcodes
        if tag == "replace" and end - start == heard_end - heard_start == 1
        if words[start].miscue == "omission"
        and hypothesis[heard_start].has_confidence(_MIN_CLEAR_CONFIDENCE)
    }


def add_said_text(word: ScoredWord, hypothesis: Sequence[AlignedWord]) -> ScoredWord:
    """Set `said` of a substitution, unless the recognizer wrote the expected word."""
    if word.miscue != "substitution":
        return word
    heard_words = list_overlapping_words((word.start or 0, word.end or 0), hypothesis)
    said = " ".join(strip_punctuation(heard_word.text).strip("-") for heard_word in heard_words)
    is_different = said and normalize_word(said) != normalize_word(word.text)
    return word.model_copy(update={"said": said}) if is_different else word


def _find_adjacent_omission(
    reference_words: Sequence[ScoredWord], inserted_word: ScoredWord
) -> int | None:
    """Return the index of an omission where `inserted_word` occurs. Such a pair is a substitution."""
    midpoint_s = ((inserted_word.start or 0) + (inserted_word.end or 0)) / 2
    next_index = next(
        (index for index, word in enumerate(reference_words) if (word.start or 0) > midpoint_s),
        len(reference_words),
    )
    return (
        next_index - 1
        if next_index and reference_words[next_index - 1].miscue == "omission"
        else None
    )
