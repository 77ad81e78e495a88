"""Computes the silence timeout that ends a turn.

The end-of-turn probability comes from a fitted model. All constants here are heuristics.
"""

import math

from dialogue_flows.contracts import PromptKind

# A segment closes after 1.2 s of silence, and its transcript is not available earlier.
MIN_SILENCE_TIMEOUT_S = 1.25

_COMPLETE_TIMEOUT_S = 1.3
_INCOMPLETE_TIMEOUT_S = 5.0
_FLUENT_LEVEL = 3.5
_TIMEOUT_SCALE_PER_LEVEL = 0.12
# In a monologue, a planning pause often follows a complete sentence.
_EXTRA_TIMEOUT_S: dict[PromptKind, float] = {
    "long_turn": 1.5, "picture": 1.5, "compare": 1.5, "read_summary": 1.5, "listen_summary": 1.5,
    "question": 0.3, "opinion": 0.3, "read_aloud": 0.3, "listen_repeat": 0.7,
}  # fmt: skip
_MIN_BOUNDARY_TONE_SEMITONES = 2.0
_PITCH_LOG_ODDS = 0.5
_STEEPNESS = 1.5


def compute_silence_timeout_s(
    end_log_odds: float, pitch_change_semitones: float | None, kind: PromptKind, level: float
) -> float:
    """Return the timeout for a learner at `level` who answers a prompt of `kind`.

    `end_log_odds` is the end-of-turn model's output for the transcript. A large final
    `pitch_change_semitones` in either direction raises it, and a small one lowers it.
    """
    if pitch_change_semitones is not None:
        end_log_odds += _PITCH_LOG_ODDS * (
            1 if abs(pitch_change_semitones) >= _MIN_BOUNDARY_TONE_SEMITONES else -1
        )
    continuation_probability = 0.5 - 0.5 * math.tanh(_STEEPNESS * end_log_odds / 2)
    min_timeout_s = _COMPLETE_TIMEOUT_S + _EXTRA_TIMEOUT_S.get(kind, 0)
    timeout_scale = 1 + _TIMEOUT_SCALE_PER_LEVEL * max(0, _FLUENT_LEVEL - level)
    return timeout_scale * (
        min_timeout_s + continuation_probability * (_INCOMPLETE_TIMEOUT_S - min_timeout_s)
    )
