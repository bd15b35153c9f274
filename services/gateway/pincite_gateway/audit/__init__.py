"""Reads and verifies the audit log, and replays the jobs that it records."""
