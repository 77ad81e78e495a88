"""Indexes what a card's sentences say about each character and about the scene."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from dialogue_flows.contracts import Character
from scorers.text.pictures import scene_vocabulary as vocabulary
from scorers.text.pictures.attributes import Attribute, extract_attributes, is_about_appearance
from scorers.text.pictures.claim_parsing import Phrase, parse_claim
from scorers.text.pictures.subjects import Subject, infer_age

_IGNORED_WORDS = frozenset({"side"}).union(
    vocabulary.FUNCTION_WORDS,
    vocabulary.VAGUE_MODIFIERS,
    vocabulary.WEARING_VERBS,
    vocabulary.COLORS,
    vocabulary.NUMBERS,
    vocabulary.POSITIONS,
)


@dataclass(frozen=True)
class Statement:
    """A sentence of the card. `text` is `source` as a premise, with a uniform subject."""

    source: str
    text: str
    concepts: frozenset[str]
    # The `create_key` of each of its phrases.
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Profile:
    """What a card says about a character, or about the scene if `subjects` is empty."""

    subjects: tuple[Subject, ...]
    statements: tuple[Statement, ...]
    attributes: tuple[Attribute, ...]
    has_facts: bool

    @property
    def concepts(self) -> frozenset[str]:
        return frozenset().union(*(statement.concepts for statement in self.statements))

    @property
    def gender(self) -> str:
        return next((subject.gender for subject in self.subjects if subject.gender), "")

    @property
    def age(self) -> str:
        return infer_age(self.subjects)

    @property
    def count(self) -> int | None:
        """The number of people, or `None` for a group of unknown size."""
        return self.subjects[0].count if self.subjects else 1


def extract_concepts(phrase: Phrase) -> frozenset[str]:
    """Return the concepts of the content words in `phrase` that no attribute accounts for."""
    is_worn = is_about_appearance(phrase)
    return frozenset(
        vocabulary.get_concept(word)
        for word in phrase.words
        if word not in _IGNORED_WORDS and not (is_worn and word in vocabulary.CLOTHES)
    )


def create_key(phrase: Phrase) -> str:
    """Return the concepts and prepositions of `phrase` in order, each between spaces."""
    kept_words = extract_concepts(phrase) | vocabulary.PREPOSITIONS
    concepts = map(vocabulary.get_concept, phrase.words)
    return f" {' '.join(concept for concept in concepts if concept in kept_words)} "


def is_subjective(phrase: Phrase) -> bool:
    """Return whether `phrase` states a feeling or a value. "A nice kite" still states a kite."""
    words = {word for word in phrase.words[:-1] if word not in vocabulary.VAGUE_MODIFIERS}
    words.update(phrase.words[-1:])
    return not vocabulary.SUBJECTIVE_WORDS.isdisjoint({*words, *map(vocabulary.get_concept, words)})


def format_phrases(phrases: Iterable[Phrase], has_person: bool) -> str:
    """Return `phrases` as a sentence for the entailment model, without colors and numbers.

    Subjects are compared separately, so every person becomes "the person".
    """
    clauses = []
    for phrase in phrases:
        words = [
            word
            for index, word in enumerate(phrase.words)
            if word not in {*vocabulary.COLORS, *vocabulary.NUMBERS}
            and not (word == "and" and phrase.words[index - 1] in vocabulary.COLORS)
        ]
        clauses.append(" ".join(["is"] * phrase.is_modifier + words))
    text = "the person " * has_person + " and ".join(clauses)
    return text.replace(" 's", "'s").capitalize() + "."


@lru_cache(maxsize=512)
def build_character_profile(character: Character) -> Profile:
    sentences = (*character.facts, *character.answers, character.name)
    subjects = (parse_claim(sentence).subject for sentence in sentences[::-1])
    return _build_profile(sentences, tuple(filter(None, subjects)), bool(character.facts))


@lru_cache(maxsize=128)
def build_scene_profile(facts: tuple[str, ...]) -> Profile:
    return _build_profile(facts, (), False)


def _build_profile(
    sentences: Sequence[str], subjects: tuple[Subject, ...], has_facts: bool
) -> Profile:
    statements = []
    attributes: list[Attribute] = []
    for sentence in sentences:
        claim = parse_claim(sentence)
        phrases = [phrase for phrase in claim.phrases if not phrase.is_negated]
        source = sentence[0].upper() + sentence[1:]
        for phrase in phrases:
            attributes += extract_attributes(phrase, source)
        if concepts := frozenset().union(*map(extract_concepts, phrases)):
            asserted = [phrase for phrase in phrases if extract_concepts(phrase)]
            text = format_phrases(asserted, claim.subject is not None)
            statements.append(Statement(source, text, concepts, tuple(map(create_key, asserted))))
    return Profile(subjects, tuple(statements), tuple(attributes), has_facts)
