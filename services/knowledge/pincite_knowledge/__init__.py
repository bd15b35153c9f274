"""Chunks of documents, and search across them."""
