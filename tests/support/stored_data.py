"""Databases that released versions wrote. The files under `tests/data` must never change."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from agent.storage.database import DATABASE_FILE_NAME
from agent.storage.interview_tables import Base
from asr_adapters.audio import codec
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE

# Database revisions 0001 and 0002. All names and results in them are fictitious.
FIRST_FORMAT_DIRECTORY = Path(__file__).parents[1] / "data" / "first_format"
SECOND_FORMAT_DIRECTORY = FIRST_FORMAT_DIRECTORY.with_name("second_format")


def dump_rows(store):
    with store.engine.connect() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in Base.metadata.sorted_tables
        }


def read_sqlite_rows(data_directory):
    """Return the raw rows by table name, without migrating the database."""
    with closing(sqlite3.connect(data_directory / DATABASE_FILE_NAME)) as connection:
        connection.row_factory = sqlite3.Row
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall()
        return {
            name: [*map(dict, connection.execute(f"SELECT * FROM {name}"))] for (name,) in tables
        }


def install_database(fixture_directory, data_directory):
    """Create the database of `fixture_directory` in `data_directory`, and return its raw rows."""
    with closing(sqlite3.connect(data_directory / DATABASE_FILE_NAME)) as connection:
        connection.executescript((fixture_directory / "database.sql").read_text("utf-8"))
    return read_sqlite_rows(data_directory)


def install_recordings(turn_rows, data_directory):
    for turn in turn_rows:
        path = data_directory / "recordings" / turn["interview_id"] / f"{turn['number']}.flac"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(codec.encode_audio(encode_fake_speech(SENTENCE), "FLAC"))
