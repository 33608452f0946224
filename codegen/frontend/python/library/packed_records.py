"""`Packed` and `RecordBuffer`: appends each record to a blob, laid out as manifest/packing.py says."""

from __future__ import annotations

import ast
import functools
from datetime import date, datetime

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import floats, op, scalars
from doomc.codegen.manifest.packing import Field, Piece
from doomc.dsl import Packed, RecordBuffer

from ..core import expressions, iteration, statements
from ..core.context import Context
from ..core.conversions import coerce, narrow
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Place, Value, Variables
from ..program import describing, types
from . import scales

_MOST_OPERANDS = 200
"""A function of Firebird's takes at most 255."""


def construct(cx: Context, node: ast.Call, expect: types.Type | None) -> Value | None:
    """`RecordBuffer()` or `Packed(records)`, with or without `[Record]`. None if this is another call."""
    cls = expressions.static(cx, node.func.value if isinstance(node.func, ast.Subscript) else node.func)
    if cls is not Packed and cls is not RecordBuffer:
        return None
    if node.keywords or len(node.args) > (cls is Packed):
        hint = "write RecordBuffer[Record]() and append to it, or Packed(records)"
        raise RefusalError("arguments", f"{cls.__name__}() is given too many arguments", hint)
    expect = expect and types.without_none(expect)
    kind = expect if isinstance(expect, types.Blob) else types.Blob()
    if isinstance(node.func, ast.Subscript):
        named = statements.annotated_type(cx, node.func)
        assert isinstance(named, types.Blob)
        kind = attrs.evolve(named, limit=kind.limit)
    if node.args:
        return _collect(cx, node.args[0], attrs.evolve(kind, growing=True))
    if kind.record is None:
        raise _untyped(cls.__name__)
    return Value(attrs.evolve(kind, growing=cls is RecordBuffer), (_empty(kind),))


def _empty(kind: types.Blob) -> ir.Expr:
    return ir.const(b"") if kind.limit else ir.Const(b"", scalars.BLOB)


def _untyped(name: str) -> RefusalError:
    return RefusalError("annotation", f"this {name} has no type of record", f"write {name}[Record](...)")


def _collect(cx: Context, node: ast.expr, kind: types.Blob) -> Value:
    made: list[Variables] = []

    def append(item: Value) -> None:
        if not made:
            if kind.record is None and not (isinstance(item.type, types.Tuple) and item.type.cls):
                raise _untyped("Packed")
            made.append(cx.variables("records", attrs.evolve(kind, record=kind.record or item.type)))
        _append(cx, made[0], item)

    loop = cx.body(lambda: iteration.elements(cx, node, append))
    if not made:
        raise RefusalError("annotation", "this is always empty", "write Packed[Record]()")
    cx.emit(ir.Assign(made[0].vars[0], _empty(kind)), *loop)
    return _contents(cx, made[0])


def call_method(cx: Context, buffer: Place, name: str, arguments: list[Value]) -> Value:
    match name, arguments:
        case "append", [record]:
            _append(cx, buffer, record)
            return NONE
        case "getvalue", []:
            return _contents(cx, buffer)
    what = f"RecordBuffer.{name}() with {len(arguments)} argument(s)"
    raise unsupported(what, "it has append(record) and getvalue()")


def _contents(cx: Context, buffer: Place) -> Value:
    assert isinstance(buffer.type, types.Blob)
    held = cx.read(buffer).expr
    contents = cx.freeze(held if buffer.type.limit else op(O.SEAL, held), "contents")
    return Value(attrs.evolve(buffer.type, growing=False), (contents,))


def _append(cx: Context, buffer: Place, record: Value) -> None:
    kind = buffer.type
    assert isinstance(kind, types.Blob) and kind.record is not None
    layout = describing.layout_of(kind)
    # All that can raise comes first: an append changes the blob in place, even if a later operand fails.
    parts = cx.shared(coerce(cx, record, kind.record), "field").parts
    words: list[ir.Expr] = [ir.const(word.mark) for word in layout.words]
    terms: list[tuple[int, ir.Expr]] = []
    tails = []
    for field in layout.fields:
        part = parts[field.part]
        if field.is_presence:
            number = op(O.IF_ELSE, op(O.IS_NULL, part), 0, 1)
        elif field.has_tail:
            tails.append(cx.share(_tail_of(field, part), "field"))
            number = op(O.LEN, tails[-1])
        else:
            number = _number_of(field, part)
        number = cx.share(number, "field") if len(field.pieces) > 1 or ir.can_raise(number) else number
        for piece in field.pieces:
            term, bias = _term(field, piece, number)
            terms += [(piece.word, ir.const(bias)), (piece.word, term)] if piece.bits else []
    # Constants come first, and so are folded into the mark.
    for word, term in sorted(terms, key=lambda each: not isinstance(each[1], ir.Const)):
        words[word] = op(O.ADD, words[word], term)
    if kind.limit:
        digits = (
            op(O.PACK, each, word.end - word.offset) for each, word in zip(words, layout.words, strict=True)
        )
        longer = functools.reduce(functools.partial(op, O.CONCAT), (*digits, *tails))
        cx.write(buffer, Value(kind, (op(O.CONCAT, cx.read(buffer).expr, longer),)))
        return
    operands = [*words, *tails]
    for start in range(0, len(operands), _MOST_OPERANDS):
        longer = op(O.APPEND, cx.read(buffer).expr, *operands[start : start + _MOST_OPERANDS])
        cx.write(buffer, Value(kind, (longer,)))


def _term(field: Field, piece: Piece, number: ir.Expr) -> tuple[ir.Expr, int]:
    """What a piece adds to its word, as an expression and a constant, which the word's mark takes in."""
    if len(field.pieces) > 1:
        number = op(O.SHR, number, piece.start) if piece.start else op(O.BIT_AND, number, piece.mask)
    low = piece.low
    if not low <= 0 <= low + piece.mask:  # Shifted as it is, it might not fit 64 bits.
        number, low = op(O.SUB, number, low), 0
    return op(O.SHL, number, piece.shift) if piece.shift else number, -low << piece.shift


def _unless_none(part: ir.Expr, value: ir.Expr, blank: ir.Expr) -> ir.Expr:
    return op(O.IF_ELSE, op(O.IS_NULL, part), blank, value) if part.type.nullable else value


def _tail_of(field: Field, part: ir.Expr) -> ir.Expr:
    blank = ir.const(bytes(field.blank))
    if isinstance(part, ir.Const) and part.value is None:
        return blank
    tail = op(O.ENCODE, part) if part.type.kind is ir.Kind.STR else part
    return _unless_none(part, narrow(tail, scalars.string(ir.Kind.BYTES, field.low, field.high)), blank)


def _number_of(field: Field, part: ir.Expr) -> ir.Expr:
    blank, held = ir.const(field.blank), field.kind.scalar
    if isinstance(part, ir.Const) and part.value is None:
        return blank
    match held.kind:
        case ir.Kind.BOOL:
            number = op(O.IF_ELSE, part, 1, 0)
        case ir.Kind.FLOAT:
            number = floats.rank(part, held)
        case ir.Kind.DECIMAL:
            units = op(O.TRUNC, op(O.MUL, part, scales.unit(0, 10**held.low)))
            number = narrow(units, scalars.integer(field.low, field.high))
        case ir.Kind.DATE:
            number = op(O.DAYS_BETWEEN, part, ir.const(date.min))
        case ir.Kind.TIMESTAMP:
            number = op(O.TICKS_BETWEEN, part, ir.const(datetime.min))
        case _:
            number = part
    return _unless_none(part, number, blank)
