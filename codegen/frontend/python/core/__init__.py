"""Lowers Python's statements and expressions."""
