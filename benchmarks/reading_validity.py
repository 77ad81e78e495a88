"""Measures miscue detection on speechocean762's test split, with perturbed reference texts."""

from collections import Counter, defaultdict
from itertools import product

import numpy as np

from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, run_benchmark
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.fitting.text_perturbation import (
    MAX_RATING,
    Change,
    collect_vocabulary,
    create_near_miss,
    perturb_texts,
)
from scorers.schemas.results import ScoredWord
from scorers.scorer import TurnContext


def is_word_in_span(word: ScoredWord, start_s: float, end_s: float) -> bool:
    return word.start is not None and start_s <= word.start < end_s


def measure_miscues(context: BenchmarkContext) -> None:
    """Words rated below `MAX_RATING` are excluded, because a flag on them may be correct."""
    counts_by_change = defaultdict[str, Counter[str]](Counter)
    flags_by_age_group = defaultdict[str, list[bool]](list)
    vocabulary = collect_vocabulary(context.test_utterances)
    for utterance in track_progress(context.test_utterances, "Scoring"):
        analyses = context.analyze_segments(context.encode_utterance(utterance))
        for perturbed in perturb_texts(utterance, vocabulary):
            result = context.scorer.score(
                analyses, TurnContext(text=" ".join(perturbed.words), is_tutored=True)
            )
            counts = counts_by_change[perturbed.change]
            if len(result.words) != len(perturbed.words):
                counts["refused"] += 1
                counts["missed"] += perturbed.change != "none"
                continue
            false_flags = [
                word.miscue is not None
                for word, rating in zip(result.words, perturbed.ratings, strict=True)
                if rating == MAX_RATING
            ]
            extra_words = result.extra_words
            if perturbed.change == "none":
                flags_by_age_group["children" if utterance.age < 18 else "adults"] += false_flags
                continue
            index = perturbed.word_index
            if perturbed.change == "drop":
                start_s = max(
                    (word.start for word in result.words[:index] if word.start is not None),
                    default=-1,
                )
                end_s = min(
                    (word.end for word in result.words[index:] if word.end is not None), default=99
                )
                is_detected = any(is_word_in_span(word, start_s, end_s) for word in extra_words)
                extra_words = [
                    word for word in extra_words if not is_word_in_span(word, start_s, end_s)
                ]
            else:
                is_detected = result.words[index].miscue is not None
                expected_miscue = "omission" if perturbed.change == "add" else "substitution"
                counts["rightly named"] += result.words[index].miscue == expected_miscue
            counts["found" if is_detected else "missed"] += 1
            counts["false"] += sum(false_flags) + len(extra_words)
    del counts_by_change["none"]
    total_counts = sum(counts_by_change.values(), Counter[str]())
    for change, counts in {**counts_by_change, "all": total_counts}.items():
        true_positives = counts["found"]
        false_positives = counts["false"]
        false_negatives = counts["missed"]
        precision = true_positives / (true_positives + false_positives)
        recall = true_positives / (true_positives + false_negatives)
        f1_score = 2 * true_positives / (2 * true_positives + false_positives + false_negatives)
        print(
            f"{change}: precision {precision:.3f}, recall {recall:.3f}, "
            f"F1 {f1_score:.3f}; {dict(counts)}"
        )
    for group, flags in flags_by_age_group.items():
        print(f"Perfect words flagged, {group}: {np.mean(flags):.1%} of {len(flags)}")


def measure_near_misses(context: BenchmarkContext) -> None:
    """Change one phone or the ending of the first, an inner and the last word. A refusal is a miss."""
    outcomes = defaultdict[str, list[bool]](list)
    changes: tuple[Change, ...] = ("phone", "ending")
    for utterance in track_progress(context.test_utterances[::2], "Scoring"):
        analyses = context.analyze_segments(context.encode_utterance(utterance))
        rng = create_seeded_rng(f"near misses/{utterance.name}")
        last = len(utterance.words) - 1
        positions = {
            "first": [0],
            "inner": rng.permutation(range(1, last)).tolist(),
            "last": [last],
        }
        for change, (position, indices) in product(changes, positions.items()):
            if perturbed := create_near_miss(utterance, change, indices, rng):
                result = context.scorer.score(
                    analyses, TurnContext(text=" ".join(perturbed.words), is_tutored=True)
                )
                is_caught = bool(result.words and result.words[perturbed.word_index].miscue)
                for group in (change, position, "all"):
                    outcomes[group].append(is_caught)
    for group, caught in outcomes.items():
        print(f"{group}: {np.mean(caught):.1%} of {len(caught)} caught")


def measure_mismatched_references(context: BenchmarkContext) -> None:
    results = [
        context.score_utterance(utterance, other_utterance.text)
        for utterance, other_utterance in zip(
            context.test_utterances[::4], context.test_utterances[2::4], strict=True
        )
    ]
    scored_results = [result for result in results if result.status == "scored"]
    reason_counts = Counter(result.reason for result in results)
    print(f"{len(results)} readings of another sentence: {dict(reason_counts)}")
    for dimension in ("task", "pronunciation"):
        scores = np.array([result.scores[dimension] for result in scored_results], float)
        median, maximum = np.percentile(scores, [50, 100])
        print(f"   {dimension} of the scored: median {median}, highest {maximum}")


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "miscues": measure_miscues,
            "near_misses": measure_near_misses,
            "other_sentences": measure_mismatched_references,
        },
    )
