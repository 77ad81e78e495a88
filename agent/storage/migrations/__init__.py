"""Alembic migrations. `Store` applies them when it opens."""
