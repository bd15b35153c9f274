"""Gathers the documents of web sites."""
