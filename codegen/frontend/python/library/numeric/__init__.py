"""Floats, powers and the `math` module."""
