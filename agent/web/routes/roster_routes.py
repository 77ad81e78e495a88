"""The preview of a class list, and its import. The form carries the file, so no copy is stored."""

import base64
import codecs
import hashlib
import re
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import AfterValidator, Base64UrlBytes, BaseModel, NonNegativeInt

from agent.school.rosters.roster_columns import Columns, get_cell
from agent.school.rosters.roster_import import (
    MAX_LEARNERS,
    Roster,
    read_roster,
    read_typed_names,
)
from agent.school.rosters.roster_matching import (
    get_display_ids,
    hash_learners,
)
from agent.school.rosters.roster_preview import RowChoices, create_preview_rows, import_rows
from agent.school.spreadsheet_reader import MAX_FILE_BYTES, EncodingError, is_workbook
from agent.web.dependencies import StoreDependency
from agent.web.responses import create_redirect, render_page
from agent.web.staff_auth import AuthorizedClass, Teacher
from asr_adapters.errors import UserError
from dialogue_flows.yaml_document import UNICODE_ENCODINGS, decode_text

router = APIRouter(prefix="/school")

# In Base64 and with one decision per row, a file of this size stays within the limit on forms.
MAX_ROSTER_BYTES = 12_000_000
FORM_LIMITS: Any = {"max_fields": 3 * MAX_LEARNERS, "max_part_size": MAX_FILE_BYTES}
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SAMPLE_LINE_COUNT = 20
ENCODING_LABELS = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (MS-DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
}


def _validate_encoding(encoding: str) -> str:
    if encoding and encoding not in ENCODING_LABELS:
        raise ValueError(f"must be one of {', '.join(ENCODING_LABELS)}")
    return encoding


class RosterForm(BaseModel):
    """The class page sends `roster` and `names`. The preview sends `content` and the rest."""

    roster: UploadFile | None = None
    names: str = ""
    file_name: str = "The class list"
    content: Base64UrlBytes = b""
    encoding: Annotated[str, AfterValidator(_validate_encoding)] = ""
    grid_index: NonNegativeInt | None = None
    header_line: NonNegativeInt | None = None
    given_column: NonNegativeInt | None = None
    middle_column: NonNegativeInt | None = None
    family_column: NonNegativeInt | None = None
    id_column: NonNegativeInt | None = None
    is_family_first: bool = False
    # What the submitted preview showed, to tell which settings the teacher has changed.
    previous_encoding: str = ""
    previous_grid_index: int | None = None
    previous_header_line: int | None = None
    preview_digest: str = ""
    # Indexes of the rows whose default, imported or skipped, is reversed.
    toggled_rows: set[int] = set()
    # Each is "ROW_INDEX:DECISION".
    decisions: list[str] = []
    bulk_decision: Literal["", "new", "name", "id"] = ""
    is_confirmed: bool = False


@router.post("/classes/{class_id}/roster", form_limits=FORM_LIMITS)
def submit_roster(
    store: StoreDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    form: Annotated[RosterForm, Form()],
) -> Response:
    """Import a confirmed preview or unambiguous typed names. Otherwise render the preview."""
    if form.roster and form.roster.filename:
        form.file_name = form.roster.filename
        form.content = form.roster.file.read(MAX_ROSTER_BYTES + 1)
        if not form.content:
            raise UserError(f"{form.file_name} is empty.")
    if len(form.content) > MAX_ROSTER_BYTES:
        raise UserError(
            f"{form.file_name} is larger than {MAX_ROSTER_BYTES // 1_000_000} MB. Save just the "
            "names and IDs as CSV."
        )
    if not form.content and not form.names.strip():
        raise UserError("Choose a file, or type some names.")
    context: dict[str, object] = {
        "staff": staff,
        "class_row": class_row,
        "form": form,
        "content": base64.urlsafe_b64encode(form.content).decode(),
    }
    try:
        roster = _read_file(form) if form.content else None
    except EncodingError:
        if not (encodings := _list_encodings(form.content)):
            raise
        return render_page("school/roster_encoding.html", encodings=encodings, **context)

    rows = [*(roster.rows if roster else []), *read_typed_names(form.names)]
    learners = store.learners.list_for_class(class_row.id)
    class_digest = hash_learners(learners)
    digest = hashlib.sha256(repr((rows, class_digest)).encode()).hexdigest()
    is_current = digest == form.preview_digest
    # Choices are stored by row index, so they apply only to the rows that they were made for.
    choices = _parse_choices(form) if is_current else RowChoices()
    preview_rows = create_preview_rows(rows, learners, choices)
    is_direct = not (roster or form.preview_digest or any(row.skip_reason for row in rows))
    error_message = ""
    if form.is_confirmed and not is_current:
        error_message = (
            "Nothing was imported, because the list or the class has changed. Check it again."
        )
    elif form.is_confirmed or is_direct:
        try:
            added_count = import_rows(store, class_row.id, preview_rows, class_digest)
        except UserError as error:
            error_message = f"Nothing was imported. {error}"
        else:
            return create_redirect(f"/school/classes/{class_row.id}?added={added_count}")
    return render_page(
        "school/roster_preview.html",
        400 if error_message else 200,
        error=error_message,
        roster=roster,
        column_options=_list_columns(roster) if roster else [],
        encodings=_list_preview_encodings(form),
        preview_rows=preview_rows,
        preview_digest=digest,
        learners={learner.id: learner for learner in learners},
        display_ids=get_display_ids(learners),
        **context,
    )


def _read_file(form: RosterForm) -> Roster:
    """Infer again the settings that depend on one that the teacher has changed."""
    has_same_encoding = form.encoding == form.previous_encoding
    has_same_grid = has_same_encoding and form.grid_index == form.previous_grid_index
    has_same_header = has_same_grid and form.header_line == form.previous_header_line
    columns = Columns(
        form.given_column,
        form.middle_column,
        form.family_column,
        form.id_column,
        form.is_family_first,
    )
    return read_roster(
        form.file_name,
        form.content,
        form.encoding,
        form.grid_index if has_same_encoding else None,
        form.header_line if has_same_grid else None,
        columns if has_same_header and form.preview_digest else None,
    )


def _parse_choices(form: RosterForm) -> RowChoices:
    decisions = dict(value.partition(":")[::2] for value in form.decisions)
    return RowChoices(form.toggled_rows, decisions, form.bulk_decision)


def _list_columns(roster: Roster) -> list[tuple[int, str]]:
    """Label each column with its number, its header and its value in the widest early row."""
    grid = roster.grids[roster.grid_index]
    example_cells = max(
        (grid.rows[row.line] for row in roster.rows[:10]),
        key=lambda cells: sum(map(bool, cells)),
        default=[],
    )
    options = []
    for index, title in enumerate(roster.header):
        example = get_cell(example_cells, index)[:30]
        options.append((index, f"{index + 1}. {title[:40]} {f'({example})' if example else ''}"))
    return options


def _list_preview_encodings(form: RosterForm) -> list[tuple[str, str]]:
    """Unicode is an option like the others, because text in a code page can be valid UTF-8."""
    if (
        form.content.isascii()
        or is_workbook(form.content)
        or form.content.startswith(_BYTE_ORDER_MARKS)
    ):
        return []
    if decode_text(form.content, UNICODE_ENCODINGS) is None:
        return _list_encodings(form.content)
    # Most lists are UTF-8, so a sample bounds the cost of decoding each in every code page.
    lines = (line for line in form.content.splitlines() if not line.isascii())
    sample = b"\n".join(islice(lines, _SAMPLE_LINE_COUNT))
    return [("", "Unicode (the usual choice)"), *_list_encodings(sample)]


def _list_encodings(content: bytes) -> list[tuple[str, str]]:
    """Label each encoding that gives a distinct text with some of its non-ASCII words."""
    options: dict[str, tuple[str, str]] = {}
    for encoding, label in ENCODING_LABELS.items():
        if (text := decode_text(content, [encoding])) is not None:
            words = dict.fromkeys(
                word for word in re.split(r'[\s,;|"]', text) if not word.isascii()
            )
            options.setdefault(text, (encoding, f"{', '.join([*words][:6])[:100]} – {label}"))
    return [*options.values()]
