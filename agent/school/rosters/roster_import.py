"""Parses class lists exported by spreadsheets and learning platforms."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agent.schemas.school_records import RosterEntry, put_given_name_first
from agent.school.rosters.roster_columns import (
    Columns,
    find_header_line,
    find_roles,
    get_cell,
    is_east_asian,
    normalize_header,
    rank_header,
    select_columns,
)
from agent.school.spreadsheet_reader import (
    EXTRA_CELLS_MESSAGE,
    TOTAL_LABEL,
    Grid,
    is_workbook,
    read_grids,
)
from asr_adapters.errors import UserError
from dialogue_flows.yaml_document import UNICODE_ENCODINGS

MAX_LEARNERS = 10_000
_MAX_ROWS = 100_000
_MAX_CELL_LENGTH = 120
_SUMMARY_LABEL = re.compile(rf"{TOTAL_LABEL.pattern}|.*[:：].*", re.IGNORECASE)
# Teams has a row for each time that a participant joins or leaves.
_ATTENDANCE_HEADER = re.compile(
    "useraction|jointime|firstjoin|.*upn|benutzeraktion|actiondelutilisateur|acciondelusuario"
)
_ATTENDANCE_SUFFIX = re.compile(
    r" \((guest|external|unverified|gast|extern|invité|invitado)\)", re.I
)
_INVISIBLE_CHARACTERS = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x1f\u200b\u200e\u200f\u202a-\u202e\ufeff]"
)


@dataclass(frozen=True)
class RosterRow:
    """A row with `skip_reason` is not imported by default. One with `error` cannot be imported."""

    line: int
    entry: RosterEntry
    skip_reason: str = ""
    error: str = ""


@dataclass(frozen=True)
class Roster:
    """`header_line` is 0 if the grid has no header."""

    grids: list[Grid]
    grid_index: int
    header_line: int
    header: list[str]
    columns: Columns
    rows: list[RosterRow]


def read_roster(
    file_name: str,
    data: bytes,
    encoding: str = "",
    grid_index: int | None = None,
    header_line: int | None = None,
    columns: Columns | None = None,
) -> Roster:
    """Parse a class list, inferring `grid_index`, `header_line` and `columns` unless given.

    Raises `EncodingError` for text that is not Unicode unless `encoding` is given, because a few
    names are too little evidence to identify a code page.
    """
    grids = read_grids(Path(file_name), data, [encoding] if encoding else UNICODE_ENCODINGS)
    if grid_index is None or grid_index >= len(grids):
        grid_index = _select_grid(grids, is_workbook(data))
    grid = grids[grid_index]
    if header_line is None:
        header_line = find_header_line(grid)
    body = {line: cells for line, cells in grid.rows.items() if line > header_line}
    header = grid.rows.get(header_line) or [""] * max(map(len, body.values()), default=0)
    columns = columns or select_columns(header, list(body.values()))
    if len(body) > _MAX_ROWS:
        raise UserError(f"{file_name} has more than {_MAX_ROWS:,} rows.")
    table, remainder = _split_at_next_table(body, header, columns)
    rows = list(_parse_rows(table, header, columns))
    for line, cells in remainder.items():
        if (entry := _create_entry(cells, columns)).name:
            rows.append(RosterRow(line, entry, "In another table", _validate_entry(entry)))
    if sum(not row.skip_reason for row in rows) > MAX_LEARNERS:
        raise UserError(f"{file_name} lists more than {MAX_LEARNERS:,} learners.")
    return Roster(grids, grid_index, header_line, header, columns, rows)


def read_typed_names(text: str) -> list[RosterRow]:
    """Parse one name per line, each optionally followed by a tab and a student ID."""
    data = f"Name\tID\n{text}".encode()
    return read_roster("The typed list", data, "utf_8", 0, 1, Columns(0, student_id=1)).rows


def _select_grid(grids: Sequence[Grid], has_worksheets: bool) -> int:
    def rank_grid(index: int) -> tuple[int, ...]:
        rows = grids[index].rows
        header = rows.get(find_header_line(grids[index]), [])
        if has_worksheets:
            return bool(header), not grids[index].is_empty
        if header:
            return rank_header(header), len(header)
        return 0, sum(len(cells) > 1 for cells in rows.values())

    return max(range(len(grids)), key=rank_grid)


def _split_at_next_table(
    body: dict[int, list[str]], header: Sequence[str], columns: Columns
) -> tuple[dict[int, list[str]], dict[int, list[str]]]:
    """Split `body` at the first different header. Drop repeats of `header`, and their titles."""
    name_header = get_cell(header, columns.given).casefold()
    table: dict[int, list[str]] = {}
    for line, cells in body.items():
        if not name_header or get_cell(cells, columns.given).casefold() != name_header:
            table[line] = cells
            continue
        # A title has one cell, and follows an empty row.
        if not any(table.get(line - 2, [True])) and sum(map(bool, table.get(line - 1, []))) == 1:
            del table[line - 1]
        if any(
            cell and cell.casefold() != get_cell(header, index).casefold()
            for index, cell in enumerate(cells)
        ):
            return table, {number: row for number, row in body.items() if number > line}
    return table, {}


def _parse_rows(
    body: dict[int, list[str]], header: Sequence[str], columns: Columns
) -> Iterator[RosterRow]:
    header_keys = [normalize_header(cell) for cell in header]
    is_attendance = any(map(_ATTENDANCE_HEADER.fullmatch, header_keys))
    roles = find_roles(header)
    is_canvas = "id" in roles and ("section" in header_keys or "sisloginid" in header_keys)
    note_lines = _find_note_lines(body)
    lines_by_person: dict[tuple[str, str], int] = {}
    lines_by_id: dict[str, int] = {}
    for line, cells in body.items():
        if not any(cells):
            continue
        entry = _create_entry(cells, columns)
        if is_attendance:
            entry = replace(entry, name=_ATTENDANCE_SUFFIX.sub("", entry.name))
        email = get_cell(cells, roles.get("email")).casefold()
        person_key = (entry.name_key, entry.id_key or email)
        error = EXTRA_CELLS_MESSAGE if any(cells[len(header) :]) else _validate_entry(entry)
        skip_reason = ""
        if line in note_lines or _is_summary(entry, cells, email):
            skip_reason = "A total, a title or a note"
        elif not entry.name and not entry.student_id and not email:
            skip_reason = "No name"
        elif is_canvas and "sisloginid" in header_keys and not get_cell(cells, roles["id"]):
            skip_reason = "Not a student in Canvas"
        elif is_canvas and entry.name_key == "test student":
            skip_reason = "Canvas’s test student"
        elif (person_key[1] or is_attendance) and (
            lines_by_person.setdefault(person_key, line) != line
        ):
            skip_reason = f"The same person as line {lines_by_person[person_key]}"
        elif entry.student_id and lines_by_id.setdefault(entry.student_id, line) != line:
            first_line = lines_by_id[entry.student_id]
            error = error or f"the ID {entry.student_id} is also on line {first_line}."
        yield RosterRow(line, entry, skip_reason, error)


def _find_note_lines(body: dict[int, list[str]]) -> set[int]:
    """In a table of several columns, find the single-cell rows that are footers or subtitles."""
    cell_counts = {line: sum(map(bool, cells)) for line, cells in body.items()}
    record_lines = [line for line, cell_count in cell_counts.items() if cell_count > 1]
    single_cell_lines = [line for line, cell_count in cell_counts.items() if cell_count == 1]
    if not record_lines:
        return set()
    footer_start = min(
        (line for line, count in cell_counts.items() if not count and line > record_lines[-1]),
        default=max(body),
    )
    # An ID alone is a learner with a missing name, which `_validate_entry` reports.
    return {
        line
        for line in single_cell_lines
        if line > footer_start or re.search(r"\d.* | .*\d", "".join(body[line]))
    }


def _is_summary(entry: RosterEntry, cells: Sequence[str], email: str) -> bool:
    if "@" in email:
        return False
    if entry.name and not any(map(str.isalpha, entry.name)):
        return True
    if _SUMMARY_LABEL.fullmatch(entry.name):
        return True
    # The label can be in another column, with the name empty. "Date" alone is also a surname.
    first_cell = next(filter(None, cells))
    has_label = bool(_SUMMARY_LABEL.fullmatch(first_cell))
    return has_label and not any(map(str.isalpha, entry.name.replace(first_cell, "")))


def _create_entry(cells: Sequence[str], columns: Columns) -> RosterEntry:
    given, middle, family, student_id = (
        unicodedata.normalize("NFC", _INVISIBLE_CHARACTERS.sub("", get_cell(cells, index)))
        for index in (columns.given, columns.middle, columns.family, columns.student_id)
    )
    if columns.is_family_first:
        given = put_given_name_first(given)
    if is_east_asian(given + middle + family):
        name = family + middle + given
    else:
        name = " ".join(f"{given} {middle} {family}".split())
    # Spreadsheets keep leading zeros as '007 or ="007".
    return RosterEntry(name, re.sub(r"""^'|^="(.*)"$""", r"\1", student_id))


def _validate_entry(entry: RosterEntry) -> str:
    """Return the reason why `entry` cannot be imported, or an empty string."""
    if not entry.name:
        return "it has no name. Add one, or leave the row out."
    if max(len(entry.name), len(entry.student_id)) > _MAX_CELL_LENGTH:
        return f"a name or ID may have at most {_MAX_CELL_LENGTH} characters."
    if re.fullmatch(r"\d[.,]\d+E\+\d+", entry.student_id):
        return f"the spreadsheet shortened the ID to {entry.student_id}. Save it as XLSX."
    return ""
