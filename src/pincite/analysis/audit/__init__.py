"""The audit log's format, so that an exported log can be checked with no server."""
