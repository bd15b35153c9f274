"""Stores crawls, and runs them on a collector."""
