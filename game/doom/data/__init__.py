"""DOOM's constant tables, as CSV files. They are read at import, so the compiler sees constants."""

import csv
from functools import cache
from pathlib import Path


@cache
def read_table(name: str) -> tuple[dict[str, str], ...]:
    """The rows of NAME.csv."""
    with (Path(__file__).parent / f"{name}.csv").open(newline="", encoding="ascii") as file:
        return tuple(csv.DictReader(file))


def numbers(name: str, column: str = "value") -> tuple[int, ...]:
    """One column of integers."""
    return tuple(int(row[column]) for row in read_table(name))


def names(name: str) -> tuple[str, ...]:
    """The names of a table's rows, in order."""
    return tuple(row["name"] for row in read_table(name))
