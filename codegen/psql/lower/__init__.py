"""Rewrites the IR until PSQL can say all of it."""
