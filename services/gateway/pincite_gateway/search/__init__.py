"""Keeps the search index in step with the database, and searches it."""
