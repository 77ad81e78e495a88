"""Prepares a learner's English sentence for quotation, with or without its corrections."""

import re
from collections.abc import Mapping

from scorers.schemas.results import Correction

_MAX_UNSPLIT_WORDS = 14
_CLAUSE_BOUNDARY = re.compile(r",? (?:and|but|so) (?=(?:I|i|we|he|she|they|it|my|there)\b)")
_SHORT_CLAUSE_BOUNDARY = re.compile(
    r"(?:,? (?:and|but|so|because|then)|,) (?=(?:i|we|he|she|they|it|my|there|this|that|you)\b)",
    re.IGNORECASE,
)
_LEADING_MARKERS = re.compile(
    r"^(?:(?:oh|yeah|okay|ok|and|you know(?=,)|like(?=,| when| because)"
    r"|well(?!-)|so(?! (?:far|many|much)))\b[,. ]+)+",
    re.IGNORECASE,
)
_TRAILING_MARKERS = re.compile(r"(?:, (?:yeah|yes|so|and|okay|ok))+(?=\.?$)", re.IGNORECASE)
_PARENTHETICAL_MARKERS = re.compile(
    r"(?:^|, )(?:you know|I mean|how (?:do|can) (?:I|you) say|let me see|well|yeah|like)(?:,|(?=\.$))",
    re.IGNORECASE,
)


def find_clause(correction: Correction) -> tuple[int, int]:
    """Return the character range of the error's clause in a long sentence, or else all of it."""
    if len(correction.sentence.split()) <= _MAX_UNSPLIT_WORDS:
        return 0, len(correction.sentence)
    return _find_range(correction, _CLAUSE_BOUNDARY)


def find_shortest_clause(correction: Correction) -> tuple[int, int]:
    """Like `find_clause`, but also splits a short sentence, and at commas and "because"."""
    return _find_range(correction, _SHORT_CLAUSE_BOUNDARY)


def _find_range(correction: Correction, boundary_pattern: re.Pattern[str]) -> tuple[int, int]:
    start = 0
    for boundary in boundary_pattern.finditer(correction.sentence):
        if boundary.end() <= correction.sentence_offset:
            start = boundary.end()
        elif boundary.start() >= correction.sentence_offset + len(correction.said):
            return start, boundary.start()
    return start, len(correction.sentence)


def apply_corrections(text: str, corrections_by_offset: Mapping[int, Correction]) -> str:
    for offset, correction in sorted(corrections_by_offset.items(), reverse=True):
        text = text[:offset] + correction.better + text[offset + len(correction.said) :]
    return text


def normalize_sentence(sentence: str) -> str:
    """Return `sentence` capitalized and punctuated, without discourse markers. It may be empty."""
    text = " ".join(re.sub(r"\.{2,}|…", " ", sentence).split())
    for pattern in (_LEADING_MARKERS, _PARENTHETICAL_MARKERS, _LEADING_MARKERS, _TRAILING_MARKERS):
        text = pattern.sub("", text).strip(" ,")
    if not re.search(r"\w", text):
        return ""
    return text[0].upper() + text[1:] + ("" if text[-1] in ".?!" else ".")
