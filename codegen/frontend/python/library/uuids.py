"""`uuid.UUID`, held as its 16 bytes, which compare as Python's UUIDs do."""

from __future__ import annotations

import uuid
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..core.context import Context
from ..core.conversions import coerce, not_none
from ..core.refusals import RefusalError
from ..core.values import Value
from ..program import types
from ..standard import templates
from ..support import numerals

_LAST = ir.Var("uuid$.last", scalars.UUID, is_global=True)
_GROUPS = ((0, 8), (8, 4), (12, 4), (16, 4), (20, 12))


def _random(cx: Context) -> Value:
    """Each is made from the last, so that no pass takes two calls for one, or one for two."""
    cx.declarations.globals[_LAST.name] = ir.Global(_LAST, ir.const(b""))
    cx.emit(ir.Assign(_LAST, op(O.NEXT_UUID, _LAST)))
    return Value(types.UUID, (cx.freeze(_LAST, "uuid"),))


def _construct(cx: Context, hex: Value | None = None, bytes: Value | None = None) -> Value:
    if hex and not bytes:
        digits = templates.call(cx, numerals.uuid_digits, not_none(cx, hex))
        return Value(types.UUID, (op(O.UNHEX, op(O.SLICE, digits.expr, 0, 32)),))
    if hex or not bytes:
        raise RefusalError("arguments", "UUID() takes one argument", "write `uuid.UUID(text)`")
    data = cx.share(coerce(cx, not_none(cx, bytes), types.Bytes()).expr)
    cx.fail("ValueError", "bytes is not a 16-char string", when=op(O.NE, op(O.LEN, data), 16))
    return Value(types.UUID, (op(O.SLICE, data, 0, 16),))


def attribute(holder: Value, name: str) -> Value | None:
    if holder.type != types.UUID or name not in ("hex", "bytes"):
        return None
    return (
        Value(types.Str(), (op(O.HEX, holder.expr),)) if name == "hex" else Value(types.Bytes(), holder.parts)
    )


def text_of(cx: Context, value: Value) -> ir.Expr:
    digits = cx.share(op(O.HEX, value.expr), "hex")
    text = op(O.SLICE, digits, *_GROUPS[0])
    for group in _GROUPS[1:]:
        text = op(O.CONCAT, op(O.CONCAT, text, ir.const("-")), op(O.SLICE, digits, *group))
    return text


BUILTINS: dict[object, Callable[..., Value]] = {uuid.uuid4: _random, uuid.UUID: _construct}
