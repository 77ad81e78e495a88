"""Parses a reference text: how each word may be read, and how the tutor speaks it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from rapidfuzz.distance import Levenshtein

from dialogue_flows.contracts import (
    ENGLISH_CODE,
    LEADING_PUNCTUATION,
    TRAILING_PUNCTUATION,
    mask_spoken_tokens,
)
from scorers.lexical.pronunciation_dictionary import (
    Pronunciation,
    deduplicate_pronunciations,
    get_pronunciations,
    is_in_dictionary,
    mark_letter_a,
    normalize_word,
    pronounce_spoken_forms,
    strip_stress,
)
from scorers.lexical.token_context import TokenContext
from scorers.lexical.written_forms import list_spoken_forms
from scorers.reading.homographs import SenseDecision, decide_sense

_MAX_PRONUNCIATIONS = 32


@dataclass(frozen=True)
class ReferenceWord:
    """A word of an English text.

    `rival_pronunciations` are those of a homograph's other sense, if the context excludes it and its
    phones differ. `is_unknown_name` marks a capitalized word that the dictionary lacks.
    """

    text: str
    pronunciations: tuple[Pronunciation, ...]
    spoken_forms: tuple[str, ...] = ()
    rival_pronunciations: tuple[Pronunciation, ...] = ()
    is_unknown_name: bool = False


def split_reference_words(text: str) -> list[str]:
    tokens = text.split()
    return list(compress(tokens, mask_spoken_tokens(tokens)))


@lru_cache(maxsize=256)
def parse_reference(words: tuple[str, ...]) -> list[ReferenceWord]:
    """Return one entry for each of `words`. Callers share the list, and must not modify it."""
    reference_words = []
    for index, spoken_forms in enumerate(list_spoken_forms(words, ENGLISH_CODE)):
        text = words[index]
        if decision := decide_sense(words, index):
            word = _parse_homograph(text, decision)
        elif spoken_forms:
            pronunciations = pronounce_spoken_forms(spoken_forms)[:_MAX_PRONUNCIATIONS]
            word = ReferenceWord(text, pronunciations, spoken_forms)
        else:
            word = ReferenceWord(
                text, get_pronunciations(text), is_unknown_name=_is_unknown_name(text)
            )
        reference_words.append(word)
    return reference_words


def _is_unknown_name(text: str) -> bool:
    parts = re.split("[-–—/]", text.lstrip(LEADING_PUNCTUATION))
    return any(
        part[:1].isupper() and not is_in_dictionary(normalize_word(part).removesuffix("'s"))
        for part in parts
    )


def _compute_distance(variant: Pronunciation, others: Iterable[Pronunciation]) -> int:
    """Count phone edits, and a difference in stress as half of one."""
    return min(
        Levenshtein.distance(variant, other)
        + Levenshtein.distance(strip_stress(variant), strip_stress(other))
        for other in others
    )


def _pronounce_sense(text: str, spelling: str, rival_spelling: str) -> tuple[Pronunciation, ...]:
    """Return the variants of `text` that are nearer to `spelling`, then those of `spelling`."""
    own, rival = get_pronunciations(spelling), get_pronunciations(rival_spelling)
    variants = [
        variant
        for variant in get_pronunciations(text)
        if _compute_distance(variant, own) <= _compute_distance(variant, rival)
    ]
    return deduplicate_pronunciations([*variants, *own])


def _parse_homograph(text: str, decision: SenseDecision) -> ReferenceWord:
    accepted = _pronounce_sense(text, decision.spelling, decision.rival_spelling)
    rivals = _pronounce_sense(text, decision.rival_spelling, decision.spelling)
    all_variants = deduplicate_pronunciations(accepted + rivals)
    if not decision.is_confident:
        return ReferenceWord(text, all_variants)
    return ReferenceWord(text, accepted, rival_pronunciations=all_variants[len(accepted) :])


def build_speech_text(words: Sequence[str], indexes: Iterable[int], language_code: str) -> str:
    """Return text that makes a synthesizer read `words` at `indexes` as in the whole of `words`."""
    spoken_forms = list_spoken_forms(words, language_code)
    parts = []
    for index in indexes:
        context = TokenContext(words, index)
        token = context.get_token()
        if language_code == ENGLISH_CODE and (decision := decide_sense(words, index)):
            reading = decision.spelling
        elif spoken_forms[index] and not _is_capitalized_word(context, spoken_forms[index]):
            reading = mark_letter_a(spoken_forms[index][0])
        else:
            parts.append(token)
            continue
        punctuation = re.sub(r"[^.,;:?!…—]", "", token[len(token.rstrip(TRAILING_PUNCTUATION)) :])
        is_period_internal = index < len(words) - 1 and not context.get_text()[-1:].isdecimal()
        if spoken_forms[index] and (is_period_internal or context.next.islower()):
            # The period of an abbreviation or an ordinal would be spoken as a pause.
            punctuation = punctuation.removeprefix(".")
        parts.append(reading + punctuation)
    return " ".join(parts)


def _is_capitalized_word(context: TokenContext, spoken_forms: Sequence[str]) -> bool:
    """The synthesizer decides better whether to spell a word in capitals, such as "NO" or "UK"."""
    text = context.get_text()
    return text.isupper() and len(text) > 1 and text.lower() in spoken_forms
