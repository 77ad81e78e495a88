"""Reads user-supplied CSV and XLSX tables: manifests, ratings and rosters."""

import csv
import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from asr_adapters.errors import UserError
from dialogue_flows.yaml_document import DEFAULT_ENCODINGS, decode_text

MAX_FILE_BYTES = 20_000_000
_MAX_UNPACKED_BYTES = 100_000_000
_MAX_ROWS = 100_000
_MAX_COLUMNS = 200

_ZIP_SIGNATURE = b"PK\x03\x04"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
# On a tie the first wins, so a single column of "Family, Given" names is not split.
_DELIMITER_NAMES = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "vertical bars"}
_STYLESHEET_PATH = "xl/styles.xml"
_MINIMAL_STYLESHEET = (
    "<styleSheet><fonts><font/></fonts><fills><fill><patternFill/></fill></fills>"
    "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>"
    '<cellStyles><cellStyle name="Normal" xfId="0"/></cellStyles></styleSheet>'
)
TOTAL_LABEL = re.compile(
    r"((grand |sub)?totals?( (students|learners|pupils|participants|rows|count|points))?"
    r"|count|(class |overall )?average|points( possible)?|(due )?date"
    r"|summe|gesamt|anzahl|moyenne|promedio|totale|totaal|totalt|summa|yhteensä|razem|suma|итого"
    r"|всего|合计|总计|合計|합계)[\W\d]*",
    re.IGNORECASE,
)
EXTRA_CELLS_MESSAGE = "it has more cells than the header. Put quotes around text with commas."


class EncodingError(UserError):
    """The file is not text in any of the accepted encodings."""


@dataclass(frozen=True)
class Grid:
    """One worksheet, or a text file split at one delimiter. `rows` maps line numbers to cells."""

    label: str
    rows: dict[int, list[str]]

    @property
    def is_empty(self) -> bool:
        return not any(map(any, self.rows.values()))


@dataclass(frozen=True)
class TableRow:
    table: Path
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def file(self) -> Path:
        """The path in the `file` column, relative to the table's or else the working directory."""
        name = self["file"].replace("\\", "/")
        # Linux and Windows distinguish composed from decomposed accents, which macOS writes.
        spellings = [name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]
        paths = [base / spelling for base in (self.table.parent, Path()) for spelling in spellings]
        return next(filter(os.path.exists, paths), paths[0])

    def create_error(self, message: str) -> UserError:
        return UserError(f"{self.table}, line {self.line}: {message}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB")
    return data


def decode_file(path: Path, data: bytes, encodings: Sequence[str] = DEFAULT_ENCODINGS) -> str:
    if (text := decode_text(data, encodings)) is None:
        raise EncodingError(f"{path} is not text in a supported encoding. Save it as UTF-8.")
    return text


def read_table(path: Path) -> list[TableRow]:
    """Return the rows under the first header that has a `file` column."""
    data = read_bytes(path)
    tables = []
    for grid in read_grids(path, data):
        for line, cells in grid.rows.items():
            if "file" in (header := [cell.lower() for cell in cells]):
                tables.append((header, line, grid))
                break
    if not tables:
        raise UserError(
            f'{path} has no column called "file". It must be a table with a header row.'
        )
    header, header_line, grid = (
        tables[0] if is_workbook(data) else max(tables, key=lambda table: len(table[0]))
    )
    rows = [
        _create_row(path, line, header, cells)
        for line, cells in grid.rows.items()
        if line > header_line and any(cells) and [*map(str.lower, cells)] != header
    ]
    return [row for row in rows if not TOTAL_LABEL.fullmatch(row["file"]) or row.file.exists()]


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP_SIGNATURE)


def read_grids(path: Path, data: bytes, encodings: Sequence[str] = DEFAULT_ENCODINGS) -> list[Grid]:
    """Return one grid per worksheet, the active one first, or one per delimiter of a text file."""
    if data.startswith(_OLE_SIGNATURE):
        raise UserError(
            f"{path} is an old Excel file (.xls), or has a password. Open it, choose Save As, "
            "and save it as XLSX with no password."
        )
    if is_workbook(data):
        grids = list(_read_worksheets(path, data))
        is_empty = all(grid.is_empty for grid in grids)
    else:
        grids = list(_split_text(path, decode_file(path, data, encodings)))
        # A spreadsheet saves cleared cells as rows of delimiters.
        is_empty = any(grid.is_empty for grid in grids)
    if is_empty:
        raise UserError(f"{path} is empty.")
    return grids


def _split_text(path: Path, text: str) -> Iterator[Grid]:
    for delimiter, delimiter_name in _DELIMITER_NAMES.items():
        reader = csv.reader(
            io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
        )
        rows = {}
        try:
            for cells in reader:
                rows[reader.line_num] = [" ".join(cell.split()) for cell in cells]
        except csv.Error as error:
            raise UserError(f"{path}, line {reader.line_num}: {error}") from error
        yield Grid(f"Separated by {delimiter_name}", rows)


def _read_worksheets(path: Path, data: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook

    try:
        workbook = load_workbook(_strip_styles(path, data), read_only=True, data_only=True)
        for sheet in sorted(workbook.worksheets, key=lambda sheet: sheet is not workbook.active):
            # Some programs record the sheet's size wrongly.
            sheet.reset_dimensions()
            rows = zip(range(1, _MAX_ROWS), sheet.iter_rows(), strict=False)
            yield Grid(
                f"Sheet “{sheet.title}”",
                {
                    line: [_format_cell(cell) for cell in cells[:_MAX_COLUMNS]]
                    for line, cells in rows
                },
            )
    # openpyxl has no exception type of its own for invalid content.
    except (
        zipfile.BadZipFile, zlib.error, ArithmeticError, EOFError, LookupError, OSError,
        RuntimeError, SyntaxError, TypeError, ValueError,
    ) as error:  # fmt: skip
        raise UserError(
            f"{path} is damaged, or not an XLSX file. Save it as XLSX or CSV."
        ) from error


def _strip_styles(path: Path, data: bytes) -> io.BytesIO:
    """Copy the workbook with only its number formats: openpyxl rejects styles that Excel accepts."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(output, "w") as target:
        if sum(member.file_size for member in source.filelist) > _MAX_UNPACKED_BYTES:
            raise UserError(f"{path} is too large. Save just the one sheet as CSV.")
        for name in dict.fromkeys(source.namelist()):
            content = source.read(name)
            is_stylesheet = name == _STYLESHEET_PATH
            target.writestr(name, _extract_number_formats(content) if is_stylesheet else content)
    return output


def _extract_number_formats(stylesheet: bytes) -> bytes:
    original = ElementTree.fromstring(stylesheet)
    minimal = ElementTree.fromstring(_MINIMAL_STYLESHEET)
    minimal.extend(original.findall("{*}numFmts"))
    cell_formats = ElementTree.SubElement(minimal, "cellXfs")
    for cell_format in original.findall("{*}cellXfs/{*}xf"):
        ElementTree.SubElement(cell_formats, "xf", numFmtId=cell_format.get("numFmtId", "0"))
    return bytes(ElementTree.tostring(minimal))


def _format_cell(cell: Any) -> str:
    """Format `cell` as a spreadsheet displays it, so that the ID 00123 keeps its zeros."""
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(
            len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
        )
    return "" if value is None else " ".join(str(value).split())


def _create_row(path: Path, line: int, header: list[str], cells: list[str]) -> TableRow:
    values = {
        name: cell if name == "file" else unicodedata.normalize("NFC", cell)
        for name, cell in zip(header, cells, strict=False)
        if name
    }
    row = TableRow(path, line, values)
    if any(cells[len(header) :]):
        raise row.create_error(EXTRA_CELLS_MESSAGE)
    return row
