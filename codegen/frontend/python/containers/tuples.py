"""Tuples of any length: `tuple(items)`, `tuple[int, ...]`, and what `zip(*rows)` gives.

Each is held as a list is, and borrows the lists' operations. Nothing changes it, so it can be a key.
"""

from __future__ import annotations

import ast
import functools

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O

from ..closures import callables
from ..core import arithmetic, assignment, expressions, iteration
from ..core.context import Context
from ..core.conversions import common_type, is_integer, item_type, not_none
from ..core.refusals import RefusalError, mismatch
from ..core.values import Each, Iterator, Operand, Static, Value, tuple_of
from ..lists import comparing, making, primitives
from ..program import types
from . import methods, recipes


def is_any_tuple(operand: Operand) -> bool:
    return isinstance(operand, Value) and isinstance(operand.type, types.AnyTuple)


def as_list(whole: Value) -> Value:
    """The very same items, for a caller that only reads them."""
    assert isinstance(whole.type, types.AnyTuple)
    return Value(types.List(whole.type.item), whole.parts)


def of_list(items: Value) -> Value:
    """Of a new list, which nothing else names."""
    return Value(types.AnyTuple(primitives.type_of(items).item), items.parts)


def construct(cx: Context, node: ast.Call) -> Value:
    if node.keywords or node.args[1:]:
        raise RefusalError("arguments", "wrong arguments for tuple()", "give it one iterable")
    return of_list(making.collect(cx, node.args[0], None)) if node.args else tuple_of([])


def coerced(cx: Context, value: Value, wanted: types.AnyTuple) -> Value:
    if value.type == wanted:
        return value
    kind = types.List(wanted.item)
    if is_any_tuple(value):
        return of_list(primitives.new(cx, kind, making.run_for(cx, kind, as_list(value))))
    if not types.is_tuple(value.type):
        raise mismatch(types.describe(wanted), value.type)
    return of_list(making.of_values(cx, kind, cx.shared(value).items()))


def _listed(cx: Context, operand: Operand) -> Value:
    value = not_none(cx, expressions.as_value(cx, operand))
    if is_any_tuple(value):
        return as_list(value)
    if not types.is_tuple(value.type):
        raise RefusalError(
            "type", f"expected a tuple, found {types.describe(value.type)}", "write tuple(...) round it"
        )
    items = assignment.items_of(cx, cx.shared(value))
    kind = functools.reduce(common_type, (each.type for each in items)) if items else types.UNKNOWN
    return making.of_values(cx, types.List(item_type(kind)), items)


def compare(cx: Context, which: O, left: Operand, right: Operand) -> ir.Expr:
    pair = _listed(cx, left), _listed(cx, right)
    return comparing.equal(cx, *pair) if which is O.EQ else comparing.ordered(cx, which, *pair)


def binary(cx: Context, operator: ast.operator, left: Operand, right: Operand) -> Value:
    """`+` or `*`."""
    sides = [
        each if isinstance(each, Value) and is_integer(each.type) else _listed(cx, each)
        for each in (left, right)
    ]
    return of_list(arithmetic.binary(cx, operator, *sides))


def transposed(cx: Context, node: ast.Call) -> Iterator | None:
    """`zip(*rows)`, or None if the call is not that, or has a fixed number of rows."""
    match node:
        case ast.Call(_, [ast.Starred(inner)], []):
            needed, rows = cx.capture(lambda: expressions.operand(cx, inner))
        case _:
            return None
    if isinstance(rows, Static) or types.is_tuple(getattr(rows, "type", types.NOTHING)):
        return None
    cx.emit(*needed)
    rows = expressions.as_value(cx, callables.apply(cx, Static(list), [rows]))
    _check_rows(primitives.type_of(rows).item)
    columns = methods.follow(cx, recipes.columns, rows)
    assert isinstance(columns, Iterator)
    return columns


def _check_rows(row: types.Type) -> None:
    if isinstance(row, types.Tuple) and types.is_tuple(row):
        if len(set(map(item_type, row.items))) > 1:
            message = (
                f"zip(*rows) would give columns of several types, as each row is a {types.describe(row)}"
            )
            raise RefusalError("type", message, "take each column alone: [row[0] for row in rows]")
    elif not isinstance(row, types.List | types.AnyTuple | types.Str | types.Bytes):
        message = f"zip(*rows) can't index a row that is a {types.describe(row)}"
        raise RefusalError("type", message, "make each a list: zip(*[list(row) for row in rows])")


def iterate(cx: Context, whole: Value, each: Each, *, backwards: bool) -> None:
    if as_list(whole).type != types.List(types.UNKNOWN):
        iteration.iterate_operand(cx, as_list(whole), each, backwards=backwards)
