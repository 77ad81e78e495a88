"""The tutor's hints and corrections."""

import pytest

from dialogue_flows.tutor import tutor_policy
from dialogue_flows.tutor.tutor_policy import ReadingPosition


def test_hints_escalate():
    assert [tutor_policy.select_hint(4, 8, hint_count).kind for hint_count in range(3)] == [
        "recue",
        "say_word",
        "read_phrase",
    ]
    assert tutor_policy.select_hint(0, 8, 0).kind == "say_word"


def test_correction_depends_on_miscues_and_stops_after_one_retry():
    words = "The small green frog jumped across my kitchen table.".split()
    action_kinds = [
        tutor_policy.select_correction(words, *case).kind
        for case in (([], 0), ([6], 0), ([3], 0), ([1, 3], 0), ([1, 3], 1))
    ]
    assert action_kinds == ["go_on", "go_on", "say_word", "read_phrase", "go_on"]


@pytest.mark.parametrize(
    ("miscues", "expected_position"),
    [
        ([], ReadingPosition(0, False, False)),
        ([None], ReadingPosition(1, True, True)),
        (["substitution"], ReadingPosition(0, True, False)),
        ([None, "substitution", None], ReadingPosition(3, True, True)),
        ([None, "omission", None], ReadingPosition(3, True, False)),
        ([None, None, "omission"], ReadingPosition(2, False, False)),
        ([None, "omission", "substitution"], ReadingPosition(1, True, False)),
        ([None, "omission", "omission", "substitution"], ReadingPosition(1, False, False)),
    ],
)
def test_sentence_is_finished_once_its_last_word_is_spoken(miscues, expected_position):
    assert tutor_policy.locate_reader(miscues) == expected_position
