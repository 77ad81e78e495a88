"""Changes the text of a real reading, so that the reading has a known miscue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from numpy.random import Generator

from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.lexical.inflection import inflect_word
from scorers.lexical.phone_neighbors import find_neighbors
from scorers.lexical.pronunciation_dictionary import (
    get_pronunciations,
    is_in_dictionary,
    strip_stress,
)

Change = Literal["none", "swap", "add", "drop", "phone", "ending"]
CHANGES: tuple[Change, ...] = ("none", "swap", "add", "drop")
MAX_RATING = 10
_INFLECTED_FORMS = ("NN", "NNS", "VB", "VBZ", "VBD", "VBG")


@dataclass(frozen=True)
class PerturbedText:
    """`ratings` has the accuracy rating of each of `words`, and None for the inserted word."""

    change: Change
    word_index: int
    words: list[str]
    ratings: list[float | None]


def perturb_texts(utterance: RatedUtterance, vocabulary: Sequence[str]) -> Iterator[PerturbedText]:
    """Yield the text of `utterance` with each of `CHANGES` applied.

    New words are sampled uniformly from the tokens in `vocabulary`, so many are short function words.
    """
    rng = create_seeded_rng(f"miscues/{utterance.name}/0")
    for change in CHANGES:
        words = [word.text.lower() for word in utterance.words]
        ratings: list[float | None] = [word.accuracy for word in utterance.words]
        index = int(rng.integers(len(words) + (change == "add")))
        while (new_word := vocabulary[int(rng.integers(len(vocabulary)))]) in words:
            pass
        if change in {"swap", "drop"}:
            del words[index], ratings[index]
        if change in {"swap", "add"}:
            words.insert(index, new_word)
            ratings.insert(index, None)
        if words:
            yield PerturbedText(change, index, words, ratings)


def list_near_misses(word: str, change: Change) -> list[str]:
    """Return the words that differ from `word` by `change`, and share no pronunciation with it."""
    pronunciations = [*map(strip_stress, get_pronunciations(word))]
    if change == "phone":
        candidates = {*find_neighbors(pronunciations[0]).values()}
    else:
        candidates = {
            other
            for form in _INFLECTED_FORMS
            if (other := inflect_word(word, form)) and is_in_dictionary(other)
            if other.startswith(word) or word.startswith(other)
        }
    return sorted(
        candidate
        for candidate in candidates
        if {*map(strip_stress, get_pronunciations(candidate))}.isdisjoint(pronunciations)
    )


def create_near_miss(
    utterance: RatedUtterance, change: Change, indices: Sequence[int], rng: Generator
) -> PerturbedText | None:
    """Change one phone or the ending of the first word of `indices` that allows it."""
    words = [word.text.lower() for word in utterance.words]
    ratings: list[float | None] = [word.accuracy for word in utterance.words]
    for index in indices:
        if candidates := list_near_misses(words[index], change):
            words[index], ratings[index] = str(rng.choice(candidates)), None
            return PerturbedText(change, index, words, ratings)
    return None


def collect_vocabulary(utterances: Sequence[RatedUtterance]) -> list[str]:
    """Return every word token in `utterances`, including repeats."""
    return [word.text.lower() for utterance in utterances for word in utterance.words]
