"""Measures the accuracy of picture grading, stance classification and request matching.

The sentences in benchmarks/data and their labels are model-written. Thresholds were tuned on the
`dev` split, and `test` is used only for evaluation.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from agent.engine.nlu.sentiment.stance_detection import PositionClassifier
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.contracts import Prompt, load_english
from dialogue_flows.language_pack import load_pack
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.fitting.picture_support import LabeledSentence, extract_examples, fit_coefficients
from scorers.lexical.tokenization import tokenize
from scorers.models import weight_files
from scorers.models.entailment import EntailmentModel
from scorers.models.seq2seq import Seq2SeqScorer
from scorers.models.text_encoders import load_meaning_encoder
from scorers.schemas.results import GradedSentence
from scorers.text.error_correction import split_words
from scorers.text.picture_grading import PictureGrader
from scorers.text.semantic_matching import SemanticMatcher
from scorers.text.stance import classify_stance


def _load_prompts() -> dict[str, Prompt]:
    return {
        prompt.id: prompt
        for flow_name in ("placement", "practice")
        for prompt in load_flow(flow_name, load_pack("en")).open_prompts
    }


def _load_dataset(dataset: str) -> dict[str, Any]:
    path = Path(__file__).parent / "data" / f"{dataset}.yaml"
    return dict(yaml.safe_load(path.read_bytes()))


def load_cases(dataset: str, split: str | None = None) -> list[tuple[Prompt, dict[str, Any]]]:
    """Load `dataset` from benchmarks/data. Its prompts alternate between the dev and test `split`."""
    prompts = _load_prompts()
    entries = [*_load_dataset(dataset).items()]
    selected_entries = entries[split == "test" :: 2] if split else entries
    return [(prompts[prompt_id], case) for prompt_id, cases in selected_entries for case in cases]


def measure_pictures(
    split: str, matcher: SemanticMatcher, grader: PictureGrader, verbose: bool
) -> None:
    counts = Counter[str]()
    start_s = time.process_time()
    cases = load_cases(f"picture_sentences_{split}")
    for prompt, case in cases:
        matches = matcher.match_descriptions(
            split_words(case["says"]), prompt.characters, prompt.facts
        )
        is_correct = [match.character for match in matches[:1]] == [case["character"]]
        counts["right character" if is_correct else "wrong character" if matches else "nobody"] += 1
        sentences = grader.grade_descriptions(matches, prompt.characters)
        correction = sentences[0].better if len(matches) == len(sentences) == 1 else None
        kind = "faulty" if "better" in case else "correct"
        is_exact = correction and tokenize(correction, load_english()) == tokenize(
            case.get("better", ""), load_english()
        )
        counts[f"{kind}, {'as labelled' if is_exact else 'changed' if correction else 'left'}"] += 1
        if verbose:
            print(f"{'' if is_correct else '?? '}[{kind}] {case['says']} -> {correction}")
    cpu_time_s = (time.process_time() - start_s) / len(cases)
    print(f"Pictures, n={len(cases)}: {sorted(counts.items())}; {cpu_time_s:.2f} core-s each")


def measure_claims(
    split: str, matcher: SemanticMatcher, grader: PictureGrader, has_facts: bool, verbose: bool
) -> None:
    """Count what the report shows. Without `has_facts`, each card has only its model answers."""
    prompts = _load_prompts()
    counts_by_kind = defaultdict[str, Counter[str]](Counter)
    for prompt_id, sentences_by_kind in _load_dataset(f"picture_claims_{split}").items():
        characters, facts = prompts[prompt_id].characters, prompts[prompt_id].facts
        if not has_facts:
            characters = tuple(item.model_copy(update={"facts": ()}) for item in characters)
            facts = ()
        for kind, sentences in sentences_by_kind.items():
            for text in sentences:
                words = split_words(text)
                checked = matcher.check_sentences(words, characters, facts)
                graded = grader.grade_descriptions(checked, characters)
                outcome = _classify_outcome(graded)
                counts = counts_by_kind[kind]
                counts.update(["sentences", outcome])
                counts["credited"] += bool(matcher.match_descriptions(words, characters, facts))
                if verbose:
                    shown = [sentence.better or sentence.picture_shows for sentence in graded]
                    print(f"[{kind}, {outcome}] {text} -> {shown}")
    for kind, counts in counts_by_kind.items():
        print(f"Claims, {kind}: {dict(counts.most_common())}")


def fit_picture_support() -> None:
    """Write scorers/weights/pictures.npz, from the development sentences."""
    prompts = _load_prompts()
    sentences = [
        LabeledSentence(prompts[prompt_id], text, kind != "untrue")
        for prompt_id, sentences_by_kind in _load_dataset("picture_claims_dev").items()
        for kind in ("correct", "faulty", "untrue")
        for text in sentences_by_kind[kind]
    ]
    examples = [*extract_examples(sentences, load_meaning_encoder(), EntailmentModel())]
    coefficients = fit_coefficients(examples)
    print(f"{len(examples)} phrases: intercept and weights {coefficients.round(2)}")
    weight_files.save_weights("pictures", weight_files.NO_ENCODER, {"coefficients": coefficients})


def _classify_outcome(sentences: Sequence[GradedSentence]) -> str:
    if any(sentence.verdict == "false" for sentence in sentences):
        return "called false"
    if any(sentence.better for sentence in sentences):
        return "corrected"
    return "ticked" if any(sentence.verdict == "true" for sentence in sentences) else "unmarked"


def measure_stances(split: str, model: Seq2SeqScorer, verbose: bool) -> None:
    classifier = PositionClassifier(load_pack("en"), load_meaning_encoder(), EntailmentModel())
    counts_by_kind = defaultdict[str, Counter[str]](Counter)
    for prompt, case in load_cases("opinions", split):
        side_index = classify_stance(model, prompt, case["says"].split())
        position = classifier.classify_position(prompt, case["says"], side_index)
        expected = case["side"]
        kind = "one side" if isinstance(expected, int) else expected or "no side"
        outcome = "right" if position == expected else "unclear" if position is None else "wrong"
        counts_by_kind[kind][outcome] += 1
        if verbose and outcome != "right":
            print(case, position)
    for kind, counts in counts_by_kind.items():
        print(f"Opinions, {kind}: {dict(counts)}")


def measure_requests(split: str, matcher: SemanticMatcher, verbose: bool) -> None:
    counts = Counter[str]()
    for prompt, case in load_cases("requests", split):
        assert prompt.role, f"prompt {prompt.id} is not a role-play"
        moves = matcher.match_moves(split_words(case["says"]), prompt.role)
        outcome = "right" if sorted(moves) == sorted(case["moves"]) else "missed"
        counts["wrong" if set(moves) - set(case["moves"]) else outcome] += 1
        if verbose and outcome != "right":
            print(case, moves)
    print(f"Requests: {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["dev", "test"])
    parser.add_argument("--verbose", action="store_true")
    parser.add_argument("--claims", action="store_true", help="measure only the check of truth")
    parser.add_argument(
        "--no-facts", action="store_true", help="check claims by model answers alone"
    )
    parser.add_argument("--fit", action="store_true", help="refit the check of truth")
    options = parser.parse_args()
    if options.fit:
        if options.split != "dev":
            parser.error("--fit requires the dev split")
        fit_picture_support()
        return
    text_scorer = EnglishTextScorer()
    matcher = text_scorer.matcher
    model = Seq2SeqScorer()
    grader = PictureGrader(model, text_scorer.grammar)
    if options.claims:
        measure_claims(options.split, matcher, grader, not options.no_facts, options.verbose)
        return
    measure_pictures(options.split, matcher, grader, options.verbose)
    measure_stances(options.split, model, options.verbose)
    measure_requests(options.split, matcher, options.verbose)


if __name__ == "__main__":
    main()
