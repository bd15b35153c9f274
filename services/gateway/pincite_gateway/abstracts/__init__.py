"""Keeps each job's analysis as reviewed in the database, for the queries that span jobs."""
