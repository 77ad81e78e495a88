"""Reads a ratings file: one row per recording and rater, and one column per rated target."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agent.cli.batch_scoring import ScoringJob, score_jobs
from agent.cli.console import stderr_console
from agent.school.spreadsheet_reader import TableRow, read_table
from agent.settings import Settings
from asr_adapters.errors import UserError
from dialogue_flows.contracts import parse_cefr_label
from scorers.calibration.ratings import RatedRecording, RatingScale
from scorers.dimensions.calibration_model import TARGETS, Target

_RESERVED_COLUMNS = {"file", "rater", "speaker", "question", "text", *TARGETS}
_MAX_SUBGROUPS = 8
_MISSING_VALUES = {"", "-", "na", "nan", "n/a", "#n/a"}
_NUMBER_PATTERN = r"\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?"


@dataclass(frozen=True)
class RatingsFile:
    """`ratings` maps a target, a recording and a rater to a rating in Viva's units."""

    rows: dict[ScoringJob, TableRow]
    ratings: dict[Target, dict[ScoringJob, dict[str, float]]]
    scales: dict[Target, RatingScale]

    def get_speaker(self, job: ScoringJob) -> str:
        return self.rows[job]["speaker"] or job.source

    def select_subgroup_columns(self, requested_columns: Sequence[str] | None) -> list[str]:
        """Validate `requested_columns`, or default to the custom columns with few values."""
        columns = list(dict.fromkeys(name for row in self.rows.values() for name in row.cells))
        if not requested_columns:
            distinct_counts = {
                name: len({row[name] for row in self.rows.values()}) for name in columns
            }
            return [
                name
                for name in columns
                if name not in _RESERVED_COLUMNS and 1 < distinct_counts[name] <= _MAX_SUBGROUPS
            ]
        if unknown_columns := [name for name in requested_columns if name.lower() not in columns]:
            raise UserError(
                f"there is no column {unknown_columns[0]!r}. The columns are: {', '.join(columns)}"
            )
        return [name.lower() for name in requested_columns]

    def score_recordings(
        self, settings: Settings, subgroup_columns: Sequence[str] = ()
    ) -> dict[Target, list[RatedRecording]]:
        jobs = list(self.rows)
        results = {
            job: result for result, job in zip(score_jobs(settings, jobs), jobs, strict=True)
        }
        for job, result in results.items():
            if result.status == "error":
                stderr_console.print(
                    f"Left out {job.source} (line {self.rows[job].line}): {result.message}"
                )
        return {
            target: [
                RatedRecording(
                    target,
                    results[job],
                    self.get_speaker(job),
                    job.text or job.question,
                    ratings_by_rater,
                    {name: self.rows[job][name] for name in subgroup_columns},
                )
                for job, ratings_by_rater in ratings_by_job.items()
            ]
            for target, ratings_by_job in self.ratings.items()
        }


def read_ratings(path: Path, scale: str | None) -> RatingsFile:
    rows = _unify_labels(read_table(path))
    if not rows:
        raise UserError(f"{path} holds no ratings: it has no rows below its header")
    jobs: dict[ScoringJob, ScoringJob] = {}
    ratings = RatingsFile({}, {}, {})
    for target in TARGETS:
        if rated_rows := [row for row in rows if row[target].lower() not in _MISSING_VALUES]:
            values, ratings.scales[target] = (
                _parse_levels(rated_rows)
                if target == "level"
                else _parse_scores(rated_rows, target, scale)
            )
            for row, value in zip(rated_rows, values, strict=True):
                job = ScoringJob.from_row(row)
                # "a/01.wav", "./a/01.wav" and "a\01.wav" are one recording.
                job = jobs.setdefault(replace(job, source=""), job)
                ratings.rows.setdefault(job, row)
                ratings_by_rater = ratings.ratings.setdefault(target, {}).setdefault(job, {})
                if row["rater"] in ratings_by_rater:
                    raise row.create_error(
                        f"{job.source} has a second {target} mark from the same rater. Name each "
                        "rater in a rater column."
                    )
                ratings_by_rater[row["rater"]] = value
    if not ratings.ratings:
        raise UserError(
            f"{path} holds no ratings. Put them in columns named any of: {', '.join(TARGETS)}"
        )
    return ratings


def _unify_labels(rows: Sequence[TableRow]) -> list[TableRow]:
    """Give raters, speakers and subgroups with equal `_normalize_label` their first spelling."""
    spellings: dict[tuple[str, str], str] = {}
    unified_rows = []
    for row in rows:
        labels = {
            column: spellings.setdefault((column, _normalize_label(cell)), cell)
            for column, cell in row.cells.items()
            if column not in {"file", "question", "text", *TARGETS}
        }
        unified_rows.append(replace(row, cells=row.cells | labels))
    return unified_rows


def _normalize_label(label: str) -> str:
    """Ignore case, full-width letters and a final period."""
    return unicodedata.normalize("NFKC", label).casefold().removesuffix(".")


def _parse_number(row: TableRow, column: str, low: float, high: float, hint: str) -> float:
    text = unicodedata.normalize("NFKC", row[column])
    if (
        re.fullmatch(_NUMBER_PATTERN, text)
        and low <= (value := float(text.replace(",", "."))) <= high
    ):
        return value
    raise row.create_error(f"{column} is {row[column]!r}, but must be {hint}")


def _parse_levels(rows: Sequence[TableRow]) -> tuple[list[float], RatingScale]:
    labels = [_normalize_label(row["level"]).replace(" ", "") for row in rows]
    # A label maps to the midpoint of its band, which is half as wide when "+" is in use.
    band_width = 0.5 if any(label.endswith("+") for label in labels) else 1.0
    levels = []
    for row, label in zip(rows, labels, strict=True):
        level = parse_cefr_label(label, band_width)
        hint = "a CEFR label such as B1, or a number from 0 to 6.5"
        levels.append(_parse_number(row, "level", 0, 6.5, hint) if level is None else level)
    return levels, RatingScale.for_levels()


def _parse_scores(
    rows: Sequence[TableRow], column: str, scale: str | None
) -> tuple[list[float], RatingScale]:
    bounds = re.fullmatch(r"(\d+)-(\d+)", scale or "0-100")
    if not bounds or int(bounds[1]) >= int(bounds[2]):
        raise UserError(
            f"--scale is {scale!r}, but must be the lowest and highest mark, such as 1-5"
        )
    low, high = map(int, bounds.groups())
    values = [
        _parse_number(row, column, low, high, f"a number from {low} to {high}") for row in rows
    ]
    if scale is None and max(values) <= 30:
        raise UserError(
            f"the {column} marks go up to {max(values):g}. Give their scale, such as --scale 1-5 "
            "or --scale 0-10."
        )
    return [100 * (value - low) / (high - low) for value in values], RatingScale.from_range(
        low, high
    )
