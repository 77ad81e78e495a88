"""Collects the tagger's training and development turns, and labels their chunks."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.fitting_context import FittingContext
from scorers.fitting.grammar.annotations import AnnotatedTurn, label_words
from scorers.fitting.grammar.error_injection import ErrorInjector
from scorers.fitting.grammar.error_tags import parse_error_tags
from scorers.fitting.grammar.rule_injection import generate_rule_turns
from scorers.fitting.grammar.written_errors import join_lines, parse_line, read_lines
from scorers.text.grammar.edit_operations import KEEP, REPARANDUM, UNKNOWN_ERROR, WordEdit
from scorers.text.grammar.text_chunks import TextChunk, split_into_chunks

type LabeledChunk = tuple[TextChunk, list[WordEdit]]

_MIN_LABEL_COUNT = 2
_SYNTHETIC_CHUNK_COUNT = 12_000
_MIN_SYNTHETIC_ERROR_RATE = 1 / 15
_MIN_CORRECT_CHUNK_WORDS = 3
_REPLAY_CHUNK_COUNT = 1_600
_MIN_FLUENT_LEVEL = 3.8
_MIN_EXAMINER_WORD_COUNT = 6


@dataclass(frozen=True)
class TurnSplit:
    learners: list[AnnotatedTurn]
    natives: list[AnnotatedTurn]
    written: list[AnnotatedTurn]
    joined_written: list[AnnotatedTurn]


def _hash_text(text: str) -> int:
    return hashlib.sha256(text.encode()).digest()[1]


def parse_interviews(interviews: Iterable[Interview]) -> list[AnnotatedTurn]:
    return [parse_error_tags(item) for interview in interviews for item in interview.exchanges]


def load_split(context: FittingContext, is_development: bool) -> TurnSplit:
    """Return the training turns, or the seventh of them that only selects the threshold."""

    def is_selected(key: str) -> bool:
        return (_hash_text(key) % 7 == 0) == is_development

    learners, natives = (
        parse_interviews(
            interview
            for interview in context.load_interviews(subset)
            if not interview.is_test and is_selected(interview.name)
        )
        for subset in ("LearnerErrortagged", "Native")
    )
    lines = [line for line in read_lines() if is_selected(line)]
    return TurnSplit(
        learners, natives, [*map(parse_line, lines)], [*map(parse_line, join_lines(lines))]
    )


def load_untagged_interviews(context: FittingContext) -> list[Interview]:
    tagged_names = {interview.name for interview in context.load_interviews("LearnerErrortagged")}
    return [
        interview
        for interview in context.load_interviews()
        if not interview.is_test and interview.name not in tagged_names
    ]


def generate_synthetic_turns(
    split: TurnSplit, untagged: Sequence[Interview]
) -> Iterator[AnnotatedTurn]:
    """Inject errors into corrected turns, and into the speech of examiners and of the best learners."""
    written = [*split.written, *split.joined_written]
    injector = ErrorInjector([*split.learners, *written], seed=0)
    questions = {item.question: None for interview in untagged for item in interview.exchanges}
    examiner_turns = [
        AnnotatedTurn("", words)
        for question in questions
        if len(words := question.split()) >= _MIN_EXAMINER_WORD_COUNT
    ]
    fluent_turns = parse_interviews(
        interview for interview in untagged if (interview.level or 0) >= _MIN_FLUENT_LEVEL
    )
    for turns, copy_count in (
        (written, 7),
        (split.natives, 8),
        (split.learners, 4),
        (fluent_turns, 2),
        (examiner_turns, 1),
    ):
        for turn in turns:
            words = turn.apply_corrections()
            yield from (injector.inject_errors(turn.question, words) for _ in range(copy_count))


def label_chunks(turns: Iterable[AnnotatedTurn], seed: int) -> Iterator[LabeledChunk]:
    """Some turns lose their question or punctuation, as in a file without a prompt or in typed chat."""
    random = Random(seed)
    for turn in turns:
        labels = label_words(turn)
        words = turn.words
        style = random.random()
        if style < 0.15:
            words = [re.sub(r"(?<=\w)[.,?!]+$", "", word.lower()) for word in words]
        elif style < 0.3:
            words = [word.removesuffix(",") or word for word in words]
        for chunk in split_into_chunks(words, turn.question if random.random() < 0.7 else ""):
            yield chunk, [labels[position] for position in chunk.positions]


def select_synthetic_chunks(split: TurnSplit, untagged: Sequence[Interview]) -> list[LabeledChunk]:
    """Return a sample with many errors and no context, which teaches most per token."""
    chunks = [
        (replace(chunk, context=chunk.context[-1:]), edits)
        for chunk, edits in label_chunks(generate_synthetic_turns(split, untagged), 0)
        if _count_errors(edits) >= max(1, len(edits) * _MIN_SYNTHETIC_ERROR_RATE)
    ]
    return Random(0).sample(chunks, min(len(chunks), _SYNTHETIC_CHUNK_COUNT))


def select_annotated_chunks(split: TurnSplit, epoch: int) -> list[LabeledChunk]:
    """Each epoch has other native turns. The written turns are joined in every second one."""
    written = split.joined_written if epoch % 2 else split.written
    turns = [*split.learners, *written, *split.natives[epoch::4]]
    return [
        (chunk, edits)
        for chunk, edits in label_chunks(turns, epoch)
        if len(edits) >= _MIN_CORRECT_CHUNK_WORDS or _count_errors(edits)
    ]


def select_rule_chunks(split: TurnSplit) -> list[LabeledChunk]:
    """Return examples of the error rules, and annotated chunks that keep the real error rates."""
    rule_turns = generate_rule_turns([*split.written, *split.natives], 0)
    replayed = Random(0).sample(select_annotated_chunks(split, 3), _REPLAY_CHUNK_COUNT)
    return [*label_chunks(rule_turns, 0), *replayed]


def _count_errors(edits: Sequence[WordEdit]) -> int:
    return sum(edit not in {WordEdit(), WordEdit(REPARANDUM)} for edit in edits)


class LabelVocabulary:
    def __init__(self, chunks: Iterable[LabeledChunk]) -> None:
        edits = Counter(edit for _, chunk_edits in chunks for edit in chunk_edits)
        operations, insertions = Counter[str](), Counter[str]()
        for edit, count in edits.items():
            operations[edit.operation] += count
            insertions[edit.insertion] += count
        self._operation_ids = _assign_ids([KEEP, REPARANDUM, UNKNOWN_ERROR], operations)
        self._insertion_ids = _assign_ids([""], insertions)
        self.operations = list(self._operation_ids)
        self.insertions = list(self._insertion_ids)

    def encode_edit(self, edit: WordEdit) -> tuple[int, int]:
        if edit.insertion not in self._insertion_ids:
            edit = WordEdit(UNKNOWN_ERROR)
        if edit.operation not in self._operation_ids:
            edit = replace(edit, operation=UNKNOWN_ERROR)
        return self._operation_ids[edit.operation], self._insertion_ids[edit.insertion]


def _assign_ids(first_labels: Sequence[str], counts: Counter[str]) -> dict[str, int]:
    frequent_labels = sorted(label for label, count in counts.items() if count >= _MIN_LABEL_COUNT)
    labels = dict.fromkeys([*first_labels, *frequent_labels])
    return {label: index for index, label in enumerate(labels)}
