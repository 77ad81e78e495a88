"""Reduces a correction to the words that it changes, in the context of their sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from agent.feedback.grammar import word_lists
from dialogue_flows.contracts import load_english
from scorers.lexical.inflection import get_word_classes, inflect_word
from scorers.lexical.negation import is_negated
from scorers.schemas.results import Correction

_TOKEN_PATTERN = re.compile(r"\w+(?:['-]\w+)*|[,.;:?!]")
_VERB_FORMS = ("VB", "VBZ", "VBD", "VBN", "VBG")


@dataclass(frozen=True)
class RuleMatch:
    """`word` is the word that triggers `rule`, which the reason may quote."""

    rule: str
    word: str = ""


@dataclass(frozen=True)
class WordDiff:
    """`new` replaces `old` between the tokens `before` and `after`. All four are lowercase."""

    before: tuple[str, ...]
    old: str
    new: str
    after: tuple[str, ...]
    kind: str
    is_next_capitalized: bool

    @property
    def previous(self) -> str:
        return self.before[-1] if self.before else ""

    @property
    def next(self) -> str:
        return self.after[0] if self.after else ""

    @property
    def governor(self) -> str:
        """The nearest earlier word that is not an adverb: usually a verb's subject or auxiliary."""
        return next(dropwhile(word_lists.MID_ADVERBS.__contains__, reversed(self.before)), "")

    @property
    def clause_before(self) -> tuple[str, ...]:
        words = takewhile(lambda word: word not in word_lists.CLAUSE_BOUNDARIES, self.before[::-1])
        return tuple(words)[::-1]

    @property
    def clause_after(self) -> tuple[str, ...]:
        return tuple(takewhile(lambda word: word not in word_lists.CLAUSE_BOUNDARIES, self.after))

    @property
    def noun_phrase(self) -> tuple[str, ...]:
        """The words of `after` up to the first function word or verb, without one determiner."""
        words = self.after[1:] if self.next in word_lists.DETERMINERS else self.after
        return tuple(takewhile(_can_be_in_noun_phrase, words))

    @property
    def next_noun(self) -> str:
        return self.noun_phrase[-1] if self.noun_phrase else ""


def _can_be_in_noun_phrase(word: str) -> bool:
    classes = get_word_classes(word)
    return (
        word[0].isalnum()
        and word not in word_lists.FUNCTION_WORDS
        and (not classes or bool(classes & {"NOUN", "ADJ"}) or word == "very")
    )


def split_tokens(text: str) -> list[str]:
    return _TOKEN_PATTERN.findall(text.replace("’", "'"))


def split_sentence(correction: Correction) -> tuple[str, str]:
    """Return the text before and after `correction.said`. Both are empty without a `sentence`."""
    sentence, offset = correction.sentence, correction.sentence_offset
    if not sentence.startswith(correction.said, offset):
        return "", ""
    return sentence[:offset], sentence[offset + len(correction.said) :]


def count_common_words(said: Sequence[str], better: Sequence[str]) -> tuple[int, int]:
    """Return the lengths of the common prefix and suffix, which do not overlap. Case is ignored."""

    def count_prefix(first: Sequence[str], second: Sequence[str]) -> int:
        pairs = zip(first, second, strict=False)
        return len([*takewhile(lambda pair: pair[0].lower() == pair[1].lower(), pairs)])

    prefix_length = count_prefix(said, better)
    return prefix_length, count_prefix(said[prefix_length:][::-1], better[prefix_length:][::-1])


def compute_diff(correction: Correction) -> WordDiff:
    prefix, suffix = split_sentence(correction)
    said = split_tokens(correction.said)
    better = split_tokens(correction.better)
    start, suffix_length = count_common_words(said, better)
    end = len(said) - suffix_length
    after = [*said[end:], *split_tokens(suffix)]
    return WordDiff(
        before=tuple(word.lower() for word in [*split_tokens(prefix), *said[:start]]),
        old=" ".join(said[start:end]).lower(),
        new=" ".join(better[start : len(better) - suffix_length]).lower(),
        after=tuple(word.lower() for word in after),
        kind=correction.kind,
        is_next_capitalized=bool(after) and after[0].istitle() and after[0] != "I",
    )


def is_verb_form(word: str, form: str) -> bool:
    """Whether `word` can be a verb in `form`, a Penn Treebank tag."""
    return "VERB" in get_word_classes(word) and inflect_word(word, form) is None


def is_same_verb(old: str, new: str) -> bool:
    return any(inflect_word(old, form) == new for form in _VERB_FORMS) or {old, new} <= {
        *word_lists.BE_FORMS, "be", "been", "being"
    }  # fmt: skip


def get_base_verb(word: str) -> str:
    return inflect_word(word, "VB") or word


def is_plural_noun(word: str) -> bool:
    return word in word_lists.IRREGULAR_PLURALS or (
        word.endswith("s")
        and word not in word_lists.UNCOUNTABLES
        and bool(inflect_word(word, "NN"))
    )


def is_negation(word: str) -> bool:
    return word in word_lists.NEGATIVE_WORDS or is_negated(word, load_english())


def is_number(word: str) -> bool:
    """Whether `word` is a number above one."""
    return word.split("-")[0] in word_lists.NUMBERS or (word.isdecimal() and word != "1")
