"""Testing a program with pytest and Hypothesis. Only the names below are public."""

from .strategies import arguments, row, values

__all__ = ["arguments", "row", "values"]
