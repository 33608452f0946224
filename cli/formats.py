"""Prints the rows of a query as a table, as CSV or as JSON."""

from __future__ import annotations

import csv
import json
import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, TextIO

Rows = Sequence[Sequence[Any]]


def write_table(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    """Nothing is cut or wrapped: a wide table is for a pager."""
    from rich.cells import cell_len

    cells = [["NULL" if value is None else _printable(_text(value)) for value in row] for row in rows]
    header = [_printable(name) for name in columns]
    widths = [max(map(cell_len, column)) for column in zip(header, *cells, strict=True)]
    numeric = [any(_is_number(row[index]) for row in rows) for index in range(len(columns))]
    for line in (header, ["-" * width for width in widths], *cells):
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        padded = (
            gap + cell if right else cell + gap for cell, gap, right in zip(line, gaps, numeric, strict=True)
        )
        out.write("  ".join(padded).rstrip() + "\n")


def write_csv(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(["" if value is None else _text(value) for value in row] for row in rows)


def write_json(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    """A list of objects, one to a line."""
    keys = [json.dumps(name, ensure_ascii=False) for name in _distinct(columns)]
    objects = (
        ", ".join(f"{key}: {_json(value)}" for key, value in zip(keys, row, strict=True)) for row in rows
    )
    out.write("[" + ",".join(f"\n  {{{fields}}}" for fields in objects) + ("\n]\n" if rows else "]\n"))


FORMATS: dict[str, Callable[[Sequence[str], Rows, TextIO], None]] = {
    "table": write_table,
    "csv": write_csv,
    "json": write_json,
}


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _text(value: Any) -> str:
    match value:
        case bool():
            return "true" if value else "false"
        case bytes():
            return value.hex()
        case Decimal():
            return f"{value:f}"
    return str(value)


def _printable(text: str) -> str:
    """Control characters would break the table's lines, or command the terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def _json(value: Any) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool) or (_is_number(value) and math.isfinite(value)):
        return _text(value)
    return json.dumps(_text(value), ensure_ascii=False)


def _distinct(columns: Sequence[str]) -> list[str]:
    """A repeated name gets a number, since an object would keep only one of its values."""
    names: list[str] = []
    for column in columns:
        name, number = column, 1
        while name in names:
            number += 1
            name = f"{column}_{number}"
        names.append(name)
    return names
