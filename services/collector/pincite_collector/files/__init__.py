"""What a downloaded file is, and what to call it."""
