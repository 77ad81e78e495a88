"""Finds the corrections of a report, and the grammar topic, that a question refers to."""

import re
from itertools import permutations

from agent.engine.nlu.question_analysis import extract_content_lemmas, split_words
from agent.feedback.coaching.advice import list_quotable_items
from agent.feedback.coaching.coaching_config import GrammarTopic, load_coaching_config
from agent.feedback.coaching.question_recognition import ReportQuestion
from agent.feedback.coaching.report_context import ReportContext, has_phrase
from agent.feedback.grammar import ExplainedCorrection
from agent.feedback.grammar.word_diff import compute_diff

type Corrections = list[ExplainedCorrection[int]]

_CONTRAST_CONNECTIVES = ("not", "and not", "but not", "or", "instead of")


def find_topic(question: ReportQuestion) -> GrammarTopic | None:
    text = " ".join(split_words(question.text))
    topics = load_coaching_config().questions.topics
    return next((topic for topic in topics if re.search(topic.pattern, text)), None)


def find_topic_corrections(report: ReportContext, topic: GrammarTopic) -> Corrections:
    return [
        item
        for item in _list_corrections(report)
        if item.explanation.rule in topic.rules or item.correction.kind in topic.kinds
    ]


def find_named_corrections(report: ReportContext, question: ReportQuestion) -> Corrections:
    """Return the corrections whose phrase `question` has, or whose old and new words it contrasts."""

    def is_named(item: ExplainedCorrection[int]) -> bool:
        diff = compute_diff(item.correction)
        contrasts = [
            f"{first} {connective} {second}"
            for first, second in permutations((diff.old, diff.new))
            for connective in _CONTRAST_CONNECTIVES
            if first and second
        ]
        phrases = (item.correction.said, item.correction.better)
        return any(has_phrase(question.text, phrase) for phrase in (*phrases, *contrasts)) or any(
            question.quotation and has_phrase(phrase, question.quotation) for phrase in phrases
        )

    return [*filter(is_named, _list_corrections(report))]


def find_related_corrections(report: ReportContext, question: ReportQuestion) -> Corrections:
    """Return the corrections that share the most content lemmas with `question`, if any do."""
    lemmas = extract_subject_lemmas(question)
    items = _list_corrections(report)
    # A lemma of the corrected phrase counts twice, because its sentence has it too.
    overlap_counts = [
        len(lemmas & extract_content_lemmas(item.correction.sentence))
        + len(lemmas & extract_content_lemmas(item.correction.better))
        for item in items
    ]
    max_count = max([1, *overlap_counts])
    return [item for item, count in zip(items, overlap_counts, strict=True) if count == max_count]


def extract_subject_lemmas(question: ReportQuestion) -> frozenset[str]:
    """Return the content lemmas of `question`, without those that any question on errors has."""
    examples = load_coaching_config().questions.examples
    generic_text = " ".join([*examples["correction"], *examples["phrasing"]])
    return extract_content_lemmas(question.text) - extract_content_lemmas(generic_text)


def _list_corrections(report: ReportContext) -> Corrections:
    return [
        item for group in report.correction_groups for item in list_quotable_items(report, group)
    ]
