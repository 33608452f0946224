"""Built-in functions and methods that are each a line of Python in other terms."""

from __future__ import annotations

import ast
import collections
import statistics
import string
import time
from collections.abc import Callable
from datetime import date, datetime, timedelta
from datetime import time as time_of_day
from decimal import Decimal
from uuid import UUID

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.manifest.slots import TICK
from doomc.dsl.values.floats import Single

from ..core import exceptions, expressions
from ..core.context import Context
from ..core.conversions import as_integer, assume_not_none, discard, is_none, not_none
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Value, boolean, integer
from ..library import formats
from ..program import types
from ..support import encodings, lines, numerals, wrapping
from . import known, reprs, templates

_ALL = integer(ir.const(-1))
_CLASSES: dict[type, tuple[type, ...]] = {
    types.Int: (int, bool),
    types.Bool: (bool,),
    types.Float: (float, int),
    types.Decimal: (Decimal, int),
    types.AnyDecimal: (Decimal, int),
    types.Str: (str,),
    types.TextBlob: (str,),
    types.Date: (date,),
    types.DateTime: (datetime,),
    types.Aware: (datetime,),
    types.Regional: (datetime,),
    types.Time: (time_of_day,),
    types.TimeDelta: (timedelta,),
    types.Uuid: (UUID,),
    types.Nothing: (type(None),),
}
"""The classes that Python's value may have, for each type."""


def is_instance(cx: Context, obj: ast.expr, classes: ast.expr, /) -> Value:
    """A value's type settles it, but for whether the value is None."""
    value, wanted = cx.shared(expressions.value(cx, obj)), _classes(cx, classes)
    kind = types.without_none(value.type)
    possible = _CLASSES.get(type(kind), ())
    if kind == types.F32:
        possible = (Single,)
    elif isinstance(kind, types.List):
        possible = (bytearray if kind.is_bytearray else list,)
    elif isinstance(kind, types.Dict):
        possible = (kind.flavour,)
    elif isinstance(kind, types.Enum | types.Ref | types.Tuple | types.Object) and kind.cls:
        possible = (kind.cls,)
    answers = {issubclass(cls, wanted) for cls in possible}
    # An `int` or a `str` may also have been given a member of an enum.
    if len(answers) != 1 or (
        isinstance(kind, types.Int | types.Str) and any(hasattr(cls, "__members__") for cls in wanted)
    ):
        hint = "leave the test out: the annotation already decides the type in SQL"
        raise unsupported(f"this isinstance() of {types.describe(kind)}", hint)
    discard(cx, value)
    return boolean(op(O.IF_ELSE, is_none(value), ir.const(isinstance(None, wanted)), ir.const(answers.pop())))


def _classes(cx: Context, node: ast.expr) -> tuple[type, ...]:
    match node:
        case ast.Tuple(items):
            return tuple(cls for item in items for cls in _classes(cx, item))
        case ast.BinOp(left, ast.BitOr(), right):
            return _classes(cx, left) + _classes(cx, right)
        case ast.Constant(None):
            return (type(None),)
    if not isinstance(cls := known.constant(cx, node, object, "the class"), type):
        raise RefusalError("type", "this is not a class", "write `isinstance(n, (int, str))`", node)
    return (cls,)


def _in_base(style: str) -> Callable[..., Value]:
    return lambda cx, number: formats.field(cx, as_integer(cx, number), None, f"#{style}")


def integer_in_base(cx: Context, text: Value, /, base: Value) -> Value:
    return templates.call(cx, numerals.integer_in_base, not_none(cx, text), as_integer(cx, base))


def _capwords(cx: Context, s: Value) -> Value:
    return templates.expand(cx, "' '.join(word.capitalize() for word in s.split())", s=s)


def _splitlines(cx: Context, text: Value, /, keepends: Value | None = None) -> Value:
    return templates.expand(
        cx, "list(lines(text, bool(ends)))", lines=lines.lines, text=text, ends=keepends or False
    )


def first_words(cx: Context, text: Value, most: Value) -> Value:
    """`text.split(None, most)`."""
    return templates.expand(cx, "list(words(text, most))", words=lines.words, text=text, most=most)


def _rsplit(cx: Context, text: Value, /, sep: Value = NONE, maxsplit: Value = _ALL) -> Value:
    backwards = "None" if sep.type == types.NOTHING else "sep[::-1]"
    source = f"[piece[::-1] for piece in reversed(text[::-1].split({backwards}, most))]"
    return templates.expand(cx, source, text=text, sep=sep, most=maxsplit)


def _hex(cx: Context, data: Value, /) -> Value:
    whole = cx.share(data.expr)
    return formats.text_value(op(O.IF_ELSE, op(O.EQ, op(O.LEN, whole), 0), ir.const(""), op(O.HEX, whole)))


def from_utf8(cx: Context, data: Value) -> Value:
    data = cx.frozen(data, "data")

    def decoded() -> Value:
        text = templates.call(cx, encodings.from_utf8, data, NONE)
        cx.fail("UnicodeDecodeError", "not UTF-8", when=is_none(text))
        return assume_not_none(text)

    as_it_is = formats.text_value(op(O.DECODE, data.expr))
    return expressions.choose(cx, op(O.IS_ASCII, data.expr), lambda: as_it_is, decoded)


def mode(cx: Context, data: ast.expr, /) -> Value:
    """`statistics.mode`."""
    counts = cx.frozen(templates.expand(cx, "Counter(iter(data))", Counter=collections.Counter, data=data))
    kind = exceptions.register(cx, statistics.StatisticsError)
    cx.fail(kind, "no mode for empty data", when=templates.expand(cx, "not counts", counts=counts).expr)
    return templates.expand(cx, "counts.most_common(1)[0][0]", counts=counts)


def _seconds(_: Context) -> Value:
    return Value(types.FLOAT, (op(O.TRUE_DIV, op(O.TO_FLOAT, op(O.EPOCH_TICKS)), ir.const(1e6 / TICK)),))


FUNCTIONS: dict[object, Callable[..., Value]] = {
    repr: lambda cx, value, /: reprs.repr_of(cx, value),  # That module may not be loaded yet.
    hex: _in_base("x"),
    oct: _in_base("o"),
    bin: _in_base("b"),
    bytes.fromhex: lambda cx, text: templates.call(cx, numerals.bytes_from_hex, not_none(cx, text)),
    wrapping.trims_full_lines: lambda _: boolean(op(O.QUIRK, ir.const("trims_full_lines"))),
    string.capwords: _capwords,
    time.time: _seconds,
    time.time_ns: lambda _: integer(op(O.MUL, op(O.EPOCH_TICKS), 1000 * TICK)),
}
METHODS: dict[tuple[type, str], Callable[..., Value]] = {
    (types.Str, "splitlines"): _splitlines,
    (types.Str, "rsplit"): _rsplit,
    (types.Str, "isprintable"): lambda cx, text: boolean(
        ir.any_of(
            op(O.EQ, op(O.LEN, whole := cx.share(text.expr)), 0),
            op(O.IS_CLASS, whole, ir.const("isprintable")),
        )
    ),
    (types.Bytes, "hex"): _hex,
    (types.Int, "bit_length"): lambda cx, n: templates.expand(cx, "len(f'{abs(n):b}') if n else 0", n=n),
    (types.Int, "bit_count"): lambda cx, n: templates.expand(cx, "f'{n:b}'.count('1')", n=n),
}
