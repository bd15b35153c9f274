"""Stores reviewers' decisions, and applies them to an analysis when it is read."""
