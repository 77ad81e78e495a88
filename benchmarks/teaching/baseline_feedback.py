"""Prints, as JSON, the feedback notes on the named NICT JLE interviews.

`verbal_feedback` runs this file against an earlier checkout, so it uses only functions that both have.
"""

import json
import sys
from pathlib import Path

from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.note_selection import select_notes
from agent.schemas.feedback_templates import load_english_templates
from benchmarks.common import BenchmarkContext
from benchmarks.feedback_truth import score_transcript
from scorers.schemas.results import Result


def format_notes(overall: Result, results: list[Result]) -> list[str]:
    evidence = Evidence(dict(enumerate(results, 1)), "en")
    findings = extract_findings(overall, evidence)
    notes = select_notes(overall, evidence, findings, load_english_templates())
    return [f"{note.point} {note.evidence} {note.exercise}".strip() for note in notes]


def main() -> None:
    corpora_directory, cache_directory, *names = sys.argv[1:]
    context = BenchmarkContext(Path(corpora_directory), Path(cache_directory))
    notes_by_name = {
        interview.name: format_notes(*score_transcript(context, interview))
        for interview in context.load_interviews("LearnerOriginal")
        if interview.name in names
    }
    print(json.dumps(notes_by_name))


if __name__ == "__main__":
    main()
