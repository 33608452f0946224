"""Passes that read and write rows less often."""
