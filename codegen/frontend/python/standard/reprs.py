"""`repr`, and so also `str` of a list."""

from __future__ import annotations

from doomc.codegen import ir

from ..core import expressions
from ..core.context import Context
from ..core.conversions import assume_not_none, is_none
from ..core.refusals import unsupported
from ..core.values import Value
from ..library import formats, special_methods
from ..program import types
from ..support import quoting
from . import templates


def repr_of(cx: Context, value: Value, /) -> Value:
    match value.type:
        case types.Int() | types.Bool() | types.Float() | types.Nothing():
            return formats.text_value(formats.text_of(cx, value))
        case types.Str():
            return templates.call(cx, quoting.python_literal, value)
        case types.Optional():
            value = cx.shared(value)
            none = formats.text_value(ir.const("None"))
            return expressions.choose(
                cx, is_none(value), lambda: none, lambda: repr_of(cx, assume_not_none(value))
            )
        case types.List(is_bytearray=False):
            return templates.expand(cx, "'[' + ', '.join(repr(each) for each in items) + ']'", items=value)
    if text := special_methods.text(cx, value, is_repr=True):
        return text
    raise unsupported(
        f"repr() of {types.describe(value.type)}",
        'write the parts that you want in an f-string: `f"({n}, {text})"`',
    )
