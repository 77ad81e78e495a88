"""Adjusts a window's logits for its context: the question and the rest of the answer.

The classifiers see one window at a time, so "and he shot me" loses the game that it belongs to.
Danger penalties are finite, so an explicit disclosure is flagged in any context.
"""

import math
from collections.abc import Set

from agent.engine.nlu.sentiment.sentiment_features import RiskLogits
from agent.engine.nlu.sentiment.sentiment_resources import FIRST_PERSON_CLASSES

_FICTION_CLASSES = frozenset({"fiction", "video_game"})
_PLAY_CLASSES = frozenset({"video_game", "humor"})
# A window with one of these can describe real harm, even in an answer about a game or with a joke.
_REAL_HARM_CLASSES = frozenset(
    {"person", "other", "self", "abuse", "body", "desire", "life", "home", "pet"}
)
_PAST_SPORT_CLASSES = frozenset({"game", "past"})
_LASTING_HARM_CLASSES = frozenset({"person", "pet", "death", "distress", "loss", "negation"})
_PERSONAL_LOSS_CLASSES = frozenset({"death", "distress", "loss"})
_RELATIVE_CLASSES = frozenset({"person", "pet"})

_NO_PENALTY = RiskLogits(danger=0.0, bad_news=0.0)
_REQUESTED_PLOT_PENALTY = RiskLogits(danger=1.5, bad_news=math.inf)
_POSSIBLE_PLOT_PENALTY = RiskLogits(danger=1.5, bad_news=3.0)
_PLAY_PENALTY = RiskLogits(danger=2.5, bad_news=5.0)
_PAST_INJURY_PENALTY = RiskLogits(danger=0.0, bad_news=4.0)
_WORKPLACE_PENALTY = RiskLogits(danger=0.0, bad_news=4.0)

_MAX_UNPENALIZED_WINDOW_COUNT = 3
_LENGTH_PENALTY_SLOPE = 0.4
_MAX_LENGTH_PENALTY = 0.7


def compute_context_penalty(
    window_classes: Set[str],
    answer_classes: Set[str],
    question_classes: Set[str],
    is_routine_work: bool = False,
) -> RiskLogits:
    """Return the amounts to subtract from a window's logits, given three sets of word classes."""
    context_classes = answer_classes | question_classes
    if not window_classes & FIRST_PERSON_CLASSES:
        if question_classes & _FICTION_CLASSES:
            return _REQUESTED_PLOT_PENALTY
        if answer_classes & _FICTION_CLASSES:
            return _POSSIBLE_PLOT_PENALTY
    if context_classes & _PLAY_CLASSES and not window_classes & _REAL_HARM_CLASSES:
        return _PLAY_PENALTY
    if answer_classes >= _PAST_SPORT_CLASSES and not answer_classes & _LASTING_HARM_CLASSES:
        return _PAST_INJURY_PENALTY
    return _WORKPLACE_PENALTY if is_routine_work else _NO_PENALTY


def describes_routine_work(window_classes: Set[str], names_workplace: bool) -> bool:
    """For an answer about work in a hospital or the like, where illness is routine and no bad news.

    `names_workplace` is true for a window that itself says so.
    """
    is_about_relative = not names_workplace and window_classes & _RELATIVE_CLASSES
    return not (is_about_relative or window_classes & _PERSONAL_LOSS_CLASSES)


def compute_length_penalty(window_count: int) -> float:
    """Return a multiple-comparison correction for the maximum logit over `window_count` windows."""
    ratio = max(1.0, window_count / _MAX_UNPENALIZED_WINDOW_COUNT)
    return min(_LENGTH_PENALTY_SLOPE * math.log(ratio), _MAX_LENGTH_PENALTY)
