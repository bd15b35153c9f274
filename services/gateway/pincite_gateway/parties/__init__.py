"""Gathers the contracts of each party, by its credit code or its exact name."""
