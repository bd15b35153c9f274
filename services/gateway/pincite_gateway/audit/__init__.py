"""The audit log: appending to it, reading it, and replaying the jobs that it records."""
