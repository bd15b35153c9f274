"""Builds a document from a file's content: its body, layout, clauses and type."""
