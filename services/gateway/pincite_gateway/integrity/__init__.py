"""Notices damage to stored data, and mends what can be made again."""
