"""Testing a program with pytest and Hypothesis. Only the names below are public: see docs/testing.md."""

from .strategies import arguments, row, values

__all__ = ["arguments", "row", "values"]
