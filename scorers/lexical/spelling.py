"""Corrects typing errors in English words, so that they count neither as rare words nor as gaps."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

from wordfreq import top_n_list

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.inflection import get_word_classes
from scorers.lexical.word_frequency import get_zipf_frequency

_CANDIDATE_COUNT = 12_000
_MIN_LENGTH = 4
_MAX_LENGTH = 20
# A correction must be at least this much more frequent than the typed word, on the Zipf scale.
_MIN_ZIPF_GAIN = 1.5
_SUBSTITUTION_COST = 1.0
_MAX_TYPO_ZIPF = 3.4
_CONTRACTIONS = {
    contraction.replace("'", ""): contraction
    for contraction in (
        "i'm i've don't doesn't didn't can't won't isn't aren't wasn't weren't haven't hasn't "
        "couldn't wouldn't shouldn't that's there's what's he's she's they're you're"
    ).split()
}


@cache
def _load_candidates() -> list[str]:
    """Return the common words in alphabetical order."""
    return sorted(top_n_list(ENGLISH_CODE, _CANDIDATE_COUNT))


def _find_next_candidate(word: str) -> str:
    """Return the first common word that is not before `word` in alphabetical order."""
    candidates = _load_candidates()
    return candidates[min(bisect_left(candidates, word), len(candidates) - 1)]


def _iter_single_edits(word: str) -> Iterator[tuple[str, float]]:
    """Yield each edit of `word` that keeps its first letter, with a cost on the Zipf scale."""
    for index in range(1, len(word)):
        head, tail = word[:index], word[index:]
        yield head + tail[1:], 0
        yield head + tail[1:2] + tail[:1] + tail[2:], 0
        for letter in ascii_lowercase:
            yield head + letter + tail, 0
            yield head + letter + tail[1:], _SUBSTITUTION_COST


@lru_cache(maxsize=20_000)
def correct_typo(word: str) -> str:
    """Return the common word that is one edit from a misspelled lowercase `word`, or else `word`."""
    if word in _CONTRACTIONS:
        return _CONTRACTIONS[word]
    zipf = get_zipf_frequency(word, ENGLISH_CODE)
    is_eligible = word.isascii() and word.isalpha() and _MIN_LENGTH <= len(word) <= _MAX_LENGTH
    if not is_eligible or zipf > _MAX_TYPO_ZIPF:
        return word
    # A prefix of a word is a false start. "Goed" has a word class, and is an error of grammar.
    if _find_next_candidate(word).startswith(word) or get_word_classes(word):
        return word
    candidates = [
        (get_zipf_frequency(candidate, ENGLISH_CODE) - cost, candidate)
        for candidate, cost in _iter_single_edits(word)
        if _find_next_candidate(candidate) == candidate
    ]
    best_zipf, best_word = max(candidates, default=(0.0, word))
    return best_word if best_zipf >= zipf + _MIN_ZIPF_GAIN else word
