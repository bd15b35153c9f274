"""Renders a file for people to look at: page pictures, annotated copies and figures."""
