"""Words what a learner should work on. Each piece of advice quotes the learner."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import partial
from itertools import chain, islice

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.coaching.achievements import (
    find_function,
    list_complete_sentences,
    list_quotable_sentences,
)
from agent.feedback.coaching.correction_quoting import quote_correction
from agent.feedback.coaching.report_context import ReportContext, Sentence, has_phrase
from agent.feedback.grammar import CorrectionGroup, ExplainedCorrection
from agent.feedback.sentence_form import has_clause, has_restart, is_complete_sentence
from agent.schemas.feedback_templates import load_english_templates
from scorers.schemas.results import Dimension, Pause, ScoredWord

type _Pauses = Sequence[tuple[int, Pause]]

# Each item costs one pass of the tagger.
_MAX_LESSON_GROUPS = 8
_MAX_LESSON_ITEMS = 5
# A correction below this confidence often changes acceptable English.
_MIN_RELIABLE_CONFIDENCE = 0.6
_PAUSE_CUE_WORDS = 2
_MIN_DRILL_WORDS = 5
_PREFIX_WORD_COUNTS = range(3, 10)
_MIN_OVERUSE_COUNT = 3
_MIN_OVERUSE_FRACTION = 0.012
_MAX_EXTENSION_CANDIDATES = 3
_LINKING_WORD = re.compile(r"\b(?:because|so|although|though|but|if)\b|\?", re.IGNORECASE)


@dataclass(frozen=True)
class Advice:
    """`text` completes a lead-in such as "Work on this first:"."""

    skill: Dimension
    text: str
    has_model_sentence: bool = False


class _Clarity(IntEnum):
    """The form of a correction's clause after all its corrections, the best first."""

    # Well formed, and the correction has at least `_MIN_RELIABLE_CONFIDENCE`.
    RELIABLE = auto()
    WELL_FORMED = auto()
    COMPLETE = auto()
    FRAGMENT = auto()


@dataclass(frozen=True)
class _Lesson:
    """The clearest `examples` of a rule that was broken `count` times. `clarity` is the first's."""

    examples: list[ExplainedCorrection[int]]
    count: int
    clarity: _Clarity


def generate_advice(report: ReportContext, used_quotation: str = "") -> Iterator[Advice]:
    """Yield advice, the most important first. A quotation recurs only if no other one fits."""
    used_quotations = {used_quotation}
    selected = _select_lessons(report)
    lessons = _generate_lessons(report, selected)
    # A high grammar score does not demote an error that recurs.
    if selected and ("grammar" not in report.strong_skills or selected[0].count > 2):
        yield next(lessons)
    yield from _generate_hesitation_advice(report, used_quotations)
    yield from _generate_phone_advice(report)
    yield from lessons
    yield from _generate_overuse_advice(report, used_quotations)
    yield from _generate_extension_advice(report, used_quotations)
    yield from _generate_word_advice(report)


def describe_rule(report: ReportContext) -> str:
    """Name the most important rule without a quotation, for a report that has nothing quotable."""
    for group in report.correction_groups:
        if not (explanation := group.explanation).is_general:
            return report.format_text(
                "rule_example", title=explanation.title, example=explanation.example
            )
    return ""


def list_quotable_items(
    report: ReportContext, group: CorrectionGroup[int]
) -> Iterator[ExplainedCorrection[int]]:
    return (
        item for item in group.items if report.can_quote_correction(item.source, item.correction)
    )


def describe_correction(report: ReportContext, item: ExplainedCorrection[int]) -> str:
    """Only `better` is recommended, since the rest of the sentence may have undetected errors."""
    correction = item.correction
    sentence = quote_correction(report, item).original
    has_context = len(split_words(correction.said)) < len(split_words(sentence))
    return report.format_text(
        "correction_in_sentence" if has_context else "correction",
        sentence=sentence,
        said=correction.said,
        better=correction.better,
        reason=item.explanation.reason,
    )


def find_model_sentence(report: ReportContext, item: ExplainedCorrection[int]) -> str:
    """Return the corrected clause of `item` if it is well formed, and otherwise ""."""
    sentence = quote_correction(report, item).corrected
    return sentence if sentence and report.is_well_formed(sentence) else ""


def describe_model_sentence(report: ReportContext, item: ExplainedCorrection[int]) -> str:
    """Return "" if `item` has no model sentence, or if `better` is already all of it."""
    sentence = find_model_sentence(report, item)
    if not sentence or has_phrase(item.correction.better, sentence):
        return ""
    has_other_corrections = quote_correction(report, item).correction_count > 1
    key = "model_sentence_with_others" if has_other_corrections else "model_sentence"
    return report.format_text(key, sentence=sentence)


def _list_sentences(
    report: ReportContext,
    used_quotations: set[str],
    is_candidate: Callable[[Sentence], bool] = lambda _: True,
) -> Iterator[Sentence]:
    """Yield the quotable sentences, with those in `used_quotations` last."""
    for is_used in (False, True):
        for sentence in list_quotable_sentences(report, is_candidate):
            if (sentence.text in used_quotations) == is_used:
                yield sentence


def _rank_clarity(report: ReportContext, item: ExplainedCorrection[int]) -> _Clarity:
    if find_model_sentence(report, item):
        is_reliable = item.correction.confidence >= _MIN_RELIABLE_CONFIDENCE
        return _Clarity.RELIABLE if is_reliable else _Clarity.WELL_FORMED
    # A correction from an earlier release has no sentence.
    corrected = quote_correction(report, item).corrected
    is_complete = not item.correction.sentence or is_complete_sentence(corrected)
    return _Clarity.COMPLETE if is_complete else _Clarity.FRAGMENT


def _select_lessons(report: ReportContext) -> list[_Lesson]:
    """A correction that leaves its clause faulty is often wrong, so it is only ever the sole lesson."""
    lessons = []
    for group in report.correction_groups[:_MAX_LESSON_GROUPS]:
        items = islice(list_quotable_items(report, group), _MAX_LESSON_ITEMS)
        if examples := sorted(items, key=partial(_rank_clarity, report)):
            # The report's list of corrections also omits those of personal turns.
            count = sum(item.source in report.quotable_turns for item in group.items)
            lessons.append(_Lesson(examples, count, _rank_clarity(report, examples[0])))
    # Ties retain the order of the groups.
    lessons.sort(key=lambda entry: entry.clarity)
    return [entry for entry in lessons if entry.clarity <= _Clarity.WELL_FORMED] or lessons[:1]


def _generate_lessons(report: ReportContext, lessons: list[_Lesson]) -> Iterator[Advice]:
    used_sentences: set[str] = set()
    for index, lesson in enumerate(lessons):
        first, *others = lesson.examples
        sentence = find_model_sentence(report, first)
        is_new_sentence = bool(sentence) and sentence not in used_sentences
        used_sentences.add(sentence)
        parts = [describe_correction(report, first)]
        if is_new_sentence:
            parts.append(describe_model_sentence(report, first))
        if lesson.count > 1:
            times = report.format_count(lesson.count)
            parts.append(report.format_text("recurring_error", times=times))
        if index == 0:
            parts += islice(_describe_recurrences(report, first, others), 1)
        # The example of a general rule may have nothing in common with the correction.
        if not first.explanation.is_general and (index == 0 or not is_new_sentence):
            key = "example" if index else "exercise"
            parts.append(report.format_text(key, example=first.explanation.example))
        yield Advice("grammar", " ".join(filter(None, parts)), is_new_sentence)


def _describe_recurrences(
    report: ReportContext, first: ExplainedCorrection[int], others: list[ExplainedCorrection[int]]
) -> Iterator[str]:
    for item in others:
        correction = item.correction
        is_distinct = correction.said.lower() != first.correction.said.lower()
        if is_distinct and find_model_sentence(report, item):
            sentence = quote_correction(report, item).original
            is_quoted = sentence in {quote_correction(report, first).original, correction.said}
            yield report.format_text(
                "recurrence" if is_quoted else "recurrence_in_sentence",
                sentence=sentence,
                said=correction.said,
                better=correction.better,
            )


def _generate_hesitation_advice(
    report: ReportContext, used_quotations: set[str]
) -> Iterator[Advice]:
    """Quote a well-formed sentence to repeat, preferably an interrupted one, or else a few words."""
    for habit, kind in (("pauses", "silent"), ("fillers", "filled")):
        if habit not in report.findings.habits:
            continue
        pauses = report.evidence.find_pauses(kind)
        find_prefix = partial(_find_words_before_pause, pauses)
        is_interrupted = partial(_is_interrupted_drillable, pauses)
        if sentence := next(_list_sentences(report, used_quotations, is_interrupted), None):
            used_quotations.add(sentence.text)
            words = _join_words(find_prefix(sentence)[-_PAUSE_CUE_WORDS:])
            text = report.format_text(
                habit, count=len(pauses), quotation=sentence.text, words=words
            )
            yield Advice("fluency", text)
            return
        if sentence := next(_list_sentences(report, used_quotations, _is_drillable), None):
            used_quotations.add(sentence.text)
            text = report.format_text(f"{habit}_drill", count=len(pauses), quotation=sentence.text)
            yield Advice("fluency", text)
            return
        for sentence in chain(list_complete_sentences(report), report.sentences):
            prefix = find_prefix(sentence)
            words = _join_words(prefix)
            is_clear = sentence.is_confident and not has_restart(words)
            if len(prefix) in _PREFIX_WORD_COUNTS and is_clear and report.is_fit(sentence.text):
                text = report.format_text(f"{habit}_after", count=len(pauses), words=words)
                yield Advice("fluency", text)
                return


def _is_drillable(sentence: Sentence) -> bool:
    """A question is often a request for clarification, which is not worth a drill."""
    return len(sentence.words) >= _MIN_DRILL_WORDS and not sentence.text.endswith("?")


def _find_words_before_pause(pauses: _Pauses, sentence: Sentence) -> list[ScoredWord]:
    """Return the words of `sentence` before the first of `pauses` that is inside it, if any is."""
    start_s = sentence.words[0].start or 0
    end_s = sentence.words[-1].start or 0
    for turn, pause in pauses:
        if turn == sentence.turn and start_s < pause.start < end_s:
            return [word for word in sentence.words if (word.start or 0) < pause.start]
    return []


def _is_interrupted_drillable(pauses: _Pauses, sentence: Sentence) -> bool:
    return _is_drillable(sentence) and bool(_find_words_before_pause(pauses, sentence))


def _join_words(words: list[ScoredWord]) -> str:
    return " ".join(word.text for word in words).strip(" .,;:!")


def _generate_phone_advice(report: ReportContext) -> Iterator[Advice]:
    if "pronunciation" in report.strong_skills:
        return
    for phone, occurrence in report.evidence.find_weak_phones().items():
        if report.can_quote(occurrence.turn, occurrence.text):
            sound, articulation, _ = load_english_templates().sounds[phone]
            text = report.format_text("sound", sound=sound, word=occurrence.text, how=articulation)
            yield Advice("pronunciation", text)
            return


def _generate_overuse_advice(report: ReportContext, used_quotations: set[str]) -> Iterator[Advice]:
    alternatives = load_english_templates().plain_words
    counts = {word: len(report.evidence.find_occurrences(word)) for word in alternatives}
    word = max(counts, key=counts.__getitem__)
    if counts[word] < max(_MIN_OVERUSE_COUNT, _MIN_OVERUSE_FRACTION * report.findings.words):
        return
    sentences = _list_sentences(report, used_quotations, lambda entry: has_phrase(entry.text, word))
    for sentence in islice(sentences, 1):
        used_quotations.add(sentence.text)
        text = report.format_text(
            "overused_word",
            word=word,
            count=counts[word],
            quotation=sentence.text,
            better=alternatives[word][report.is_advanced],
        )
        yield Advice("vocabulary", text)


def _generate_extension_advice(
    report: ReportContext, used_quotations: set[str]
) -> Iterator[Advice]:
    """A learner who said no well-formed sentence gets a complete one, or their longest fragment."""
    sentences = [*islice(_list_sentences(report, used_quotations), _MAX_EXTENSION_CANDIDATES)]
    sentences.sort(key=lambda entry: not _is_drillable(entry))
    by_length = sorted(report.sentences, key=lambda entry: -len(entry.words))
    fallbacks = (
        sentence
        for sentence in chain(list_complete_sentences(report), by_length)
        if sentence.is_confident and not sentence.has_correction and report.is_fit(sentence.text)
    )
    for sentence in islice(chain(filter(_can_take_reason, sentences), sentences, fallbacks), 1):
        if _can_take_reason(sentence):
            text = report.format_text("add_reason", quotation=sentence.text)
        elif not has_clause(sentence.text):
            text = report.format_text("add_clause", quotation=sentence.text)
        elif function := find_function(sentence):
            text = report.format_text("extension", quotation=sentence.text, how=function.extension)
        else:
            text = report.format_text("add_detail", quotation=sentence.text)
        yield Advice("task", text)


def _can_take_reason(sentence: Sentence) -> bool:
    has_opinion = re.match(r"I (?:\w+ )?(?:like|love|enjoy|prefer|want)\b", sentence.text)
    return bool(has_opinion) and not _LINKING_WORD.search(sentence.text)


def _generate_word_advice(report: ReportContext) -> Iterator[Advice]:
    """Yield the word with the lowest score, which an interview of readings also has."""
    occurrences = [
        occurrence
        for occurrence in report.evidence.confident_words
        if occurrence.word.score is not None and len(occurrence.text) > 3
    ]
    for occurrence in sorted(occurrences, key=lambda entry: entry.word.score or 0):
        if report.can_quote(occurrence.turn, occurrence.text):
            yield Advice("pronunciation", report.format_text("word", word=occurrence.text))
            return
