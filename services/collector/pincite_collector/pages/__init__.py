"""What a fetched page holds."""
