"""Compares what files hold outside their bodies: headers, hidden and struck text, and pictures."""
