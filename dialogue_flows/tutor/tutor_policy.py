"""The reading tutor's policy, after Mostow and Aist: advance, model a word, recue, or model a phrase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

FIRST_WORD_TIMEOUT_S = 7.0
# Silence after a correct last word, after a wrong one, and before a hint.
SENTENCE_END_TIMEOUT_S = 0.5
SELF_CORRECTION_TIMEOUT_S = 1.3
HESITATION_TIMEOUT_S = 4.0
# A miscue on a short word such as "the" or "of" does not justify an interruption.
_MIN_CORRECTED_WORD_LENGTH = 4


@dataclass(frozen=True)
class TutorAction:
    """Speak the words at the indices `words`. A recue stops just before `focus`."""

    kind: Literal["go_on", "say_word", "recue", "read_phrase"]
    words: range = range(0)
    focus: range = range(0)


@dataclass(frozen=True)
class ReadingPosition:
    """`next_word_index` follows the last correct word. `is_finished` means the last was spoken."""

    next_word_index: int
    is_finished: bool
    has_correct_ending: bool


def locate_reader(miscues: Sequence[str | None]) -> ReadingPosition:
    """`miscues` has the miscue of each word of the sentence, or is empty if nothing was heard."""
    next_index = max((index + 1 for index, miscue in enumerate(miscues) if not miscue), default=0)
    # After several omissions, a wrong word is more likely an attempt at an earlier word.
    is_finished = (
        bool(miscues) and miscues[-1] != "omission" and miscues[next_index:].count("omission") <= 1
    )
    has_correct_ending = is_finished and not miscues[-1] and "omission" not in miscues[-2:]
    return ReadingPosition(next_index, is_finished, has_correct_ending)


def say_word(word_index: int) -> TutorAction:
    return TutorAction(
        "say_word", range(word_index, word_index + 1), range(word_index, word_index + 1)
    )


def read_phrase(word_count: int) -> TutorAction:
    return TutorAction("read_phrase", range(word_count), range(word_count))


def select_hint(word_index: int, word_count: int, hint_count: int) -> TutorAction:
    """Escalate with `hint_count`: the preceding words, then the word, then the whole sentence."""
    actions = [say_word(word_index), read_phrase(word_count)]
    if word_index >= 2:
        actions.insert(
            0, TutorAction("recue", range(word_index), range(word_index, word_index + 1))
        )
    return actions[min(hint_count, len(actions) - 1)]


def select_correction(
    words: Sequence[str], miscue_indices: Sequence[int], previous_attempt_count: int
) -> TutorAction:
    """Select the action after a sentence. A second attempt always advances, so no reader is blocked."""
    major_indices = [
        word_index
        for word_index in miscue_indices
        if sum(map(str.isalnum, words[word_index])) >= _MIN_CORRECTED_WORD_LENGTH
        or any(map(str.isdigit, words[word_index]))
    ]
    if previous_attempt_count or (not major_indices and len(miscue_indices) < len(words) / 3):
        return TutorAction("go_on")
    return (
        say_word(major_indices[0])
        if len(major_indices) == 1 and len(miscue_indices) < 3
        else read_phrase(len(words))
    )
