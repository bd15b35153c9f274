"""Finds tables by their rulings or by the alignment of their text, and joins them over pages."""
