"""Reduces an interview to `Findings`, which are compact enough to aggregate over a class."""

from collections import Counter

from agent.feedback.evidence_extraction import Evidence
from agent.schemas.feedback_records import Findings, Habit
from scorers.dimensions.standard_errors import estimate_standard_error
from scorers.schemas.results import Dimension, Result

# The score that separates a weakness from a strength. Rater scales run higher than percentiles.
_THRESHOLDS: dict[Dimension, int] = {
    "fluency": 73, "pronunciation": 73, "prosody": 73, "vocabulary": 50, "grammar": 50, "task": 60,
    "interaction": 65,
}  # fmt: skip
_MIN_HABIT_COUNT = 3
_PAUSES_PER_WORD = 0.03
_FILLERS_PER_WORD = 0.06
_FLAT_SEMITONES = 3.5
_SHORT_ELABORATION = 0.6


def extract_findings(overall: Result, evidence: Evidence) -> Findings:
    word_count = len(evidence.words)
    margins = {
        dimension: (score - threshold) / estimate_standard_error(dimension, word_count)
        for dimension, threshold in _THRESHOLDS.items()
        if (score := overall.scores[dimension]) is not None
    }
    ranked_dimensions = sorted(margins, key=lambda dimension: -abs(margins[dimension]))
    pause_counts = Counter({kind: len(evidence.find_pauses(kind)) for kind in ("silent", "filled")})
    f0_range = overall.features.get("f0_range")
    elaboration = overall.features.get("elaboration")
    habits: dict[Habit, bool] = {
        "pauses": pause_counts["silent"] >= max(_MIN_HABIT_COUNT, _PAUSES_PER_WORD * word_count),
        "fillers": pause_counts["filled"] >= max(_MIN_HABIT_COUNT, _FILLERS_PER_WORD * word_count),
        "flat": f0_range is not None and f0_range < _FLAT_SEMITONES,
        "short": elaboration is not None and elaboration < _SHORT_ELABORATION,
    }
    grammar: dict[str, tuple[str, str]] = {}
    for _, correction in evidence.rank_corrections(overall.level):
        grammar.setdefault(correction.kind, (correction.said, correction.better))
    return Findings(
        words=word_count,
        spoken_s=sum(result.features.get("duration_s") or 0 for result in evidence.turns.values()),
        strong=[dimension for dimension in ranked_dimensions if margins[dimension] > 1],
        weak=[dimension for dimension in ranked_dimensions if margins[dimension] < -1],
        sounds={
            phone: occurrence.text for phone, occurrence in evidence.find_weak_phones().items()
        },
        grammar=grammar,
        habits=[habit for habit, is_present in habits.items() if is_present],
        has_consecutive_answer_numbers=True,
    )
