"""Checks that keep Python's meaning: some refuse a program, and some run with it."""
