"""Inserting, finding and deleting rows."""

from __future__ import annotations

from typing import Any

import attrs

from .. import ir, types
from ..ir import Operator as O
from ..ir import op
from .context import Context
from .conversions import as_integer, coerce, narrow, stored, widen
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
    if table.binding:
        return _insert_existing(cx, cls, table, fields)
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


def _insert_existing(cx: Context, cls: type[Any], table: ir.Table, given: dict[str, ir.Expr]) -> Value:
    """Defaults are written out, so that they are Python's whatever the columns' own are."""
    fields = table.defaults | given
    fields.update((name, cx.freeze(fields[name], table.name)) for name in table.key if name in fields)
    made = {name: cx.temporary(table.name, table.columns[name]) for name in table.key if name not in fields}
    written = tuple((name, fields[name]) for name in table.columns if name in fields)
    cx.emit(ir.Insert(table, written, tuple(made.items())))
    return Value(types.Ref(cls), tuple(fields.get(name) or made[name] for name in table.key))


def _key(cx: Context, cls: type[Any], arguments: list[Value]) -> Value:
    """The row that `get` or `find` is asked for. A value that its column can't hold is just not found."""
    fields = cls._binding.key if types.is_existing(cls) else ("id",)
    if len(arguments) != len(fields):
        message = f"the key of {cls.__name__} has {len(fields)} field(s)"
        raise RefusalError("arguments", message, f"give {', '.join(fields)}")
    parts: list[ir.Expr] = []
    for name, given in zip(fields, arguments, strict=True):
        kind = types.fields_of(cls)[name]
        is_number = isinstance(kind, types.Int)
        parts += (as_integer(cx, given) if is_number else coerce(cx, given, widen(kind))).parts
    return Value(types.Ref(cls), tuple(parts))


def call_class_method(cx: Context, cls: type[Any], name: str, arguments: list[Value]) -> Value:
    table = cx.declarations.table(cls)
    if name == "clear" and not arguments:
        cx.emit(ir.Delete(table, None))
        return NONE
    if name not in ("get", "find"):
        raise unsupported(f"{cls.__name__}.{name}() with {len(arguments)} argument(s)")
    row = _key(cx, cls, arguments)
    row = cx.shared(row, table.name) if name == "get" or len(row.parts) > 1 else row
    if name == "get":
        cx.emit(ir.Load(table, ir.key_of(row.parts), ()))
        return row
    found = cx.temporary(table.name, table.columns[table.key[0]].or_null())
    cx.emit(ir.Load(table, ir.key_of(row.parts), (), found))
    others = (op(O.IF_ELSE, op(O.IS_NULL, found), ir.null(part.type), part) for part in row.parts[1:])
    return Value(types.Optional(row.type), (found, *others))
