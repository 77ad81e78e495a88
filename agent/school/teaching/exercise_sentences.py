"""Extracts the learners' sentences that can become items of a class exercise."""

import hashlib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.sentence_editing import find_clause
from agent.schemas.interview_records import StoredInterview
from agent.school.teaching.quotation_filter import load_quotation_filter
from scorers.lexical.inflection import inflect_word
from scorers.schemas.results import Correction, Result

MIN_CORRECTION_CONFIDENCE = 0.6
_MIN_WORD_CONFIDENCE = 0.5
_MIN_WORD_COUNT = 4
_MAX_WORD_COUNT = 14
_TIME_CUE = re.compile(
    r"\b(?:yesterday|ago|last \w+|when i was|since|tomorrow|next \w+|every \w+|usually|now)\b"
)
_PAST_AUXILIARIES = frozenset("was were wasn't weren't did didn't had could couldn't".split())


@dataclass(frozen=True)
class ExerciseSentence:
    """A sentence with one error: `wrong` stands between `prefix` and `suffix` in place of `right`.

    `wrong` is empty for a missing word, and `right` for an extra one.
    """

    learner_id: str
    correction: Correction
    prefix: str
    wrong: str
    right: str
    suffix: str
    # True if only the context of the answer showed that the sentence is about the past.
    needs_past_cue: bool

    def format_with(self, text: str) -> str:
        """Return the sentence with `text` at the error's position."""
        sentence = re.sub(
            r" (?=[.,?!;:])", "", " ".join(f"{self.prefix} {text} {self.suffix}".split())
        )
        sentence = re.sub(r"\bi\b", "I", sentence)
        return sentence[0].upper() + sentence[1:]

    @property
    def key(self) -> str:
        """A digest of the corrected words, which all errors of one sentence share."""
        words = " ".join(split_words(self.format_with(self.right)))
        return hashlib.sha256(words.encode()).hexdigest()[:10]


def list_quotable_results(interview: StoredInterview) -> list[Result]:
    """Return the results with corrections, except those on or after a sensitive turn of a prompt."""
    quotation_filter = load_quotation_filter()
    sensitive_prompt_ids = set()
    results = []
    for turn in interview.turns:
        result = turn.result
        if turn.is_sensitive or (result and quotation_filter.is_sensitive(result.transcript)):
            sensitive_prompt_ids.add(turn.ask.prompt.id)
        if result and result.corrections and turn.ask.prompt.id not in sensitive_prompt_ids:
            results.append(result)
    return results


def extract_sentences(
    result: Result, learner_id: str, name_words: Collection[str]
) -> Iterator[ExerciseSentence]:
    """Yield a sentence for each usable correction of `result`, with its other errors corrected.

    A correction from an earlier release has no `sentence`, and yields nothing.
    """
    quotation_filter = load_quotation_filter()
    for correction in result.corrections:
        if not (correction.sentence and _is_confidently_heard(correction, result)):
            continue
        sentence = _build_sentence(correction, result.corrections, learner_id)
        if not sentence:
            continue
        original = sentence.format_with(sentence.wrong)
        corrected = sentence.format_with(sentence.right)
        if (
            _MIN_WORD_COUNT <= len(corrected.split()) <= _MAX_WORD_COUNT
            and quotation_filter.has_classroom_vocabulary(corrected)
            and not quotation_filter.is_sensitive(corrected)
            and not quotation_filter.may_have_name(original, name_words)
            and not quotation_filter.may_have_name(corrected, name_words)
        ):
            yield sentence


def _is_confidently_heard(correction: Correction, result: Result) -> bool:
    sentence_words = split_words(correction.sentence)
    error_index = sum((word.start or 0) < (correction.start or 0) for word in result.words)
    start = error_index - len(correction.sentence[: correction.sentence_offset].split())
    # The margin covers the fillers and false starts that `sentence` omits.
    nearby_words = result.words[max(0, start - 2) : start + len(sentence_words) + 2]
    return all(
        word.has_confidence(_MIN_WORD_CONFIDENCE)
        for word in (result.words if correction.start is None else nearby_words)
        if {*split_words(word.text)} & {*sentence_words}
    )


def _build_sentence(
    target: Correction, corrections: Sequence[Correction], learner_id: str
) -> ExerciseSentence | None:
    """Return `None` if a correction of the clause is uncertain or does not fit its offset."""
    start, end = find_clause(target)
    by_offset = {
        correction.sentence_offset: correction
        for correction in (*corrections, target)
        if correction.sentence == target.sentence
        and correction.sentence_offset < end
        and correction.sentence_offset + len(correction.said) > start
    }
    parts = [""]
    position = start
    for offset, correction in sorted(by_offset.items()):
        is_in_place = offset >= position and target.sentence.startswith(
            correction.said, offset, end
        )
        if not is_in_place or correction.confidence < MIN_CORRECTION_CONFIDENCE:
            return None
        parts[-1] += target.sentence[position:offset]
        if correction is target:
            parts.append("")
        else:
            parts[-1] += correction.better
        position = offset + len(correction.said)
    prefix, suffix = parts[0], parts[1] + target.sentence[position:end]

    leading, wrong, right, trailing = _split_edit(target)
    suffix = f"{trailing}{suffix}".rstrip(" ,;:")
    prefix = f"{prefix}{leading}"
    has_time_cue = bool(_TIME_CUE.search(f"{prefix} {suffix}".lower()))
    needs_past_cue = target.kind == "tense" and not has_time_cue
    is_past = right.lower() in _PAST_AUXILIARIES or right == inflect_word(wrong, "VBD")
    if wrong.lower() == right.lower() or (needs_past_cue and not is_past):
        return None
    suffix = suffix if suffix.endswith((".", "?", "!")) else f"{suffix}."
    return ExerciseSentence(learner_id, target, prefix, wrong, right, suffix, needs_past_cue)


def _split_edit(correction: Correction) -> tuple[str, str, str, str]:
    """Return the shared leading words, the wrong words, the right words and the shared rest."""
    said, better = correction.said.split(), correction.better.split()
    leading: list[str] = []
    trailing: list[str] = []
    while said and better and said[0] == better[0]:
        leading.append(said.pop(0))
        better.pop(0)
    while said and better and said[-1].lower() == better[-1].lower():
        trailing.insert(0, min(said.pop(), better.pop(), key=str.istitle))
    return " ".join(leading), " ".join(said), " ".join(better), " ".join(trailing)
