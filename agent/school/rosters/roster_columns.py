"""Finds the header of a class list, and the columns that hold names and student IDs."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from agent.schemas.school_records import put_given_name_first
from agent.school.spreadsheet_reader import Grid

_MAX_HEADER_LINE = 100
_PERSON = "(student|pupil|learner|candidate|participant)s?"
# Patterns for headers as `normalize_header` returns them. The first matching role wins.
_ROLE_PATTERNS = {
    "given": f"({_PERSON})?(legal)?((first|given|fore)names?|first)|vorname|prenoms?|etunim(i|et)"
    "|fornamn|fornavn|voornaam|imie|imiona|primeironome|krestnijmeno|keresztnev|名|名字|ad|adi",
    "preferred": "preferred(first|given)?name|knownas|rufname|kutsumanimi|tilltalsnamn|roepnaam",
    "middle": "tussenvoegsels?|primerapellido|apellidopaterno|apellido1",
    "family": f"({_PERSON})?(legal)?((last|family|sur)name|last)|nachname|familienname"
    "|nomdefamille|apellidos?|segundoapellido|apellidomaterno|apellido2|cognome|sobrenome|apelido"
    "|sukunimi|efternamn|efternavn|etternavn|achternaam|nazwisko|prijmeni|vezeteknev|soyadi?"
    "|фамилия|прізвище|姓|姓氏|성|اسمالعائلة",
    # Beside a given name this is the surname, and beside a surname it is the given name.
    "name": f"({_PERSON}|full|display|sortable|{_PERSON}full)?names?|nameof{_PERSON}"
    "|vollstandigername|nom(complet|deleleve|etprenom|prenom)?|nombres?(completo|yapellidos)?"
    "|nome(completo|ecognome)?|(koko|oppilaan|opiskelijan)?nimi|(fullstandigt)?namn|navn"
    "|(volledige)?naam|imieinazwisko|nazwiskoiimie|jmeno|nev|ad[i]?soyadi?|имя|імя|фио|полноеимя"
    "|(学生)?姓名|全名|氏名|名前|이름|성명|الاسم(الاول|الكامل)?",
    "person": f"{_PERSON}|schuler(in)?|eleve|etudiant|alumno|estudiante|aluno|studente|oppilas"
    "|opiskelija|elev|leerling|uczen|ученик|студент|学生",
    "student_id": f"({_PERSON}|sis|sisuser)id(number|no)?|idnumber|({_PERSON}|admission)"
    "(number|no|code)|(schuler|matrikel|id)(nummer|nr|id)|numero(d|detudiant|didentification|deid)"
    "|matricul[ae]|matricola|(opiskelija|oppilas|tunniste|tunnus)numero|(elev|student|leerling)"
    "(nummer|id)|numer(id|albumu|indeksu)|ogrencino|学号|學號|学籍番号|학번",
    "id": "(user)?id(no)?|identifi(er|ant)",
    "roll": "roll(number|no|code)",
    "email": "e?mail(address|adresse)?|adresse(decourriel|e?mail)|courriel|correo(electronico)?"
    "|direcciondecorreo|sahkoposti(osoite)?|epost(adress)?|电子邮件",
}
_NAME_ROLES = {"given", "preferred", "family", "name"}
# A roll number is a position in the list, which changes when somebody joins.
_ID_ROLES_BY_PRIORITY = ("student_id", "id", "roll")


@dataclass(frozen=True)
class Columns:
    """Zero-based column indexes. `given` may hold the whole name."""

    given: int | None = None
    middle: int | None = None
    family: int | None = None
    student_id: int | None = None
    is_family_first: bool = False


def normalize_header(header: str) -> str:
    """Remove case, accents, spaces and punctuation."""
    decomposed = unicodedata.normalize("NFKD", header.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", "".join(filter(str.isalnum, decomposed)))


@lru_cache(maxsize=1024)
def _get_role(header: str) -> str | None:
    letters = normalize_header(header)
    roles = (role for role, pattern in _ROLE_PATTERNS.items() if re.fullmatch(pattern, letters))
    return next(roles, None)


def find_roles(header: Sequence[str]) -> dict[str, int]:
    """Map each role in `header` to the index of its first column."""
    return {
        role: index for index, cell in reversed([*enumerate(header)]) if (role := _get_role(cell))
    }


def rank_header(cells: Sequence[str]) -> int:
    """Return 0 if `cells` names no column of people, and otherwise more for a likelier header."""
    roles = find_roles(cells).keys()
    if roles & _NAME_ROLES:
        return 2 * len(roles)
    # "Student" alone also occurs as a title, and as a value in a column of roles.
    return 2 * len(roles) - 1 if "person" in roles else 0


def find_header_line(grid: Grid) -> int:
    """Return the line number of the likeliest header, or 0 if there is none."""
    ranks = {
        line: rank_header(cells) for line, cells in grid.rows.items() if line <= _MAX_HEADER_LINE
    }
    return max(ranks, key=ranks.__getitem__) if any(ranks.values()) else 0


def get_cell(cells: Sequence[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def select_columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    roles = find_roles(header)
    name = roles.get("name", roles.get("person"))
    given = roles.get("given", roles.get("preferred") if name is None else None)
    family = roles.get("family")
    if name is not None and (given is None or family is None):
        name_part = family if given is None else given
        if name_part is None or _has_full_names(rows, name, name_part):
            given = name
            family = None
        elif given is None:
            given = name
        else:
            family = name
    id_columns = [roles[role] for role in _ID_ROLES_BY_PRIORITY if role in roles]
    student_id = next(
        (index for index in id_columns if any(get_cell(cells, index) for cells in rows)), None
    )
    if family is not None:
        return Columns(given, roles.get("middle"), family, student_id)
    names = [cell for cells in rows if (cell := get_cell(cells, given))]
    is_family_first = 2 * sum(put_given_name_first(name) != name for name in names) > len(names)
    return Columns(given, student_id=student_id, is_family_first=is_family_first)


def _has_full_names(rows: Sequence[Sequence[str]], name_index: int, part_index: int) -> bool:
    """Whether column `name_index` mostly contains the words of column `part_index`, and more."""
    matches = []
    for cells in rows:
        name = get_cell(cells, name_index).casefold()
        part = get_cell(cells, part_index).casefold()
        if name and part:
            # Chinese, Japanese and Korean names have no spaces between their parts.
            pattern = re.escape(part) if is_east_asian(part) else rf"(?<!\w){re.escape(part)}(?!\w)"
            matches.append(name != part and bool(re.search(pattern, name)))
    return not matches or 2 * sum(matches) > len(matches)


def is_east_asian(text: str) -> bool:
    return all(unicodedata.east_asian_width(character) == "W" for character in text)
