"""Splits an English sentence about a picture into its subject and the phrases that it asserts.

The rules use word classes, not a syntactic parser, because learners omit articles and auxiliaries.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from dialogue_flows.contracts import load_english
from scorers.lexical.inflection import ARTICLES, get_word_classes
from scorers.lexical.negation import is_negated, remove_negation
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.text.pictures import scene_vocabulary as vocabulary
from scorers.text.pictures.subjects import Subject, is_person_word, parse_subject

_REWRITES = (
    (r"\b(nobody|no one)\b", "somebody not"),
    (r"\b(next to|near|behind|beside|in front of) (him|them|her(?= (an?|the|there)\b|$))", ""),
    (r"\bt shirt", "tshirt"),
    (r"\bhaired\b", "hair"),
    (r"\bbearded\b", "beard"),
    (r"\bglasses of\b", "glass of"),
    (r"\b(he|she|it|there|that|who)'s got\b", r"\1 has"),
    (r"\b(he|she|it|there|that|who)'s\b", r"\1 is"),
    (r"'s (?=\w+ing\b|an? |not )", " is "),
    (r"'re\b", " are"),
    (r"'s\b", " 's"),
    (r"\b(in|on) (the|this) (picture|image|card)\b", ""),
    (r"\b(the|this) (picture|image|photo) shows?\b", "there is"),
    (r"\b(i|we|you) (can |also )*(see|saw|notice)\b( that)?", "there is"),
    (r"\b(i (think|believe|guess|suppose)( that)?|in my opinion|it (looks|seems) like)\b", ""),
    (r"^ *((and|but|so|then|also|well|okay|yes|first|next(?! to)|finally|here|now) )+", ""),
    (r"\bone of the (\w+)s\b", r"the \1"),
    (r"\bone of the (wo)?men\b", r"the \1man"),
    (r"\bone of the (children|people)\b", "somebody"),
    (r"^ *(her|his) (?=\w)", lambda match: "she 's " if match[1] == "her" else "he 's "),
)
_EXISTENTIAL_PATTERN = re.compile(r"\b((there|this|it) (is|are|was|were)( not| no)?|have|has)\b")
_CLAUSE_OPENERS = frozenset({"and", "but", "while", "who", "because", "so", "when"})
_SUBJECT_PRONOUNS = frozenset({"he", "she", "they", "who", "that"})
_SUBORDINATORS = frozenset({"because", "so", "when", "that", "think", "what"})
_PERSON_MODIFIERS = frozenset(
    {*vocabulary.DETERMINERS, *vocabulary.NUMBERS, "old", "elderly", "young", "little", "small"}
)
_PRENOMINAL_WORDS = frozenset(
    {
        *vocabulary.DETERMINERS,
        *vocabulary.PREPOSITIONS,
        *vocabulary.VAGUE_MODIFIERS,
        *vocabulary.NUMBERS,
        "and",
    }
)


@dataclass(frozen=True)
class Phrase:
    """One assertion about a subject, without its negation."""

    words: tuple[str, ...]
    # It identifies the subject, as "in the hat" does.
    is_modifier: bool = False
    is_negated: bool = False
    is_guess: bool = False


@dataclass(frozen=True)
class Claim:
    """`subject` is `None` unless it is a person, and `phrases` then holds the whole sentence."""

    subject: Subject | None
    phrases: tuple[Phrase, ...]


@lru_cache(maxsize=4096)
def parse_claim(text: str) -> Claim:
    tokens = filter_words(tokenize(text, load_english()))
    is_guess = not vocabulary.HEDGES.isdisjoint(tokens)
    normalized = " ".join(tokens)
    for pattern, replacement in _REWRITES:
        normalized = re.sub(pattern, replacement, normalized)
    words = _drop_landmark([word for word in normalized.split() if word not in vocabulary.HEDGES])
    if words and is_participle(words[0]):
        # An elliptical answer, such as "Sleeping".
        words = ["somebody", "is", *words]
    head_index = _find_person_head(words)
    if head_index is None:
        return Claim(None, (_create_phrase(words, is_guess),) if words else ())
    prefix = _EXISTENTIAL_PATTERN.sub("", " ".join(words[:head_index])).split()
    subject = parse_subject(prefix, words[head_index])
    rest = words[head_index + 1 :]
    if rest[:1] == ["and"] and any(map(is_person_word, rest[1:4])):
        subject = parse_subject([], "people")
        rest = rest[1 + next(index for index, word in enumerate(rest) if is_person_word(word)) :]
    verb_index = _find_predicate_start(rest)
    phrases = [
        phrase
        for phrase in _split_predicates(rest[verb_index:], is_guess)
        if not _is_list_of_people(phrase.words)
    ]
    if is_negated(" ".join(words[: head_index + 1]), load_english()):
        phrases = [replace(phrase, is_negated=True) for phrase in phrases or [Phrase(())]]
    modifiers = [
        [
            word
            for word in prefix
            if word in {*vocabulary.POSITIONS, *vocabulary.COLORS, *vocabulary.CLOTHES}
        ],
        ["with" if word == "and" and not index else word for index, word in enumerate(rest)][
            :verb_index
        ],
    ]
    if modifiers[0] and modifiers[0][-1] in vocabulary.COLORS:
        # In "a blonde girl", the color is that of her hair.
        modifiers[0].append("hair")
    return Claim(
        subject,
        (*(Phrase(tuple(words), is_modifier=True) for words in modifiers if words), *phrases),
    )


def find_clause_starts(words: Sequence[str]) -> Iterator[int]:
    """Yield each later index of the lowercase `words` at which a clause about a person starts.

    Speakers string such clauses together with commas, or with nothing.
    """
    has_subject = False
    for index, word in enumerate(words[:-1]):
        if not is_person_word(word):
            continue
        start = index - len([*takewhile(_PERSON_MODIFIERS.__contains__, words[:index][::-1])])
        previous_word = words[start - 1] if start else ""
        is_existential = previous_word in vocabulary.BE_FORMS and words[start - 2] == "there"
        rest = words[index + 1 :]
        has_verb = _starts_predicate(rest[_find_predicate_start(rest) :], is_after_subject=True)
        is_object = previous_word in vocabulary.PREPOSITIONS or previous_word in _SUBORDINATORS
        # "The girl she is running" and "A man and a boy are running" have one subject.
        is_same_subject = (word in _SUBJECT_PRONOUNS or previous_word == "and") and any(
            map(is_person_word, words[max(0, start - 2) : start])
        )
        if has_subject and has_verb and not (is_object or is_same_subject):
            yield start - 2 * is_existential
        has_subject |= not is_object


def _drop_landmark(words: list[str]) -> list[str]:
    """Remove a leading phrase such as "behind the boy", whose person is not the subject."""
    indices = [index for index, word in enumerate(words) if is_person_word(word)]
    if len(indices) > 1 and words[0] in vocabulary.PREPOSITIONS:
        between = words[indices[0] + 1 : indices[1]]
        if all(word in {*_PERSON_MODIFIERS, *vocabulary.BE_FORMS, "there"} for word in between):
            return words[indices[0] + 1 :]
    return words


def _is_list_of_people(words: Sequence[str]) -> bool:
    return bool(words) and all(
        word in {*_PERSON_MODIFIERS, "and"} or is_person_word(word) for word in words
    )


def _find_person_head(words: Sequence[str]) -> int | None:
    """Return the index of the subject's head, or `None` if the subject is not a person."""
    index = next((index for index, word in enumerate(words) if is_person_word(word)), None)
    if index is None:
        return None
    prefix = _EXISTENTIAL_PATTERN.sub("", " ".join(words[:index])).split()
    is_fronted = bool(prefix) and prefix[0] in vocabulary.PREPOSITIONS
    # In "The dog follows the man", the person is an object.
    is_object = any(
        word in vocabulary.BE_FORMS or (word in ARTICLES and not is_fronted) for word in prefix[1:]
    )
    return None if is_object else index


def is_participle(word: str) -> bool:
    return word.endswith("ing") and word != "swing" and "VERB" in get_word_classes(word)


def _find_predicate_start(words: Sequence[str]) -> int:
    """Return the index in `words`, which follow the subject's head, at which its modifiers end."""
    if not words or words[0] not in {*vocabulary.PREPOSITIONS, "and"}:
        return 0
    for index, word in enumerate(words[1:], 1):
        if word in vocabulary.AUXILIARIES | _SUBJECT_PRONOUNS or word.endswith(("n't", "not")):
            return index
        is_noun = words[index - 1] in _PRENOMINAL_WORDS or word in vocabulary.CLOTHES
        if words[index - 1] in vocabulary.COLORS:
            # "In red" has no noun, unlike "on the red chair".
            is_noun |= words[index - 2] != "in"
        if not is_noun and word not in _PRENOMINAL_WORDS and "VERB" in get_word_classes(word):
            return index
    return len(words)


def _split_predicates(words: Sequence[str], is_guess: bool) -> Iterator[Phrase]:
    current: list[str] = []
    for index, word in enumerate(words):
        if word in _CLAUSE_OPENERS and (word != "and" or _starts_predicate(words[index + 1 :])):
            if current:
                yield _create_phrase(current, is_guess)
            current = []
            # A reason is not visible.
            is_guess |= word in {"because", "so"}
        elif _follows_object(current) and (is_participle(word) or word in {"is", "has"}):
            # "Sitting on a bench reading a book" makes two claims.
            yield _create_phrase(current, is_guess)
            current = [word]
        elif current or word not in _SUBJECT_PRONOUNS:
            current.append(word)
    if current:
        yield _create_phrase(current, is_guess)


def _follows_object(words: Sequence[str]) -> bool:
    return (
        not vocabulary.DETERMINERS.isdisjoint(words)
        and words[0] != "'s"
        and words[-1] not in {*_PRENOMINAL_WORDS, *vocabulary.COLORS, *vocabulary.FUNCTION_WORDS}
    )


def _starts_predicate(words: Sequence[str], is_after_subject: bool = False) -> bool:
    """Return whether `words` start with a verb or its pronoun. After "and", a noun is likelier."""
    if not words:
        return False
    classes = get_word_classes(words[0])
    has_object = len(words) > 1 and words[1] in vocabulary.DETERMINERS
    return (
        words[0] in {*vocabulary.AUXILIARIES, *_SUBJECT_PRONOUNS, "not"}
        or is_participle(words[0])
        or ("VERB" in classes and (is_after_subject or has_object or classes == {"VERB"}))
    )


def _create_phrase(words: Sequence[str], is_guess: bool) -> Phrase:
    text = " ".join(words)
    return Phrase(
        tuple(remove_negation(text, load_english()).split()),
        is_negated=is_negated(text, load_english()),
        is_guess=is_guess,
    )
