"""Measures the examiner's reactions to unplanned sentences in role-plays and on picture cards.

The sentences and their labels are model-written. Thresholds were tuned on the `dev` split. The
baseline has no entailment model and no dialogue acts, as in a pack without reactions.yaml.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median
from typing import Any

from agent.engine.nlu.reactions.reaction_catalog import ReactionCatalog, load_catalog
from agent.engine.nlu.reactions.task_reactions import TaskReactor
from benchmarks.understanding import load_cases
from dialogue_flows.contracts import Level, Prompt
from dialogue_flows.interview.turn_history import AskAction, LearnerResponse, Part, Utterance
from dialogue_flows.language_pack import load_pack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import load_meaning_encoder
from scorers.text.error_correction import split_words
from scorers.text.semantic_matching import SemanticMatcher

type _Case = dict[str, Any]
type _Responder = Callable[[AskAction, str], LearnerResponse]


def create_ask(prompt: Prompt, case: _Case) -> AskAction:
    part: Part = "prompt"
    text = prompt.text
    if prompt.role and "after" in case:
        part, text = "role", prompt.role.moves[case["after"]].reply
    elif "asked" in case:
        part, text = "left_out", prompt.characters[case["asked"]].question
    return AskAction(
        prompt=prompt,
        question=text,
        part=part,
        lines=(Utterance(text=text),),
        stage="plan",
        why="",
        estimate=Level(value=2, se=1),
    )


def list_line_keys(catalog: ReactionCatalog, response: LearnerResponse) -> set[str]:
    texts = {*response.remark.splitlines(), *(response.follow_up or "").splitlines()}
    return {key for key, variants in catalog.lines.items() if texts & {*variants}}


def evaluate_role_play(
    prompt: Prompt, case: _Case, response: LearnerResponse, keys: set[str]
) -> dict[str, bool]:
    assert prompt.role, f"prompt {prompt.id} is not a role-play"
    observed_steps = {*response.matched, *keys} or {"question"}
    extra_moves = {*response.matched}.difference(*case["expected"])
    is_fitting = not extra_moves and all(observed_steps & {*steps} for steps in case["expected"])
    outcomes = {"fitting reaction": is_fitting, "wrong planned reply": bool(extra_moves)}
    if goals := prompt.role.goals & {steps[0] for steps in case["expected"]}:
        outcomes["goal recognized"] = goals <= {*response.matched} or "restated" in keys
    return outcomes


def evaluate_picture(
    prompt: Prompt, case: _Case, response: LearnerResponse, keys: set[str]
) -> dict[str, bool]:
    if case["kind"] == "untrue":
        return {
            "false, accepted": bool(response.matched),
            "false, look again": "look_again" in keys,
        }
    if "character" in case:
        return {
            "true, accepted": response.matched == (case["character"],),
            "true, look again": "look_again" in keys,
        }
    is_fitting = bool(keys & {case["kind"], f"{case['kind']}_true", "opinion"})
    return {"comment, fitting reaction": is_fitting and not response.matched}


def measure_reactions(
    dataset: str,
    cases: list[tuple[Prompt, _Case]],
    respond: _Responder,
    catalog: ReactionCatalog,
    verbose: bool,
) -> None:
    outcomes = defaultdict(list)
    cpu_times_s = []
    for prompt, case in cases:
        start_s = time.process_time()
        response = respond(create_ask(prompt, case), case["says"])
        cpu_times_s.append(time.process_time() - start_s)
        keys = list_line_keys(catalog, response)
        evaluate = evaluate_role_play if prompt.role else evaluate_picture
        case_outcomes = evaluate(prompt, case, response, keys)
        for name, outcome in case_outcomes.items():
            outcomes[name].append(outcome)
        if verbose and next(iter(case_outcomes.values())) == (case.get("kind") == "untrue"):
            print(f"  {case} -> {response.matched} {sorted(keys)}")
    counts = "; ".join(f"{name} {sum(values)}/{len(values)}" for name, values in outcomes.items())
    print(f"{dataset}: {counts}; median {1000 * median(cpu_times_s):.0f} core-ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["dev", "test"])
    parser.add_argument("--baseline", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    pack = load_pack("en")
    catalog = load_catalog(pack)
    assert catalog, "the English pack has no reactions.yaml"
    encoder = load_meaning_encoder()
    reactor = TaskReactor(pack, encoder, EntailmentModel())
    matcher = SemanticMatcher(encoder, pack.language)

    def respond(ask: AskAction, text: str) -> LearnerResponse:
        if not options.baseline:
            return reactor.react_to_turn(ask, text, LearnerResponse(kind="answer"))
        words = split_words(text)
        descriptions = matcher.match_descriptions(words, ask.prompt.characters)
        matched = [description.character for description in descriptions]
        if ask.prompt.role:
            matched = matcher.match_moves(words, ask.prompt.role)
        return LearnerResponse(kind="answer", matched=tuple(matched))

    requests = [
        (prompt, case | {"expected": [[move] for move in case["moves"]]})
        for prompt, case in load_cases("requests", options.split)
    ]
    datasets = {
        "role_play_turns": load_cases("role_play_turns", options.split),
        "requests": requests,
        "picture_sentences_truth": load_cases("picture_sentences_truth", options.split),
        "picture_sentences": [
            (prompt, case | {"kind": "description"})
            for prompt, case in load_cases(f"picture_sentences_{options.split}")
        ],
    }
    for dataset, cases in datasets.items():
        measure_reactions(dataset, cases, respond, catalog, options.verbose)


if __name__ == "__main__":
    main()
