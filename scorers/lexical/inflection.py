"""English word forms, named by their Penn Treebank tags."""

import re
from collections.abc import Sequence
from functools import lru_cache

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.word_frequency import get_zipf_frequency

_PARTS_OF_SPEECH = {
    "NNS": "NOUN", "NN": "NOUN", "VBZ": "VERB", "VBD": "VERB", "VB": "VERB", "VBG": "VERB",
    "VBN": "VERB", "JJR": "ADJ", "JJS": "ADJ", "JJ": "ADJ",
}  # fmt: skip
# `RB` adds "-ly" to an adjective, and `POS` is the possessive.
FORMS = (*_PARTS_OF_SPEECH, "RB", "POS")
ARTICLES = frozenset({"a", "an", "the"})
BASIC_PREPOSITIONS = frozenset({"to", "in", "at", "on", "for", "with"})
# These never state a location.
ABSTRACT_PREPOSITIONS = frozenset({"since", "during", "until", "than", "before"})
PREPOSITIONS = (
    BASIC_PREPOSITIONS | ABSTRACT_PREPOSITIONS | set("of from by about into after over".split())
)
THIRD_PERSON_BE_FORMS = frozenset({"is", "are"})
FINITE_BE_FORMS = THIRD_PERSON_BE_FORMS | {"am", "was", "were"}
SUBJECT_PRONOUNS = frozenset({"i", "you", "he", "she", "it", "we", "they", "who"})

_REGULAR_ENDINGS = (("ied", "y"), ("ies", "y"), ("ed", ""), ("ed", "e"), ("es", ""), ("s", ""))
_PRE_VERB_WORDS = frozenset(
    "to not don't doesn't didn't can can't will would should must which everybody everyone".split()
)
_PRE_VERB_ADVERBS = frozenset("always often never usually sometimes also really just only".split())
_MAX_VERB_ZIPF_GAP = 1.0


@lru_cache(maxsize=50_000)
def _get_lemmas(word: str) -> dict[str, str]:
    """Map each part of speech of `word` to its lemma. "Goed" and "childs" have those of their stems."""
    from lemminflect import getAllLemmas

    stems = [word[: -len(end)] + rest for end, rest in _REGULAR_ENDINGS if word.endswith(end)]
    # Names and other words that the lexicon lacks are more frequent than learners' regular forms.
    is_rare = len(word) > 3 and get_zipf_frequency(word, ENGLISH_CODE) < 3.5
    for candidate in [word, *(stems if is_rare else [])]:
        if lemmas := getAllLemmas(candidate):
            return {part: str(spellings[0]) for part, spellings in lemmas.items()}
    return {}


@lru_cache(maxsize=100_000)
def inflect_word(word: str, form: str) -> str | None:
    """Return `word` in `form`, or `None` if that form is unknown or identical."""
    from lemminflect import getInflection

    lemmas = _get_lemmas(word)
    if form == "POS":
        return f"{word}'s" if word.isalpha() and not word.endswith("s") else None
    if form == "RB":
        adverb = re.sub(r"(?<=b)le$", "", re.sub(r"y$", "i", word)) + "ly"
        return adverb if "ADJ" in lemmas and "ADV" in _get_lemmas(adverb) else None
    if form == "JJ" and word.endswith("ly"):
        adjective = re.sub(r"i$", "y", word[:-2])
        return adjective if "ADJ" in _get_lemmas(adjective) else None
    if lemma := lemmas.get(_PARTS_OF_SPEECH[form]):
        for spelling in getInflection(lemma, form, inflect_oov=False)[:1]:
            return None if spelling == word else str(spelling)
    return None


def get_word_classes(word: str) -> frozenset[str]:
    """Return the possible parts of speech of `word`, such as NOUN, VERB and ADJ."""
    return frozenset(_get_lemmas(word))


def get_stem(word: str) -> str:
    """Return the shortest lemma of `word`, which its other forms usually share."""
    return min(_get_lemmas(word).values(), key=len, default=word)


def is_irregular_plural(word: str) -> bool:
    """Return whether `word` is a plural noun without "-s"."""
    # The lexicon lists "people" as a lemma of its own.
    return word == "people" or (not word.endswith("s") and inflect_word(word, "NN") is not None)


def is_used_as_verb(word: str, previous_words: Sequence[str]) -> bool:
    """Guess whether `word`, which may be a noun too, is a verb after `previous_words`."""
    classes = get_word_classes(word)
    if "VERB" not in classes or "NOUN" not in classes:
        return "VERB" in classes
    previous = next((item for item in previous_words[::-1] if item not in _PRE_VERB_ADVERBS), "")
    if previous in SUBJECT_PRONOUNS | _PRE_VERB_WORDS:
        return True
    # After a noun, "work" is more often a verb, and "game" the rest of a compound.
    stem = get_stem(word)
    past_zipf = get_zipf_frequency(inflect_word(stem, "VBD") or stem, ENGLISH_CODE)
    previous_classes = get_word_classes(previous)
    return (
        "NOUN" in previous_classes
        and "ADJ" not in previous_classes
        and previous not in {"the", "a", "my", "his", "her", "this", "some", "two", "have", "like"}
        and get_zipf_frequency(stem, ENGLISH_CODE) - past_zipf < _MAX_VERB_ZIPF_GAP
    )
