"""Chunks and search: an index of everything read, apart for each tenant."""

import os

# LanceDB writes advice to standard error, outside the log. It reads this as it loads.
os.environ.setdefault("LANCEDB_LOG", "error")
