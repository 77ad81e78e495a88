"""Extracts and compares colors, counts, clothes and positions, which entailment models miss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from scorers.lexical.inflection import get_stem
from scorers.schemas.results import Verdict
from scorers.text.pictures import scene_vocabulary as vocabulary
from scorers.text.pictures.claim_parsing import Phrase
from scorers.text.pictures.scene_vocabulary import CLOTHES, COLORS, NUMBERS, POSITIONS

_UNCOUNTED = "several"
_SINGULAR = "a"
# People disagree on these, so neither refutes the other.
_SIMILAR_COLORS = (
    {"yellow", "orange"},
    {"grey", "white"},
    {"dark green", "blue"},
    {"dark blue", "black"},
    {"light brown", "yellow"},
)
_SIMILAR_HAIR_COLORS = ({"red", "orange"}, {"red", "brown"}, {"black", "brown"})
# The garments whose color a learner may mean, if the person does not wear the one named.
_SIMILAR_GARMENTS = {
    "clothes": {"top", "dress", "suit", "skirt", "trousers"},
    "top": {"dress", "suit"},
    "jacket": {"suit", "top"},
    "dress": {"skirt"},
    "skirt": {"dress"},
    "trousers": {"shorts"},
    "shorts": {"trousers"},
}
# A card that lists a person's clothes would list these too.
_CONSPICUOUS_ITEMS = frozenset("hat glasses headphones beard dress skirt tie apron scarf".split())
_POSSESSION_WORDS = frozenset({"has", "have", "in", "with", "'s", *vocabulary.WEARING_VERBS})
_NON_NOUNS = frozenset({*vocabulary.FUNCTION_WORDS, *COLORS, *NUMBERS, "full"})
_NOUN_MODIFIERS = frozenset({*vocabulary.VAGUE_MODIFIERS, *COLORS, "and", "curly", "straight"})


@dataclass(frozen=True)
class Attribute:
    """`source` is the sentence of the card that states the attribute, if any."""

    kind: Literal["color", "count", "item", "position"]
    noun: str
    value: str = ""
    is_worn: bool = False
    source: str = ""


def is_about_appearance(phrase: Phrase) -> bool:
    """Return whether the clothes in `phrase` are worn, unlike in "is drying a shirt"."""
    first_word = next((word for word in phrase.words if word not in vocabulary.BE_FORMS), "")
    return phrase.is_modifier or first_word in _POSSESSION_WORDS or "with" in phrase.words


def extract_attributes(phrase: Phrase, source: str = "") -> Iterator[Attribute]:
    words = phrase.words
    for index, word in enumerate(words):
        previous_word = words[index - 1] if index else ""
        if word in POSITIONS and words[index + 1 : index + 2] not in {("hand",), ("arm",)}:
            yield Attribute("position", "", POSITIONS[word], source=source)
        elif word in CLOTHES and is_about_appearance(phrase):
            yield Attribute("item", CLOTHES[word], is_worn=True, source=source)
        elif word in COLORS and (noun := _find_colored_noun(words, index)):
            is_worn = noun in CLOTHES and is_about_appearance(phrase)
            shade = f"{previous_word} " if previous_word in {"dark", "light"} else ""
            concept = CLOTHES[noun] if is_worn else vocabulary.get_concept(noun)
            yield Attribute("color", concept, shade + COLORS[word], is_worn, source)
        elif word in NUMBERS or word in vocabulary.SINGULAR_DETERMINERS:
            noun = _find_next_noun(words[index + 1 :])
            if noun and (word in NUMBERS or not _is_plural(noun)):
                count = str(NUMBERS.get(word, _SINGULAR))
                yield Attribute("count", vocabulary.get_concept(noun), count, source=source)
        elif _is_plural(word):
            yield Attribute("count", vocabulary.get_concept(word), _UNCOUNTED, source=source)


def is_asserted(attribute: Attribute) -> bool:
    """An article or a plural ending is not a claim, because learners often get them wrong."""
    return attribute.value not in {_SINGULAR, _UNCOUNTED}


def _is_plural(word: str) -> bool:
    return word.endswith("s") and word not in _NON_NOUNS and get_stem(word) != word


def _find_next_noun(words: Sequence[str]) -> str:
    """Return the head of the noun phrase that starts `words`, or "" if there is none."""
    start = len([*takewhile(_NOUN_MODIFIERS.__contains__, words)])
    head = ""
    for word in takewhile(lambda word: word not in _NON_NOUNS, words[start:]):
        if head and (head in CLOTHES or _is_plural(head) or word.endswith("ing")):
            break
        head = word
    return head


def _find_colored_noun(words: Sequence[str], index: int) -> str:
    """Return the noun that the color at `index` describes, or "" if it is a noun itself."""
    start = index - len([*takewhile(_NOUN_MODIFIERS.__contains__, words[:index][::-1])])
    previous_word = words[start - 1] if start else ""
    if noun := _find_next_noun(words[index + 1 :]):
        return noun
    if previous_word == "in" or previous_word in vocabulary.WEARING_VERBS:
        return "clothes"
    if previous_word not in vocabulary.BE_FORMS:
        return ""
    subject_start = len([*takewhile(_NON_NOUNS.__contains__, words)])
    return _find_next_noun(words[subject_start:start])


def check_attribute(
    claimed: Attribute, known: Sequence[Attribute], is_exhaustive: bool
) -> tuple[Verdict, str]:
    """Return the verdict on `claimed`, and the source of the `known` attribute that decides it.

    If `is_exhaustive`, a conspicuous item that `known` lacks is not in the picture.
    """
    candidates = [
        attribute
        for attribute in known
        if (attribute.kind, attribute.is_worn) == (claimed.kind, claimed.is_worn)
    ]
    relevant = [attribute for attribute in candidates if attribute.noun == claimed.noun]
    if claimed.is_worn and not relevant:
        similar_nouns = _SIMILAR_GARMENTS.get(claimed.noun, set())
        relevant = [attribute for attribute in candidates if attribute.noun in similar_nouns]
    if not relevant:
        is_absent = is_exhaustive and claimed.kind == "item" and claimed.noun in _CONSPICUOUS_ITEMS
        return ("false", candidates[0].source) if is_absent and candidates else ("unverified", "")
    if claimed.kind == "count":
        return _check_count(claimed, relevant)
    for attribute in relevant:
        if attribute.value.split()[-1:] == claimed.value.split()[-1:]:
            return "true", attribute.source
    if any(_is_similar(claimed, attribute) for attribute in relevant):
        return "unverified", ""
    return "false", relevant[0].source


def _is_similar(claimed: Attribute, known: Attribute) -> bool:
    if claimed.kind == "position":
        return "middle" in {claimed.value, known.value}
    pairs = _SIMILAR_COLORS + (_SIMILAR_HAIR_COLORS if claimed.noun == "hair" else ())
    return {claimed.value, known.value} in pairs


def _check_count(claimed: Attribute, known: Sequence[Attribute]) -> tuple[Verdict, str]:
    if exact := [*filter(is_asserted, known)]:
        matches = [attribute for attribute in exact if attribute.value == claimed.value]
        return ("true", matches[0].source) if matches else ("false", exact[0].source)
    if claimed.value == "1":
        singular = next((attribute for attribute in known if attribute.value == _SINGULAR), None)
        return ("true", singular.source) if singular else ("unverified", "")
    # "A red book and a blue book" are two, so a singular refutes only if it is alone in its sentence.
    is_single = all(attribute.value == _SINGULAR for attribute in known)
    if is_single and len({attribute.source for attribute in known}) == len(known):
        return "false", known[0].source
    return "unverified", ""
