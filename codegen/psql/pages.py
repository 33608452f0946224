"""A page is a long constant that is written once, as a view. lower/constant_tables.py says why.

In the IR it is a bytes constant with a note, which is the name of its table; from the second page on, with
the page's number, as in `sines$2`.
"""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from .. import ir

PAGE_BYTES = 32_000
"""A view's column, like any other, holds less than 32 KB."""
COLUMN = "items"


def items_per_page(width: int) -> int:
    return PAGE_BYTES // width


def paged(name: str, items: Sequence[bytes]) -> tuple[ir.Const, ...]:
    """Items of one width, as few pages as hold them."""
    count = items_per_page(len(items[0]))
    parts = (b"".join(items[first : first + count]) for first in range(0, len(items), count))
    return tuple(
        attrs.evolve(ir.const(part), note=name if number == 1 else f"{name}${number}")
        for number, part in enumerate(parts, 1)
    )


def is_page(expr: ir.Expr) -> bool:
    return isinstance(expr, ir.Const) and isinstance(expr.value, bytes) and bool(expr.note)
