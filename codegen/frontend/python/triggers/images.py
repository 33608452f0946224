"""A trigger's `old` and `new`. Each field that is used becomes a variable of the trigger's function.

They are no rows: their values are not in the table. So a function that is given one is written out at its
call, where it finds those variables.
"""

from __future__ import annotations

import ast

import attrs

from doomc.codegen import ir
from doomc.codegen.ir.tables import POSITION
from doomc.dsl.triggers.firing import Trigger
from doomc.dsl.triggers.images import can_amend

from ..core.context import Context
from ..core.conversions import assume_not_none, coerce, is_none, not_none, stored, to_single
from ..core.refusals import LowerAgainError, RefusalError, unsupported
from ..core.values import Operand, Value, Variables
from ..program import layout, resolving, types


@attrs.define(eq=False, repr=False)
class Columns:
    """What one of the two rows is held in, while the trigger is being lowered."""

    trigger: Trigger
    side: str
    variables: dict[str, Variables] = attrs.Factory(dict)

    def __repr__(self) -> str:
        return f"{self.trigger.name}.{self.side}"

    @property
    def is_pending(self) -> bool:
        """Whether its values have yet to be checked and stored."""
        return (self.trigger.when, self.side) == ("before", "new")


def is_image(operand: Operand) -> bool:
    return isinstance(operand, Value | Variables) and isinstance(
        types.without_none(operand.type), types.Image
    )


def refuse_in_recursion(kind: types.Type) -> None:
    if any(isinstance(each, types.Image) for each in types.within(kind)):
        raise unsupported(
            "a recursive function that uses a trigger's row", "pass it the fields that it needs"
        )


def has_field(holder: Value, name: str) -> bool:
    return isinstance(holder.type, types.Image) and name in resolving.fields_of(holder.type.cls)


def _variables(cx: Context, image: types.Image, name: str) -> Variables:
    held: Columns = image.columns
    if name not in held.variables:
        kind, _ = cx.declarations.columns(image.cls, name)
        column = image.cls._binding.columns[name] if types.is_existing(image.cls) else None
        if column and POSITION in column.names:
            raise unsupported(f"{POSITION} in a trigger", "tell the row by its other fields")
        is_left_out = column and column.generated == "trigger" and "insert" in held.trigger.events
        if held.is_pending and (is_left_out or (held.trigger, name) in cx.declarations.widened):
            kind = types.Optional(types.without_none(kind))
        held.variables[name] = cx.variables(f"{held.side}_{name}", kind)
    return held.variables[name]


def read(cx: Context, holder: Value, name: str) -> Value:
    assert isinstance(holder.type, types.Image)
    return cx.read(_variables(cx, holder.type, name))


def note_test_for_none(cx: Context, node: ast.expr) -> None:
    """Until the row is stored, SQL may leave any column NULL. A field that is tested for that may be None."""
    match node:
        case ast.Attribute(ast.Name(holder), name):
            image = types.without_none(getattr(cx.scope.bound.get(holder), "type", types.NOTHING))
        case _:
            return
    if not (
        isinstance(image, types.Image) and image.columns.is_pending and has_field(Value(image, ()), name)
    ):
        return
    kind, trigger = _variables(cx, image, name).type, image.columns.trigger
    if types.is_existing(image.cls) and image.cls._binding.columns[name].generated is True:
        message = f"{image.cls.__name__}.{name} is numbered before any trigger runs, so it is never None"
        raise RefusalError("type", message, 'if this trigger numbers it, declare it with generated="trigger"')
    if not isinstance(kind, types.Optional) and not layout.has_presence_flag(kind):
        cx.declarations.widened[trigger, name] = [kind]
        raise LowerAgainError


def write(cx: Context, holder: Value, name: str, value: Value) -> None:
    """The column is assigned at once, so that one which a path leaves alone stays exactly as it came."""
    image = holder.type
    assert isinstance(image, types.Image)
    held: Columns = image.columns
    if not held.is_pending:
        message = (
            f"`{held.side}` can't be changed {'after the write' if held.side == 'new' else 'by a trigger'}"
        )
        raise RefusalError("frozen", message, "assign to `new`, in a @before_insert or a @before_update")
    if not all(can_amend(image.cls, name, event) for event in held.trigger.events if event != "delete"):
        message = f"{image.cls.__name__}.{name} is part of the key"
        raise RefusalError("frozen", message, "only a @before_insert on an existing table can assign a key")
    table, (kind, columns) = cx.declarations.table(image.cls), cx.declarations.columns(image.cls, name)
    if columns[0] in table.key and isinstance(kind, types.Ref):
        raise unsupported(
            "a trigger that assigns a reference in the key", "declare that column by its own type"
        )
    if any(not link.is_direct and columns[0] in link.columns for link in getattr(table.binding, "links", ())):
        raise unsupported(
            "a trigger that assigns a reference by another unique key", "declare that column by its own type"
        )
    value = stored(cx, as_row(cx, value), kind)
    if table.binding and name in table.binding.single:
        value = Value(kind, (_rounded(value),))
    place = _variables(cx, image, name)
    cx.write(place, coerce(cx, value, place.type))
    cx.emit(ir.Amend(table, tuple(zip(columns, place.vars, strict=True))))


def _rounded(value: Value) -> ir.Expr:
    return ir.op(ir.Operator.IF_ELSE, is_none(value), value.expr, to_single(value.expr))


def as_row(cx: Context, value: Value) -> Value:
    """Where a field is given `old` or `new`, or is compared with it, that stands for the row of its key."""
    image = types.without_none(value.type)
    if not isinstance(image, types.Image):
        return value
    row = types.Ref(image.cls)

    def key() -> Value:
        names = image.cls._binding.key if types.is_existing(image.cls) else ("id",)
        fields = (not_none(cx, read(cx, assume_not_none(value), name), "OverflowError") for name in names)
        return Value(row, tuple(part for field in fields for part in field.parts))

    if not isinstance(value.type, types.Optional):
        return key()
    result = cx.variables(image.cls.__name__.lower(), types.Optional(row))
    absent = tuple(ir.Assign(var, ir.null(var.type)) for var in result.vars)
    cx.emit(*absent, ir.If(ir.negate(is_none(value)), cx.body(lambda: cx.write(result, key()))))
    return cx.read(result)
