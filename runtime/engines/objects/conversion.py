"""Converts between the objects that a program holds in CPython and plain data."""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

from doomc.codegen import manifest
from doomc.codegen.frontend.python.program import describing, types
from doomc.codegen.frontend.python.program.layout import function_name
from doomc.dsl import Numeric, Packed, RecordBuffer, f32


class ReceivedRecords(Packed[Any]):
    """Packed records as an engine gave them. `bytes()` of it is the blob."""

    def __init__(self, kind: types.Blob, convert: Callable[[Any], Any], data: bytes) -> None:
        """`convert` makes a record of its plain data."""
        self.layout = describing.layout_of(kind)
        self._convert, self._data = convert, data

    def __bytes__(self) -> bytes:
        return self._data

    @cached_property
    def _records(self) -> tuple[Any, ...]:
        return tuple(map(self._convert, manifest.unpack(self.layout, self._data)))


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
        case types.AnyDecimal():
            return Decimal(value)
        case types.Optional(inner):
            return to_plain(inner, value)
        case types.Enum():
            return getattr(value, "value", value)
        case types.Ref():
            return getattr(value, "id", value)
        case types.Function():
            return function_name(value)
        case types.Blob(_, record) if record:
            records = value.getvalue() if isinstance(value, RecordBuffer) else value
            return manifest.pack(describing.layout_of(kind), (to_plain(record, each) for each in records))
        case types.List(is_bytearray=True) | types.Bytes() | types.Blob(False):
            return bytes(value)
        case types.List(item) | types.Stream(item):
            return [to_plain(item, each) for each in value]
        case types.Tuple(items, _, names):
            parts = value if isinstance(value, tuple | list) else [getattr(value, name) for name in names]
            return tuple(to_plain(item, part) for item, part in zip(items, parts, strict=True))
    return value


def from_plain(
    kind: types.Type,
    plain: Any,
    function: Callable[[str], Any],
    row: Callable[[type[Any], Any], Any],
) -> Any:
    """The reverse. `function` finds one by its name, and `row` by its class and id."""
    match kind:
        case types.Float(is_single):
            return f32(plain) if is_single else float(plain)
        case types.Optional(inner):
            return None if plain is None else from_plain(inner, plain, function, row)
        case types.Enum(cls):
            return cls(plain)
        case types.Ref(cls):
            return row(cls, plain)
        case types.State(cls):
            return cls()
        case types.Function():
            return function(plain)
        case types.Blob(_, item) if item:
            return ReceivedRecords(kind, partial(from_plain, item, function=function, row=row), plain)
        case types.List(is_bytearray=True):
            return bytearray(plain)
        case types.List(item) | types.Stream(item):
            return [from_plain(item, each, function, row) for each in plain]
        case types.Tuple(items, record, names):
            parts = [from_plain(item, each, function, row) for item, each in zip(items, plain, strict=True)]
            return record(**dict(zip(names, parts, strict=True))) if record else tuple(parts)
    return plain
