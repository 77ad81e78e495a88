"""Applies a teacher's choices to the rows of a class list, and imports the result."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from agent.schemas.school_records import Learner
from agent.school.rosters.enrollment import enroll_learners
from agent.school.rosters.roster_import import RosterRow
from agent.school.rosters.roster_matching import NEW_LEARNER, RosterMatch, match_entries
from agent.storage.store import Store
from asr_adapters.errors import UserError


@dataclass(frozen=True)
class RowChoices:
    # Indexes of the rows whose default, imported or skipped, is reversed.
    toggled_rows: Set[int] = frozenset()
    # By row index, as text: a learner's ID or `NEW_LEARNER`.
    decisions: Mapping[str, str] = field(default_factory=dict)
    # For the remaining ambiguous rows: "new", or match by "name" or "id".
    bulk_decision: str = ""


@dataclass(frozen=True)
class PreviewRow:
    """`match` is `None` if the row is left out or has an error."""

    row: RosterRow
    is_toggled: bool
    is_included: bool
    match: RosterMatch | None
    decision: str | None


def create_preview_rows(
    rows: Sequence[RosterRow], learners: Sequence[Learner], choices: RowChoices
) -> list[PreviewRow]:
    inclusions = [
        bool(row.skip_reason) == (index in choices.toggled_rows) for index, row in enumerate(rows)
    ]
    entries = {
        index: row.entry for index, row in enumerate(rows) if inclusions[index] and not row.error
    }
    matches = dict(zip(entries, match_entries([*entries.values()], learners), strict=True))
    preview_rows = []
    for index, row in enumerate(rows):
        decision = None
        if match := matches.get(index):
            decision = choices.decisions.get(str(index)) or match.default
            decision = decision or _apply_bulk_decision(match, choices.bulk_decision)
        is_toggled = index in choices.toggled_rows
        preview_rows.append(PreviewRow(row, is_toggled, inclusions[index], match, decision))
    return preview_rows


def _apply_bulk_decision(match: RosterMatch, bulk_decision: str) -> str | None:
    if not bulk_decision:
        return None
    candidate_ids = {"name": match.same_name_ids, "id": match.same_student_id_ids}.get(
        bulk_decision, ()
    )
    return None if len(candidate_ids) > 1 else [*candidate_ids, NEW_LEARNER][0]


def import_rows(
    store: Store, class_id: str, preview_rows: Sequence[PreviewRow], class_digest: str
) -> int:
    included_rows = [preview_row for preview_row in preview_rows if preview_row.is_included]
    if not included_rows:
        raise UserError("The list has no learners. Choose the column that has their names.")
    if any(preview_row.row.error for preview_row in included_rows):
        raise UserError("Correct the rows that have a problem, or leave them out.")
    entries = [preview_row.row.entry for preview_row in included_rows]
    decisions = {
        index: preview_row.decision
        for index, preview_row in enumerate(included_rows)
        if preview_row.decision
    }
    return enroll_learners(store, class_id, entries, decisions, class_digest)
