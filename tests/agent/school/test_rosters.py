"""Parsing class lists."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from agent.schemas.school_records import RosterEntry
from agent.school.rosters.roster_import import read_roster, read_typed_names
from agent.school.spreadsheet_reader import EncodingError
from asr_adapters.errors import UserError

EXPECTED_ENTRIES = [RosterEntry("Zoë Test", "007"), RosterEntry("Åke Test, Jr", "012")]
CANVAS_GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (101)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Test, Zoë",51,007,zoe,7B,9
"Test, Åke, Jr",52,012,ake,7B,8
"Student, Test",53,,0a1b,7B,
"""
TEAMS_REPORT = """\
1. Summary
Meeting title\tEnglish 7B
Attended participants\t2

2. Participants
Name\tFirst Join\tLast Leave\tEmail\tParticipant ID (UPN)\tRole
Ann Test\t9:00\t9:45\tann@school.example\tann@school.example\tAttendee
Bo Sample (Unverified)\t9:01\t9:45\t\t\tAttendee

3. In-Meeting Activities
Name\tJoin Time\tLeave Time\tEmail\tRole
Ann Test\t9:00\t9:10\tann@school.example\tAttendee
Ann Test\t9:12\t9:45\tann@school.example\tAttendee
Bo Sample (Unverified)\t9:01\t9:45\t\tAttendee
"""


def read_entries(content, encoding=""):
    data = content.encode(encoding or "utf-8") if isinstance(content, str) else content
    rows = [row for row in read_roster("7b.csv", data, encoding).rows if not row.skip_reason]
    assert [row.error for row in rows if row.error] == []
    return [row.entry for row in rows]


def create_workbook():
    workbook = Workbook()
    workbook.active.append(["Autumn term"])
    sheet = workbook.create_sheet()
    for row in (
        ["Class 7B"],
        [],
        [None, "ID", "Full name"],
        [None, 7, "Zoë Test"],
        [None, 12.0, "Åke Test, Jr"],
    ):
        sheet.append(row)
    sheet["B4"].number_format = sheet["B5"].number_format = "000"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        'Name,Student ID\nZoë Test,007\n"Åke Test, Jr",012\n',
        "Class 7B;;\r\n;;\r\n ID ;Surname;First Name\r\n007;Test;Zoë\r\n;;\r\n012;Test, Jr; Åke\r\n",
        "sep=\t\nstudent_no.\tPupil name\tE-mail\n007\tZoë  Test\t\n012\tÅke Test, Jr\tx\n",
        'Roll No,Name,Student ID\n1,Zoë Test,007\n2,"Åke Test, Jr",012\n',
        'Students,2\nName,ID\nZoë Test,007\n\nGroup B\nName,ID\n"Åke Test, Jr",012\nZoë Test,007\n',
        CANVAS_GRADEBOOK,
    ],
)
def test_csv_dialects_parse_to_same_entries(text, encoding):
    assert read_entries(text.encode(encoding)) == EXPECTED_ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        TEAMS_REPORT,
        "Full Name\tUser Action\tTimestamp\nAnn Test\tJoined\t9:00\nBo Sample\tJoined\t9:01\n"
        "Ann Test\tLeft\t9:40\n",
        "Last Name,First Name,Email Address,Essay\nDate,,,1 May\nPoints,,,100\n"
        "Class average,,,85\nTest,Ann,ann@school.example,90\nSample,Bo,bo@school.example,80\n",
        '"First name","Last name","ID number",Institution\nAnn,Test,,\nBo,Sample,,\n',
        "Name;Vorname\nTest;Ann\nSample;Bo\n",
        "Name;Vorname\nAnn Test;Ann\nBo Sample;Bo\n",
        "Name,Surname\nAnn Test,Test\nBo Sample,Sample\n",
        "Nom;Prénom\nTest;Ann\nSample;Bo\n",
        "Nombre;Apellido(s)\nAnn;Test\nBo;Sample\n",
        "Sukunimi;Etunimi\nTest;Ann\nSample;Bo\n",
        "Förnamn;Efternamn\nAnn;Test\nBo;Sample\n",
        "Imię;Nazwisko\nAnn;Test\nBo;Sample\n",
        "Фамилия;Имя\nTest;Ann\nSample;Bo\n",
        "Preferred name,Last name\nAnn,Test\nBo,Sample\n",
        "Preferred First Name,First Name,Last Name\nAnnie,Ann,Test\n,Bo,Sample\n",
        "Name,Preferred name\nAnn Test,Annie\nBo Sample,\n",
        "Name\nTest, Ann\nSample, Bo\n",
        "Students\nName\nAnn Test\nBo Sample\nTotal: 2\n",
        "No,Name\n1,Ann Test\n2,Bo Sample\nTotal,2\n",
        "Name,Group\nAnn Test,A\nBo Sample,\n2 learners\n\nConfidential\n",
    ],
)
def test_roster_yields_full_names_and_skips_other_rows(text):
    assert read_entries(text) == [RosterEntry("Ann Test"), RosterEntry("Bo Sample")]


@pytest.mark.parametrize(
    ("text", "expected_names"),
    [
        ("Name,Surname\nLina,Li\n", ["Lina Li"]),
        ("Name,Surname\nLi,Li\n", ["Li Li"]),
        ("Surname,Name\nDate,Ann\n", ["Ann Date"]),
        ("Name\nWei Li\nWei Li\n", ["Wei Li", "Wei Li"]),
        ("姓,名\n王,伟\n", ["王伟"]),
        ("Voornaam;Tussenvoegsel;Achternaam\nAnn;van;Test\n", ["Ann van Test"]),
        ("PK,Name\n1,Ann\n", ["Ann"]),
        ("Name;Group\r\n消腄櫛曳;1\n", ["消腄櫛曳"]),
    ],
)
def test_unusual_names_are_preserved(text, expected_names):
    assert [entry.name for entry in read_entries(text)] == expected_names


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1252", "Åke Müller"),
        ("cp1250", "Łukasz"),
        ("cp1251", "Иван Тест"),
        ("gb18030", "王伟"),
        ("mac_roman", "Zoë Müller"),
    ],
)
def test_code_page_is_never_guessed(encoding, name):
    content = f"Name\n{name}\n".encode(encoding)
    with pytest.raises(EncodingError):
        read_entries(content)
    assert read_entries(content, encoding) == [RosterEntry(name)]


def test_rows_of_a_later_table_are_listed_as_skipped():
    rows = read_roster("teams.csv", TEAMS_REPORT.encode("utf-16")).rows
    assert [row.skip_reason for row in rows] == ["", ""] + ["In another table"] * 3


def test_typed_header_is_skipped():
    assert [row.entry for row in read_typed_names("Name\nAnn\t007")] == [RosterEntry("Ann", "007")]


def test_xlsx_skips_cover_sheet_and_title_and_formats_numeric_ids():
    assert read_entries(create_workbook()) == EXPECTED_ENTRIES


# The garbage collector can finalize an earlier test's SQLite connection during this test.
@pytest.mark.filterwarnings("error", "ignore:unclosed database:ResourceWarning")
@pytest.mark.parametrize(
    ("old", "new"),
    [(b"</fills>", b"<fill/></fills>"), (b'<family val="2"', b'<family val="34"')],
)
def test_xlsx_parses_despite_styles_that_openpyxl_rejects(old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(create_workbook())) as source:
        assert old in source.read("xl/styles.xml")
        with zipfile.ZipFile(file, "w") as target:
            for name in source.namelist():
                target.writestr(name, source.read(name).replace(old, new))
    assert read_entries(file.getvalue()) == EXPECTED_ENTRIES


@pytest.mark.parametrize(
    ("content", "line", "expected_message"),
    [
        (b"Name,ID\nZoe,7\nAke,7\n", 3, "the ID 7 is also on line 2"),
        (b"Name,ID\n,7\n", 2, "it has no name"),
        (b"Name,ID\nZoe,2.02701E+11\n", 2, "shortened the ID"),
        (b"Name,ID\nTest, Zoe,7\n", 2, "more cells than the header"),
    ],
)
def test_invalid_row_has_an_error(content, line, expected_message):
    row = read_roster("7b.csv", content).rows[-1]
    assert (row.line, row.skip_reason) == (line, "")
    assert expected_message in row.error


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (b"PK\x03\x04 cut off", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504), "save it as XLSX"),
        (b"\r\n", "is empty"),
        (b"Name\n" + b"Ann\n" * 10_001, "more than 10,000 learners"),
    ],
    ids=["truncated", "xls", "empty", "too_long"],
)
def test_unreadable_file_raises_user_error(content, expected_message):
    with pytest.raises(UserError, match=expected_message):
        read_roster("7b.csv", content)
