"""Spreadsheets and separated values, with each value as it is displayed."""
