"""Trends in a learner's levels and readings."""

from datetime import date

import pytest

from agent.school.learners.learner_progress import LearnerProgress, Trend
from scorers.reading.reading_metrics import ReadingAttempt, ReadWord
from tests.support.factories.reading_factories import create_record_header

START_DATE = date(2027, 1, 4)


@pytest.mark.parametrize(("latest_level", "expected_direction"), [(2.6, 0), (2.8, 1), (1.2, -1)])
def test_trend_direction_is_zero_inside_confidence_interval(latest_level, expected_direction):
    standard_error = 0.3
    trend = Trend([(START_DATE, 2.0, standard_error), (START_DATE, latest_level, standard_error)])
    assert trend.direction == expected_direction


def test_progress_compares_only_results_of_one_scoring_model(classroom, monkeypatch):
    store = classroom.store
    learner = classroom.learner
    classroom.create_attempt(learner, None, 1.5)
    monkeypatch.setattr("scorers.scorer.get_weights_version", lambda: "upgraded")
    classroom.create_attempt(learner, None, 2.6)
    assert LearnerProgress.load(store, learner.id).levels.direction == 0
    classroom.create_attempt(learner, None, 3.8)
    assert LearnerProgress.load(store, learner.id).levels.direction == 1


def test_progress_does_not_compare_recognizers(classroom, replace_engine):
    store = classroom.store
    learner = classroom.learner
    for day, recognizer_id, level, sentences in [(1, "", 1.5, "a"), (2, "wav2vec2", 3.8, "ab")]:
        classroom.services = replace_engine(recognizer_id=recognizer_id)
        engine = classroom.services.engine
        classroom.create_attempt(learner, None, level)
        for sentence in sentences:
            words = [
                ReadWord(text=text, is_right=text != "a", latency_s=None)
                for text in ("the", sentence)
            ]
            reading = ReadingAttempt(
                text_id="text", day=date(2026, 1, day), sentence=sentence, words=words, duration_s=1
            )
            header = create_record_header(learner, [["the", sentence]])
            store.readings.add_attempt(
                header, 0, reading, engine.get_scoring_version(engine.scorer)
            )
    progress = LearnerProgress.load(store, learner.id)
    assert progress.levels.direction == 0
    assert progress.list_reading_days("accuracy") == [(date(2026, 1, 2), 1, 0)]
    assert progress.words == []
