"""Scores a repeated sentence by the words that are kept in order.

A monotonic alignment matches spans of up to three words, so that "don't" equals "do not" and "25"
equals "twenty five". Words are equal if they share a spelling or a pronunciation.

A recognizer often writes other words for accented speech. So where the transcript has something
else in place of a word, forced alignment with the sentence may still confirm that word. It never
fills a place where nothing was said. Constants without a stated basis are assumptions.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise, product
from statistics import fmean

from rapidfuzz.distance import Indel, Prefix

from dialogue_flows.contracts import Language
from scorers.lexical.inflection import get_stem
from scorers.lexical.pronunciation_dictionary import (
    extract_phonemes,
    get_pronunciations,
    normalize_word,
    strip_stress,
)
from scorers.lexical.tokenization import is_filler
from scorers.reading.reference_text import split_reference_words
from scorers.schemas.results import ScoredWord

_PARTIAL_CREDIT = 0.5
_CREDIT_BY_MISCUE = {None: 1, "substitution": _PARTIAL_CREDIT, "omission": 0}
_ADDITION_COST = 0.25
_MAX_ADDITION_PENALTY = 0.15
# Chosen with `benchmarks.repetition_validity thresholds`, to credit under 5% of the unsaid words.
_MIN_CONFIRMED_SCORE = 60
_MAX_OVERRULED_CONFIDENCE = 0.8
_MIN_SIMILARITY = 0.75
_MIN_STEM_LETTERS = 3
_MIN_STEM_FRACTION = 0.6
# Pairs of reference and hypothesis word counts, besides one to one.
_SPAN_SIZES = ((1, 2), (2, 1), (1, 3), (3, 1))
# Among alignments with equal credit, this prefers the most contiguous.
_ADJACENCY_BONUS = 1e-3
_MAX_HYPOTHESIS_WORDS = 200
# Speech is no attempt if it has this many unrelated words, and fails both of the next two tests.
_MIN_UNRELATED_WORDS = 6
_MIN_MATCHED_LETTER_FRACTION = 0.3
_MIN_RUN_FRACTION = 0.8

_ENGLISH_EDITING_TERMS = frozenset({"sorry", "no", "mean"})
_IRREGULAR_CONTRACTIONS = {"can't": "cannot", "won't": "willnot", "let's": "letus"}
_CLITICS = {
    "n't": ("not",), "'m": ("am",), "'re": ("are",), "'ve": ("have",), "'ll": ("will",),
    "'s": ("is", "has"), "'d": ("would", "had"),
}  # fmt: skip
# Contrasts that accents often lose, so that a recognizer writes "sheep" for "ship".
_ACCENT_PAIRS = frozenset(
    frozenset(pair.split("/"))
    for pair in (
        "IH/IY UH/UW AE/EH AE/AH AA/AH AA/AO AO/OW TH/S TH/T TH/F DH/D DH/Z L/R V/W V/B V/F P/B "
        "T/D K/G S/Z SH/CH JH/Y N/NG"
    ).split()
)


@dataclass(frozen=True)
class Repetition:
    """`words` has one entry per word of the sentence, with a `miscue` unless it was kept whole."""

    accuracy: float
    words: list[ScoredWord]
    extra_words: list[ScoredWord]
    # False for speech about something else, which says nothing about the ability to repeat.
    is_attempt: bool = True


@dataclass(frozen=True)
class _Match:
    reference: range
    hypothesis: range
    credit: float


def score_repetition(
    sentence: str,
    words: Sequence[ScoredWord],
    language: Language,
    aligned_words: Sequence[ScoredWord] = (),
) -> Repetition:
    """Compare the recognized or typed `words` with `sentence`.

    `aligned_words` is the same audio scored as a reading of `sentence`, if there is a phone model.
    """
    texts = split_reference_words(sentence)
    reference = [normalize_word(text) for text in texts]
    words = [
        word
        for word in words[:_MAX_HYPOTHESIS_WORDS]
        if (token := normalize_word(word.text))
        and (token in reference or not is_filler(token, language))
    ]
    hypothesis = [normalize_word(word.text) for word in words]
    matches = _align_words(reference, hypothesis, language)
    marked_words = [ScoredWord(text=text, miscue="omission") for text in texts]
    if not _is_attempt(reference, hypothesis, matches):
        return Repetition(0, marked_words, [], is_attempt=False)
    for match in matches:
        first, last = words[match.hypothesis[0]], words[match.hypothesis[-1]]
        changes = {"end": last.end, "miscue": None if match.credit == 1 else "substitution"}
        for index in match.reference:
            marked_words[index] = first.model_copy(update={"text": texts[index], **changes})
    added_indices = _find_additions(reference, hypothesis, matches)
    for index in _find_misrecognized(reference, words, matches, aligned_words):
        marked_words[index] = aligned_word = aligned_words[index]
        added_indices = [
            added for added in added_indices if not _has_overlap(words[added], aligned_word)
        ]
    credit = fmean(_CREDIT_BY_MISCUE[word.miscue] for word in marked_words)
    penalty = min(_ADDITION_COST * len(added_indices) / len(reference), _MAX_ADDITION_PENALTY)
    extra_words = [
        words[index].model_copy(update={"miscue": "insertion"}) for index in added_indices
    ]
    return Repetition(max(0, credit - penalty), marked_words, extra_words)


def _align_words(
    reference: Sequence[str], hypothesis: Sequence[str], language: Language
) -> list[_Match]:
    """Return the monotonic matches with the highest total credit."""
    # The best alignment of each pair of prefixes, and its value.
    table: dict[tuple[int, int], tuple[float, tuple[_Match, ...]]] = {}
    empty = (0.0, ())
    for end, hypothesis_end in product(range(1, len(reference) + 1), range(1, len(hypothesis) + 1)):
        candidates = []
        for size, hypothesis_size in ((1, 1), *_SPAN_SIZES):
            start, hypothesis_start = end - size, hypothesis_end - hypothesis_size
            if min(start, hypothesis_start) < 0:
                continue
            expected, actual = reference[start:end], hypothesis[hypothesis_start:hypothesis_end]
            if not (credit := _compute_credit(expected, actual, language)):
                continue
            value, matches = table.get((start, hypothesis_start), empty)
            match = _Match(range(start, end), range(hypothesis_start, hypothesis_end), credit)
            bonus = _ADJACENCY_BONUS * bool(matches and _is_adjacent(matches[-1], match))
            candidates.append((value + credit * size + bonus, (*matches, match)))
        candidates += [
            table.get(key, empty) for key in ((end - 1, hypothesis_end), (end, hypothesis_end - 1))
        ]
        table[end, hypothesis_end] = max(candidates, key=lambda candidate: candidate[0])
    return [*table.get((len(reference), len(hypothesis)), empty)[1]]


def _is_adjacent(previous: _Match, match: _Match) -> bool:
    return (previous.reference.stop, previous.hypothesis.stop) == (
        match.reference.start,
        match.hypothesis.start,
    )


def _compute_credit(expected: Sequence[str], actual: Sequence[str], language: Language) -> float:
    options = language.is_fitted, language.espeak_voice
    expected_forms, actual_forms = (
        _list_forms(tuple(language.same_as.get(token, token) for token in span), *options)
        for span in (expected, actual)
    )
    if not expected_forms.isdisjoint(actual_forms):
        return 1
    if len(expected) > 1 or len(actual) > 1:
        return 0
    compare = _compare_english_words if language.is_fitted else _compare_spellings
    return compare(expected[0], actual[0])


@lru_cache(maxsize=20_000)
def _list_forms(tokens: tuple[str, ...], is_english: bool, voice: str) -> frozenset[str]:
    """Return the spellings and pronunciations of `tokens`, without word boundaries."""
    if len(tokens) > 1:
        parts = product(*(_list_forms((token,), is_english, voice) for token in tokens))
        return frozenset(map("".join, parts))
    (token,) = tokens
    forms = {re.sub(r"[^\w']", "", token)}
    if is_english:
        forms |= {
            token.removesuffix(clitic) + word
            for clitic, full_words in _CLITICS.items()
            for word in full_words
            if token.endswith(clitic)
        }
        forms.add(_IRREGULAR_CONTRACTIONS.get(token, token.replace("'", "")))
        forms |= {"".join(f"{phone} " for phone in phones) for phones in _list_phones(token)}
    elif voice:
        forms.add(extract_phonemes(token, voice))
    return frozenset(filter(None, forms))


def _list_phones(word: str) -> list[tuple[str, ...]]:
    return [strip_stress(pronunciation) for pronunciation in get_pronunciations(word)]


@lru_cache(maxsize=20_000)
def _compare_english_words(expected: str, actual: str) -> float:
    """Return the credit for `actual`, which differs from `expected` in spelling and in sound."""
    if _is_same_lemma(expected, actual):
        return _PARTIAL_CREDIT
    pairs = [*product(_list_phones(expected), _list_phones(actual))]
    if any(_is_accent_variant(*pair) for pair in pairs):
        return 1
    is_similar = any(Indel.normalized_similarity(*pair) >= _MIN_SIMILARITY for pair in pairs)
    is_long = min(len(expected), len(actual)) > _MIN_STEM_LETTERS
    return _PARTIAL_CREDIT if is_similar and is_long else 0


def _is_same_lemma(first: str, second: str) -> bool:
    return len({get_stem(re.sub(r"n't$|'\w+$", "", word)) for word in (first, second)}) == 1


def _is_accent_variant(expected: Sequence[str], actual: Sequence[str]) -> bool:
    """Whether the phones differ in one of `_ACCENT_PAIRS`, and in nothing else."""
    if len(expected) != len(actual):
        return False
    differences = [frozenset(pair) for pair in zip(expected, actual, strict=True)]
    differences = [pair for pair in differences if len(pair) > 1]
    return len(differences) == 1 and differences[0] in _ACCENT_PAIRS


def _compare_spellings(expected: str, actual: str) -> float:
    """Without a lexicon, a changed ending is an inflection, and a change within is a misspelling."""
    if expected[-2:] == actual[-2:]:
        return float(Indel.normalized_similarity(expected, actual) >= _MIN_SIMILARITY)
    min_length = max(_MIN_STEM_LETTERS, _MIN_STEM_FRACTION * min(len(expected), len(actual)))
    return _PARTIAL_CREDIT if Prefix.similarity(expected, actual) >= min_length else 0


def _has_overlap(first: ScoredWord, second: ScoredWord) -> bool:
    return min(first.end or 0, second.end or 0) > max(first.start or 0, second.start or 0)


def _find_misrecognized(
    reference: Sequence[str],
    words: Sequence[ScoredWord],
    matches: Sequence[_Match],
    aligned_words: Sequence[ScoredWord],
) -> list[int]:
    """Return the indices in `reference` of words that the audio confirms and the transcript lacks."""
    if not aligned_words:
        return []
    kept_indices: set[int] = set()
    used_indices: set[int] = set()
    for match in matches:
        # An inflection is evidence of grammar, and too slight for the phone model to overrule.
        if match.credit == 1 or _is_same_lemma(
            reference[match.reference[0]], normalize_word(words[match.hypothesis[0]].text)
        ):
            kept_indices.update(match.reference)
            used_indices.update(match.hypothesis)
    other_words = [
        word
        for index, word in enumerate(words)
        if index not in used_indices and not word.has_confidence(_MAX_OVERRULED_CONFIDENCE)
    ]
    return [
        index
        for index, aligned_word in enumerate(aligned_words)
        if index not in kept_indices and aligned_word.miscue is None
        if (aligned_word.score or 0) >= _MIN_CONFIRMED_SCORE
        and any(_has_overlap(word, aligned_word) for word in other_words)
    ]


def _find_additions(
    reference: Sequence[str], hypothesis: Sequence[str], matches: Sequence[_Match]
) -> list[int]:
    """Return the indices in `hypothesis` of words that replace none, and are in no self-repair."""
    start = _Match(range(0), range(0), 0)
    end = _Match(range(len(reference), len(reference)), range(len(hypothesis), len(hypothesis)), 0)
    added_indices: list[int] = []
    for previous, match in pairwise([start, *matches, end]):
        gap = range(previous.hypothesis.stop, match.hypothesis.start)
        tokens = [hypothesis[index] for index in gap]
        next_word = hypothesis[gap.stop] if gap.stop < len(hypothesis) else ""
        # A self-repair retraces words of the sentence, breaks one off, or has an editing term.
        is_repair = len(tokens) <= len(reference) + len(_ENGLISH_EDITING_TERMS) and any(
            token in reference or token in _ENGLISH_EDITING_TERMS or next_word.startswith(token)
            for token in tokens
        )
        if not is_repair:
            added_indices += gap[match.reference.start - previous.reference.stop :]
    return added_indices


def _is_attempt(
    reference: Sequence[str], hypothesis: Sequence[str], matches: Sequence[_Match]
) -> bool:
    matched_indices = {index for match in matches for index in match.hypothesis}
    is_related = [
        index in matched_indices or token in reference for index, token in enumerate(hypothesis)
    ]
    if is_related.count(False) < _MIN_UNRELATED_WORDS:
        return True
    # Letters, because any English shares short function words with the sentence.
    matched_letter_count = sum(len(hypothesis[index]) for index in matched_indices)
    if matched_letter_count >= _MIN_MATCHED_LETTER_FRACTION * sum(map(len, hypothesis)):
        return True
    runs = groupby(range(len(hypothesis)), matched_indices.__contains__)
    longest_run = max((len([*run]) for is_matched, run in runs if is_matched), default=0)
    return longest_run >= _MIN_RUN_FRACTION * len(reference)
