"""Reads a language pack's dictionary, and selects the sense that fits a clause.

The directory holds tab-separated `*.tsv` files with one sense per row, the default sense first:

    headword, definition, forms, part of speech, cues, beginner definition

Only the first two columns are required. Forms and cues are comma-separated. A cue is a word of the
same clause, or adjacent words with `_` for the headword, as in `_ concert`. The optional
`parts_of_speech.yaml` maps each part of speech to cues that all of its senses share.
"""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import yaml

_COLUMN_COUNT = 6
_ADJACENT_CUE_SCORE = 6
_PART_OF_SPEECH_SCORE = 3
_CLAUSE_CUE_SCORE = 2
_WORD_PATTERN = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def normalize_text(text: str) -> str:
    """Return the lowercase words of `text`, separated by single spaces."""
    folded_text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return " ".join(_WORD_PATTERN.findall(folded_text))


class Sense(NamedTuple):
    headword: str
    definition: str
    forms: tuple[str, ...] = ()
    part_of_speech: str = ""
    cues: tuple[str, ...] = ()
    beginner_definition: str = ""


class Occurrence(NamedTuple):
    """A span of the normalized words of a clause."""

    words: tuple[str, ...]
    start_index: int
    end_index: int

    @property
    def text(self) -> str:
        return " ".join(self.words[self.start_index : self.end_index])

    def has_cue(self, cue: str) -> bool:
        masked_words = (*self.words[: self.start_index], "_", *self.words[self.end_index :])
        return f" {cue} " in f" {' '.join(masked_words)} "


class LearnerDictionary:
    """The senses in `directory`, by headword and inflected form. A missing directory has none."""

    def __init__(self, directory: Path) -> None:
        self.senses = [
            _parse_row(row)
            for path in sorted(directory.glob("*.tsv"))
            for row in path.read_text(encoding="utf-8-sig").splitlines()
            if "\t" in row.strip() and not row.startswith("#")
        ]
        self._senses_by_spelling: dict[str, list[Sense]] = {}
        for sense in self.senses:
            self._senses_by_spelling.setdefault(normalize_text(sense.headword), []).append(sense)
        # A second pass ranks the headword "building" above the form of "build".
        for sense in self.senses:
            for form in sense.forms:
                self._senses_by_spelling.setdefault(form, []).append(sense)
        cues_path = directory / "parts_of_speech.yaml"
        self._cues_by_part_of_speech: dict[str, list[str]] = (
            cues_path.is_file() and yaml.load(cues_path.read_bytes(), yaml.CBaseLoader)
        ) or {}

    @property
    def spellings(self) -> Iterable[str]:
        """Every normalized headword and form."""
        return self._senses_by_spelling.keys()

    def get_senses(self, spelling: str) -> list[Sense]:
        return self._senses_by_spelling.get(spelling, [])

    def select_sense(self, spelling: str, occurrence: Occurrence | None) -> Sense | None:
        """Return the sense of `spelling` whose cues best match `occurrence`, or else the first."""
        return max(
            self.get_senses(spelling),
            key=lambda sense: self._score_sense(sense, occurrence) if occurrence else 0,
            default=None,
        )

    def _score_sense(self, sense: Sense, occurrence: Occurrence) -> int:
        shared_cues = self._cues_by_part_of_speech.get(sense.part_of_speech, ())
        return _PART_OF_SPEECH_SCORE * any(map(occurrence.has_cue, shared_cues)) + sum(
            _ADJACENT_CUE_SCORE if "_" in cue else _CLAUSE_CUE_SCORE
            for cue in sense.cues
            if occurrence.has_cue(cue)
        )


def _parse_row(row: str) -> Sense:
    cells = (row.split("\t") + [""] * _COLUMN_COUNT)[:_COLUMN_COUNT]
    headword, definition, forms, part_of_speech, cues, beginner_definition = map(str.strip, cells)
    return Sense(
        headword,
        definition,
        _split_cell(forms),
        part_of_speech,
        _split_cell(cues),
        beginner_definition,
    )


def _split_cell(cell: str) -> tuple[str, ...]:
    return tuple(map(str.strip, cell.lower().split(","))) if cell else ()
