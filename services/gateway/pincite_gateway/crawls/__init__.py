"""Crawls through the API: their record, and the loop that runs them on a collector."""
