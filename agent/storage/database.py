"""Connects to SQLite or PostgreSQL, and migrates the schema."""

import errno
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError

from agent.storage.interview_tables import Base

DATABASE_FILE_NAME = "viva.sqlite3"

_BUSY_TIMEOUT_S = 30
_MIGRATION_LOCK_KEY = 0x76697661


def _configure_sqlite(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")


def connect_database(location: Path | str) -> Engine:
    """Create an engine for `location`, the path of a SQLite file or a PostgreSQL URL."""
    options: dict[str, Any] = {
        # Query parameters would put names, codes and transcripts into logged errors.
        "hide_parameters": True,
        "json_deserializer": from_json,
        # PostgreSQL rejects NaN in JSON.
        "json_serializer": lambda value: to_json(value, inf_nan_mode="null").decode(),
    }
    if isinstance(location, str):
        url = make_url(location).set(drivername="postgresql+psycopg")
        connect_args = {"connect_timeout": 10}
        return create_engine(url, pool_pre_ping=True, connect_args=connect_args, **options)
    url = URL.create("sqlite", database=str(location))
    engine = create_engine(url, connect_args={"timeout": _BUSY_TIMEOUT_S}, **options)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def migrate_database(engine: Engine) -> None:
    with engine.begin() as connection:
        # Replicas start concurrently, and Python's sqlite3 would autocommit each DDL statement.
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE"
            if engine.name == "sqlite"
            else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK_KEY})"
        )
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "agent.storage:migrations")
        command.upgrade(config, "head")


def lock_out_writers(connection: Connection) -> None:
    """Block writes by other connections until the transaction of `connection` ends."""
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        table_names = ", ".join(Base.metadata.tables)
        connection.exec_driver_sql(f"LOCK TABLE {table_names} IN EXCLUSIVE MODE")


def describe_storage_error(error: BaseException) -> str | None:
    """Return a user-facing message for a disk, database or storage `error`, otherwise `None`."""
    if isinstance(error, OSError):
        is_full = error.errno in {errno.ENOSPC, errno.EDQUOT}
    elif isinstance(error, DBAPIError) and type(error).__name__ == "OperationalError":
        is_full = "disk is full" in str(error) or getattr(error.orig, "sqlstate", "") == "53100"
    else:
        return None
    return (
        "The server's disk is full." if is_full else "The server cannot use its storage just now."
    )
