"""Routines for floats, powers and the `math` module."""
