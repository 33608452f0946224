"""The form in which a query is given the items of a list, for `Operator.AMONG`.

Each is its text in UTF-8, between two bytes that UTF-8 never has. The latest items are in a string. A long
list has its earlier ones in a blob, which is otherwise None.
"""

from __future__ import annotations

from ..ir.expressions import Expr, const
from ..ir.expressions import Operator as O
from ..ir.operators import op
from ..ir.scalars import Kind, string

OPEN, CLOSE = b"\xff", b"\xfe"
KINDS = (Kind.INT, Kind.STR, Kind.DATE)
LONGEST_TEXT = 500
CHUNK = 8_000
"""The string is moved to the blob when it has more bytes than this."""
ITEMS = string(Kind.BYTES, 0, CHUNK + 4 * LONGEST_TEXT + 2)


def packed(item: Expr) -> Expr:
    text = item if item.type.kind is Kind.STR else op(O.DIGITS, item)
    return op(O.CONCAT, op(O.CONCAT, const(OPEN), op(O.ENCODE, text)), const(CLOSE))
