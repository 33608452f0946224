"""Assignment to names, fields, items and tuples of them."""

from __future__ import annotations

import ast
from typing import NoReturn

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..library import decimals, sequences, str_methods
from ..program import source, types
from ..queries import assignment_runs, hooks
from . import arithmetic, attributes, calls, expressions
from .context import Context
from .conversions import coerce, common_type, not_none, stored, widen
from .declarations import check_holdable
from .inference import wider_local
from .refusals import LowerAgainError, RefusalError, mismatch, unsupported
from .values import Field, Operand, Place, Static, Value, Variables, is_mutable, may_fail

_MOST_WIDENINGS = 4
"""A product in a loop would gain places for ever. Beyond this, one that has too many is an overflow."""


def declare(cx: Context, name: str, kind: types.Type) -> Variables:
    check_holdable(kind)
    cx.scope.bound[name] = variables = cx.variables(name, kind)
    return variables


def expected_type(cx: Context, target: ast.expr) -> types.Type | None:
    """The type that a target wants, if it has one already."""
    if isinstance(target, ast.Name):
        return getattr(cx.scope.bound.get(target.id), "type", None)
    if isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Slice):
        target = target.value
    if isinstance(target, ast.Attribute | ast.Name):
        return getattr(cx.capture(lambda: expressions.operand(cx, target))[1], "type", None)
    return None


def items_of(cx: Context, whole: Value) -> list[Value]:
    whole = not_none(cx, whole)
    if not isinstance(whole.type, types.Tuple) or not issubclass(whole.type.cls or tuple, tuple):
        raise mismatch("a tuple", whole.type)
    return whole.items()


def assign(cx: Context, target: ast.expr, value: Value) -> None:
    """Store a value that has been evaluated before the target, as Python does it."""
    match target:
        case ast.Name(name):
            _assign_name(cx, name, value)
        case ast.Tuple(targets) | ast.List(targets):
            if isinstance(value.type, types.Pieces):
                value = str_methods.unpacked(cx, value, len(targets))
            items = items_of(cx, value if _is_independent(cx, targets, value) else cx.frozen(value))
            if len(items) != len(targets) or any(isinstance(each, ast.Starred) for each in targets):
                message = f"{len(items)} values are unpacked into {len(targets)} targets"
                raise RefusalError("type", message, "give one plain target for each value", target)
            for each, item in zip(targets, items, strict=True):
                assign(cx, each, item)
        case ast.Attribute(base):
            value, (holder,) = _before(cx, value, [base])
            _assign_attribute(cx, _holder(cx, holder), target, value)
        case ast.Subscript(base, ast.Slice() as cut):
            needed, (whole, bounds) = cx.capture(lambda: expressions.slice_parts(cx, base, cut))
            value = expressions.as_value(cx, expressions.protect(cx, value, needed))
            cx.emit(*needed)
            sequences.store_slice(cx, sequences.mutable_place(whole), bounds, value)
        case ast.Subscript(base, position):
            value, (whole, index) = _before(cx, value, [base, position])
            sequences.store_item(cx, sequences.mutable_place(whole), expressions.as_value(cx, index), value)
        case _:
            raise unsupported("this kind of target")


def _is_independent(cx: Context, targets: list[ast.expr], value: Value) -> bool:
    """Whether the targets are locals that the value does not read, so that it need not be saved first."""
    read = {var for part in value.parts for var in walk.variables(part)}
    return not may_fail(*value.parts[1:]) and all(
        isinstance(target, ast.Name) and read.isdisjoint(getattr(cx.scope.bound.get(target.id), "vars", ()))
        for target in targets
    )


def _before(cx: Context, value: Value, nodes: list[ast.expr]) -> tuple[Value, list[Operand]]:
    needed, later = cx.capture(lambda: expressions.operands(cx, nodes))
    kept = expressions.protect(cx, value, needed) if needed else value
    cx.emit(*needed)
    return expressions.as_value(cx, kept), later


def _holder(cx: Context, holder: Operand) -> Value:
    if isinstance(holder, Static):
        raise RefusalError("constant", f"{holder.name} is a constant", "keep what changes in a @state class")
    return not_none(cx, expressions.as_value(cx, holder), "AttributeError")


def _assign_name(cx: Context, name: str, value: Value) -> None:
    place = cx.scope.bound.get(name)
    if isinstance(place, Variables) and isinstance(place.type, types.Group) and place.type != value.type:
        # Members can't be used after their loop, so the name is then free.
        if place.type.members.query.source in cx.open_groups:
            raise RefusalError("alias", f"{name} holds the members of an outer group", "use another name")
        place = None
    is_again = place is not None and not all(isinstance(part, ir.Const) for part in value.parts)
    if place is None:
        origin = (cx.scope.function, name, cx.span)
        if value.type == types.NOTHING and origin not in cx.declarations.widened:
            cx.scope.bound[name] = Variables(types.NOTHING, (), origin=origin)
            message = f"None alone does not give {name} a type"
            raise RefusalError("annotation", message, f"annotate it: `{name}: int | None = None`")
        kind = cx.declarations.widened.get(origin, [widen(value.type)])[-1]
        place = cx.scope.bound[name] = attrs.evolve(declare(cx, name, kind), origin=origin)
    if not isinstance(place, Variables) or place in cx.iterated:
        raise RefusalError(
            "alias", f"{name} can't be assigned while a loop or query uses it", "use another name"
        )
    if place.origin and place.type == types.NOTHING and value.type != types.NOTHING:
        _take_type(cx, place, value)
    if place.origin and (wider := wider_local(place.type, value.type, is_again=is_again)):
        earlier = cx.declarations.widened.setdefault(place.origin, [])
        if len(earlier) < _MOST_WIDENINGS or not decimals.grows(place.type, wider):
            earlier.append(wider)
            raise LowerAgainError
    if place.origin:
        value = decimals.loosened(value)
    cx.write(place, coerce(cx, value, place.type))


def _take_type(cx: Context, place: Variables, value: Value) -> NoReturn:
    """A local that began as None takes its type from its first value, so its errors so far are void."""
    kind = common_type(widen(value.type), types.NOTHING)
    check_holdable(kind)
    errors, own = cx.declarations.errors, (cx.span.file, cx.span.function)
    errors[:] = [each for each in errors if (each.span.file, each.span.function) != own]
    cx.declarations.widened[place.origin] = [kind]
    raise LowerAgainError


def _assign_attribute(cx: Context, holder: Value, target: ast.Attribute, value: Value) -> None:
    place = attributes.settable(cx, holder, target.attr)
    if isinstance(place, property):
        assert place.fset is not None
        calls.invoke(cx, cx.declarations.signature(place.fset, holder.type), [holder, value])
    elif isinstance(place, Field) and hooks.are_on(holder, target.attr):
        row = cx.frozen(Value(holder.type, (place.row,)))
        value = cx.frozen(stored(cx, value, place.type))
        hooks.before(cx, row, target.attr)
        cx.write(attrs.evolve(place, row=row.expr), value)
        hooks.after(cx, row, target.attr)
    else:
        cx.write(place, stored(cx, value, place.type))
        if isinstance(place, Field) and place.table.binding:
            definition, store = source.definition_of(cx.scope.function), cx.block[-1]
            assert definition is not None and isinstance(store, ir.Store)
            cx.block[-1] = attrs.evolve(store, neighbour=assignment_runs.places_in(definition).get(target))


def augment(cx: Context, node: ast.AugAssign) -> None:
    """`target op= value`: the target's parts are evaluated once, and it is read before the value."""

    def combine(old: Operand) -> Value:
        expect = old.type if isinstance(old, Place) else None
        pair = expressions.in_order(cx, [lambda: old, lambda: expressions.operand(cx, node.value, expect)])
        if isinstance(old, Place) and is_mutable(old.type):
            sequences.mutable_place(old)
        return arithmetic.binary(cx, node.op, *(expressions.as_value(cx, each, node.value) for each in pair))

    match node.target:
        case ast.Name(name):
            old = expressions.operand(cx, node.target)
            if isinstance(old, Place):
                sequences.replace(cx, old, combine(old).expr)
            else:
                _assign_name(cx, name, combine(old))
        case ast.Attribute(base, name) as target:
            holder = cx.frozen(_holder(cx, expressions.operand(cx, base)))
            _assign_attribute(cx, holder, target, combine(attributes.get(cx, holder, name)))
        case ast.Subscript(base, position) if not isinstance(position, ast.Slice):
            whole, given = expressions.operands(cx, [base, position])
            place = sequences.pinned(cx, sequences.mutable_place(whole))
            index = cx.frozen(expressions.as_value(cx, given), "index")
            sequences.store_item(cx, place, index, combine(expressions.item(cx, place, index)))
        case _:
            raise unsupported("this kind of target")


def delete(cx: Context, target: ast.expr) -> None:
    if not isinstance(target, ast.Subscript):
        raise unsupported("`del` of anything but list items", "a row is deleted with row.delete()")
    if isinstance(target.slice, ast.Slice):
        whole, bounds = expressions.slice_parts(cx, target.value, target.slice)
        place = sequences.mutable_place(whole)
        sequences.store_slice(cx, place, bounds, Value(place.type, (sequences.EMPTY,)))
    else:
        whole, position = expressions.operands(cx, [target.value, target.slice])
        sequences.pop(cx, sequences.mutable_place(whole), expressions.as_value(cx, position))
