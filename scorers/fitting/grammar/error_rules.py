"""Parses and applies the error generation rules in `error_rules.txt`, whose header has the syntax."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from scorers.lexical.inflection import (
    ARTICLES,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    get_stem,
    get_word_classes,
    inflect_word,
)

_CLOSED_CLASSES = {
    "DET": ARTICLES | set("my your his her our their this some".split()),
    "SUBJECT": SUBJECT_PRONOUNS - {"who"},
    "OBJECT": set("me you him it us them".split()),
    "PREPOSITION": PREPOSITIONS,
    "BE": set("am is are was were".split()),
    "WH": set("what where when why how who".split()),
    "FREQUENCY": set("always often never usually rarely".split()),
    "NUMBER": set(
        "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty".split()
    ),
    "FUNCTION": set(
        "and but or so if because that there here not very much well just only can will may must "
        "should could would be been one more most all now then today yesterday tomorrow up out "
        "down back off yes no other still even last next".split()
    ),
}
_OPEN_CLASSES = {
    "COLOR": set("red blue green yellow black white brown pink gray grey".split()),
    "UNCOUNTABLE": set(
        "information advice homework furniture luggage baggage equipment knowledge research money "
        "traffic housework vocabulary feedback evidence bread pollution progress software".split()
    ),
}
_FORM_CLASSES = {
    "PLURAL": ("NN", "NNS"), "THIRD_PERSON": ("VB", "VBZ"), "PAST": ("VB", "VBD"),
    "PARTICIPLE": ("VB", "VBN"), "GERUND": ("VB", "VBG"), "COMPARATIVE": ("JJ", "JJR"),
    "SUPERLATIVE": ("JJ", "JJS"), "MANNER": ("JJ", "RB"),
}  # fmt: skip


@cache
def _get_symbols(word: str) -> frozenset[str]:
    """Return `word` and the names of its word classes."""
    symbols = {name for name, members in _CLOSED_CLASSES.items() if word in members}
    if word.split("-")[0] in _CLOSED_CLASSES["NUMBER"] or word.isdigit():
        symbols.add("NUMBER")
    if not symbols:
        symbols = {name for name, members in _OPEN_CLASSES.items() if word in members}
        symbols |= get_word_classes(word)
        symbols |= {
            name
            for name, (base_form, form) in _FORM_CLASSES.items()
            if inflect_word(inflect_word(word, base_form) or get_stem(word), form) == word
        }
    return frozenset({word, *symbols})


def _count_noun_phrase_words(words: Sequence[str]) -> int:
    """Return the length of the noun phrase that starts `words`, or 0 if there is none."""
    length = 0
    for index, symbols in enumerate(map(_get_symbols, words)):
        if not index and "OBJECT" in symbols:
            return 1
        if "NOUN" in symbols and not (length and symbols & {"GERUND", "PAST"}):
            length = index + 1
        elif length or not symbols & ({"ADJ"} if index else {"ADJ", "DET", "NUMBER"}):
            break
    return length


@dataclass(frozen=True)
class ErrorRule:
    max_example_count: int
    slots: tuple[frozenset[str], ...]
    template: tuple[str, ...]
    requires_clause_start: bool
    requires_clause_end: bool

    @classmethod
    def parse_line(cls, line: str) -> ErrorRule:
        count, _, rule = line.partition(": ")
        pattern, template = rule.split(" > ")
        slots = tuple(frozenset(slot.split("|")) for slot in pattern.strip("^$").split())
        return cls(
            int(count), slots, tuple(template.split()), pattern[0] == "^", pattern[-1] == "$"
        )

    def corrupt_words(
        self, words: Sequence[str], is_clause_start: bool
    ) -> tuple[int, tuple[str, ...]] | None:
        """Return how many of `words`, the rest of a clause, match, and their erroneous form."""
        groups: list[Sequence[str]] = []
        end = 0
        for slot in self.slots:
            length = _count_noun_phrase_words(words[end:]) if "NP" in slot else 0
            if not length and (end == len(words) or slot.isdisjoint(_get_symbols(words[end]))):
                return None
            groups.append(words[end : end + (length or 1)])
            end += len(groups[-1])
        if (self.requires_clause_start and not is_clause_start) or (
            self.requires_clause_end and end < len(words)
        ):
            return None
        corrupted: list[str] = []
        for item in self.template:
            reference, _, form = item.partition(":")
            group = groups[int(reference)] if reference.isdigit() else [item]
            if form:
                inflected = f"{group[0]}s" if form == "PLURAL" else inflect_word(group[0], form)
                if inflected is None:
                    return None
                group = [inflected]
            corrupted += group
        return end, tuple(corrupted)


@cache
def load_rules() -> list[ErrorRule]:
    lines = (files(__package__) / "error_rules.txt").read_text("utf-8").splitlines()
    return [ErrorRule.parse_line(line) for line in lines if line and not line.startswith("#")]


@cache
def find_rules(first_word: str) -> list[ErrorRule]:
    """Return the rules whose pattern can start with `first_word`."""
    return [rule for rule in load_rules() if rule.slots[0] & _get_symbols(first_word)]
