"""Tenants' own playbooks and companies, and how they reach a job's review."""
