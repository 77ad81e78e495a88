"""What repeated sentences say about the level. No data fits these constants: all are assumptions."""

from collections.abc import Sequence

from dialogue_flows.contracts import Level, Prompt, format_cefr_label
from dialogue_flows.interview.ability_estimation import (
    EFFECTIVE_SENTENCE_COUNT,
    Ability,
    compute_log_likelihood,
)
from dialogue_flows.interview.turn_history import Outcome, Turn, list_outcomes

MAX_LEVEL_SHIFT = 0.3
MIN_REPORTED_GAP = 1.5
_MIN_OUTCOME_COUNT = 2
# The level of a learner who fails the open prompts, with too few words for the level model.
_BEGINNER_LEVEL = Level(value=1.0, se=0.5)
# Wide, so that the sentences decide, but finite, because all may have been failed.
_GAP_PRIOR_SD = 2.0


def _list_sentence_outcomes(turns: Sequence[Turn]) -> list[tuple[Prompt, Outcome]]:
    return [(prompt, outcome) for prompt, outcome in list_outcomes(turns) if prompt.is_repetition]


def _shift_level(
    level: Level, outcomes: Sequence[tuple[Prompt, Outcome]], max_gain: float
) -> Level:
    """`level.se` is kept, because an assumed weight is no reason to claim more precision."""
    if not (outcomes and level.se):
        return level
    log_likelihood = compute_log_likelihood(outcomes, EFFECTIVE_SENTENCE_COUNT)
    prior, posterior = (
        Ability(None, terms, level.value, level.se).estimate for terms in ([], [log_likelihood])
    )
    shift = min(max(posterior.value - prior.value, -MAX_LEVEL_SHIFT), max_gain)
    return Level.create_rounded(level.value + shift, level.se, level.top)


def adjust_level(level: Level, turns: Sequence[Turn], max_gain: float = MAX_LEVEL_SHIFT) -> Level:
    """Move `level` by the uncalibrated sentences. `estimate_calibrated_level` counts the others."""
    outcomes = [pair for pair in _list_sentence_outcomes(turns) if not pair[0].calibrated]
    return _shift_level(level, outcomes, max_gain)


def estimate_beginner_level(turns: Sequence[Turn]) -> Level | None:
    """Return the level of a learner with too few own words, or `None` if they may not be a beginner.

    The evidence is that most open prompts were not met. The sentences move it by `MAX_LEVEL_SHIFT`
    at most.
    """
    sentence_outcomes = _list_sentence_outcomes(turns)
    open_outcomes = [
        outcome for prompt, outcome in list_outcomes(turns) if not prompt.is_repetition
    ]
    unmet_count = sum(outcome != Outcome.MET for outcome in open_outcomes)
    if min(len(sentence_outcomes), unmet_count) < _MIN_OUTCOME_COUNT:
        return None
    if 2 * unmet_count <= len(open_outcomes):
        return None
    return _shift_level(_BEGINNER_LEVEL, sentence_outcomes, MAX_LEVEL_SHIFT)


def describe_repetition_gap(turns: Sequence[Turn], level: Level | None) -> str | None:
    """Return the evidence if repetition is `MIN_REPORTED_GAP` or more below `level`, or was evaded.

    `level` is that of open speech. The reported level serves too, but `adjust_level` has lowered
    it, so the gap is then up to `MAX_LEVEL_SHIFT` smaller.
    """
    outcomes = _list_sentence_outcomes(turns)
    evaded_count = sum(turn.reply.kind == "not_repeated" for turn in turns)
    is_above_beginner = level and level.value >= _BEGINNER_LEVEL.value + MIN_REPORTED_GAP
    if level and is_above_beginner and len(outcomes) < _MIN_OUTCOME_COUNT <= evaded_count:
        return (
            f"The answers are at {level.cefr}, but no repeated sentences confirm that: the learner "
            f"talked about something else {evaded_count} times instead of repeating"
        )
    return describe_missed_sentences(turns, level) if level else None


def describe_missed_sentences(turns: Sequence[Turn], level: Level) -> str | None:
    """Return the evidence if the attempted sentences are `MIN_REPORTED_GAP` or more below `level`."""
    outcomes = _list_sentence_outcomes(turns)
    missed_prompts = [prompt for prompt, outcome in outcomes if outcome != Outcome.MET]
    if len(missed_prompts) < _MIN_OUTCOME_COUNT:
        return None
    log_likelihood = compute_log_likelihood(outcomes, len(outcomes))
    estimate = Ability(None, [log_likelihood], level.value, _GAP_PRIOR_SD).estimate
    if level.value - estimate.value < MIN_REPORTED_GAP:
        return None
    easiest = min(missed_prompts, key=lambda prompt: prompt.difficulty)
    return (
        f"The answers are at {level.cefr}, but the repeated sentences suggest "
        f"{format_cefr_label(estimate.value)}: {len(missed_prompts)} of {len(outcomes)} were not "
        f"repeated in full, and the easiest of those was “{easiest.text}”"
    )
