"""Decides whether an English sentence is well formed, so that it may be praised or taught."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.grammar import word_lists
from scorers.lexical.inflection import is_used_as_verb
from scorers.text import error_correction

type ErrorEstimator = Callable[[str], float]

_SUBJECTS = word_lists.SUBJECT_PRONOUNS | {"who"}
_NOUN_MARKERS = word_lists.ARTICLES | (word_lists.POSSESSIVES - {"her", "his"})
_NON_FINAL_WORDS = (
    _NOUN_MARKERS
    | (word_lists.CLAUSE_BOUNDARIES - {"so", "while"})
    | (word_lists.SUBJECT_PRONOUNS - {"it", "you"})
    | {"very", "to", "i'm", "it's", "yeah", "as"}
)
# These end a complete sentence only after a question word, as in "I know where he is from".
_STRANDED_WORDS = (word_lists.PREPOSITIONS - {"off", "over", "before"}) | word_lists.AUXILIARIES
_SUBORDINATORS = frozenset({"because", "if", "when", "although"})
# These never follow a determiner or a preposition that starts a noun phrase.
_NON_NOMINAL_WORDS = word_lists.BE_FORMS | {*"i i'm we he she they it's and but because".split()}
_BARE_PREPOSITIONS = word_lists.PREPOSITIONS - word_lists.ADVERBIAL_PREPOSITIONS
# An interjection, a capitalized function word or two subjects in a row mark a restart.
_RESTART = re.compile(
    r"\b(?:oh|yeah|I mean|you know,|how (?:do|can) I say)(?!\w)|(?<=\w),? (?:But|And|So|My|The|It)\b"
    r"|\b(?:I|I'm|[Hh]e|[Ss]he|[Ww]e|[Tt]hey),? (?:I|I'm|he|she|we|they|my|a|the|it's|but)\b"
    r"|\b(?:[Bb]ut|[Oo]r),? (?:so|and|but|or)\b|\b[Ii]t's (?:it|there|I)\b|(?i:\b(\w+) or \1\b)"
)
# The tagger misses a fronted "always", and the adjective "everyday" used as an adverb.
_MISUSED_ADVERB = re.compile(
    r"^always,? (?:i|we|he|she|they)\b|\beveryday(?:[,.?!]| i\b)", re.IGNORECASE
)
# It also misses a double negative, which can remain after an auxiliary is corrected.
_DOUBLE_NEGATIVE = re.compile(
    r"(?:n['’]t|\bnot|\bcannot|\bnever)(?: (?!and |but |or |so |because |if |when |that |why )\w+){0,3}"
    r" (?:never|nothing|nobody|nowhere|none|no \w+)\b",
    re.IGNORECASE,
)
# A repeated word pair within this distance is a false start, unless the two are coordinated.
_MAX_RESTART_DISTANCE = 4
# The limit on a sentence's expected error count. A correct word adds a little to that count too.
_BASE_ERROR_LIMIT = 0.15
_ERROR_LIMIT_PER_WORD = 0.012


def has_clause(sentence: str) -> bool:
    """Guess whether `sentence` has a subject and a verb, and is not truncated."""
    words = split_words(sentence)
    if not words or words[-1] in _NON_FINAL_WORDS:
        return False
    if words[-1] in _STRANDED_WORDS and word_lists.QUESTION_WORDS.isdisjoint(words):
        return False
    return any(word.partition("'")[0] in _SUBJECTS for word in words[:-1]) or any(
        word in word_lists.AUXILIARIES
        or word in {"that's", "there's"}
        or (not word.endswith("ing") and is_used_as_verb(word, words[:index]))
        for index, word in enumerate(words[1:], 1)
    )


def has_restart(sentence: str) -> bool:
    """Whether `sentence` has a false start, or a phrase that is truncated before its end."""
    words = split_words(sentence)
    pairs = [*pairwise(words)]
    return (
        bool(_RESTART.search(sentence))
        or any(
            (first == second != "very")
            or (first in _NOUN_MARKERS and second in _NON_NOMINAL_WORDS | _BARE_PREPOSITIONS)
            or (first in _NOUN_MARKERS and second in word_lists.DETERMINERS)
            or (first in _BARE_PREPOSITIONS and second in _NON_NOMINAL_WORDS)
            or (first in _BARE_PREPOSITIONS - {"on", "in"} and second in _BARE_PREPOSITIONS)
            for first, second in pairs
        )
        or any(
            pairs[start] == pairs[end] and word_lists.CLAUSE_BOUNDARIES.isdisjoint(words[start:end])
            for start in range(len(pairs))
            for end in range(start + 2, min(len(pairs), start + _MAX_RESTART_DISTANCE + 1))
        )
    )


def is_complete_sentence(sentence: str) -> bool:
    """Whether `sentence` has a main clause and no restart. It needs no model."""
    words = split_words(sentence)
    if not has_clause(sentence) or has_restart(sentence):
        return False
    subject_count = sum(word.partition("'")[0] in _SUBJECTS for word in words)
    return not (words[0] in _SUBORDINATORS and subject_count < 2 and "?" not in sentence)


def is_well_formed(
    sentence: str, estimate_error_count: ErrorEstimator, error_margin: float = 0
) -> bool:
    error_limit = _BASE_ERROR_LIMIT + _ERROR_LIMIT_PER_WORD * len(sentence.split()) + error_margin
    return (
        is_complete_sentence(sentence)
        and not (_MISUSED_ADVERB.search(sentence) or _DOUBLE_NEGATIVE.search(sentence))
        and estimate_error_count(sentence) <= error_limit
    )


def create_error_estimator(grammar: error_correction.GrammarModel) -> ErrorEstimator:
    """The estimate includes errors that `grammar` cannot correct, and 1 for each disfluent word."""

    @cache
    def estimate_error_count(text: str) -> float:
        words = error_correction.split_words(text)
        disfluent_count = len(words) - len(grammar.remove_disfluencies(words).split())
        return grammar.estimate_error_count(words, "")[0] + disfluent_count

    return estimate_error_count
