"""`viva score`."""

from collections.abc import Sequence
from pathlib import Path

from agent.cli.batch_scoring import ScoringJob, score_jobs
from agent.cli.console import print_json, print_result
from agent.school.spreadsheet_reader import read_table
from agent.settings import Settings
from asr_adapters.errors import UserError
from scorers.scorer import TurnContext


def score_files(
    settings: Settings,
    files: Sequence[Path],
    question: str,
    text: str | None,
    manifest: Path | None,
    as_json: bool,
) -> int:
    """Return the exit status, which is 1 if any input gave an error."""
    # Validates `question` and `text` before any model loads.
    TurnContext(question, text=text)
    if manifest and (files or question or text):
        raise UserError("a manifest names its own files, questions and texts, so give it alone")
    jobs = (
        [ScoringJob.from_row(row) for row in read_table(manifest)]
        if manifest
        else [ScoringJob(str(path), path, question, text) for path in files]
    )
    if not jobs:
        raise UserError(
            f"{manifest} lists no files" if manifest else "give files to score, or --manifest"
        )
    has_failed = False
    for result, job in zip(score_jobs(settings, jobs), jobs, strict=True):
        has_failed |= result.status == "error"
        if as_json:
            print_json({"source": job.source, **result.model_dump()})
        else:
            print_result(job.source, result)
    return int(has_failed)
