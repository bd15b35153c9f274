"""The words of reports and messages, in English and Chinese."""
