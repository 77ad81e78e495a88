"""The decisions that follow the word classifier, on made-up probabilities."""

import numpy as np
import pytest

from scorers.text.screening.inserted_spans import find_candidates, select_uncounted_words
from scorers.text.screening.word_classes import WordClass

LEARNER, FLUENT, POLISHED, GENERIC, LINKING, LISTED = WordClass


def select_reasons(*runs, is_off_topic=False, learner_level=2.0):
    """Return the reason for each word of one answer that consists of (class, length) `runs`."""
    labels = [word_class for word_class, length in runs for _ in range(length)]
    probabilities = 0.005 + 0.97 * np.eye(len(WordClass))[labels]
    word_levels = np.where(np.equal(labels, LEARNER), learner_level, 4.0)
    candidates = find_candidates(
        probabilities, word_levels, [False] * len(labels), [True] * len(labels)
    )
    return select_uncounted_words([candidates], lambda *_: is_off_topic)[0]


@pytest.mark.parametrize("word_class", [POLISHED, GENERIC])
def test_composed_span_of_a_learner_does_not_count(word_class):
    reasons = select_reasons((LEARNER, 20), (word_class, 12), (LEARNER, 20))
    assert reasons == dict.fromkeys(range(20, 32), "scripted")


def test_one_plain_word_does_not_split_a_span():
    reasons = select_reasons((POLISHED, 8), (LEARNER, 1), (POLISHED, 8), (LEARNER, 30))
    assert sorted(reasons) == list(range(17))


@pytest.mark.parametrize(("learner_level", "expected_count"), [(2.0, 30), (3.5, 0)])
def test_everyday_spans_count_unless_the_rest_is_far_below_them(learner_level, expected_count):
    everyday_span = [(FLUENT, 2), (POLISHED, 1)] * 5
    runs = [*everyday_span, (LEARNER, 20)] * 2
    assert len(select_reasons(*runs, learner_level=learner_level)) == expected_count


def test_a_few_advanced_words_count():
    assert select_reasons((LEARNER, 20), (POLISHED, 3), (LEARNER, 20)) == {}


@pytest.mark.parametrize(
    "runs", [[(POLISHED, 60)], [(FLUENT, 30), (POLISHED, 30)], [(GENERIC, 15), (POLISHED, 45)]]
)
def test_composed_spans_of_a_fluent_speaker_count(runs):
    assert select_reasons(*runs) == {}


@pytest.mark.parametrize(
    ("word_class", "is_off_topic", "expected_reason"),
    [(GENERIC, False, "generic"), (POLISHED, True, "off_topic")],
)
def test_unrelated_lines_alone_do_not_count(word_class, is_off_topic, expected_reason):
    reasons = select_reasons((word_class, 60), is_off_topic=is_off_topic)
    assert reasons == dict.fromkeys(range(60), expected_reason)


@pytest.mark.parametrize(
    ("word_class", "expected_reason"), [(LINKING, "linking_words"), (LISTED, "word_list")]
)
def test_inserted_words_count_unless_they_are_dense(word_class, expected_reason):
    assert select_reasons((LEARNER, 60), (word_class, 1)) == {}
    reasons = select_reasons(*[(LEARNER, 9), (word_class, 1)] * 6)
    assert reasons == dict.fromkeys(range(9, 60, 10), expected_reason)
