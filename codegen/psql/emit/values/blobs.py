"""Operators on blobs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.values import blobs
from doomc.codegen.psql.naming import sql_type
from doomc.codegen.psql.nodes import Node, call, cast, collated, iif, infix, word

from ..dml.existing import in_character_set

if TYPE_CHECKING:
    from ..support import Support
    from .expressions import Translator

_BINARY, _TEXT = sql_type(scalars.BLOB), sql_type(scalars.TEXT_BLOB)
_PAST_THE_END = scalars.MAX32 - 1


def _measure(blob: ir.Scalar) -> str:
    return "CHAR_LENGTH" if blob.kind is ir.Kind.TEXT_BLOB else "OCTET_LENGTH"


def translate(translator: Translator, expr: ir.Op) -> Node | None:
    node, support = translator.node, translator.support

    def exact(blob: ir.Expr) -> Node:
        return collated(node(blob)) if blob.type.kind is ir.Kind.TEXT_BLOB else node(blob)

    def small(number: ir.Expr, plus: int = 0) -> Node:
        number = number if number.type.high <= _PAST_THE_END else op(O.MIN, number, _PAST_THE_END)
        return node(op(O.ADD, number, plus) if plus else number)

    match expr.operator, expr.args:
        case ((O.TO_BLOB | O.BLOB_ENCODE | O.BLOB_DECODE), (value,)):
            return cast(node(value), sql_type(expr.type))
        case O.SEAL, (value,):
            # The || makes a copy, which a later BLOB_APPEND can't reach.
            return infix(exp.DPipe, cast(node(value), _BINARY), word("x''"))
        case O.APPEND, parts:
            return call("BLOB_APPEND", *map(node, parts))
        case O.SHORTEN, (blob,):
            return call(_shortener(support, blob.type), node(blob))
        case O.BLOB_LEN, (blob,):
            return call(_measure(blob.type), node(blob))
        case O.BLOB_CONCAT, (left, right):
            return infix(exp.DPipe, node(left), node(right))
        case O.BLOB_SLICE, (blob, start, count):
            return exp.Substring(this=node(blob), start=small(start, 1), length=small(count))
        case O.BLOB_FIND, (blob, part, start):
            return infix(exp.Sub, call("POSITION", node(part), exact(blob), small(start, 1)), word(1))
        case O.BLOB_REPLACE, (blob, old, new):
            return call("REPLACE", exact(blob), node(old), node(new))
        case O.BLOB_ORDER, (left, right):
            return call(_comparer(support), cast(node(left), _BINARY), cast(node(right), _BINARY))
        case O.BLOB_RECODE, (blob, ir.Const(str(encoding))):
            recoded = in_character_set(node(blob), expr.type, encoding)
            return recoded if blob.type.kind is ir.Kind.TEXT_BLOB else cast(recoded, _TEXT)
        case O.BLOB_IS_UTF8, (blob,):
            return call(_validator(support), node(blob))
        case O.BLOB_COPY, (blob,):
            return infix(exp.DPipe, node(blob), word("''" if blob.type.kind is ir.Kind.TEXT_BLOB else "x''"))
        case O.BLOB_CLOSE, (blob,):
            # Firebird closes a blob when it first reads it.
            return iif(infix(exp.GTE, call("OCTET_LENGTH", node(blob)), word(0)), node(blob), word("NULL"))
    return None


def _shortener(support: Support, blob: ir.Scalar) -> str:
    """A cast would drop blanks or zeros that don't fit."""
    short = blobs.short(blob)
    failure = f"'OverflowError: a blob outgrew its type, as a {short.kind.value} holds at most {short.high}'"
    body = f"""\
BEGIN
  IF ({_measure(blob)}(b) > {short.high}) THEN EXCEPTION {support.exception} {failure};
  RETURN b;
END"""
    return support.function(f"short_{short.kind.value}", {"b": sql_type(blob)}, sql_type(short), lambda: body)


def _comparer(support: Support) -> str:
    """SQL pads the shorter with zeros. UTF-8 sorts as its code points do."""
    body = """\
BEGIN
  RETURN IIF(a = b, SIGN(OCTET_LENGTH(a) - OCTET_LENGTH(b)), IIF(a < b, -1, 1));
END"""
    return support.function("blob_order", {"a": _BINARY, "b": _BINARY}, "INTEGER", lambda: body)


def _validator(support: Support) -> str:
    body = f"""\
BEGIN
  RETURN CHAR_LENGTH(CAST(b AS {_TEXT})) >= 0;
  WHEN GDSCODE malformed_string DO RETURN FALSE;
END"""
    return support.function("is_utf8", {"b": _BINARY}, "BOOLEAN", lambda: body)
