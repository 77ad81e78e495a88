"""Item selection by target difficulty and Fisher information, with content and exposure control."""

import random
from collections import Counter
from collections.abc import Collection, Sequence

from dialogue_flows.contracts import Prompt
from dialogue_flows.interview.ability_estimation import Ability
from dialogue_flows.interview.turn_history import Setup

_KIND_FAMILIES = {
    "compare": "picture", "phone_call": "role_play", "listen_summary": "read_summary",
}  # fmt: skip
_REPEATED_TOPIC_WEIGHT = 0.7
_REPEATED_QUESTION_WEIGHT = 0.85
_REPEATED_KIND_WEIGHT = 0.5
# Information is nearly flat over a level or more, so the distance from the target is also bounded.
_SEARCH_RADII = (0.15, 0.3, 0.5, 0.8, 1.2, 7.0)
# Sampling among near-optimal prompts keeps any one from being selected for every learner.
_MIN_RELATIVE_UTILITY = 0.9
_MAX_EXPOSURE_RATE = 0.22
_MIN_INTERVIEW_COUNT = 10
EXPOSURE_WINDOW_SIZE = 200


def find_overexposed_prompts(recent_interviews: Sequence[Collection[str]]) -> frozenset[str]:
    """Return the IDs at the exposure limit, given the IDs asked in each of `recent_interviews`."""
    counts = Counter(prompt_id for asked_ids in recent_interviews for prompt_id in set(asked_ids))
    limit = _MAX_EXPOSURE_RATE * max(len(recent_interviews), _MIN_INTERVIEW_COUNT)
    return frozenset(prompt_id for prompt_id, count in counts.items() if count >= limit)


def select_item(
    pool: Sequence[Prompt],
    asked_prompts: Sequence[Prompt],
    ability: Ability,
    target_difficulty: float,
    setup: Setup,
) -> Prompt | None:
    """Select an unasked prompt from `pool`, deterministically, so that interviews can be replayed."""
    asked_ids = {prompt.id for prompt in asked_prompts}
    distances = [
        (abs(prompt.difficulty - target_difficulty), prompt)
        for prompt in pool
        if prompt.id not in asked_ids
    ]
    # A seen or overexposed prompt is selected only if all others are over a level from the target.
    seen_or_overexposed = setup.seen | setup.overused
    searches = [(radius, seen_or_overexposed) for radius in _SEARCH_RADII[:-1]]
    searches += [(radius, setup.seen) for radius in _SEARCH_RADII[:-1]]
    searches += [(radius, frozenset()) for radius in _SEARCH_RADII]
    for radius, excluded_ids in searches:
        if candidates := [
            prompt
            for distance, prompt in distances
            if distance <= radius and prompt.id not in excluded_ids
        ]:
            offset = target_difficulty - ability.estimate.value
            utilities = [
                ability.compute_information(prompt, offset)
                * _compute_novelty_weight(prompt, asked_prompts)
                for prompt in candidates
            ]
            min_utility = _MIN_RELATIVE_UTILITY * max(utilities)
            best_candidates = [
                prompt for index, prompt in enumerate(candidates) if utilities[index] >= min_utility
            ]
            return random.Random(f"{setup.seed}/{len(asked_prompts)}").choice(best_candidates)
    return None


def _compute_novelty_weight(prompt: Prompt, asked_prompts: Sequence[Prompt]) -> float:
    family = _KIND_FAMILIES.get(prompt.kind, prompt.kind)
    same_family_count = sum(
        _KIND_FAMILIES.get(other.kind, other.kind) == family for other in asked_prompts
    )
    same_topic_count = sum(other.topic == prompt.topic for other in asked_prompts)
    kind_weight = _REPEATED_QUESTION_WEIGHT if family == "question" else _REPEATED_KIND_WEIGHT
    return float(kind_weight**same_family_count * _REPEATED_TOPIC_WEIGHT**same_topic_count)
