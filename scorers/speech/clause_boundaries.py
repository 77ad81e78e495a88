"""Decides whether a pause lies between clauses or inside one.

A text's punctuation is reliable. A recognizer's is not, because it ends a sentence at almost any
long pause, so in English the words on both sides must also allow a boundary.
"""

from collections.abc import Sequence

from dialogue_flows.contracts import Language
from scorers.lexical.pronunciation_dictionary import normalize_word

_MIN_CLAUSE_WORDS = 4
_NON_FINAL_WORDS = frozenset(
    """a an the my your his our their its every some very of to for with at from in on by about than
    i he she we they i'm he's she's it's we're they're there's i'll i've am is are was were will
    would have has had""".split()
)
_INITIAL_WORDS = frozenset(
    """i you he she it we they there this that my his her our their the what where who why how which
    yes yeah no okay oh well thank please sorry now today sometimes usually maybe actually also
    after before for in do can could would is let anyway however first finally""".split()
)


def is_clause_boundary(
    run: Sequence[str], next_text: str, language: Language, is_recognized: bool
) -> bool:
    """`run` has the words since the previous pause. All words keep their punctuation."""
    has_punctuation = run[-1][-1] in ".,;:?!"
    next_word = normalize_word(next_text)
    if not (is_recognized and language.is_fitted):
        return has_punctuation or next_word in language.clause_openers
    previous_word = normalize_word(run[-1])
    if previous_word in _NON_FINAL_WORDS or previous_word == next_word:
        return False
    is_plausible = len(run) >= _MIN_CLAUSE_WORDS or next_word.partition("'")[0] in _INITIAL_WORDS
    return next_word in language.clause_openers or (has_punctuation and is_plausible)
