"""Turning values into text, and the methods of strings, lists and buffers."""

from __future__ import annotations

import enum

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..checks import bools_as_text
from ..core import constants, expressions
from ..core.arithmetic import same_items
from ..core.context import Context
from ..core.conversions import as_integer, assume_present, is_integer, is_none, present
from ..core.values import NONE, Operand, Place, Value, boolean, integer, mismatch, unsupported
from ..program import classes, types
from . import formats, sequences

_PLAINEST_SCALE = 6
"""With more places, Python writes a small Decimal with an exponent."""


def text_of(cx: Context, value: Value) -> ir.Expr:
    """`str(value)`."""
    match value.type:
        case types.Str():
            return value.expr
        case types.Bool():
            return op(O.IF_ELSE, value.expr, ir.const("True"), ir.const("False"))
        case types.Nothing():
            return ir.const("None")
        case types.Optional():
            value = cx.shared(value)
            return expressions.choose(
                cx,
                is_none(value),
                lambda: Value(types.Str(), (ir.const("None"),)),
                lambda: Value(types.Str(), (text_of(cx, assume_present(value)),)),
            ).expr
        case types.Int() if name := bools_as_text.name_of(value.expr):
            return ir.const(name)
        case types.Int():
            return op(O.DIGITS, value.expr)
        case types.Enum(cls) if method := classes.overrides(cls, "__str__", "__format__"):
            raise unsupported(f"{cls.__name__}.{method}", "give the method a plain name, and call it by that")
        case types.Enum(cls) if cls.__str__ is enum.Enum.__str__:
            return op(O.CONCAT, ir.const(f"{cls.__name__}."), constants.name_of_member(cx, value).expr)
        case types.Enum(cls) if issubclass(cls, int) and cls.__str__ in (int.__repr__, enum.IntEnum.__str__):
            return op(O.DIGITS, value.expr)
        case types.Enum(cls) if issubclass(cls, str) and cls.__str__ is str.__str__:
            return value.expr
        case types.Decimal(_, scale, is_padded=True) if scale <= _PLAINEST_SCALE:
            return op(O.DIGITS, value.expr)  # zero_signs.py gives a zero its minus.
        case types.Date() | types.DateTime():
            return formats.iso_text(cx, value, ir.const(" "))
        case types.Decimal() | types.Quotient() | types.Float():
            name = types.describe(value.type).partition(" with ")[0]
            raise unsupported(f"{name} as text with no format", 'say how many places to show: f"{x:.2f}"')
    raise unsupported(f"{types.describe(value.type)} as text", "use a number, or an enum's .name")


def call_method(cx: Context, receiver: Operand, name: str, arguments: list[Value]) -> Value:
    if isinstance(receiver, Place):
        changed = _buffer_method if isinstance(receiver.type, types.Blob) else _list_method
        if result := changed(cx, receiver, name, arguments):
            return result
    whole = expressions.as_value(cx, receiver)
    is_list = isinstance(whole.type, types.List) and not whole.type.is_bytearray
    if (
        sequences.is_sequence(whole.type)
        and not is_list
        and (result := _string_method(cx, whole, name, arguments))
    ):
        return result
    raise unsupported(f"{types.describe(whole.type)}.{name}() with {len(arguments)} argument(s)")


def _buffer_method(cx: Context, place: Place, name: str, arguments: list[Value]) -> Value | None:
    if name == "getvalue" and not arguments:
        return Value(types.Blob(), (cx.freeze(op(O.SEAL, cx.read(place).expr), "contents"),))
    if name != "write":
        return None
    pieces = []
    for argument in (present(cx, each) for each in arguments):
        if not is_integer(argument.type) and not same_items(argument.type, types.Bytes()):
            raise mismatch("an integer or bytes", argument.type)
        pieces.append(as_integer(cx, argument).expr if is_integer(argument.type) else argument.expr)
    if pieces:
        cx.write(place, Value(place.type, (op(O.APPEND, cx.read(place).expr, *pieces),)))
    return NONE


def _list_method(cx: Context, receiver: Place, name: str, arguments: list[Value]) -> Value | None:
    if name == "copy" and not arguments:
        return cx.read(receiver)
    if name not in ("append", "extend", "insert", "clear", "pop"):
        return None
    place = sequences.changeable(receiver)
    kind = sequences.list_type(place)
    match name, arguments:
        case "append", [item]:
            sequences.extend(cx, place, sequences.pack(cx, kind, item))
        case "extend", [items] if same_items(kind, items.type):
            sequences.extend(cx, place, items.expr)
        case "insert", [position, item]:
            where = cx.share(as_integer(cx, position).expr)
            sequences.store_slice(cx, place, (where, where), sequences.list_of(cx, kind, [item]))
        case "clear", []:
            sequences.replace(cx, place, sequences.EMPTY)
        case "pop", [] | [_]:
            return sequences.pop(cx, place, arguments[0] if arguments else integer(ir.const(-1)))
        case _:
            return None
    return NONE


def _string_method(cx: Context, whole: Value, name: str, arguments: list[Value]) -> Value | None:
    is_text = isinstance(whole.type, types.Str)
    names_ascii = [each.parts for each in arguments] == [(ir.const("ascii"),)]
    match name, arguments:
        case "find", [part, *bounds] if len(bounds) <= 2:
            given = (sequences.bound_of(cx, bound, is_stop=n > 0) for n, bound in enumerate(bounds))
            start, stop, *_ = [*given, None, None]
            return sequences.find(cx, whole, part, (start, stop))
        case (("startswith" | "endswith"), [part]) if same_items(whole.type, part.type):
            text, wanted = cx.share(whole.expr), cx.share(part.expr)
            size = op(O.LEN, wanted)
            first = ir.ZERO if name == "startswith" else op(O.MAX, op(O.SUB, op(O.LEN, text), size), 0)
            return boolean(op(O.EQ, op(O.SLICE, text, first, size), wanted))
        case (("lstrip" | "rstrip"), [part]) if (
            same_items(whole.type, part.type) and part.expr.type.low == part.expr.type.high == 1
        ):
            return Value(whole.type, (op(O.LSTRIP if name == "lstrip" else O.RSTRIP, whole.expr, part.expr),))
        case "encode", [] | [Value(_, (ir.Const("utf-8" | "utf8"),))] if is_text:
            return Value(types.Bytes(), (op(O.ENCODE, whole.expr),))
        case (("encode" | "decode"), [_]) if names_ascii and is_text == (name == "encode"):
            text = cx.share(whole.expr)
            error = "UnicodeEncodeError" if is_text else "UnicodeDecodeError"
            cx.fail(error, "not ASCII", when=ir.negate(op(O.IS_ASCII, text)))
            return Value(
                types.Bytes() if is_text else types.Str(), (op(O.ENCODE if is_text else O.DECODE, text),)
            )
    return None
