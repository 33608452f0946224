"""Inserting, finding and deleting rows."""

from __future__ import annotations

from typing import Any

import attrs

from .. import ir, types
from ..ir import Operator as O
from ..ir import op
from .context import Context
from .conversions import as_integer, narrow, stored
from .values import NONE, RefusalError, Value, may_fail, unsupported


def insert(cx: Context, cls: type[Any], given: dict[str, Value]) -> Value:
    table, declared = cx.declarations.table(cls), attrs.fields_dict(cls)
    if unknown := sorted(given.keys() - declared.keys()):
        message = f"{cls.__name__} has no field {unknown[0]}"
        raise RefusalError("arguments", message, f"its fields are {', '.join(declared)}")
    fields: dict[str, ir.Expr] = {}
    for name, value in given.items():
        kind, columns = cx.declarations.columns(cls, name)
        # A value that raises must not use up an id.
        value = cx.frozen(value, name) if may_fail(*value.parts) else value
        fields.update(zip(columns, stored(cx, value, kind).parts, strict=True))
    if missing := [
        name for name, field in declared.items() if name not in given and field.default is attrs.NOTHING
    ]:
        raise RefusalError(
            "arguments", f"{cls.__name__}() lacks {', '.join(missing)}", "give it, or add a default"
        )
    # A column's DEFAULT can't spell every float exactly.
    fields = {name: each for name, each in table.defaults.items() if isinstance(each.value, float)} | fields
    if table.concurrent:
        fields["id"] = fresh = cx.temporary(table.name, table.columns["id"])
        cx.emit(ir.NextId(fresh, table))
    elif "id" not in declared:
        last = cx.declarations.last_id(table)
        cx.emit(ir.Assign(last, narrow(op(O.ADD, last, 1), last.type)))
        fields["id"] = last
    row = cx.freeze(fields.pop("id"), table.name)
    cx.emit(ir.Insert(table, (("id", row), *fields.items())))
    return Value(types.Ref(cls), (row,))


def call_class_method(cx: Context, cls: type[Any], name: str, arguments: list[Value]) -> Value:
    table = cx.declarations.table(cls)
    match name, arguments:
        case "clear", []:
            cx.emit(ir.Delete(table, None))
            return NONE
        case "get", [number]:
            row = cx.share(as_integer(cx, number).expr, table.name)
            cx.emit(ir.Load(table, row, ()))
            return Value(types.Ref(cls), (row,))
        case "find", [number]:
            found = cx.temporary(table.name, table.columns["id"].or_null())
            cx.emit(ir.Load(table, as_integer(cx, number).expr, (), found))
            return Value(types.Optional(types.Ref(cls)), (found,))
    raise unsupported(f"{cls.__name__}.{name}() with {len(arguments)} argument(s)")
