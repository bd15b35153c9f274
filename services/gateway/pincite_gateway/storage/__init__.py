"""The SQL record: the one truth about jobs and keys."""
