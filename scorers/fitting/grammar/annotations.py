"""Turns with annotated errors, from any source, and the tagger's labels for their words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from dialogue_flows.contracts import load_english
from scorers.lexical.inflection import is_used_as_verb
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import is_filler
from scorers.schemas.results import ScoredWord
from scorers.text.grammar import edit_operations
from scorers.text.grammar.edit_operations import KEEP, REPARANDUM, UNKNOWN_ERROR, WordEdit
from scorers.text.grammar.text_chunks import ends_sentence

_MAX_EDITS_PER_SPAN = 3


@dataclass(frozen=True)
class ErrorSpan:
    """The words from `start` to `end` should be `correction`. `is_verb` is `None` if unknown."""

    start: int
    end: int
    correction: tuple[str, ...]
    is_verb: bool | None = None


@dataclass(frozen=True)
class AnnotatedTurn:
    """`errors` lists a nested span before the one that contains it."""

    question: str
    words: list[str]
    errors: list[ErrorSpan] = field(default_factory=list)
    reparandum_indexes: set[int] = field(default_factory=set)

    @cached_property
    def fluent_words(self) -> dict[int, str]:
        """The normalized words by index, without fillers, pauses and reparanda."""
        return {
            index: word
            for index, word in enumerate(map(normalize_word, self.words))
            if word and index not in self.reparandum_indexes and not is_filler(word, load_english())
        }

    @property
    def scored_words(self) -> list[ScoredWord]:
        return [ScoredWord(text=word) for word in self.words]

    @property
    def outer_errors(self) -> list[ErrorSpan]:
        outer: list[ErrorSpan] = []
        for error in self.errors:
            while outer and error.start <= outer[-1].start and error.start < error.end:
                if outer[-1].start == outer[-1].end == error.start and not _has_prefix(
                    error.correction, outer[-1].correction
                ):
                    break
                outer.pop()
            outer.append(error)
        return outer

    def get_fluent_span(self, start: int, end: int) -> list[str]:
        return [word for index in range(start, end) if (word := self.fluent_words.get(index))]

    def apply_corrections(self) -> list[str]:
        """Return the corrected words with their punctuation, without fillers and reparanda."""
        corrected: list[str] = []
        position = 0
        for error in [*self.outer_errors, ErrorSpan(len(self.words), len(self.words), ())]:
            indexes = range(position, error.start)
            corrected += [self.words[index] for index in indexes if index in self.fluent_words]
            corrected += error.correction
            if corrected and error.start < error.end and self.words[error.end - 1][-1] in ".,?!":
                corrected[-1] += self.words[error.end - 1][-1]
            position = max(position, error.end)
        return corrected


def _has_prefix(words: Sequence[str], prefix: Sequence[str]) -> bool:
    return words[: len(prefix)] == prefix


def label_words(turn: AnnotatedTurn) -> list[WordEdit]:
    """Return an edit for each of `turn.words`."""
    labels = [
        WordEdit(REPARANDUM if index in turn.reparandum_indexes else KEEP)
        for index in range(len(turn.words))
    ]
    for error in turn.errors:
        indexes = [index for index in range(error.start, error.end) if index in turn.fluent_words]
        original = turn.get_fluent_span(error.start, error.end)
        is_verb = error.is_verb
        if is_verb is None:
            previous_words = turn.get_fluent_span(max(0, error.start - 3), error.start)
            is_verb = bool(original) and is_used_as_verb(original[0], previous_words)
        edits = edit_operations.derive_edits(
            original, [*filter(None, map(normalize_word, error.correction))], is_verb
        )
        if edits is None or sum(edit != WordEdit() for edit in edits) > _MAX_EDITS_PER_SPAN:
            # A partial correction of a rewritten phrase would be wrong.
            for index in indexes[:1]:
                labels[index] = replace(labels[index], operation=UNKNOWN_ERROR)
            continue
        for index, edit in zip(indexes, edits, strict=False):
            kept_insertion = labels[index].insertion if index == indexes[0] else ""
            labels[index] = WordEdit(edit.operation, edit.insertion or kept_insertion)
        if edits[-1].insertion:
            _label_insertion(turn, labels, error, edits[-1].insertion)
    return labels


def _label_insertion(
    turn: AnnotatedTurn, labels: list[WordEdit], error: ErrorSpan, insertion: str
) -> None:
    """Label an insertion after `error`: on the next word, or at a phrase's end on the previous one."""
    previous = max((index for index in turn.fluent_words if index < error.end), default=None)
    following = min((index for index in turn.fluent_words if index >= error.end), default=None)
    # An annotation's position is relative to whole words, so a period before it may belong after it.
    is_final = previous is not None and (
        following is None or (ends_sentence(turn.words[previous]) and error.start < error.end)
    )
    if is_final and previous is not None:
        operation = f"append {insertion}" if labels[previous].operation == KEEP else UNKNOWN_ERROR
        labels[previous] = replace(labels[previous], operation=operation)
    elif following is not None:
        labels[following] = replace(labels[following], insertion=insertion)


class TurnBuilder:
    """Collects the words and spans of a text whose markup a parser reads from left to right."""

    def __init__(self, question: str) -> None:
        self.turn = AnnotatedTurn(question, [])

    def add_words(self, new_words: Sequence[str], is_reparandum: bool = False) -> None:
        words, errors = self.turn.words, self.turn.errors
        for word in new_words:
            if words and word != "..." and (word[0] == "'" or not normalize_word(word)):
                # Punctuation or a clitic after an insertion attaches that insertion to the last word.
                if errors and errors[-1].start == len(words):
                    last_word = normalize_word(words[-1])
                    errors[-1] = ErrorSpan(
                        len(words) - 1, len(words), (last_word, *errors[-1].correction)
                    )
                words[-1] += word
                continue
            if is_reparandum:
                self.turn.reparandum_indexes.add(len(words))
            words.append(word)

    def add_error(self, start: int, correction: str, is_verb: bool | None = None) -> None:
        """Add a span from `start` to the last word so far."""
        end = len(self.turn.words)
        self.turn.errors.append(ErrorSpan(start, end, tuple(correction.split()), is_verb))
