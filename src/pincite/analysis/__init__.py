"""Helpers over analyses, jobs, crawls and the audit log that several services share."""
