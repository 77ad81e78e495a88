"""Finds the common English words that differ from a pronunciation by one phone."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from wordfreq import top_n_list

from scorers.lexical.pronunciation_dictionary import (
    PHONES,
    Pronunciation,
    look_up_variants,
    strip_stress,
)

_VOCABULARY_SIZE = 12_000
_MIN_WORD_LENGTH = 2


class PhoneEdit(NamedTuple):
    """An insertion precedes `position`. A deletion has the empty `phone`."""

    kind: Literal["substitution", "insertion", "deletion"]
    position: int
    phone: str

    def apply_to(self, phones: Pronunciation) -> Pronunciation:
        end = self.position + (self.kind != "insertion")
        return (*phones[: self.position], *filter(None, [self.phone]), *phones[end:])


def iter_edits(phones: Pronunciation) -> Iterator[PhoneEdit]:
    for position in range(len(phones) + 1):
        yield from (PhoneEdit("insertion", position, phone) for phone in PHONES)
    for position, expected in enumerate(phones):
        yield PhoneEdit("deletion", position, "")
        for phone in PHONES:
            if phone != expected:
                yield PhoneEdit("substitution", position, phone)


@cache
def _index_words() -> dict[Pronunciation, str]:
    """Map each pronunciation to its most frequent word."""
    return {
        strip_stress(variants[0]): word
        for word in reversed(top_n_list("en", _VOCABULARY_SIZE))
        if len(word) >= _MIN_WORD_LENGTH or word in {"a", "i"}
        if (variants := look_up_variants(word))
    }


@lru_cache(maxsize=20_000)
def find_neighbors(phones: Pronunciation) -> dict[PhoneEdit, str]:
    """Return each edit of the unstressed `phones` that gives a common word, with that word."""
    words = _index_words()
    return {edit: word for edit in iter_edits(phones) if (word := words.get(edit.apply_to(phones)))}
