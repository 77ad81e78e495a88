"""Finds the spans of an English answer that are in another language.

Each language scores a word by how much more frequent it is there than in English. A span must gain
enough to pay for two switches, so a name or a dish inside an English sentence remains English.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from wordfreq import available_languages, read_cBpack

from dialogue_flows.contracts import ENGLISH_CODE, load_english
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.spelling import correct_typo
from scorers.lexical.tokenization import is_filler
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.text.screening.viterbi import decode_labels, iter_runs

# wordfreq's languages in the Latin script. Any other script is recognized by its letters.
_LANGUAGE_CODES = "ca cs da de es fi fil fr hu id it lt lv nb nl pl pt ro sh sk sl sv tr vi".split()
_MIN_LISTED_ZIPF = 3.7
# The assumed frequency of a word in a language whose list lacks it.
_UNLISTED_ZIPF = 2.0
_MIN_ENGLISH_ZIPF = 1.5
# Every list contains common English words, so a tie is evidence of English.
_ENGLISH_BONUS = 0.4
_TYPO_COST = 2.0
_SWITCH_COST = 3.0
_SENTENCE_SWITCH_COST = 1.5
_MIN_SPAN_WORDS = 3
_MIN_FUNCTION_WORD_ZIPF = 5.5
# The word lists are not loaded for an answer whose words are all more frequent than this in English.
_COMMON_ENGLISH_ZIPF = 4.0
# Without a function word, a span may be a list of names, unless it has this many words.
_MIN_WORDS_WITHOUT_FUNCTION_WORD = 5
_UNKNOWN_LANGUAGE_ZIPF = 3.4

# wordfreq has no romanized Japanese or Chinese: these are their syllables and function words.
_ROMANIZATIONS = (
    (
        re.compile(r"(?:(?:[kgnhbpmr]y|ss?h|t?ch|t?ts|kk|ss|tt|pp|[kgszjtdnhfbpmyrw])?[aiueo]n?)+"),
        frozenset(
            "wa ga o wo ni de to no mo ka ne yo e desu deshita masu watashi boku kara totemo suki "
            "kore sore ano eto nani demo nai da shimasu imasu arimasu".split()
        ),
    ),
    (
        re.compile(r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])[aeiouv]{1,3}(?:ng?)?|er|ai)+"),
        frozenset("wo ni ta de shi bu le hen zai you he men women zhe ge ma ye qu xihuan".split()),
    ),
)
_ROMANIZED_WORD_ZIPF = 4.2
_ROMANIZED_FUNCTION_WORD_ZIPF = 7.0
# Chinese, Japanese and Thai have no spaces. A word has about two of their characters.
_UNSPACED_PATTERN = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_CLAUSE_END_PATTERN = re.compile(r"[.?!,;:][\"”')]*$")


@cache
def _load_frequencies() -> list[dict[str, float]]:
    """Return each language's common words. wordfreq's own cache would retain the whole lists."""
    paths = available_languages("small")
    tables = []
    for code in _LANGUAGE_CODES:
        # The bucket at index n has the words with a frequency of -n centibels.
        buckets = read_cBpack(paths[code])[: round(100 * (9 - _MIN_LISTED_ZIPF))]
        zipfs = [9 - index / 100 for index in range(len(buckets))]
        tables.append(
            {word: zipf for zipf, bucket in zip(zipfs, buckets, strict=True) for word in bucket}
        )
    return tables


def _has_other_script(word: str) -> bool:
    letters = [letter for letter in word if letter.isalpha()]
    return 2 * sum("LATIN" not in unicodedata.name(letter, "") for letter in letters) > len(letters)


def _get_english_zipf(word: str) -> float:
    typo_zipf = get_zipf_frequency(correct_typo(word), ENGLISH_CODE) - _TYPO_COST
    return max(get_zipf_frequency(word, ENGLISH_CODE), typo_zipf, _MIN_ENGLISH_ZIPF)


@lru_cache(maxsize=20_000)
def _list_foreign_zipfs(word: str) -> tuple[float, ...]:
    """Return the frequency of `word` in each listed language, each romanization and any other."""
    # The lists have "ai" and not "j'ai".
    stem = re.sub(r"^(?:[cdjlmnst]|qu)'", "", word).casefold()
    zipfs = [table.get(stem, _UNLISTED_ZIPF) for table in _load_frequencies()]
    plain_word = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
    for pattern, function_words in _ROMANIZATIONS:
        if plain_word in function_words:
            zipfs.append(_ROMANIZED_FUNCTION_WORD_ZIPF)
        else:
            zipfs.append(_ROMANIZED_WORD_ZIPF if pattern.fullmatch(plain_word[:24]) else 0)
    return (*zipfs, _UNKNOWN_LANGUAGE_ZIPF)


def _find_latin_spans(words: Sequence[str], ends_clause: Sequence[bool]) -> set[int]:
    english_zipfs = np.array([_get_english_zipf(word) for word in words])
    if np.sum(english_zipfs < _COMMON_ENGLISH_ZIPF) < 2:
        return set()
    zipfs = np.array([_list_foreign_zipfs(word) for word in words])
    scores = np.column_stack([english_zipfs + _ENGLISH_BONUS, zipfs]).astype(np.float32)
    costs = [
        _SENTENCE_SWITCH_COST if is_boundary else _SWITCH_COST
        for is_boundary in (True, *ends_clause[:-1], True)
    ]
    indices: set[int] = set()
    for label, run in iter_runs(decode_labels(scores, costs)):
        has_function_word = zipfs[run, label - 1].max() >= _MIN_FUNCTION_WORD_ZIPF
        min_words = _MIN_SPAN_WORDS if has_function_word else _MIN_WORDS_WITHOUT_FUNCTION_WORD
        if len({words[index] for index in run}) >= min_words:
            indices.update(run)
    return indices


@lru_cache(maxsize=1024)
def find_foreign_words(raw_words: tuple[str, ...]) -> frozenset[int]:
    """Return the indices of the `raw_words` that are in another language than English."""
    foreign_indices = {index for index, word in enumerate(raw_words) if _has_other_script(word)}
    latin_words = {
        index: word
        for index, word in enumerate(map(normalize_word, raw_words))
        if index not in foreign_indices
        and any(map(str.isalpha, word))
        and not is_filler(word, load_english())
    }
    indices = list(latin_words)
    ends_clause = [bool(_CLAUSE_END_PATTERN.search(raw_words[index])) for index in indices]
    positions = _find_latin_spans(list(latin_words.values()), ends_clause)
    return frozenset(foreign_indices | {indices[position] for position in positions})


def count_words(raw_word: str) -> int:
    """Return the number of words in `raw_word`: several in a script without spaces, 0 in a marker."""
    word = normalize_word(raw_word)
    if not word or is_filler(word, load_english()):
        return 0
    return max(1, len(_UNSPACED_PATTERN.findall(word)) // 2)
