"""Which link comes next, and when to stop."""
