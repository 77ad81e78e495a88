"""Accuracy, speed, latency and word learning across reading attempts."""

from datetime import date, timedelta

import pytest

from scorers.reading import reading_metrics
from scorers.reading.reading_metrics import ReadingAttempt
from scorers.schemas.results import ScoredWord

START_DATE = date(2027, 1, 4)


def create_attempt(day, text, omitted_indexes=(), gap_s=0.2, helped_indexes=()):
    words = [
        ScoredWord(text=word, miscue="omission")
        if index in omitted_indexes
        else ScoredWord(text=word, start=index * (0.3 + gap_s), end=index * (0.3 + gap_s) + 0.3)
        for index, word in enumerate(text.split())
    ]
    return ReadingAttempt.from_words("t", START_DATE + timedelta(day), words, helped_indexes)


def test_metrics_report_accuracy_speed_and_latency():
    attempt = create_attempt(
        0, "one two three four five", omitted_indexes=[2, 3], helped_indexes=[3]
    )
    assert [word.latency_s for word in attempt.words] == [None, 0.2, None, None, 1.2]
    assert reading_metrics.compute_reading_metrics([attempt]) == pytest.approx(
        {
            "accuracy": 0.6,
            "words_correct_per_minute": 3 / 2.3 * 60,
            "latency_s": 0.7,
            "self_correction_rate": None,
        }
    )


def test_insertions_and_told_words_are_errors_but_repeats_and_doubts_are_not():
    words = [ScoredWord(text="word", start=index + 1, end=index + 1.5) for index in range(10)]
    words[1] = words[1].model_copy(update={"miscue": "substitution", "said": "ward"})
    words[2] = words[2].model_copy(update={"said": "wort"})
    extra_words = [
        ScoredWord(text="big", miscue="insertion", start=4.6),
        ScoredWord(text="word", miscue="repeat", text_index=0),
        ScoredWord(text="wo", miscue="sounding_out", text_index=5),
        # Two attempts at one word are one self-correction.
        ScoredWord(text="wood", miscue="self_correction", text_index=6),
        ScoredWord(text="would", miscue="self_correction", text_index=6),
        ScoredWord(text="world", miscue="self_correction", text_index=9),
    ]
    attempt = ReadingAttempt.from_words("t", START_DATE, words, [9], extra_words)
    metrics = reading_metrics.ReadingMetrics.from_attempts([attempt])
    assert [attempt.words[index].mark for index in (1, 2, 9)] == ["substitution", "unsure", "told"]
    assert attempt.extra_words[0].text_index == 4
    assert (metrics.error_count, metrics.accuracy, metrics.self_correction_rate) == (3, 0.7, 4)
    assert metrics.words_correct_per_minute == pytest.approx(8 / 9.5 * 60)


def test_word_learning_uses_first_attempts_at_new_sentences_once_per_day():
    attempts = [
        create_attempt(0, "A frog sat down.", gap_s=1),
        create_attempt(0, "A frog sat down.", gap_s=0),
        create_attempt(0, "One frog swam.", gap_s=0),
        create_attempt(1, "A frog sat down.", gap_s=0),
        create_attempt(1, "We sat here.", gap_s=0),
        create_attempt(2, "My Frog fell down!", omitted_indexes=[3], gap_s=0.4),
    ]
    changes_by_word = {
        learning.word: (learning.accuracy_change, learning.latency_change_s)
        for learning in reading_metrics.compute_word_learning(attempts)
    }
    assert changes_by_word == {"frog": (0, pytest.approx(-0.6)), "down": (-1, None)}
