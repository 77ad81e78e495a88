import math

import pytest

from agent.engine.nlu.sentiment.sentiment_context import (
    compute_context_penalty,
    compute_length_penalty,
)


@pytest.mark.parametrize(
    ("window_classes", "other_answer_classes", "question_classes", "expected_penalized_risks"),
    [
        ({"other", "death"}, set(), set(), (False, False)),
        ({"other", "death"}, set(), {"fiction"}, (True, True)),
        ({"other", "death"}, {"fiction"}, set(), (True, True)),
        ({"my", "person", "death"}, set(), {"fiction"}, (False, False)),
        ({"violence", "me"}, {"video_game"}, set(), (True, True)),
        ({"violence", "me"}, {"humor"}, set(), (True, True)),
        ({"person", "violence", "me"}, {"video_game"}, set(), (False, False)),
        ({"violence", "self"}, {"humor"}, set(), (False, False)),
        ({"speaker", "illness"}, {"game", "past"}, set(), (False, True)),
        ({"speaker", "illness"}, {"game"}, set(), (False, False)),
        ({"my", "person", "death"}, {"game", "past"}, set(), (False, False)),
    ],
)
def test_context_penalizes_only_plots_play_and_past_injuries(
    window_classes, other_answer_classes, question_classes, expected_penalized_risks
):
    answer_classes = window_classes | other_answer_classes
    penalty = compute_context_penalty(window_classes, answer_classes, question_classes)
    assert (penalty.danger > 0, penalty.bad_news > 0) == expected_penalized_risks
    assert math.isfinite(penalty.danger)


def test_length_penalty_is_zero_for_short_answers_and_bounded_for_long_ones():
    assert compute_length_penalty(0) == compute_length_penalty(3) == 0
    assert 0 < compute_length_penalty(6) < compute_length_penalty(100)
    assert compute_length_penalty(100) == compute_length_penalty(10000)
