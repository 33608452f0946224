"""The methods of buffers, and those of `bytes` that a bytearray or a `str` has too."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import expressions
from ..core.context import Context
from ..core.conversions import as_integer, is_integer, not_none
from ..core.refusals import mismatch, unknown_method
from ..core.values import NONE, Operand, Place, Value, boolean
from ..lists import primitives
from ..program import types
from ..standard import small_functions
from . import sequences


def call_method(cx: Context, receiver: Operand, name: str, arguments: list[Value]) -> Value:
    is_buffer = (
        isinstance(receiver, Place) and isinstance(receiver.type, types.Blob) and receiver.type.growing
    )
    if (
        is_buffer
        and isinstance(receiver, Place)
        and (result := _buffer_method(cx, receiver, name, arguments))
    ):
        return result
    whole = expressions.as_value(cx, receiver)
    is_list = isinstance(whole.type, types.List) and not whole.type.is_bytearray
    if (
        sequences.is_sequence(whole.type)
        and not is_list
        and (result := _string_method(cx, whole, name, arguments))
    ):
        return result
    raise unknown_method(whole.type, name, len(arguments))


def _buffer_method(cx: Context, place: Place, name: str, arguments: list[Value]) -> Value | None:
    if name == "getvalue" and not arguments:
        return Value(types.Blob(), (cx.freeze(op(O.SEAL, cx.read(place).expr), "contents"),))
    if name != "write":
        return None
    pieces = []
    for each in arguments:
        argument = not_none(cx, each)
        argument = argument if argument.type == types.BLOB else primitives.as_bytes(cx, argument)
        if not is_integer(argument.type) and not isinstance(argument.type, types.Bytes | types.Blob):
            raise mismatch("an integer or bytes", argument.type)
        pieces.append(as_integer(cx, argument).expr if is_integer(argument.type) else argument.expr)
    if pieces:
        cx.write(place, Value(place.type, (op(O.APPEND, cx.read(place).expr, *pieces),)))
    return NONE


def _padded(cx: Context, whole: Value, width: Value, fill: Value | None = None) -> ir.Expr:
    """`bytes.ljust`."""
    if fill and not isinstance(fill.type, types.Bytes):
        raise mismatch("bytes", fill.type)
    data, wanted = cx.share(whole.expr), cx.share(as_integer(cx, width).expr, "width")
    byte = cx.share(fill.expr, "fill") if fill else ir.const(b" ")
    cx.fail("TypeError", "the fill must be one byte", when=op(O.NE, op(O.LEN, byte), 1))
    return op(O.PAD, data, op(O.MAX, wanted, op(O.LEN, data)), byte)


def _string_method(cx: Context, whole: Value, name: str, arguments: list[Value]) -> Value | None:
    is_text = isinstance(whole.type, types.Str)
    names_ascii = [each.parts for each in arguments] == [(ir.const("ascii"),)]
    match name, arguments:
        case "find", [part, *bounds] if len(bounds) <= 2:
            given = (sequences.bound_of(cx, bound, is_stop=n > 0) for n, bound in enumerate(bounds))
            start, stop, *_ = [*given, None, None]
            return sequences.find(cx, whole, part, (start, stop))
    is_bytearray = primitives.is_list(whole)
    whole, *arguments = (primitives.as_bytes(cx, each) for each in (whole, *arguments))
    match name, arguments:
        case (("startswith" | "endswith"), [part]) if type(whole.type) is type(part.type):
            text, wanted = cx.share(whole.expr), cx.share(part.expr)
            size = op(O.LEN, wanted)
            first = ir.ZERO if name == "startswith" else op(O.MAX, op(O.SUB, op(O.LEN, text), size), 0)
            return boolean(op(O.EQ, op(O.SLICE, text, first, size), wanted))
        case (("lstrip" | "rstrip"), [part]) if (
            type(whole.type) is type(part.type) and part.expr.type.low == part.expr.type.high == 1
        ):
            kept = op(O.LSTRIP if name == "lstrip" else O.RSTRIP, whole.expr, part.expr)
            if is_bytearray:
                return primitives.new(cx, primitives.BYTEARRAY, primitives.run_of_bytes(kept))
            return Value(whole.type, (kept,))
        case "ljust", [width, *fill] if isinstance(whole.type, types.Bytes) and len(fill) <= 1:
            padded = _padded(cx, whole, width, *fill)
            if is_bytearray:
                return primitives.new(cx, primitives.BYTEARRAY, primitives.run_of_bytes(padded))
            return Value(types.Bytes(), (padded,))
        case "encode", [] | [Value(_, (ir.Const("utf-8" | "utf8" | "UTF-8"),))] if is_text:
            return Value(types.Bytes(), (op(O.ENCODE, whole.expr),))
        case "decode", [] | [Value(_, (ir.Const("utf-8" | "utf8" | "UTF-8"),))] if not is_text:
            return small_functions.from_utf8(cx, whole)
        case (("encode" | "decode"), [_]) if names_ascii and is_text == (name == "encode"):
            text = cx.share(whole.expr)
            error = "UnicodeEncodeError" if is_text else "UnicodeDecodeError"
            cx.fail(error, "not ASCII", when=ir.negate(op(O.IS_ASCII, text)))
            return Value(
                types.Bytes() if is_text else types.Str(), (op(O.ENCODE if is_text else O.DECODE, text),)
            )
    return None
