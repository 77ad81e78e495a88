"""The gender, age and number that an English noun phrase gives a person."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorers.text.pictures.scene_vocabulary import NUMBERS

_ANY_AGE = "child young adult old"
_GROWN_UP = "young adult old"
_PERSON_GROUPS = (
    ("male", _ANY_AGE, "he guy male"),
    ("male", _GROWN_UP, "man gentleman businessman fisherman policeman postman salesman"),
    ("male", "young adult", "father dad daddy husband uncle"),
    ("male", "old", "grandfather grandpa granddad grandad"),
    ("male", "child young", "boy son brother schoolboy"),
    ("female", _ANY_AGE, "she female"),
    ("female", _GROWN_UP, "woman lady businesswoman"),
    ("female", "young adult", "mother mum mom mummy mommy wife aunt housewife"),
    ("female", "old", "grandmother grandma granny"),
    ("female", "child young", "girl daughter sister schoolgirl"),
    ("", "child", "child kid"),
    ("", "child young", "student pupil teenager"),
    ("", _GROWN_UP, "adult worker"),
    ("", _ANY_AGE, "person somebody someone they everybody everyone"),
)
_PERSON_WORDS = {
    word: (gender, frozenset(ages.split()))
    for gender, ages, words in _PERSON_GROUPS
    for word in words.split()
}
_ROLES = frozenset(
    "teacher librarian seller vendor shopkeeper customer shopper cleaner janitor gardener farmer "
    "chef waiter waitress doctor nurse driver cyclist surfer swimmer player musician singer "
    "guitarist artist painter photographer traveller traveler passenger tourist".split()
)
_AGE_MODIFIERS = {
    "old": {"old"},
    "elderly": {"old"},
    "young": {"child", "young", "adult"},
    "little": {"child"},
}
_SINGULARS = {
    "men": "man", "women": "woman", "ladies": "lady", "children": "child", "people": "person",
    "they": "they", "everybody": "everybody", "everyone": "everyone",
}  # fmt: skip


@dataclass(frozen=True)
class Subject:
    """`gender` is empty if unspecified, and `count` is `None` for a plural without a number."""

    noun: str
    gender: str
    ages: frozenset[str]
    count: int | None
    is_called_young: bool = False

    @property
    def role(self) -> str:
        return self.noun if self.noun in _ROLES else ""

    @property
    def is_anybody(self) -> bool:
        return self.noun == "person" and self.ages == _PERSON_WORDS["person"][1]

    @property
    def is_pronoun(self) -> bool:
        return self.noun in {"he", "she", "somebody"}


def _get_singular(word: str) -> str:
    return _SINGULARS.get(word) or (word if word == "waitress" else word.removesuffix("s"))


def is_person_word(word: str) -> bool:
    return _get_singular(word) in _PERSON_WORDS or _get_singular(word) in _ROLES


def parse_subject(modifiers: Sequence[str], head: str) -> Subject:
    """Return the subject that the person word `head` and the `modifiers` before it denote."""
    noun = _get_singular(head)
    gender, ages = _PERSON_WORDS.get(noun, _PERSON_WORDS["person"])
    for modifier in modifiers:
        ages = ages & _AGE_MODIFIERS.get(modifier, ages) or ages
    default_count = None if head in _SINGULARS or head != noun else 1
    count = next((NUMBERS[word] for word in modifiers if word in NUMBERS), default_count)
    return Subject(noun, gender, ages, count, "young" in modifiers)


def infer_age(subjects: Sequence[Subject]) -> str:
    """Return the age of the one person whom all `subjects` denote, or "" if they do not limit it."""
    ages = frozenset(_ANY_AGE.split())
    for subject in subjects:
        ages = ages & subject.ages or ages
    if "child" in ages:
        return "" if "old" in ages else "child"
    if "young" in ages and any(subject.is_called_young for subject in subjects):
        return "young"
    return "adult" if "adult" in ages else min(ages)
