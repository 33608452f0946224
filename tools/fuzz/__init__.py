"""Generators of programs, schemas and upgrades, which look for a difference between CPython and Firebird."""
