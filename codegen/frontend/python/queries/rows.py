"""Inserting, finding and deleting rows."""

from __future__ import annotations

import enum
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.tables import POSITION
from doomc.codegen.manifest.bindings import has_loose_key

from ..core.context import Context
from ..core.conversions import as_integer, coerce, narrow, stored, widen
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Value, Variables, may_fail
from ..program import layout, resolving, types
from ..triggers import images
from . import hooks


def insert(cx: Context, cls: type[Any], given: dict[str, Value]) -> Value:
    table, declared = cx.declarations.table(cls), attrs.fields_dict(cls)
    if unknown := sorted(given.keys() - declared.keys()):
        message = f"{cls.__name__} has no field {unknown[0]}"
        is_property = isinstance(getattr(cls, unknown[0], None), property)
        hint = (
            "assign the property once the row is made"
            if is_property
            else f"its fields are {', '.join(declared)}"
        )
        raise RefusalError("arguments", message, hint)
    fields: dict[str, ir.Expr] = {}
    for name, value in given.items():
        kind, columns = cx.declarations.columns(cls, name)
        # A value that raises must not use up an id.
        value = cx.frozen(value, name) if may_fail(*value.parts) else value
        fields.update(zip(columns, stored(cx, images.as_row(cx, value), kind).parts, strict=True))
    if missing := [
        name for name, field in declared.items() if name not in given and field.default is attrs.NOTHING
    ]:
        raise RefusalError(
            "arguments", f"{cls.__name__}() lacks {', '.join(missing)}", "give it, or add a default"
        )
    if table.binding:
        return _insert_existing(cx, cls, table, fields)
    # A column's DEFAULT can't spell every float exactly, and the checks must see a constant's note.
    defaults = table.defaults.items()
    fields = {name: each for name, each in defaults if isinstance(each.value, float) or each.note} | fields
    if table.concurrent:
        fields["id"] = fresh = cx.temporary(table.name, table.columns["id"])
        cx.emit(ir.NextId(fresh, table))
    elif "id" not in declared:
        last = cx.declarations.last_id(table)
        cx.emit(ir.Assign(last, narrow(op(O.ADD, last, 1), last.type)))
        fields["id"] = last
    row = cx.freeze(fields.pop("id"), table.name)
    if "insert" in table.fires and "id" in declared:
        _refuse_duplicate(cx, table, row)
    cx.emit(ir.Insert(table, (("id", row), *fields.items())))
    hooks.after(cx, Value(types.Ref(cls), (row,)))
    return Value(types.Ref(cls), (row,))


def _refuse_duplicate(cx: Context, table: ir.Table, row: ir.Expr) -> None:
    """Python does that before any trigger runs, and Firebird after some."""
    found = cx.temporary(table.name, table.columns["id"].or_null())
    cx.emit(ir.Load(table, row, (), found))
    cx.fail("DuplicateRowError", table.name, when=ir.negate(op(O.IS_NULL, found)))


def _insert_existing(cx: Context, cls: type[Any], table: ir.Table, given: dict[str, ir.Expr]) -> Value:
    """Defaults are written out, so that they are Python's whatever the columns' own are."""
    fields = table.defaults | given
    fields.update((name, cx.freeze(fields[name], table.name)) for name in table.key if name in fields)
    made = {name: cx.temporary(table.name, table.columns[name]) for name in table.key if name not in fields}
    assert table.binding is not None
    if (table.binding.triggers or "insert" in table.fires) and not table.binding.is_view:
        # A trigger may change the key that it is given.
        references = {name for link in table.binding.links for name in link.columns}
        others = (name for name in table.key if name not in references and name not in made)
        made |= {name: cx.temporary(table.name, table.columns[name]) for name in others}
    if any(POSITION in cls._binding.columns[name].names for name in cls._binding.key if name in given):
        raise RefusalError("arguments", f"{cls.__name__} has no key that can be given", "leave it out")
    written = tuple((name, fields[name]) for name in table.columns if name in fields)
    cx.emit(ir.Insert(table, written, tuple(made.items())))
    return Value(types.Ref(cls), tuple(made.get(name) or fields[name] for name in table.key))


def from_sql(cx: Context, value: Value) -> Value:
    """A value from SQL, where a row may be named by anything that the database takes for its key."""
    inner = types.without_none(value.type)
    if isinstance(inner, types.Tuple):
        flag = value.parts[: len(value.parts) - len(layout.parts_of(inner))]
        items = Value(inner, value.parts[len(flag) :]).items()
        return Value(value.type, (*flag, *(part for item in items for part in from_sql(cx, item).parts)))
    if isinstance(inner, types.Enum):
        return (
            cx.frozen(Value(value.type, (member_text(inner.cls, value.expr),)))
            if _may_be_padded(inner.cls)
            else value
        )
    if not isinstance(inner, types.Ref) or not types.is_existing(inner.cls):
        return value
    table = cx.declarations.table(inner.cls)
    assert table.binding is not None
    parts = [
        cx.freeze(unpadded(part), table.name) if name in table.binding.padded else part
        for name, part in zip(table.key, value.parts, strict=True)
    ]
    if not has_loose_key(table):
        return Value(value.type, tuple(parts))
    loose = attrs.evolve(table, binding=attrs.evolve(table.binding, is_loose=True))
    tests = (op(O.EQ, table.column(name), part) for name, part in zip(table.key, parts, strict=True))
    found = [cx.temporary(table.name, table.columns[name].or_null()) for name in table.key]
    outputs = tuple(zip(map(table.column, table.key), found, strict=True))
    cx.emit(ir.Pick(ir.Query(loose, condition=ir.all_of(*tests)), outputs))
    pairs = zip(parts, found, strict=True)
    keys = (op(O.IF_ELSE, op(O.IS_NULL, found[0]), part, own.typed(part.type)) for part, own in pairs)
    return cx.frozen(Value(value.type, tuple(keys)), table.name)


def unpadded(text: ir.Expr) -> ir.Expr:
    return op(O.STRIP, text, ir.const(" "), ir.FALSE, ir.TRUE)


def _may_be_padded(cls: type[enum.Enum]) -> bool:
    """Firebird itself drops the blanks that go beyond the longest member."""
    if not types.has_text_values(cls):
        return False
    values = [member.value for member in cls]
    return len(set(map(len, values))) > 1 and not any(each.endswith(" ") for each in values)


def member_text(cls: type[enum.Enum], given: ir.Expr) -> ir.Expr:
    """The value of a member that SQL gives, perhaps from a CHAR column."""
    return unpadded(given) if _may_be_padded(cls) else given


def accept_argument(cx: Context, parameter: Variables) -> None:
    """Make a routine's parameter what Python would have been given."""
    given = Value(parameter.type, parameter.vars)
    accepted = from_sql(cx, given)
    if getattr(types.without_none(parameter.type), "is_char", False):
        accepted = Value(given.type, (unpadded(given.expr),))
    pairs = zip(parameter.vars, accepted.parts, strict=True)
    cx.emit(*(ir.Assign(var, part) for var, part in pairs if var != part))


def _key(cx: Context, cls: type[Any], arguments: list[Value]) -> Value:
    """The row that `get` or `find` is asked for. A value that its column can't hold is just not found."""
    fields = cls._binding.key if types.is_existing(cls) else ("id",)
    if len(arguments) != len(fields):
        message = f"the key of {cls.__name__} has {len(fields)} field(s)"
        raise RefusalError("arguments", message, f"give {', '.join(fields)}")
    parts: list[ir.Expr] = []
    for name, given in zip(fields, arguments, strict=True):
        kind = resolving.fields_of(cls)[name]
        is_number = isinstance(kind, types.Int)
        parts += (as_integer(cx, given) if is_number else coerce(cx, given, widen(kind))).parts
    return Value(types.Ref(cls), tuple(parts))


def _delete_one_by_one(cx: Context, cls: type[Any], table: ir.Table) -> None:
    """A foreign key or a trigger can tell the order in which the rows go, which one DELETE leaves open."""
    key = [table.column(name) for name in table.key]
    parts = tuple(cx.temporary(table.name, column.type) for column in key)
    row, found = ir.key_of(parts), cx.temporary(table.name, key[0].type.or_null())

    def delete() -> None:
        hooks.before(cx, Value(types.Ref(cls), parts))
        cx.emit(ir.Delete(table, row))

    def visit() -> None:
        cx.emit(ir.Load(table, row, (), found))
        cx.emit(ir.If(ir.negate(op(O.IS_NULL, found)), cx.body(delete)))

    rows = ir.Query(table, order=tuple((column, True) for column in key))
    cx.emit(ir.Scan(cx.names.fresh("rows"), rows, tuple(zip(key, parts, strict=True)), cx.body(visit)))


def call_class_method(cx: Context, cls: type[Any], name: str, arguments: list[Value]) -> Value:
    table = cx.declarations.table(cls)
    is_watched = table.constraints.is_referred_to or (cls._firing and cls._firing.has("delete"))
    if name == "clear" and not arguments and is_watched:
        _delete_one_by_one(cx, cls, table)
        return NONE
    if name == "clear" and not arguments:
        hooks.before_clearing(cx, cls)
        cx.emit(ir.Delete(table, None))
        return NONE
    if name not in ("get", "find"):
        raise unsupported(
            f"{cls.__name__}.{name}() with {len(arguments)} argument(s)",
            "write get(id), find(id), where(field=value), all() or clear()",
        )
    row = _key(cx, cls, arguments)
    row = cx.shared(row, table.name) if name == "get" or len(row.parts) > 1 else row
    if name == "get":
        cx.emit(ir.Load(table, ir.key_of(row.parts), ()))
        return row
    found = cx.temporary(table.name, table.columns[table.key[0]].or_null())
    cx.emit(ir.Load(table, ir.key_of(row.parts), (), found))
    others = (op(O.IF_ELSE, op(O.IS_NULL, found), ir.null(part.type), part) for part in row.parts[1:])
    return Value(types.Optional(row.type), (found, *others))
