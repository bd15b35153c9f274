"""Ties amendments, copies and invoices to their contracts, and checks one against another."""
