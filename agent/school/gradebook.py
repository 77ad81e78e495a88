"""Builds an assignment's results, one row per learner, and exports them as CSV or XLSX."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from agent.schemas.interview_records import InterviewSession, InterviewSummary
from agent.schemas.school_records import Assignment, AttemptSummary, Learner, Terms
from agent.school.review_flags import FLAG_LABELS, PROVISIONAL_FLAGS
from agent.school.teaching.report_summaries import write_report_summaries
from agent.storage.store import Store
from dialogue_flows.contracts import FrozenModel
from scorers.schemas.results import DIMENSIONS, Result

Cell = str | float | None
MIXED_MODELS_NOTE = "This table mixes scoring models, so its scores are not exactly comparable."
_FORMULA_PREFIXES = tuple("=+-@\t\r")


class Grade(FrozenModel):
    """The attempt that counts, with any teacher's changes."""

    student_id: str
    name: str
    status: str
    level: float | None = None
    se: float | None = None
    cefr: str = ""
    placement: str = ""
    borderline: bool = False
    scores: dict[str, int | None] = {}  # noqa: RUF012
    flags: list[str] = []  # noqa: RUF012
    reviewed: bool = False
    attempt_id: str | None = None
    attempt_count: int = 0
    scoring_version: str = ""


@dataclass(frozen=True)
class GradebookEntry:
    learner: Learner
    attempt: AttemptSummary | None
    terms: Terms
    session: InterviewSession | None = None
    attempt_count: int = 0

    @property
    def flags(self) -> list[str]:
        if not self.attempt:
            return []
        flags = {*self.attempt.flags}
        if self.terms.is_borderline(self.attempt.level):
            flags.add("borderline")
        if self.session and self.session.interview_id != self.attempt.interview_id:
            flags.add("in_progress")
        return [flag for flag in FLAG_LABELS if flag in flags]

    @property
    def status(self) -> str:
        if self.attempt:
            if not self.attempt.level:
                return "no level"
            return "provisional" if PROVISIONAL_FLAGS & {*self.attempt.flags} else "complete"
        if self.session:
            return "in progress"
        if self.attempt_count:
            return "void"
        return "no-show" if self.terms.window == "closed" else "not taken"

    @property
    def grade(self) -> Grade:
        grade = Grade(
            student_id=self.learner.student_id,
            name=self.learner.name,
            status=self.status,
            attempt_count=self.attempt_count,
        )
        if not (attempt := self.attempt):
            return grade
        level = attempt.level
        flags = self.flags
        return Grade(
            **grade.model_dump(exclude_unset=True),
            level=level.value if level else None,
            # A teacher's level is stored with 0, but it has no standard error.
            se=(level and level.se) or None,
            cefr=level.cefr if level else "",
            placement=self.terms.get_placement(level),
            borderline="borderline" in flags,
            scores=attempt.scores,
            flags=flags,
            reviewed=attempt.is_reviewed,
            attempt_id=attempt.interview_id,
            scoring_version=attempt.scoring_version,
        )


def list_entries(store: Store, assignment: Assignment) -> list[GradebookEntry]:
    # Sessions are read first: one is deleted only after its attempt is saved, so none is missed.
    sessions = {
        session.learner_id: session for session in store.sessions.find(assignment_id=assignment.id)
    }
    attempt_counts = store.attempts.count_attempts(assignment.id)
    attempts = store.attempts.get_counting_attempts(assignment.class_id, assignment)
    return [
        GradebookEntry(
            learner,
            attempts.get(learner.id),
            assignment.terms,
            sessions.get(learner.id),
            attempt_counts.get(learner.id, 0),
        )
        for learner in store.learners.list_for_class(assignment.class_id)
    ]


def has_mixed_models(attempts: Iterable[AttemptSummary | InterviewSummary]) -> bool:
    return len({attempt.scoring_version for attempt in attempts}) > 1


def build_review_queue(entries: Iterable[GradebookEntry]) -> list[GradebookEntry]:
    """Return the flagged `entries` that are not yet reviewed, in descending order of urgency."""
    flag_ranks = {flag: rank for rank, flag in enumerate(FLAG_LABELS)}
    pending_entries = [
        entry
        for entry in entries
        if entry.attempt and not entry.attempt.is_reviewed and {*entry.flags} - {"in_progress"}
    ]
    return sorted(pending_entries, key=lambda entry: flag_ranks[entry.flags[0]])


def compare_features(
    store: Store, result: Result | None, class_id: str, assignment: Assignment | None
) -> list[tuple[str, float, float, float]]:
    """Return (name, value, class mean, class standard deviation) for each feature of `result`."""
    rows = store.attempts.list_features(class_id, assignment)
    comparisons = []
    for name, value in (result.features if result else {}).items():
        class_values = np.array([row.get(name) for row in rows], float)
        class_values = class_values[np.isfinite(class_values)]
        if value is not None and len(class_values):
            comparisons.append((name, value, class_values.mean(), class_values.std()))
    return comparisons


def build_table(store: Store, assignment: Assignment) -> list[list[Cell]]:
    """Return a header row, then one row per learner."""
    entries = list_entries(store, assignment)
    summaries = write_report_summaries(store, [entry.learner for entry in entries], assignment)
    header = "Student ID,Name,Status,Level,Standard error,CEFR,Placement,Borderline".split(",")
    header += [*map(str.capitalize, DIMENSIONS), "Flags", "Reviewed", "Attempts", "Scoring model"]
    is_mixed = has_mixed_models(entry.attempt for entry in entries if entry.attempt)
    rows: list[list[Cell]] = [[*header, "Scoring note", "Summary"]]
    for entry in entries:
        note = MIXED_MODELS_NOTE if is_mixed and entry.attempt else ""
        summary = summaries.get(entry.learner.id)
        rows.append([*_build_row(entry.grade), note, summary.text if summary else ""])
    return rows


def _build_row(grade: Grade) -> list[Cell]:
    def format_boolean(value: bool) -> str:
        return ("yes" if value else "no") if grade.attempt_id else ""

    return [
        grade.student_id,
        grade.name,
        grade.status,
        grade.level,
        grade.se,
        grade.cefr,
        grade.placement,
        format_boolean(grade.borderline),
        *map(grade.scores.get, DIMENSIONS),
        "; ".join(FLAG_LABELS[flag] for flag in grade.flags),
        format_boolean(grade.reviewed),
        grade.attempt_count,
        grade.scoring_version,
    ]


def export_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Encode `rows` as UTF-8 with a byte-order mark, which Excel needs."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_escape_formula, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _escape_formula(cell: Cell) -> Cell:
    """Prefix an apostrophe to text that a spreadsheet would evaluate as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_PREFIXES) else cell


def export_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Results")
    sheet.column_dimensions["B"].width = 30
    sheet.freeze_panes = "C2"

    def create_cell(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        if not value:
            return None
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        # Otherwise text that starts with "=" is stored as a formula.
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([create_cell(value) for value in row])
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
