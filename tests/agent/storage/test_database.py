"""Opening and migrating the database."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from agent.storage.interview_tables import Base
from agent.storage.store import Store, StoreError


def test_migrations_produce_current_schema(tmp_path):
    with Store(tmp_path).engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_corrupt_database_raises_and_is_unchanged(tmp_path):
    (tmp_path / "viva.sqlite3").write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match="Cannot open the database"):
        Store(tmp_path)
    assert (tmp_path / "viva.sqlite3").read_bytes() == b"not a database" * 100
