"""Splits an answer into short passages, and applies its corrections to them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.sentence_editing import apply_corrections, normalize_sentence
from agent.feedback.sentence_form import has_clause, has_restart
from scorers.schemas.results import Correction

_MIN_SENTENCE_WORDS = 4
_MAX_PASSAGE_WORDS = 24
_MAX_PASSAGE_SENTENCES = 3
_SENTENCE_BOUNDARY = re.compile(r"(?<=[.?!])(?<!\.\.)(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[ap]\.m\.)\s+")
# Any other character could form a control token of the language model.
_PLAIN_TEXT = re.compile(r"(?:[^\W_]|[ .,;?!'’-])+")


@dataclass(frozen=True)
class Passage:
    """Consecutive sentences of one answer. `corrected` is `original` with `corrections` applied."""

    original: str
    corrected: str
    corrections: tuple[Correction, ...] = ()

    @property
    def word_count(self) -> int:
        return len(self.corrected.split())


def split_sentences(text: str) -> list[str]:
    return _SENTENCE_BOUNDARY.split(text.strip())


def is_plain_text(text: str) -> bool:
    return bool(_PLAIN_TEXT.fullmatch(text))


def split_passages(
    fluent_text: str, corrections: Sequence[Correction], is_usable: Callable[[Passage], bool]
) -> Iterator[list[Passage]]:
    """Yield each run of consecutive passages. A sentence that fails `is_usable` ends a run."""
    run: list[Passage] = []
    for text in split_sentences(fluent_text):
        sentence = _correct_sentence(text, corrections)
        if not sentence.original:
            continue
        if (
            _MIN_SENTENCE_WORDS <= sentence.word_count <= _MAX_PASSAGE_WORDS
            and is_plain_text(sentence.corrected)
            and has_clause(sentence.corrected)
            and not has_restart(sentence.corrected)
            and is_usable(sentence)
        ):
            if run and _can_join(run[-1], sentence):
                sentence = _join_passages(run.pop(), sentence)
            run.append(sentence)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _can_join(first: Passage, second: Passage) -> bool:
    return (
        first.word_count + second.word_count <= _MAX_PASSAGE_WORDS
        and len(split_sentences(first.corrected)) < _MAX_PASSAGE_SENTENCES
    )


def _join_passages(first: Passage, second: Passage) -> Passage:
    return Passage(
        f"{first.original} {second.original}",
        f"{first.corrected} {second.corrected}",
        first.corrections + second.corrections,
    )


def _correct_sentence(sentence: str, corrections: Sequence[Correction]) -> Passage:
    corrections_by_offset = {
        offset: correction
        for correction in corrections
        if (offset := _find_offset(sentence, correction)) is not None
    }
    return Passage(
        normalize_sentence(sentence),
        normalize_sentence(apply_corrections(sentence, corrections_by_offset)),
        tuple(corrections_by_offset.values()),
    )


def _find_offset(sentence: str, correction: Correction) -> int | None:
    """A correction that an earlier release stored has no `sentence`, so its words are searched for."""
    if correction.sentence == sentence:
        return correction.sentence_offset
    if correction.sentence and not set(split_words(sentence)) <= set(
        split_words(correction.sentence)
    ):
        return None
    matches = [*re.finditer(rf"\b{re.escape(correction.said)}\b", sentence)]
    return matches[0].start() if len(matches) == 1 else None
