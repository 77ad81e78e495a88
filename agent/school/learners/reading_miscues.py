"""Describes the miscues of a reading for the tutor, the running record and its spreadsheet."""

from collections.abc import Sequence

from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.token_context import strip_punctuation
from scorers.reading.homographs import load_homographs
from scorers.reading.reading_metrics import ExtraWord, ReadingAttempt, ReadWord
from scorers.schemas.results import ScoredWord

_MAX_WRONG_STRESS_SCORE = 1
# Stored as `said`, in a transcript's brackets, where spelling cannot show what was said.
_OTHER_SENSE_NOTE = "[other meaning]"
_WRONG_STRESS_NOTE = "[wrong stress]"
_EXPLANATIONS = {
    _OTHER_SENSE_NOTE: "“{}” was pronounced as its other meaning, which has the same spelling.",
    _WRONG_STRESS_NOTE: "“{}” was said with the stress on the wrong syllable.",
}


def format_word(text: str) -> str:
    """Return `text` without its outer punctuation. A teacher's extra word may have no text."""
    return strip_punctuation(text) or text or "…"


def _get_pronunciation_note(word: ScoredWord) -> str | None:
    spelling = normalize_word(word.text)
    # A word is its own rival if another of its pronunciations was heard.
    if (word.rivals or {}).get(spelling, 0) > 0 and spelling in load_homographs().words:
        return _OTHER_SENSE_NOTE
    if word.stress and word.stress.score <= _MAX_WRONG_STRESS_SCORE:
        return _WRONG_STRESS_NOTE
    return None


def add_pronunciation_notes(words: Sequence[ScoredWord]) -> list[ScoredWord]:
    """Set `said` of each substitution that is a homograph's other sense, or has the wrong stress."""
    return [
        word.model_copy(update={"said": _get_pronunciation_note(word)})
        if word.miscue == "substitution" and not word.said
        else word
        for word in words
    ]


def list_explanations(words: Sequence[ScoredWord | ReadWord]) -> list[str]:
    """Return a sentence for each of `words` that has a note from `add_pronunciation_notes`."""
    return [
        _EXPLANATIONS[word.said].format(format_word(word.text))
        for word in words
        if word.said in _EXPLANATIONS
    ]


def _is_same_restart(previous: ExtraWord, word: ExtraWord, text_words: Sequence[ReadWord]) -> bool:
    if not previous.miscue == word.miscue == "repeat":
        return False
    # A repeat that a teacher added has no time, and is a whole restart.
    if previous.start_s is None or word.start_s is None:
        return False
    index_step = word.text_index - previous.text_index
    # The spoken words of a written form, such as "$4.50", share one index.
    is_next_part = index_step == 0 and normalize_word(word.text) != normalize_word(previous.text)
    # In "the the cat cat", a word of the text separates two repeats.
    is_separated = any(
        previous.start_s < (text_word.start_s + text_word.end_s) / 2 < word.start_s
        for text_word in text_words
        if text_word.start_s is not None and text_word.end_s is not None
    )
    return (index_step == 1 or is_next_part) and not is_separated


def merge_restarts(attempt: ReadingAttempt) -> list[ExtraWord]:
    """Return `attempt.extra_words`, with the words of each restart joined into one repeat."""
    merged_words: list[ExtraWord] = []
    previous = None
    for word in attempt.extra_words:
        if previous and _is_same_restart(previous, word, attempt.words):
            phrase = merged_words[-1]
            values = {
                "text": f"{phrase.text} {word.text}",
                "end_s": word.end_s,
                "changed_by": phrase.changed_by or word.changed_by,
            }
            merged_words[-1] = phrase.model_copy(update=values)
        else:
            merged_words.append(word)
        previous = word
    return merged_words
