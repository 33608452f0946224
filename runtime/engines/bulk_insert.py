"""Inserts many rows at once. Each statement run from Python costs as much as twenty inserts in PSQL."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from doomc.codegen import ir
from doomc.codegen.analysis.storage import stored_bytes
from doomc.codegen.ir.scalars import MAX_BYTES
from doomc.codegen.psql.naming import public, sql_type
from doomc.runtime.firebird import Database

_FEWEST_ROWS = 4
_WIDEST_ROW = 2_000
_LENGTH_WIDTH = 4
_PACKED = (ir.Kind.INT, ir.Kind.BOOL, ir.Kind.STR, ir.Kind.BYTES)


def insert_rows(
    database: Database, table: str, columns: dict[str, ir.Scalar], rows: Sequence[Sequence[Any]]
) -> None:
    """Rows cross as fixed-width text, 32 KB at a time, unless they are few, wide or of other kinds."""
    target = f"INSERT INTO {table} ({', '.join(map(public, columns))})"
    width = sum(map(_width, columns.values()))
    if (
        len(rows) < _FEWEST_ROWS
        or width > _WIDEST_ROW
        or any(each.kind not in _PACKED for each in columns.values())
    ):
        for row in rows:
            database.execute(f"{target} VALUES ({', '.join('?' * len(columns))})", row)
        return
    values, offset = [], 0
    for known in columns.values():
        values.append(_reader(known, offset))
        offset += _width(known)
    block = (
        f"EXECUTE BLOCK (packed VARBINARY({MAX_BYTES}) = ?) AS DECLARE here INTEGER = 1; BEGIN "
        f"WHILE (here <= OCTET_LENGTH(packed)) DO BEGIN {target} VALUES ({', '.join(values)}); "
        f"here = here + {width}; END END"
    )
    writers = [_writer(known) for known in columns.values()]
    per_block = MAX_BYTES // width
    for first in range(0, len(rows), per_block):
        chunk = rows[first : first + per_block]
        packed = b"".join([write(part) for row in chunk for write, part in zip(writers, row, strict=True)])
        if len(packed) != width * len(chunk):
            raise OverflowError(f"a value does not fit its column of {table}")
        database.execute(block, (packed,))


def _width(known: ir.Scalar) -> int:
    if known.kind in (ir.Kind.STR, ir.Kind.BYTES):
        return _LENGTH_WIDTH + stored_bytes(known)
    return 1 if known.kind is ir.Kind.BOOL else 11 if sql_type(known) == "INTEGER" else 20


def _writer(known: ir.Scalar) -> Callable[[Any], bytes]:
    """None is all spaces, a number is its digits, and a string follows its length."""
    width = _width(known)
    blank, digits = b" " * width, b"%%%dd" % width
    if known.kind not in (ir.Kind.STR, ir.Kind.BYTES):
        return lambda part: blank if part is None else digits % part

    def write(part: str | bytes | None) -> bytes:
        data = part.encode() if isinstance(part, str) else part
        return blank if data is None else (b"%*d%b" % (_LENGTH_WIDTH, len(data), data)).ljust(width)

    return write


def _reader(known: ir.Scalar, offset: int) -> str:
    is_string = known.kind in (ir.Kind.STR, ir.Kind.BYTES)
    size = _LENGTH_WIDTH if is_string else _width(known)
    number = f"CAST(SUBSTRING(:packed FROM :here + {offset} FOR {size}) AS BIGINT)"
    if is_string:
        value = f"SUBSTRING(:packed FROM :here + {offset + size} FOR {number})"
    else:
        value = f"{number} = 1" if known.kind is ir.Kind.BOOL else number
    is_null = f"SUBSTRING(:packed FROM :here + {offset + size - 1} FOR 1) = x'20'"
    return f"IIF({is_null}, NULL, {value})" if known.nullable else value
