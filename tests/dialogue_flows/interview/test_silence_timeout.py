"""The silence that ends a turn."""

from dialogue_flows.interview.silence_timeout import compute_silence_timeout_s


def test_silence_timeout_grows_with_each_sign_of_an_unfinished_turn():
    baseline_s = compute_silence_timeout_s(1, -3, "question", 3)
    for arguments in (
        (-1, -3, "question", 3),
        (1, 0.5, "question", 3),
        (1, -3, "long_turn", 3),
        (1, -3, "question", 1),
    ):
        assert compute_silence_timeout_s(*arguments) > baseline_s
