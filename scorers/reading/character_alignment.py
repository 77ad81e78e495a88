"""Aligns a reading with its reference text by spelling, for languages without a phone head.

The recognizer misspells many correctly read words. So a mismatch is a miscue only if the
recognizer is confident of what it heard. Otherwise the word has `said` and no `miscue`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from dialogue_flows.contracts import Language
from scorers.lexical.pronunciation_dictionary import extract_phonemes
from scorers.lexical.token_context import strip_punctuation
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.reading.extra_words import label_extra_words
from scorers.reading.spelling_groups import (
    Group,
    Spellings,
    extract_letters,
    group_words,
    list_spellings,
)
from scorers.schemas.results import ScoredWord

# The fraction of letters that match. It is lenient, because the recognizer misspells.
_MIN_ON_SCRIPT_FRACTION = 0.55
_MIN_BLOCK_LENGTH = 2
_MIN_MISCUE_CONFIDENCE = 0.5
# A rarer spelling is more often the recognizer's invention than the reader's word.
_MIN_WORD_ZIPF = 1.5
_MIN_NON_WORD_CONFIDENCE = 0.8
# A longer reading of another text is not aligned, since the time is quadratic without anchors.
_MAX_OFF_SCRIPT_WORDS = 60


@dataclass(frozen=True)
class CharacterAlignment:
    """`words` has one entry per reference word, and `extra_words` the unmatched hypothesis words."""

    words: list[ScoredWord]
    extra_words: list[ScoredWord]
    features: dict[str, float | None]
    is_off_script: bool


def _join_closest_spellings(words: Sequence[Spellings], other_words: Sequence[Spellings]) -> str:
    """Concatenate the spelling of each of `words` that occurs best in `other_words`."""
    other_letters = "".join(spellings[0] for spellings in other_words)
    return "".join(
        max(spellings, key=lambda spelling: fuzz.partial_ratio(spelling, other_letters))
        if len(spellings) > 1
        else spellings[0]
        for spellings in words
    )


def _count_matched_letters(expected: str, actual: str) -> int:
    return sum(
        block.size
        for block in Indel.editops(expected, actual).as_matching_blocks()
        if block.size >= min(_MIN_BLOCK_LENGTH, len(expected))
    )


def _is_confident(heard_words: Sequence[ScoredWord], language: Language) -> bool:
    return all(
        word.has_confidence(
            _MIN_MISCUE_CONFIDENCE
            if get_zipf_frequency(extract_letters(word.text), language.code) >= _MIN_WORD_ZIPF
            else _MIN_NON_WORD_CONFIDENCE
        )
        for word in heard_words
    )


def _is_match(group: Group, language: Language) -> bool:
    """Homophones match, such as the Swedish "mig" and "mej"."""
    return group.expected == group.actual or bool(
        (voice := language.espeak_voice)
        and extract_phonemes(group.expected, voice) == extract_phonemes(group.actual, voice)
    )


def _iter_group_words(
    texts: Sequence[str], heard_words: Sequence[ScoredWord], group: Group, language: Language
) -> Iterator[ScoredWord]:
    """Yield the reference words of `group`. They share its time in proportion to their length."""
    if not heard_words:
        yield from (ScoredWord(text=text, miscue="omission") for text in texts)
        return
    is_match = _is_match(group, language)
    said = " ".join(strip_punctuation(word.text) for word in heard_words)
    miscue = "substitution" if _is_confident(heard_words, language) else None
    start_s = heard_words[0].start or 0
    duration_s = (heard_words[-1].end or 0) - start_s
    offsets = [0, *accumulate(map(len, texts))]
    times_s = [round(start_s + duration_s * offset / offsets[-1], 2) for offset in offsets]
    for index, text in enumerate(texts):
        # Of words that were joined, only those whose letters changed are in question.
        is_right = is_match or (len(texts) > 1 and extract_letters(text) in group.actual)
        yield ScoredWord(
            text=text,
            start=times_s[index],
            end=times_s[index + 1],
            confidence=min(
                (word.confidence for word in heard_words if word.confidence is not None),
                default=None,
            ),
            miscue=None if is_right else miscue,
            said=None if is_right else said,
        )


def align_characters(
    reference: Sequence[str], hypothesis: Sequence[ScoredWord], language: Language
) -> CharacterAlignment:
    reference_spellings = list_spellings(reference, language.code)
    hypothesis_spellings = list_spellings([word.text for word in hypothesis], language.code)
    expected = _join_closest_spellings(reference_spellings, hypothesis_spellings)
    actual = _join_closest_spellings(hypothesis_spellings, [(expected,)])
    matched_letter_count = _count_matched_letters(expected, actual)
    is_off_script = matched_letter_count < _MIN_ON_SCRIPT_FRACTION * min(len(expected), len(actual))
    if is_off_script and len(hypothesis) > _MAX_OFF_SCRIPT_WORDS:
        hypothesis_spellings = []
    words: list[ScoredWord] = []
    unmatched_words: list[ScoredWord] = []
    for group in group_words(reference_spellings, hypothesis_spellings):
        heard_words = [hypothesis[index] for index in group.hypothesis]
        if group.reference:
            texts = [reference[index] for index in group.reference]
            words += _iter_group_words(texts, heard_words, group, language)
        else:
            unmatched_words += heard_words
    # Only an insertion is an error, so only it needs the recognizer's confidence.
    extra_words = [
        word
        for word in label_extra_words(words, unmatched_words)
        if word.miscue != "insertion" or _is_confident([word], language)
    ]
    features: dict[str, float | None] = {
        "text_match": matched_letter_count / len(expected),
        "reading_accuracy": fmean(word.miscue is None for word in words),
        "extra_words_per_word": len(unmatched_words) / len(words),
    }
    return CharacterAlignment(words, extra_words, features, is_off_script)
