"""A program's values as the plain data that crosses to and from an engine."""

import inspect
from collections.abc import Callable
from typing import Any

from doomc.codegen import types
from doomc.codegen.layout import function_name
from doomc.codegen.program import Program
from doomc.dsl import Numeric


def functions_by_name(program: Program) -> dict[str, Callable[..., Any]]:
    """The functions that a plain value can name."""
    values = [value for module in program.modules for value in vars(module).values()]
    return {function_name(value): value for value in values if inspect.isfunction(value)} | program.routines


def to_plain(kind: types.Type, value: Any) -> Any:
    """A value of the reference as plain data."""
    if value is None:
        return None
    match kind:
        case types.Int():
            return int(value)
        case types.Float():
            return float(value)
        case types.Decimal(digits, scale):
            return Numeric(digits, scale).hold(value)
        case types.Optional(inner):
            return to_plain(inner, value)
        case types.Enum():
            return getattr(value, "value", value)
        case types.Ref():
            return value.id
        case types.Function():
            return function_name(value)
        case types.List(is_bytearray=True) | types.Bytes():
            return bytes(value)
        case types.List(item) | types.Stream(item):
            return [to_plain(item, each) for each in value]
        case types.Tuple(items, _, names):
            parts = [getattr(value, name) for name in names] if names else value
            return tuple(to_plain(item, part) for item, part in zip(items, parts, strict=True))
    return value
