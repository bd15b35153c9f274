"""Compares suppliers' quotes, item by item."""
