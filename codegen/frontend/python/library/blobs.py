"""`Blob` and `TextBlob`. What is not here is done on the value as `bytes` or a `str`, if it fits one."""

from __future__ import annotations

import ast
import functools
import inspect
from collections.abc import Callable, Sequence

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.type_rules import SPACES
from doomc.codegen.ir.values.blobs import short

from ..core import calls, expressions, iteration
from ..core.context import Context
from ..core.conversions import (
    as_integer,
    as_text,
    assume_not_none,
    is_integer,
    is_none,
    not_none,
    shortened,
)
from ..core.refusals import RefusalError, mismatch
from ..core.values import NONE, Value, boolean, constant_of, integer
from ..iterators import ranges
from ..lists import making, primitives
from ..program import types
from ..standard import templates
from ..support import long_texts
from . import sequences

_WINDOW = 2_000
"""A loop reads this many characters or bytes at a time."""
_UTF8 = ("utf-8", "utf8", "UTF-8")


def is_blob(value: Value) -> bool:
    return value.type in (types.BLOB, types.TEXT_BLOB)


def _alike(cx: Context, kind: types.Type, value: Value) -> ir.Expr:
    """A blob of this type, or a short string of the same sort."""
    value = not_none(cx, value)
    if value.type == kind:
        return value.expr
    wanted, given = (
        (types.Bytes, primitives.as_bytes(cx, value)) if kind == types.BLOB else (types.Str, as_text(value))
    )
    if not isinstance(given.type, wanted):
        raise mismatch(wanted.__name__.lower(), value.type)
    return given.expr


def _as_blob(cx: Context, kind: types.Type, value: Value) -> ir.Expr:
    given = _alike(cx, kind, value)
    if given.type.kind in ir.scalars.BLOBS:
        return given
    return op(O.SEAL if kind == types.BLOB else O.TO_BLOB, given)


def _length(text: ir.Expr) -> ir.Expr:
    return op(O.BLOB_LEN if text.type.kind in ir.scalars.BLOBS else O.LEN, text)


def length(blob: Value) -> Value:
    return integer(_length(blob.expr))


def joined(cx: Context, kind: types.Type, pieces: Sequence[Value]) -> Value:
    rest = (_alike(cx, kind, each) for each in pieces[1:])
    whole = functools.reduce(functools.partial(op, O.BLOB_CONCAT), rest, _as_blob(cx, kind, pieces[0]))
    return Value(kind, (whole,))


def concatenated(cx: Context, left: Value, right: Value) -> Value | None:
    kind = next((each.type for each in (left, right) if is_blob(each)), None)
    return None if kind is None or primitives.is_list(left) else joined(cx, kind, [left, right])


def order(cx: Context, left: Value, right: Value) -> ir.Expr | None:
    """-1, 0 or 1, if either is a blob."""
    kind = next((each.type for each in (left, right) if is_blob(each)), None)
    return op(O.BLOB_ORDER, _alike(cx, kind, left), _alike(cx, kind, right)) if kind else None


def shown(cx: Context, text: Value) -> Value:
    """`str(text)`, where it may be None."""
    if is_blob(text):
        return text
    text, none = cx.shared(text), Value(types.Str(), (ir.const("None"),))
    return expressions.choose(cx, is_none(text), lambda: none, lambda: assume_not_none(text))


def _piece(blob: Value, start: ir.Expr, count: ir.Expr) -> Value:
    """A blob, unless it is sure to be short."""
    piece = Value(blob.type, (op(O.BLOB_SLICE, blob.expr, start, count),))
    return shortened(piece) if count.type.high <= short(blob.expr.type).high else piece


def slice_of(cx: Context, blob: Value, bounds: sequences.Bounds) -> Value:
    blob = cx.shared(blob)
    size = _length(blob.expr)
    start = ir.ZERO if bounds[0] is None else cx.share(sequences.from_start(cx, bounds[0], size), "start")
    if bounds[1] is None:
        is_tail = bounds[0] is not None and bounds[0].type.high < 0
        return _piece(
            blob, start, ir.const(-bounds[0].type.low if bounds[0] and is_tail else ir.scalars.MAX32)
        )
    stop = sequences.from_start(cx, bounds[1], size)
    return _piece(blob, start, op(O.MAX, op(O.SUB, stop, start), 0))


def item(cx: Context, blob: Value, position: Value) -> Value:
    blob = cx.shared(blob)
    at = op(O.INDEX, as_integer(cx, position).expr, cx.share(_length(blob.expr), "size"))
    return sequences.item_at(cx, _piece(blob, at, ir.ONE), ir.ZERO)


def iterate(cx: Context, blob: Value, each: Callable[[Value], object], *, backwards: bool) -> None:
    """One loop, so that a `break` in the body leaves it. It keeps the part of the blob that it is in."""
    size = cx.freeze(_length(blob.expr), "size")
    window = cx.variables("window", shortened(blob).type)
    first = cx.variables("first", types.INT).vars[0]
    cx.emit(ir.Assign(first, ir.const(-1)))
    cx.write(window, _piece(blob, ir.ZERO, ir.ZERO))

    def visit(count: ir.Expr) -> None:
        at = cx.share(op(O.MAX, op(O.SUB, op(O.SUB, size, 1), count), 0) if backwards else count)
        offset = cx.share(op(O.TRUNC_MOD, at, _WINDOW), "offset")
        start = op(O.MAX, op(O.SUB, at, offset), 0)
        fill = cx.body(lambda: cx.write(window, _piece(blob, start, ir.const(_WINDOW))))
        cx.emit(ir.If(op(O.NE, first, start), (*fill, ir.Assign(first, start))))
        each(sequences.item_at(cx, cx.read(window), offset))

    ranges.count(cx, ir.ZERO, size, ir.ONE, visit, "position")


def join(cx: Context, separator: Value, items: ast.expr) -> Value:
    """`separator.join(items)`, where the result is to be a blob."""
    between, empty = cx.freeze(separator.expr, "separator"), ir.const("")
    result, gap = cx.variables("joined", types.TEXT_BLOB), cx.names.var("gap", between.type.join(empty.type))
    cx.emit(ir.Assign(result.vars[0], op(O.TO_BLOB, empty)), ir.Assign(gap, empty))

    def add(each: Value) -> None:
        cx.write(result, joined(cx, result.type, [cx.read(result), Value(types.Str(), (gap,)), each]))
        cx.emit(ir.Assign(gap, between))

    iteration.elements(cx, items, add, is_eager=True)
    return cx.frozen(cx.read(result))


def find(cx: Context, blob: Value, sub: Value, start: Value = NONE, end: Value = NONE, /) -> Value:
    if blob.type == types.BLOB and is_integer(sub.type):
        sub = Value(types.Bytes(), (op(O.CHAR, making.fitted(cx, primitives.BYTEARRAY, sub).expr),))
    blob, part = cx.shared(blob), cx.share(_alike(cx, blob.type, sub))
    size = _length(blob.expr)
    first = cx.share(sequences.from_start(cx, sequences.bound_of(cx, start, is_stop=False), size), "start")
    searched = blob.expr
    if end.type != types.NOTHING:
        stop = sequences.from_start(cx, sequences.bound_of(cx, end, is_stop=True), size)
        searched = cx.share(op(O.BLOB_SLICE, searched, 0, stop))
    found = op(O.BLOB_FIND, searched, part, first)
    if first == ir.ZERO or part.type.low:
        return integer(found)
    return integer(op(O.IF_ELSE, op(O.GT, first, _length(searched)), -1, found))


def _index(cx: Context, blob: Value, sub: Value, start: Value = NONE, end: Value = NONE, /) -> Value:
    at = cx.shared(find(cx, blob, sub, start, end), "found")
    cx.fail("ValueError", "substring not found", when=op(O.LT, at.expr, 0))
    return at


def _ends(cx: Context, blob: Value, wanted: Value, /, *, at_start: bool) -> Value:
    blob = cx.shared(blob)

    def has(option: Value) -> ir.Expr:
        part = cx.share(_alike(cx, blob.type, option))
        first = ir.ZERO if at_start else op(O.MAX, op(O.SUB, _length(blob.expr), _length(part)), 0)
        return op(O.EQ, op(O.BLOB_ORDER, op(O.BLOB_SLICE, blob.expr, first, _length(part)), part), 0)

    return boolean(ir.any_of(*map(has, wanted.items() if isinstance(wanted.type, types.Tuple) else [wanted])))


def _replace(cx: Context, blob: Value, old: Value, new: Value, /) -> Value:
    whole, before, after = (cx.share(_alike(cx, blob.type, each)) for each in (blob, old, new))
    replaced = Value(blob.type, (op(O.BLOB_REPLACE, whole, before, after),))
    if before.type.low:
        return replaced
    text, part = Value(blob.type, (whole,)), Value(new.type, (after,))

    def woven() -> Value:
        if blob.type == types.BLOB:
            return templates.call(cx, long_texts.woven_bytes, text, part)
        return templates.call(cx, long_texts.woven, text, part)

    return expressions.choose(cx, op(O.EQ, _length(before), 0), woven, lambda: replaced)


def _count(cx: Context, blob: Value, sub: Value, /) -> Value:
    whole, part = cx.share(blob.expr), cx.share(_alike(cx, blob.type, sub))
    left = op(O.BLOB_REPLACE, whole, part, ir.const(b"" if blob.type == types.BLOB else ""))
    size, each = cx.share(_length(whole), "size"), cx.share(_length(part))
    found = op(O.TRUNC_DIV, op(O.MAX, op(O.SUB, size, _length(left)), 0), op(O.MAX, each, 1))
    return integer(op(O.IF_ELSE, op(O.EQ, each, 0), op(O.ADD, size, 1), found))


def _require_utf8(encoding: Value | None) -> None:
    if encoding and constant_of(encoding, str, "the encoding") not in _UTF8:
        raise RefusalError("unsupported", "a blob is encoded only in UTF-8", "leave the encoding out")


def _encode(cx: Context, text: Value, /, encoding: Value | None = None) -> Value:
    _require_utf8(encoding)
    return Value(types.BLOB, (op(O.BLOB_ENCODE, text.expr),))


def _decode(cx: Context, blob: Value, /, encoding: Value | None = None) -> Value:
    _require_utf8(encoding)
    data = cx.share(blob.expr)
    cx.fail("UnicodeDecodeError", "not UTF-8", when=ir.negate(op(O.BLOB_IS_UTF8, data)))
    return cx.frozen(Value(types.TEXT_BLOB, (op(O.BLOB_DECODE, data),)))


def _strip(cx: Context, text: Value, chars: Value = NONE, /, *, sides: tuple[bool, bool]) -> Value:
    spaces = Value(types.Str(), (ir.const(SPACES),))
    if isinstance(chars.type, types.Optional):
        text, given = cx.shared(text), cx.shared(chars)
        chars = expressions.choose(cx, is_none(given), lambda: spaces, lambda: assume_not_none(given))
    unwanted = spaces if chars.type == types.NOTHING else chars
    return templates.call(
        cx, long_texts.stripped, text, unwanted, *(boolean(ir.const(each)) for each in sides)
    )


def _split(cx: Context, text: Value, /, sep: Value = NONE) -> Value:
    if sep.type == types.NOTHING:
        return templates.call(cx, long_texts.words, text)
    return templates.expand(
        cx,
        "words(s) if sep is None else pieces(s, sep)",
        s=text,
        sep=sep,
        words=long_texts.words,
        pieces=long_texts.pieces,
    )


def _splitlines(cx: Context, text: Value, /, keepends: Value | None = None) -> Value:
    return templates.expand(
        cx, "lines(s, bool(ends))", lines=long_texts.lines, s=text, ends=keepends or False
    )


_OF_BOTH: dict[str, Callable[..., Value]] = {
    "find": find,
    "index": _index,
    "startswith": functools.partial(_ends, at_start=True),
    "endswith": functools.partial(_ends, at_start=False),
    "replace": _replace,
    "count": _count,
}
_OF_TEXT: dict[str, Callable[..., Value]] = {
    "encode": _encode,
    "strip": functools.partial(_strip, sides=(True, True)),
    "lstrip": functools.partial(_strip, sides=(True, False)),
    "rstrip": functools.partial(_strip, sides=(False, True)),
    "upper": lambda cx, text: templates.call(cx, long_texts.upper, text),
    "lower": lambda cx, text: templates.call(cx, long_texts.lower, text),
    "casefold": lambda cx, text: templates.call(cx, long_texts.casefold, text),
    "split": _split,
    "splitlines": _splitlines,
}


def call_method(cx: Context, blob: Value, name: str, node: ast.Call) -> Value | None:
    """None, with nothing emitted, if this method or these arguments are only those of a short string."""
    lower = (_OF_BOTH | ({"decode": _decode} if blob.type == types.BLOB else _OF_TEXT)).get(name)
    if lower is None:
        return None
    try:
        inspect.signature(lower).bind(
            cx, blob, *node.args, **{each.arg or "": each for each in node.keywords}
        )
    except TypeError:
        return None
    given, named = calls.arguments(cx, [blob], node, {})
    values = [expressions.as_value(cx, each) for each in given]
    return lower(cx, *values, **{key: expressions.as_value(cx, each) for key, each in named.items()})
