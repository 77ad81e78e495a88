"""The edits that correct a grammar error, as the tagger's labels name them.

An operation is `keep`, `delete`, `inflect VBD`, `replace have been`, `append it`, or `swap 2 1`, which
exchanges the two words that start at this one with the one after them. Any word can also have an
insertion before it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from scorers.lexical.inflection import FINITE_BE_FORMS, FORMS, get_stem, inflect_word
from scorers.lexical.pronunciation_dictionary import get_pronunciations

KEEP = "keep"
DELETE = "delete"
# An error that no operation corrects.
UNKNOWN_ERROR = "error"
# A word that the speaker abandons and repairs.
REPARANDUM = "reparandum"

_MAX_SWAP_WORDS = 4


@dataclass(frozen=True)
class WordEdit:
    operation: str = KEEP
    insertion: str = ""


@dataclass(frozen=True)
class EditProposal:
    """The words from `start` to `end` should be `replacement`, which is in lower case.

    `labels` names each operation or insertion, with the word that it applies to.
    """

    start: int
    end: int
    replacement: str
    probability: float
    labels: tuple[tuple[str, str], ...]


def derive_edits(
    original: Sequence[str], corrected: Sequence[str], is_verb: bool
) -> list[WordEdit] | None:
    """Return an edit for each of `original`, then one whose insertion follows the last word.

    Returns `None` if words move in a way that no single swap describes.
    """
    edits = [WordEdit()] * (len(original) + 1)
    if swap := _find_swap(list(original), list(corrected)):
        edits[swap[0]] = WordEdit(f"swap {swap[1]} {swap[2]}")
        return edits
    matcher = SequenceMatcher(None, [*map(get_stem, original)], [*map(get_stem, corrected)])
    removed_words: set[str] = set()
    added_words: set[str] = set()
    for tag, start, end, corrected_start, corrected_end in matcher.get_opcodes():
        replacements = list(corrected[corrected_start:corrected_end])
        if tag != "equal":
            removed_words.update(original[start:end])
            added_words.update(replacements)
        if tag == "insert":
            edits[start] = WordEdit(insertion=re.sub(r"\ban$", "a", " ".join(replacements)))
            continue
        if len(replacements) != end - start:
            replacements = [" ".join(replacements), *[""] * (end - start - 1)]
        for index, replacement in enumerate(replacements, start):
            operation = _derive_operation(original[index], replacement, is_verb)
            edits[index] = WordEdit(operation, edits[index].insertion)
    return None if removed_words & added_words else edits


def _find_swap(original: list[str], corrected: list[str]) -> tuple[int, int, int] | None:
    """Return the start and the lengths of two adjacent blocks whose exchange yields `corrected`."""
    if original == corrected or sorted(original) != sorted(corrected):
        return None
    changed = [index for index, word in enumerate(original) if word != corrected[index]]
    start, end = changed[0], changed[-1] + 1
    for middle in range(max(start + 1, end - _MAX_SWAP_WORDS), min(end, start + _MAX_SWAP_WORDS)):
        if original[middle:end] + original[start:middle] == corrected[start:end]:
            return start, middle - start, end - middle
    return None


def _derive_operation(original: str, corrected: str, is_verb: bool) -> str:
    if corrected == original:
        return KEEP
    if not corrected:
        return DELETE
    if corrected not in FINITE_BE_FORMS:
        for form in sorted(FORMS, key=lambda form: form.startswith("V") != is_verb):
            if inflect_word(original, form) == corrected:
                return f"inflect {form}"
    return f"replace {'a' if corrected == 'an' and original != 'a' else corrected}"


@lru_cache(maxsize=20_000)
def apply_edit(operation: str, word: str, next_word: str = "") -> str | None:
    """Return the text that replaces `word`, or `None` if `operation` does not apply to it.

    `operation` may also be an insertion, such as `insert the`.
    """
    action, _, argument = operation.partition(" ")
    if action == "inflect":
        return inflect_word(word, argument)
    if action != "append" and argument.split()[-1:] == ["a"]:
        pronunciations = get_pronunciations(word if action == "insert" else next_word)
        argument += "n" if pronunciations and pronunciations[0][0][-1].isdigit() else ""
    if argument == word:
        return None
    return {
        DELETE: "",
        "insert": f"{argument} {word}",
        "append": f"{word} {argument}",
        "replace": argument,
    }.get(action)
