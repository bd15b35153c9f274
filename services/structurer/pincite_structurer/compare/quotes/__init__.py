"""Suppliers' quotes, item by item."""
