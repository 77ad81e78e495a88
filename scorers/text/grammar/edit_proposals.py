"""Turns the tagger's label probabilities for a chunk into proposed edits of its words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import load_english
from scorers.lexical.inflection import ARTICLES, get_stem
from scorers.lexical.negation import is_negated
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.text.grammar.edit_operations import EditProposal, apply_edit
from scorers.text.grammar.phrase_completion import complete_phrases
from scorers.text.grammar.text_chunks import ends_sentence

# The operations' first columns are keep, reparandum and unknown error.
REPARANDUM_COLUMN = 1
_FIRST_OPERATION_COLUMN = 3
_MIN_PROBABILITY = 0.25
_MAX_REPARANDUM_PROBABILITY = 0.25
# Two edits above this cannot be alternative corrections of one error.
_MIN_COMPATIBLE_PROBABILITY = 0.5
_REPAIR_WINDOW_WORDS = 2
_PLACE_PREPOSITIONS = frozenset({"at", "in", "on", "to"})
# The form of the word after one of these depends on it, so their edits make one correction.
GOVERNING_WORDS = frozenset(
    "am is are was were be been have has had do does did don't doesn't didn't will would can to "
    "a an more most".split()
)


@dataclass(frozen=True)
class TaggedChunk:
    """The probabilities have a row for each of `words`, and a column for each label."""

    words: Sequence[str]
    operations: Sequence[str]
    operation_probabilities: Floats
    insertions: Sequence[str]
    insertion_probabilities: Floats


def propose_edits(chunk: TaggedChunk) -> list[EditProposal]:
    """Return proposals that do not overlap, in the order of their words."""
    words = [normalize_word(word) for word in chunk.words]
    candidates = [
        candidate
        for index in range(len(words))
        if chunk.operation_probabilities[index, REPARANDUM_COLUMN] < _MAX_REPARANDUM_PROBABILITY
        for candidate in _find_candidates(chunk, words, index)
        if candidate.probability >= _MIN_PROBABILITY and not _is_self_repaired(words, candidate)
    ]
    proposals: list[EditProposal] = []
    for candidate in candidates:
        if any(
            abs(other.start - candidate.start) <= 1
            and other.probability > candidate.probability
            and (
                candidate.probability < _MIN_COMPATIBLE_PROBABILITY
                or _are_alternatives(candidate, other)
            )
            for other in candidates
        ):
            continue
        if proposals and (merged := _merge_proposals(proposals[-1], candidate, chunk.words)):
            proposals[-1] = merged
        elif not proposals or proposals[-1].end <= candidate.start:
            proposals.append(candidate)
    return complete_phrases(words, proposals)


def _are_alternatives(*proposals: EditProposal) -> bool:
    """Whether the two `proposals` mend one error, so that both make another.

    That is "friends says" from "friend say", and "to speaking" from "for speak".
    """
    first, second = sorted(proposals, key=lambda proposal: proposal.start)
    first_label, second_label = first.labels[0][0], second.labels[0][0]
    return (first_label, second_label) == ("inflect NNS", "inflect VBZ") or (
        (first.replacement, second_label) == ("to", "inflect VBG")
    )


def _find_candidates(chunk: TaggedChunk, words: list[str], index: int) -> Iterator[EditProposal]:
    """Yield the most probable insertion before the word at `index`, and then its operation."""
    word, next_word = words[index], "".join(words[index + 1 : index + 2])
    column = 1 + int(chunk.insertion_probabilities[index, 1:].argmax())
    if (probability := float(chunk.insertion_probabilities[index, column])) >= _MIN_PROBABILITY:
        label = f"insert {chunk.insertions[column]}"
        if text := apply_edit(label, word):
            yield EditProposal(index, index + 1, text, probability, ((label, word),))

    row = chunk.operation_probabilities[index]
    # Several operations can produce the same word, such as "works".
    probabilities = Counter[tuple[int, str]]()
    labels: dict[tuple[int, str], str] = {}
    columns = np.flatnonzero(row[_FIRST_OPERATION_COLUMN:] > 0.05) + _FIRST_OPERATION_COLUMN
    for column in sorted(columns.tolist(), key=lambda column: -row[column]):
        label = chunk.operations[column]
        end, text = index + 1, apply_edit(label, word, next_word)
        if label.startswith("swap"):
            middle, end = (index + np.cumsum([int(size) for size in label.split()[1:]])).tolist()
            is_valid = end <= len(words) and not any(
                map(ends_sentence, chunk.words[index : end - 1])
            )
            text = " ".join(words[middle:end] + words[index:middle]) if is_valid else None
        if text is not None and not _drops_negation(word, text):
            labels.setdefault((end, text), label)
            probabilities[end, text] += row[column]
    for (end, text), probability in probabilities.most_common(1):
        yield EditProposal(index, end, text, float(probability), ((labels[end, text], word),))


def _drops_negation(word: str, replacement: str) -> bool:
    # "No" is the second negation in "don't have no money".
    english = load_english()
    return word != "no" and is_negated(word, english) and not is_negated(replacement, english)


def _is_self_repaired(words: Sequence[str], proposal: EditProposal) -> bool:
    """Return whether the next words hold the replacement, or another try at the same word."""
    next_words = words[proposal.end : proposal.end + _REPAIR_WINDOW_WORDS]
    label, word = proposal.labels[0]
    if not proposal.replacement and next_words:
        pair = {word, next_words[0]}
        return (
            pair <= ARTICLES
            or pair <= _PLACE_PREPOSITIONS
            or (len(word) > 3 and next_words[0].startswith(word))
        )
    return proposal.replacement in next_words or (
        label.startswith("inflect") and get_stem(word) in map(get_stem, next_words)
    )


def _merge_proposals(
    first: EditProposal, second: EditProposal, chunk_words: Sequence[str]
) -> EditProposal | None:
    """Return one proposal if the two correct the same word, or a word and the one that governs it."""
    label, word = first.labels[-1]
    if first.end == second.end and label.startswith("insert"):
        # The insertion's "a" or "an" depends on the word's new form.
        prefix = first.replacement.removesuffix(apply_edit(label, word) or "")
        replacement = prefix + (apply_edit(label, second.replacement) or second.replacement)
    elif (
        first.end == second.start
        and not ends_sentence(chunk_words[first.end - 1])
        and (
            not (first.replacement or second.replacement)
            or (not second.replacement and second.labels[0][1] in GOVERNING_WORDS)
            or (
                word in GOVERNING_WORDS
                and (not first.replacement or second.labels[0][0].startswith("inflect"))
            )
        )
    ):
        replacement = f"{first.replacement} {second.replacement}"
    else:
        return None
    return EditProposal(
        first.start,
        second.end,
        replacement.strip(),
        max(first.probability, second.probability),
        first.labels + second.labels,
    )
