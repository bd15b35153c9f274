"""Reviewers' decisions: what they did is kept as acts, and applied to an analysis as it is read."""
