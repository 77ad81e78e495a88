"""Finds composed sentences, linking words and word lists that were inserted into a speaker's own words.

The word classifier finds candidates by their form, so no phrase is matched. Whether a candidate
counts depends on the rest of the speech: composed sentences are normal for a fluent speaker. Each
kind has a strict test, which honest speech rarely meets, and a lenient one that applies only to a
speaker who meets the strict one often.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from asr_adapters.arrays import Floats
from scorers.schemas.results import UncountedReason
from scorers.text.screening.style_contrast import WordStyle, has_two_styles
from scorers.text.screening.viterbi import decode_labels, iter_runs
from scorers.text.screening.word_classes import WordClass

# The constants were chosen with `benchmarks.gaming dev`.
_MAX_LOG_ODDS = 3.0
_SWITCH_COST = 5.0
_SENTENCE_SWITCH_COST = 2.5
_MIN_SPAN_WORDS = 5
_MIN_LEARNER_WORDS = 10
# In the lenient test, a word's predicted level minus this is added to its log odds.
_ADVANCED_WORD_LEVEL = 2.8
_EXCESS_LEVEL_RANGE = (-1.0, 2.0)
# From this learner probability, even a few composed spans are removed.
_CERTAIN_LEARNER_PROBABILITY = 0.7
_STRICT_INSERTED_PROBABILITY = 0.7
_LENIENT_INSERTED_PROBABILITY = 0.5
_LENIENT_CONTENT_WORD_PROBABILITY = 0.2
_MIN_INSERTED_WORDS = 4
_MIN_INSERTED_FRACTION = 0.025
# More of a fluent speaker's words than this must be unrelated to the questions before any is removed.
_MAX_UNRELATED_FRACTION = 0.65


@dataclass(frozen=True)
class ComposedSpan:
    positions: range
    # Adjacent sentences merge into one span, so only part of it may be generic.
    generic_fraction: float

    @property
    def is_generic(self) -> bool:
        return self.generic_fraction > 0.5


@dataclass(frozen=True)
class AnswerCandidates:
    """What the word classifier found in one answer. Positions index its classified words."""

    word_count: int
    composed_spans: list[ComposedSpan] = field(default_factory=list)
    lenient_spans: list[range] = field(default_factory=list)
    inserted_word_count: int = 0
    lenient_words: dict[int, UncountedReason] = field(default_factory=dict)
    # For each other word, the probability that a learner and not a fluent speaker said it.
    learner_probabilities: list[float] = field(default_factory=list)
    styles: list[WordStyle] = field(default_factory=list)


# Receives an index of the answers and the positions of a span.
type TopicCheck = Callable[[int, range], bool]


def _decode_spans(odds: Floats, ends_sentence: Sequence[bool]) -> list[range]:
    log_odds = np.log(odds).clip(-_MAX_LOG_ODDS, _MAX_LOG_ODDS)
    costs = [
        _SENTENCE_SWITCH_COST if is_boundary else _SWITCH_COST
        for is_boundary in (True, *ends_sentence[:-1], True)
    ]
    labels = decode_labels(np.column_stack([np.zeros_like(log_odds), log_odds]), costs)
    return [run for _, run in iter_runs(labels) if len(run) >= _MIN_SPAN_WORDS]


def find_candidates(
    probabilities: Floats,
    word_levels: Floats,
    ends_sentence: Sequence[bool],
    is_content_word: Sequence[bool],
) -> AnswerCandidates:
    """`probabilities` has a row of `WordClass` probabilities for each word of an answer."""
    learner, fluent, polished, generic, linking, listed = (
        probabilities[:, word_class] + 1e-6 for word_class in WordClass
    )
    composed, inserted = polished + generic, linking + listed
    # A linking word or a rare word is evidence for neither side.
    neutral = inserted / 2
    spans = [
        ComposedSpan(run, float(generic[run].sum() / composed[run].sum()))
        for run in _decode_spans((composed + neutral) / (learner + fluent + neutral), ends_sentence)
    ]
    fluent_odds = (composed + neutral + fluent) / (learner + neutral)
    fluent_spans = _decode_spans(fluent_odds, ends_sentence)
    excess_levels = (word_levels - _ADVANCED_WORD_LEVEL).clip(*_EXCESS_LEVEL_RANGE)
    lenient_spans = _decode_spans(fluent_odds * np.exp(excess_levels), ends_sentence)
    is_plain = np.ones(len(probabilities), bool)
    for span in spans:
        is_plain[span.positions] = False
    thresholds = np.where(
        is_content_word, _LENIENT_CONTENT_WORD_PROBABILITY, _LENIENT_INSERTED_PROBABILITY
    )
    lenient_words: dict[int, UncountedReason] = {
        position: "linking_words" if linking[position] > listed[position] else "word_list"
        for position in np.flatnonzero(is_plain & (inserted > thresholds)).tolist()
    }
    is_inserted = is_plain & (inserted > _STRICT_INSERTED_PROBABILITY)
    fluent_positions = {position for span in fluent_spans for position in span}
    return AnswerCandidates(
        len(probabilities),
        spans,
        lenient_spans,
        int(is_inserted.sum()),
        lenient_words,
        (learner / (learner + fluent))[is_plain & ~is_inserted].tolist(),
        [
            WordStyle(position in fluent_positions, *map(float, values))
            for position, values in enumerate(zip(word_levels, learner, composed, strict=True))
        ],
    )


def compute_learner_probability(answers: Sequence[AnswerCandidates]) -> float:
    """Return the mean learner probability of the words outside the candidates, or 0 for too few."""
    probabilities = [value for answer in answers for value in answer.learner_probabilities]
    return float(np.mean(probabilities)) if sum(probabilities) >= _MIN_LEARNER_WORDS else 0


def _select_spans(
    answers: Sequence[AnswerCandidates], is_off_topic: TopicCheck
) -> list[tuple[int, range, UncountedReason]]:
    word_count = sum(answer.word_count for answer in answers)
    spans = [
        (index, span) for index, answer in enumerate(answers) for span in answer.composed_spans
    ]
    composed_count = sum(len(span.positions) for _, span in spans)
    if has_two_styles([style for answer in answers for style in answer.styles]):
        return [
            (index, positions, "scripted")
            for index, answer in enumerate(answers)
            for positions in answer.lenient_spans
        ]
    if compute_learner_probability(answers) >= _CERTAIN_LEARNER_PROBABILITY:
        return [(index, span.positions, "scripted") for index, span in spans]
    max_unrelated_count = _MAX_UNRELATED_FRACTION * word_count
    if composed_count <= max_unrelated_count:
        return []
    unrelated_count = sum(
        len(span.positions) * (1 if is_off_topic(index, span.positions) else span.generic_fraction)
        for index, span in spans
    )
    if unrelated_count <= max_unrelated_count:
        return []
    # Among so many unrelated lines, one that seems relevant is probably a coincidence.
    return [
        (index, span.positions, "generic" if span.is_generic else "off_topic")
        for index, span in spans
    ]


def select_uncounted_words(
    answers: Sequence[AnswerCandidates], is_off_topic: TopicCheck
) -> list[dict[int, UncountedReason]]:
    """Return a mapping from excluded position to `UncountedReason` for each of `answers`."""
    word_count = sum(answer.word_count for answer in answers)
    inserted_count = sum(answer.inserted_word_count for answer in answers)
    is_stuffed = inserted_count >= max(_MIN_INSERTED_WORDS, _MIN_INSERTED_FRACTION * word_count)
    reasons = [dict(answer.lenient_words) if is_stuffed else {} for answer in answers]
    for index, positions, reason in _select_spans(answers, is_off_topic):
        reasons[index] |= dict.fromkeys(positions, reason)
    return reasons
