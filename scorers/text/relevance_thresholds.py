"""Every threshold on the `relevance` feature, and the decision that each controls.

An answer is off topic for a decision if its relevance, after `apply_match_credit`, is below that
decision's threshold.
"""

from scorers.models.weight_files import Arrays

# Excludes the answer from the level, in a language scored by `CosineRelevanceModel`.
COSINE_EXCLUSION_THRESHOLD = 0.1
# Counts the answer's words toward the interview's `off_topic` review flag.
REVIEW_FLAG_THRESHOLD = 0.2
# Marks a composed span as unrelated to its question, in the screening of a fluent speaker.
COMPOSED_SPAN_THRESHOLD = 0.5
# Selects the off-topic tip after a practice turn.
TIP_THRESHOLD = 0.3
# Selects the `off_question` note instead of the short-answer note as the report's task advice.
FEEDBACK_NOTE_THRESHOLD = 0.5
# A key point is covered if the answer's uncredited relevance to it is above this.
KEY_POINT_THRESHOLD = 0.5


def get_fitted_exclusion_threshold(task_weights: Arrays) -> float:
    """Return the threshold in `task_weights` that excludes an English answer from the level."""
    return float(task_weights["off_topic_below"])
