"""Marks that the detectors' training data has no examples of: names, homographs and word stress."""

from collections.abc import Sequence

from scorers.lexical.pronunciation_dictionary import look_up_variants, normalize_word, strip_stress
from scorers.reading.neighbor_comparison import create_path_scorer
from scorers.reading.reference_text import ReferenceWord
from scorers.reading.text_alignment import ReadingAlignment
from scorers.schemas.results import ScoredWord

_MIN_RIVAL_LOG_RATIO = 2.0
_MAX_WRONG_STRESS_SCORE = 1


def _has_wrong_sense(alignment: ReadingAlignment, index: int, reference: ReferenceWord) -> bool:
    if not reference.rival_pronunciations:
        return False
    scorer = create_path_scorer(alignment, index, index + 1)
    expected_score, rival_score = (
        max(scorer.score_phones(strip_stress(phones)) for phones in pronunciations)
        for pronunciations in (reference.pronunciations, reference.rival_pronunciations)
    )
    return rival_score - expected_score >= _MIN_RIVAL_LOG_RATIO


def _has_wrong_stress(word: ScoredWord) -> bool:
    """A word with two accepted patterns, or a secondary stress, may be stressed either way."""
    if word.stress is None or word.stress.score > _MAX_WRONG_STRESS_SCORE:
        return False
    patterns = {
        "".join(filter(str.isdigit, "".join(phones))).rstrip("0")
        for phones in look_up_variants(normalize_word(word.text))
    }
    return len(patterns) == 1 and "2" not in patterns.pop()


def apply_word_rules(
    alignment: ReadingAlignment, references: Sequence[ReferenceWord], words: Sequence[ScoredWord]
) -> list[ScoredWord]:
    """Return the labeled `words`, which have one entry for each of `references`."""
    marked_words = []
    for index, (reference, word) in enumerate(zip(references, words, strict=True)):
        changes: dict[str, object] = {}
        if reference.is_unknown_name:
            if word.miscue == "substitution":
                changes = {"miscue": None, "said": None}
        elif not word.miscue and (
            _has_wrong_stress(word) or _has_wrong_sense(alignment, index, reference)
        ):
            changes = {"miscue": "substitution"}
        marked_words.append(word.model_copy(update=changes))
    return marked_words
