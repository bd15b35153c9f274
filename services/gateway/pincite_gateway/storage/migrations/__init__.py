"""Alembic's scripts, run by `record.migrate`."""
