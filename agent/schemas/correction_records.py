"""Identifies the corrections of an interview, and filters out those that a teacher struck."""

import hashlib
from collections.abc import Sequence

from dialogue_flows.contracts import FrozenModel
from scorers.schemas.results import Correction, GradedSentence, Result

PICTURE_KIND = "picture"
# Transcribing a recording again can shift its word timestamps.
_MAX_START_SHIFT_S = 1.0


class TurnCorrection(FrozenModel):
    """A correction of the answer in turn number `turn`."""

    turn: int
    correction: Correction

    @property
    def key(self) -> str:
        """A content digest, so that a stale form cannot address another correction."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]

    def is_match(self, other: Correction) -> bool:
        """Whether `other` is the same edit at the same position, possibly after rescoring."""
        correction = self.correction
        if (correction.said, correction.better) != (other.said, other.better):
            return False
        if correction.start is None or other.start is None:
            return correction.sentence == other.sentence
        return abs(correction.start - other.start) < _MAX_START_SHIFT_S


def _convert_sentence(sentence: GradedSentence) -> Correction:
    return Correction(
        said=" ".join(word.text for word in sentence.words),
        better=sentence.better or "",
        kind=PICTURE_KIND,
        start=sentence.start,
        confidence=1,
    )


def list_corrections(result: Result) -> list[Correction]:
    """Return the grammar corrections of `result`, then its corrected picture sentences."""
    sentences = (sentence for sentence in result.sentences if sentence.better)
    return [*result.corrections, *map(_convert_sentence, sentences)]


def remove_corrections(result: Result, struck_corrections: Sequence[TurnCorrection]) -> Result:
    """Return `result` without the corrections that match one of `struck_corrections`."""

    def is_struck(correction: Correction) -> bool:
        return any(struck.is_match(correction) for struck in struck_corrections)

    if not struck_corrections:
        return result
    corrections = [correction for correction in result.corrections if not is_struck(correction)]
    sentences = [
        sentence.model_copy(update={"better": None})
        if is_struck(_convert_sentence(sentence))
        else sentence
        for sentence in result.sentences
    ]
    return result.model_copy(update={"corrections": corrections, "sentences": sentences})
