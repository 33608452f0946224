"""Prints lowered IR as PSQL and DDL."""
