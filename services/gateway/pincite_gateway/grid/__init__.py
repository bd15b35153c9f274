"""The grid: a row for each document, and a column for each question."""
