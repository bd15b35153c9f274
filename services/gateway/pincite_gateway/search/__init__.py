"""Keeps the search index true to the record, and searches it."""
