"""Reads and writes a list as JSON, by its type. manifest/json_lists.py does the same for the host."""

from __future__ import annotations

import functools
from collections.abc import Callable
from datetime import date, datetime, time
from uuid import UUID

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.dsl import f32

from ..core import constants, expressions
from ..core.context import Context
from ..core.conversions import coerce
from ..core.values import NONE, Value, integer, tuple_of
from ..library import any_decimals, formats
from ..lists import primitives
from ..program import layout, resolving, types
from ..standard import json_text, templates
from ..support import json_tokens, numerals
from . import sql_arguments

_AS_INTEGERS = (types.Int, types.TimeDelta, types.Function, types.Ref, types.Enum)
_FROM_STRING: dict[type, Callable[..., object]] = {
    types.Date: date.fromisoformat,
    types.Time: time.fromisoformat,
    types.DateTime: datetime.fromisoformat,
    types.Uuid: UUID,
    types.Bytes: numerals.bytes_from_hex,
}
_LEAVES = (
    *_AS_INTEGERS,
    *_FROM_STRING,
    types.Bool,
    types.Float,
    types.Decimal,
    types.AnyDecimal,
    types.Str,
    types.Nothing,
)


def has_json_form(kind: types.Type) -> bool:
    return all(
        isinstance(each, (*_LEAVES, types.List, types.Optional, types.Tuple)) for each in types.within(kind)
    )


def _key_of(row: types.Ref) -> types.Type:
    key = [layout.stored_type(each) for each in resolving.key_of(row.cls)]
    return key[0] if len(key) == 1 else types.Tuple(tuple(key))


def _is_text_enum(kind: types.Type) -> bool:
    return isinstance(kind, types.Enum) and types.has_text_values(kind.cls)


class _Reader:
    def __init__(self, cx: Context, text: Value) -> None:
        self._cx, self._text = cx, text
        self._at = cx.names.var("at", scalars.INT32)
        cx.emit(ir.Assign(self._at, ir.ZERO))
        self._take(json_tokens.after_spaces)

    def _call(self, function: Callable[..., object], *constant: object) -> Value:
        given = (constants.value_of(self._cx, each) for each in constant)
        return templates.call(self._cx, function, self._text, integer(self._at), *given)

    def _take(self, function: Callable[..., object], *constant: object) -> Value:
        """Read a token, and move past it."""
        result = self._call(function, *constant)
        self._cx.emit(ir.Assign(self._at, result.parts[-1]))
        return result.items()[0] if len(result.parts) > 1 else NONE

    def _require(self, test: ir.Expr, wanted: str) -> None:
        self._cx.emit(
            ir.If(ir.negate(test), self._cx.body(lambda: self._call(json_tokens.malformed, wanted)))
        )

    def finish(self) -> None:
        self._require(op(O.EQ, self._at, op(O.LEN, self._text.expr)), "the end")

    def read(self, kind: types.Type) -> Value:
        cx = self._cx
        match kind:
            case types.Nothing():
                return self._take(json_tokens.after, "null")
            case types.Optional(inner):
                is_null = op(O.EQ, op(O.SLICE, self._text.expr, op(O.MAX, self._at, 0), 4), ir.const("null"))
                read = expressions.choose(
                    cx, cx.freeze(is_null), lambda: self.read(types.NOTHING), lambda: self.read(inner)
                )
                return cx.frozen(coerce(cx, read, kind))
            case types.List(is_bytearray=True):
                return templates.expand(cx, "bytearray(data)", data=self.read(types.Bytes(kind.limit)))
            case types.List(item):
                items = primitives.new(cx, kind, primitives.run_of(kind))
                self._each("[]", lambda: primitives.append(cx, items, primitives.parts_of(self.read(item))))
                return items
            case types.Tuple(cls=None):
                return Value(kind, self._tuple(kind).parts)
            case types.Tuple():
                return self._record(kind)
            case types.Ref():
                return Value(kind, self.read(_key_of(kind)).parts)
        return cx.frozen(self._leaf(kind), "item")

    def _each(self, brackets: str, read_one: Callable[[], None]) -> None:
        has_more = self._cx.names.var("has_more", scalars.BOOL)
        self._cx.emit(ir.Assign(has_more, self._take(json_tokens.opening, brackets).expr))
        with primitives.loop_until(self._cx, ir.negate(has_more)):
            read_one()
            self._cx.emit(ir.Assign(has_more, self._take(json_tokens.comma_or, brackets[1]).expr))

    def _tuple(self, kind: types.Tuple) -> Value:
        self._take(json_tokens.after, "[")
        items: list[Value] = []
        for item in kind.items:
            if items:
                self._take(json_tokens.after, ",")
            items.append(self.read(item))
        self._take(json_tokens.after, "]")
        return tuple_of(items)

    def _record(self, kind: types.Tuple) -> Value:
        """An object that has each field once, in any order."""
        cx = self._cx
        fields = [
            cx.variables(name, types.Optional(types.Tuple((item,))))
            for name, item in zip(kind.names, kind.items, strict=True)
        ]
        for field in fields:
            cx.write(field, coerce(cx, NONE, field.type))

        def read_member() -> None:
            key = self._take(json_tokens.string).expr
            self._take(json_tokens.after, ":")
            message = formats.concatenated(
                ir.const(f"{types.describe(kind)} has no field, or is given it twice: "),
                op(O.SLICE, key, 0, 100),
            )
            rest: ir.Body = (ir.Raise("ValueError", message, span=cx.span),)
            for name, item, field in zip(kind.names, kind.items, fields, strict=True):
                needed, value = cx.capture(functools.partial(self.read, item))
                stores = (
                    ir.Assign(*pair, span=cx.span)
                    for pair in zip(field.vars, (ir.TRUE, *value.parts), strict=True)
                )
                is_wanted = ir.all_of(op(O.EQ, key, ir.const(name)), op(O.IS_NULL, field.vars[0]))
                rest = (ir.If(is_wanted, (*needed, *stores), rest, span=cx.span),)
            cx.emit(*rest)

        self._each("{}", read_member)
        for name, field in zip(kind.names, fields, strict=True):
            cx.fail(
                "ValueError",
                f"a {types.describe(kind)} in a JSON list lacks {name}",
                when=op(O.IS_NULL, field.vars[0]),
            )
        parts = zip((var for field in fields for var in field.vars[1:]), layout.scalars_of(kind), strict=True)
        return cx.frozen(Value(kind, tuple(var.typed(known) for var, known in parts)))

    def _leaf(self, kind: types.Type) -> Value:
        cx = self._cx
        if isinstance(kind, types.Bool):
            return self._take(json_tokens.boolean)
        if isinstance(kind, types.Str) or type(kind) in _FROM_STRING:
            text = self._take(json_tokens.string)
            if parse := _FROM_STRING.get(type(kind)):
                text = templates.expand(cx, "parse(text)", parse=parse, text=text)
            return coerce(cx, text, kind)
        if isinstance(kind, _AS_INTEGERS):
            token = (
                self._take(json_tokens.string)
                if _is_text_enum(kind)
                else self._take(json_tokens.number, True)
            )
            # The digits are ASCII, so int() would only bring in tables that depend on the version of Python.
            plain = cx.frozen(token if _is_text_enum(kind) else integer(op(O.PARSE, token.expr)))
            [known] = layout.scalars_of(kind)
            if isinstance(kind, types.Enum):
                sql_arguments.check_member(cx, "an item of a JSON list", kind.cls, plain.expr)
            return Value(kind, (op(O.NARROW, plain.expr, known.low, known.high),))
        token = self._take(json_tokens.number, False)
        if isinstance(kind, types.Float):
            source = "f32(float(digits))" if kind.is_single else "float(digits)"
            return templates.expand(cx, source, f32=f32, digits=token)
        number = any_decimals.parsed(templates.call(cx, numerals.plain_decimal, token))
        # As a parameter does, an item drops the minus of a zero.
        return (
            Value(kind, (any_decimals.with_scale(cx, number.expr, kind.scale),))
            if isinstance(kind, types.Decimal)
            else number
        )


def read(cx: Context, text: Value, kind: types.List) -> Value:
    """Raises `ValueError` for text that is not such a list, and an overflow for an item that is too large."""
    reader = _Reader(cx, text)
    items = reader.read(kind)
    reader.finish()
    return items


@attrs.frozen
class _Writer(json_text.Writer):
    """It writes what SQL holds, so nothing is refused for how Python might show it."""

    def of_value(self, value: Value, depth: int) -> ir.Expr:
        cx = self.cx
        match value.type:
            case types.Ref() as row:
                value = Value(_key_of(row), value.parts)
                return self.of_value(value, depth)
            case types.Tuple(cls=type()):
                return self.text(json_text.fields_of(cx, value, deeply=False), depth)
            case kind if _is_text_enum(kind):
                value = Value(types.Str(), value.parts)
            case kind if isinstance(kind, _AS_INTEGERS):
                return op(O.DIGITS, op(O.ADD, value.expr, 0))
            case types.Float():
                value = templates.expand(cx, "float(number)", number=value)
            case types.Decimal():
                return op(O.DECFLOAT_TEXT, op(O.UNROUNDED, op(O.TO_DECFLOAT, value.expr, ir.TRUE)), ir.FALSE)
            case types.AnyDecimal():
                return any_decimals.text_of(value).expr
            case types.Bytes() | types.List(is_bytearray=True):
                value = templates.expand(cx, "bytes(data).hex()", data=value)
            case types.Date() | types.Time() | types.DateTime():
                value = templates.expand(cx, "moment.isoformat()", moment=value)
            case types.Uuid():
                value = formats.text_value(formats.text_of(cx, value))
        return super().of_value(value, depth)


def write(cx: Context, items: Value) -> Value:
    return coerce(cx, formats.text_value(_Writer(cx, ensures_ascii=False).text(items)), types.Str())
