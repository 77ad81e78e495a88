"""Marks up answers and corrected sentences for display."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.feedback.drills import create_correction_drill, create_word_drill
from agent.feedback.evidence_extraction import is_weak
from agent.feedback.grammar.word_diff import count_common_words, split_sentence
from agent.schemas.feedback_records import Drill
from scorers.schemas.results import Correction, Pause, Result, ScoredWord

_MIN_DISPLAYED_PAUSE_S = 0.8
_MAX_CONTEXT_WORDS = 12


@dataclass(frozen=True)
class TranscriptToken:
    """Holds one of `word`, `pause` and `better`. An insertion in a reading has no `position`."""

    word: ScoredWord | None = None
    position: int | None = None
    is_weak: bool = False
    pause: Pause | None = None
    better: str = ""
    drill: Drill | None = None


@dataclass(frozen=True)
class SentenceToken:
    """Holds an unchanged `text`, or a change. `is_focus` marks the change that is being explained."""

    text: str = ""
    removed: str = ""
    added: str = ""
    is_focus: bool = False


def annotate_sentence(focus: Correction, corrections: Sequence[Correction]) -> list[SentenceToken]:
    """Return the sentence of `focus`, with each change that `corrections` make in it.

    The other changes are marked too, so that no known error is shown as correct. Tokens hold their
    own spaces.
    """
    if not any(split_sentence(focus)):
        return _annotate_change(focus, is_focus=True)
    corrections_by_offset = {
        correction.sentence_offset: correction
        for correction in (*corrections, focus)
        if correction.sentence == focus.sentence
    }
    tokens: list[SentenceToken] = []
    end_offset = 0
    for offset, correction in sorted(corrections_by_offset.items()):
        tokens += _split_words(focus.sentence[end_offset:offset])
        tokens += _annotate_change(correction, is_focus=correction is focus)
        end_offset = offset + len(correction.said)
    tokens += _split_words(focus.sentence[end_offset:])
    focus_index = next(index for index, token in enumerate(tokens) if token.is_focus)
    start, end = max(0, focus_index - _MAX_CONTEXT_WORDS), focus_index + _MAX_CONTEXT_WORDS + 1
    ellipsis = [SentenceToken(" … ")]
    return ellipsis * (start > 0) + tokens[start:end] + ellipsis * (end < len(tokens))


def _split_words(text: str) -> list[SentenceToken]:
    return [SentenceToken(word) for word in re.findall(r"\s*\S+\s*|\s+", text)]


def _annotate_change(correction: Correction, is_focus: bool) -> list[SentenceToken]:
    said, better = correction.said.split(), correction.better.split()
    start, suffix_length = count_common_words(said, better)
    end = len(said) - suffix_length
    added = " ".join(better[start : len(better) - suffix_length])
    return [
        *(SentenceToken(f"{word} ") for word in better[:start]),
        SentenceToken(removed=" ".join(said[start:end]), added=added, is_focus=is_focus),
        *(SentenceToken(f" {word}") for word in better[len(better) - suffix_length :]),
    ]


def annotate_transcript(result: Result) -> list[TranscriptToken]:
    """Return the tokens of `result` in order of time."""
    # A picture's true or false sentence is corrected whole, below the transcript.
    graded_texts = [
        " ".join(word.text for word in sentence.words).lower()
        for sentence in result.sentences
        if sentence.verdict != "unverified"
    ]
    corrections = [
        correction
        for correction in result.corrections
        if not any(correction.said.lower() in text for text in graded_texts)
    ]
    # The sort is stable, so a correction precedes a word or pause that starts as its span ends.
    timed_tokens = [
        (
            correction.end or 0,
            TranscriptToken(better=correction.better, drill=create_correction_drill(correction)),
        )
        for correction in corrections
    ]
    time_s = 0.0
    for position, word in enumerate(result.words):
        time_s = time_s if word.start is None else word.start
        is_weak_word = is_weak(word)
        drill = create_word_drill(word.text) if is_weak_word else None
        timed_tokens.append((time_s, TranscriptToken(word, position, is_weak_word, drill=drill)))
    timed_tokens += [(word.start or 0, TranscriptToken(word)) for word in result.extra_words]
    timed_tokens += [
        (pause.start, TranscriptToken(pause=pause))
        for pause in result.pauses
        if pause.kind == "filled" or pause.length_s >= _MIN_DISPLAYED_PAUSE_S
    ]
    return [token for _, token in sorted(timed_tokens, key=lambda pair: pair[0])]
