"""Checks the summaries of reports on NICT JLE transcripts, and prepares a blind comparison.

With --baseline, a checkout of an earlier commit, it writes pairs.md and key.json into the cache
directory. Each pair has the transcript, and both reports' feedback in random order.
With --time, it measures how long the whole coaching of one interview takes.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median

from agent.engine.dialogue_models import DialogueModels
from agent.engine.llm.local_model import LocalChatModel
from agent.engine.llm.shared_model import SharedChatModel
from agent.feedback.coaching.report_context import ReportContext
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.generator import CoachingGenerator
from agent.schemas.interview_records import StoredTurn
from agent.settings import Settings
from benchmarks.common import BenchmarkContext, create_sample_parser
from benchmarks.feedback_truth import InterviewResults, score_transcript
from benchmarks.teaching import baseline_feedback
from benchmarks.teaching.summary_checker import (
    find_inventions,
    list_learner_quotations,
    list_recaps,
)
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.interview import next_action
from dialogue_flows.interview.turn_history import AskAction, Setup


def create_generator(context: BenchmarkContext) -> CoachingGenerator:
    return CoachingGenerator(DialogueModels(Settings().pack, context.scorer, has_words=True))


def load_chat_model() -> SharedChatModel:
    return SharedChatModel(LocalChatModel(Settings().llm), "all")


def create_report(generator: CoachingGenerator, case: InterviewResults) -> ReportContext | None:
    """The corpus has no prompts of Viva's, so every turn gets the same one."""
    ask = next_action(load_flow("placement", Settings().pack), Setup(seed=0), [])
    assert isinstance(ask, AskAction)
    overall, results = case
    turns = [
        StoredTurn(number=number, ask=ask, result=result)
        for number, result in enumerate(results, 1)
    ]
    findings = extract_findings(overall, Evidence(dict(enumerate(results, 1)), "en"))
    return generator.create_context(overall, findings, turns, {})


def time_coaching(options: argparse.Namespace) -> None:
    """Time the coaching of whole interviews: the longest one, and then those of the sample."""
    context = BenchmarkContext(options.corpora, options.cache)
    interviews = context.sample_interviews(options)
    longest = max(interviews, key=lambda entry: sum(len(turn.answer) for turn in entry.exchanges))
    interviews.remove(longest)
    cases = {
        interview.name: context.get_or_compute(
            f"whole_interviews/{interview.name}",
            partial(score_transcript, context, interview, is_truncated=False),
        )
        for interview in [longest, *interviews][: options.time]
    }
    # New models have no cached outputs, as on a replica that did not score the interview.
    generator = create_generator(BenchmarkContext(options.corpora, options.cache))
    model = load_chat_model()
    durations_s = []
    for name, case in cases.items():
        start_s = time.perf_counter()
        report = create_report(generator, case)
        assert report, f"interview {name} has no measured result"
        coaching = generator.generate_coaching(report, model, is_practice=True)
        durations_s.append(time.perf_counter() - start_s)
        print(
            f"{name}: {durations_s[-1]:.1f} s for {report.findings.words} words in "
            f"{len(report.turns)} answers; {len(list_recaps(' '.join(coaching.summary)))} recaps, "
            f"{len(coaching.better_answers)} better versions",
            flush=True,
        )
    print(f"Median {median(durations_s):.1f} s, maximum {max(durations_s):.1f} s.")


def run_baseline(options: argparse.Namespace, names: list[str]) -> dict[str, list[str]]:
    command = [sys.executable, baseline_feedback.__file__, options.corpora, options.cache, *names]
    environment = os.environ | {"PYTHONPATH": str(options.baseline.resolve())}
    notes_by_name: dict[str, list[str]] = json.loads(
        subprocess.check_output(command, env=environment)
    )
    return notes_by_name


def write_pairs(
    options: argparse.Namespace, cases: dict[str, InterviewResults], summaries: dict[str, list[str]]
) -> None:
    old_notes = run_baseline(options, [*cases])
    lines = []
    new_labels = {}
    for number, (name, (overall, results)) in enumerate(cases.items(), 1):
        level_note = baseline_feedback.format_notes(overall, results)[0]
        new_labels[number], old_label = random.sample("AB", 2)
        texts = {new_labels[number]: [level_note, *summaries[name]], old_label: old_notes[name]}
        lines.append(f"# Report {number}")
        for answer_number, result in enumerate(results, 1):
            lines.append(f"Answer {answer_number}: {' '.join(word.text for word in result.words)}")
        for label in "AB":
            lines += [f"## Feedback {label}", *texts[label]]
    (options.cache / "pairs.md").write_text("\n\n".join(lines), "utf-8")
    (options.cache / "key.json").write_text(json.dumps({"new": new_labels}), "utf-8")


def main() -> None:
    parser = create_sample_parser(__doc__, "reports")
    parser.add_argument("--llm-count", type=int, default=0, help="how many use the language model")
    parser.add_argument("--baseline", type=Path)
    parser.add_argument("--show", action="store_true", help="print each summary")
    parser.add_argument("--time", type=int, metavar="COUNT", help="only time COUNT interviews")
    options = parser.parse_args()
    if options.time:
        time_coaching(options)
        return
    context = BenchmarkContext(options.corpora, options.cache)
    cases = {
        interview.name: context.get_or_compute(
            f"verbal_feedback/{interview.name}", partial(score_transcript, context, interview)
        )
        for interview in context.sample_interviews(options)[: options.count]
    }
    generator = create_generator(context)
    model = load_chat_model() if options.llm_count else None
    counts = Counter[str](inventions=0)
    summaries = {}
    for index, (name, case) in enumerate(cases.items()):
        start_s = time.perf_counter()
        uses_model = index < options.llm_count
        report = create_report(generator, case)
        summary = summaries[name] = (
            generator.write_summary(report, model if uses_model else None, is_practice=True)
            if report
            else []
        )
        text = " ".join(summary)
        counts["reports"] += 1
        counts["with advice that quotes the learner"] += bool(
            list_learner_quotations(text.partition("Work on this first.")[2])
        )
        counts["with a sentence of the language model"] += bool(list_recaps(text))
        for invention in find_inventions(text, *case):
            counts["inventions"] += 1
            print(f"INVENTED in {name}: {invention}")
        if options.show or uses_model:
            print(
                f"{name}, {time.perf_counter() - start_s:.1f} s", *summary, sep="\n   ", flush=True
            )
    print(dict(counts))
    if options.baseline:
        write_pairs(options, cases, summaries)


if __name__ == "__main__":
    main()
