"""The engine of checks: runs them, and turns their results into findings and verdicts."""
