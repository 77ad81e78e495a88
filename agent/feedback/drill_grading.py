"""Decides whether an attempt passes a drill.

The tutor's miscue detector forgives an accent. A drill is about one contrast, so it compares the
word with its rivals on the sound itself. The thresholds come from `benchmarks.tutor_validity dev`.
"""

from difflib import SequenceMatcher
from itertools import product

from rapidfuzz.distance import Indel

from agent.feedback.drills import ORIGINAL_PREFIX
from agent.schemas.feedback_records import Drill
from dialogue_flows.contracts import load_english
from scorers.lexical.inflection import get_stem
from scorers.lexical.pronunciation_dictionary import (
    get_pronunciations,
    normalize_word,
    strip_stress,
)
from scorers.lexical.tokenization import tokenize
from scorers.schemas.results import Result, ScoredWord

_PASSING_SOUND_SCORE = 75
_MIN_WORD_SCORE = 60
_MIN_ASR_CONFIDENCE = 0.15
_MIN_MISHEARD_SIMILARITY = 0.7
_MAX_FAILING_SCORE = 50
# One misheard word is always tolerated, and one more per this many words.
_WORDS_PER_MISMATCH = 14
# A rival wins from these log likelihood ratios. One of many wins by chance more often than a given one.
_MIN_WINNING_RATIO = 3.0
_MIN_DRILLED_RATIO = 1.0
# In a pair only the other word matters, unless a third one fits far better.
_MIN_UNRELATED_RATIO = 14.0
# In a phrase, the evidence of the transcript for the word that it has.
_TRANSCRIPT_RATIO = 1.5


def _list_mismatches(reference: str, hypothesis: str) -> set[tuple[int, int, tuple[str, ...]]]:
    """Return each token range of `reference` that `hypothesis` replaces, with the replacement."""
    expected, actual = (tokenize(text, load_english()) for text in (reference, hypothesis))
    opcodes = SequenceMatcher(None, expected, actual, autojunk=False).get_opcodes()
    return {
        (start, end, tuple(actual[actual_start:actual_end]))
        for tag, start, end, actual_start, actual_end in opcodes
        if tag != "equal"
    }


def _is_rewrite_spoken(drill: Drill, transcript: str) -> bool:
    """Whether `transcript` is nearly `drill.text`, and has none of the original's deviations."""
    mismatches = _list_mismatches(drill.text, transcript)
    original_mismatches = _list_mismatches(drill.text, drill.focus.removeprefix(ORIGINAL_PREFIX))
    missed_word_count = sum(end - start for start, end, _ in mismatches)
    max_missed_count = 1 + len(drill.text.split()) // _WORDS_PER_MISMATCH
    repeats_original = any(
        # The original's deviation may be longer, if the learner repeats only a part of it.
        old_start <= start and end <= old_end and (set(words) & set(old_words) or not words)
        for start, end, words in mismatches
        for old_start, old_end, old_words in original_mismatches
    )
    return missed_word_count <= max_missed_count and not repeats_original


def _is_homophone(first: str, second: str) -> bool:
    first_forms, second_forms = (
        {*map(strip_stress, get_pronunciations(word))} for word in (first, second)
    )
    return not first_forms.isdisjoint(second_forms)


def _compute_rival_ratios(word: ScoredWord, transcript: str) -> dict[str, float]:
    """Return the log likelihood ratio of each rival of `word`, with the transcript as further evidence."""
    heard_words = [*map(normalize_word, transcript.split())]

    def is_heard(text: str) -> bool:
        return any(_is_homophone(text, heard_word) for heard_word in heard_words)

    return {
        rival: ratio + _TRANSCRIPT_RATIO * (is_heard(rival) - is_heard(word.text))
        for rival, ratio in (word.rivals or {}).items()
        if not _is_homophone(rival, word.text)
    }


def _get_winning_ratio(drill: Drill, rival: str) -> float:
    if drill.kind == "word":
        return _MIN_WINNING_RATIO
    return _MIN_DRILLED_RATIO if _is_homophone(rival, drill.focus) else _MIN_UNRELATED_RATIO


def _is_word_spoken(drill: Drill, word: ScoredWord) -> bool:
    if word.miscue == "omission" or (drill.kind == "word" and not _is_clear(word)):
        return False
    return not any(
        ratio >= _get_winning_ratio(drill, rival) and not _is_homophone(rival, word.text)
        for rival, ratio in (word.rivals or {}).items()
    )


def _is_clear(word: ScoredWord) -> bool:
    """A word that the recognizer only guessed may be a rare one, which is no rival."""
    scores = [word.score or 0]
    if not word.has_confidence(_MIN_ASR_CONFIDENCE):
        scores += [phone.score for phone in word.phones]
    return min(scores) >= _MIN_WORD_SCORE


def _is_misheard(expected: str, actual: str) -> bool:
    """Whether `actual` sounds like `expected`, and is not just another form of it."""
    similarity = max(
        (
            Indel.normalized_similarity(*map(strip_stress, pair))
            for pair in product(get_pronunciations(expected), get_pronunciations(actual))
        ),
        default=0,
    )
    is_other_word = get_stem(expected) != get_stem(actual)
    return similarity == 1 or (is_other_word and similarity >= _MIN_MISHEARD_SIMILARITY)


def _is_correction_spoken(drill: Drill, result: Result) -> bool:
    """The recognizer may mend "he go", and may write "two box" for "two books"."""
    for word in result.words:
        stem = get_stem(normalize_word(word.text))
        ratios = _compute_rival_ratios(word, result.transcript)
        if any(
            ratio >= _MIN_DRILLED_RATIO and get_stem(rival) == stem
            for rival, ratio in ratios.items()
        ):
            return False
    expected, actual = (tokenize(text, load_english()) for text in (drill.focus, result.transcript))
    return f" {' '.join(expected)} " in f" {' '.join(actual)} " or (
        len(expected) == len(actual) and all(map(_is_misheard, expected, actual, strict=True))
    )


def grade_drill_attempt(drill: Drill, result: Result) -> tuple[int, bool]:
    """Return the score of the attempt in `result`, and whether it passes `drill`."""
    scores = [0 if word.miscue == "omission" else word.score or 0 for word in result.words]
    if drill.kind == "sound":
        phones = (phone for word in result.words for phone in word.phones)
        scores = [phone.score for phone in phones if phone.phone == drill.focus] or [0]
    score = round(sum(scores) / len(scores))
    if drill.kind == "sound":
        miscue_count = sum(word.miscue is not None for word in result.words)
        return score, miscue_count <= 1 and score >= _PASSING_SOUND_SCORE
    if drill.kind != "sentence":
        has_passed = all(_is_word_spoken(drill, word) for word in result.words)
    elif drill.focus.startswith(ORIGINAL_PREFIX):
        has_passed = _is_rewrite_spoken(drill, result.transcript)
    else:
        has_passed = _is_correction_spoken(drill, result)
    return (score, True) if has_passed else (min(score, _MAX_FAILING_SCORE), False)
