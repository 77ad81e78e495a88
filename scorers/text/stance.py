"""Stance classification for opinion questions."""

from collections.abc import Sequence

from dialogue_flows.contracts import Prompt
from scorers.models.seq2seq import Seq2SeqScorer

# Speakers state their stance first, so a prefix of the answer determines it.
MAX_STANCE_WORDS = 45
# A log probability margin. A follow-up on the wrong side is worse than a generic "why".
_MIN_MARGIN = 0.4
_DEFAULT_LOG_PROBABILITY = -9.0


def classify_stance(model: Seq2SeqScorer, prompt: Prompt, words: Sequence[str]) -> int | None:
    """Return the index in `prompt.sides` that `words` support, or `None` if the margin is too small."""
    side_count = len(prompt.sides)
    mean_log_probabilities = [0.0] * len(prompt.sides)
    # The model has a position bias, so average over all rotations of the option letters.
    for shift in range(side_count):
        side_by_letter = dict(
            zip("ABCD", ((index + shift) % side_count for index in range(side_count)), strict=False)
        )
        views = "\n".join(
            f"{letter}. {prompt.sides[index].view}" for letter, index in side_by_letter.items()
        )
        log_probabilities = model.predict_first_words(
            f"Question: {prompt.text}\nAnswer: {' '.join(words[:MAX_STANCE_WORDS])}\n\n"
            f"What does the person who answered think?\n{views}\nAnswer with {' or '.join(side_by_letter)}.",
            side_count + 2,
        )
        for letter, index in side_by_letter.items():
            mean_log_probabilities[index] += (
                log_probabilities.get(letter, _DEFAULT_LOG_PROBABILITY) / side_count
            )
    best_score, second_score = sorted(mean_log_probabilities, reverse=True)[:2]
    return (
        mean_log_probabilities.index(best_score)
        if best_score - second_score >= _MIN_MARGIN
        else None
    )
