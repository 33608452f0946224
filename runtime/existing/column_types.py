"""Whether a column, a parameter or a result can hold what the program declares for it."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal

from doomc.codegen import ir
from doomc.codegen.ir import scalars
from doomc.codegen.ir.floats import is_single
from doomc.codegen.psql.literals import literal, text_literal
from doomc.codegen.psql.naming import quoted
from doomc.runtime.firebird import Database, DatabaseError

from .schema import INTEGER_BITS, Column, SqlType

_PLAIN_KINDS = {
    "FLOAT": ir.Kind.FLOAT,
    "DOUBLE PRECISION": ir.Kind.FLOAT,
    "BOOLEAN": ir.Kind.BOOL,
    "DATE": ir.Kind.DATE,
    "TIME": ir.Kind.TIME,
    "TIMESTAMP": ir.Kind.TIMESTAMP,
    "TIMESTAMP WITH TIME ZONE": ir.Kind.AWARE,
}
_EXACT = (*INTEGER_BITS, "INT128")
_NUMBERS = (ir.Kind.INT, ir.Kind.DECIMAL)
_BAD_TEXT = ("22000", "22018", "22001")


def _scale(held: ir.Scalar) -> int:
    return held.low if held.kind is ir.Kind.DECIMAL else 0


def holds(held: ir.Scalar, kind: SqlType, *, is_padded: bool) -> bool:
    """Whether a column of this type can be both read and written as a field."""
    if kind.is_decimal or held.kind is ir.Kind.DECIMAL:
        return held.kind is ir.Kind.DECIMAL and kind.name in _EXACT and kind.scale == held.low
    if kind.name in INTEGER_BITS:
        return held.kind is ir.Kind.INT
    if held.kind in scalars.BLOBS:
        return kind.name == "BLOB" and kind.is_binary == (held.kind is ir.Kind.BLOB)
    if kind.is_string:
        if kind.is_binary:
            return held.kind is ir.Kind.BYTES
        return held.kind is ir.Kind.STR and (is_padded or kind.name != "CHAR" or kind.size == 1)
    return kind.name == "FLOAT" if is_single(held) else _PLAIN_KINDS.get(kind.name) is held.kind


def refers(held: ir.Scalar, kind: SqlType) -> bool:
    """Whether a foreign key of this type can stand for a key of another. Firebird allows it of numbers."""
    return held.kind in _NUMBERS and (kind.name in _EXACT or kind.name == "DOUBLE PRECISION")


def takes(kind: SqlType, held: ir.Scalar) -> bool:
    """Whether a parameter is given any such value unchanged, or else raises."""
    if held.kind in _NUMBERS:
        return kind.name in _EXACT and kind.scale >= _scale(held)
    return holds(held, kind, is_padded=True)


def gives(kind: SqlType, held: ir.Scalar, *, is_padded: bool) -> bool:
    """Whether a result has no more places, or padding, than is declared."""
    if held.kind in _NUMBERS:
        return kind.name in _EXACT and kind.scale <= _scale(held)
    return holds(held, kind, is_padded=is_padded)


def is_encoding(database: Database, name: str) -> bool:
    """Whether this is a character set or an alias of one, other than NONE and OCTETS."""
    query = """SELECT TRIM(rdb$type_name) FROM rdb$types
               WHERE rdb$field_name = 'RDB$CHARACTER_SET_NAME' AND rdb$type > 1"""
    return (name,) in database.execute(query)


def encoding_fault(database: Database, kind: SqlType, encoding: str | None) -> str | None:
    """Words that follow the name of the column."""
    if kind.has_no_encoding and not encoding:
        return 'is in CHARACTER SET NONE: say which its text is in, as in encoding="WIN1252"'
    if encoding and not kind.has_no_encoding:
        return f'has a character set of its own, and is declared with encoding="{encoding}"'
    if encoding and not is_encoding(database, encoding):
        return f"is declared to be in {encoding}, which is not one of Firebird's character sets"
    return None


def misfits(
    database: Database,
    table: str,
    column: Column,
    held: ir.Scalar,
    members: tuple[int | str, ...] | None,
    encoding: str | None,
    *,
    is_padded: bool,
) -> Iterator[str]:
    """What is wrong with the rows that are there now. With None for `members`, only NULL can be."""
    name, shown = quoted(column.name), quoted(table)
    tests = {f"{name} IS NULL": f"{name} IS NULL"} if column.is_nullable and not held.nullable else {}
    if members is not None and held.kind in (ir.Kind.STR, ir.Kind.BYTES, ir.Kind.TEXT_BLOB):
        tests |= _string_tests(column, held, members, encoding, is_padded=is_padded)
    elif members is not None:
        tests |= {test: test for test in _number_tests(column, held, members)}
    for words, test in tests.items():
        try:
            if database.execute(f"SELECT 1 FROM {shown} WHERE {test} FETCH FIRST ROW ONLY"):
                yield f"{shown} has rows where {words}, which the field's type does not allow"
        except DatabaseError as error:
            if error.sqlstate not in _BAD_TEXT:
                raise
            yield f"{shown} has rows where {name} is not text in {encoding or 'its character set'}"


def _number_tests(column: Column, held: ir.Scalar, members: tuple[int | str, ...]) -> Iterator[str]:
    name, kind = quoted(column.name), column.type
    if members:
        yield f"{name} NOT IN ({', '.join(literal(ir.const(each)) for each in members)})"
    elif held.kind is ir.Kind.INT and kind.name in INTEGER_BITS:
        reach = 2 ** (INTEGER_BITS[kind.name] - 1)
        if held.low > -reach or held.high < reach - 1:
            yield f"{name} NOT BETWEEN {held.low} AND {held.high}"
    elif held.kind is ir.Kind.DECIMAL and kind.name == "INT128" and held.high <= scalars.SHORT_DIGITS:
        yield f"ABS({name}) > {Decimal(scalars.MAX64).scaleb(-held.low):f}"


def _string_tests(
    column: Column, held: ir.Scalar, members: tuple[int | str, ...], encoding: str | None, *, is_padded: bool
) -> dict[str, str]:
    name, kind = quoted(column.name), column.type
    longest = scalars.string(held.kind, 0, scalars.MAX_BYTES).high
    value = name
    if encoding:
        text = "BLOB SUB_TYPE TEXT" if kind.name == "BLOB" else f"VARCHAR({min(kind.size, longest)})"
        value = f"CAST(CAST({name} AS {text} CHARACTER SET {encoding}) AS {text} CHARACTER SET UTF8)"
    if is_padded and held.kind is ir.Kind.STR:
        value = f"TRIM(TRAILING FROM {value})"
    if members:
        octets = ", ".join(text_literal(str(each).encode()) for each in members)
        start = f"CAST(LEFT({value}, {held.high + 1}) AS VARCHAR({held.high + 1}) CHARACTER SET UTF8)"
        words = f"{name} is none of {', '.join(map(repr, members))}"
        return {words: f"CAST({start} AS VARBINARY({4 * held.high + 4})) NOT IN ({octets})"}
    # A blob may be longer than any string. It is an overflow only where it is read as one.
    if held.kind is not ir.Kind.TEXT_BLOB and held.high < min(kind.size or longest, longest):
        return {f"{name} is longer than {held.high}": f"CHAR_LENGTH({value}) > {held.high}"}
    return {f"{name} is not text in {encoding}": f"CHAR_LENGTH({value}) < 0"} if encoding else {}
