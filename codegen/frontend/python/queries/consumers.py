"""The statements that use a selection: a loop over it, its first item, or an aggregate of it."""

from __future__ import annotations

import ast
import contextlib
import functools
from collections.abc import Callable

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.flatten import NotFlatError
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..core import comparisons, expressions
from ..core.context import Context
from ..core.conversions import as_integer, is_integer, not_none, truth
from ..core.values import Value, boolean, integer
from ..library import argument_order
from ..program import source, types
from . import groups, recognition
from .selection import Selection

Picked = tuple[ir.Var, Value]
"""A variable that is None if there was no item, and the item."""


def _outputs(
    cx: Context, found: Selection, hint: str, *, may_lack: bool
) -> tuple[dict[ir.Expr, ir.Var], Value]:
    """The variables that a row is read into, and its item in terms of them. The first is never None."""
    query = found.query
    key = (
        [op(O.COUNT)] if query.group else [query.table.column(name, query.source) for name in query.table.key]
    )
    outputs = {key[0]: cx.temporary(hint, key[0].type.or_null(may_lack))}
    for part in (*key, *found.element.parts):
        if part not in outputs and not isinstance(part, ir.Const):
            outputs[part] = cx.temporary(part.name if isinstance(part, ir.Column) else hint, part.type)
    return outputs, Value(found.element.type, tuple(outputs.get(part, part) for part in found.element.parts))


def scan(cx: Context, found: Selection, each: Callable[[Value], object], hint: str) -> None:
    outputs, item = _outputs(cx, found, hint, may_lack=False)
    number = cx.temporary("fault", scalars.integer(0, len(found.faults)))
    pairs = list(outputs.items())
    if found.faults:
        pairs.append((found.fault_number, number))
    span, query = cx.span, found.faults_first()

    def one_round() -> None:
        found.raise_fault(cx, number)
        each(item)

    if groups.has_members(item.type):
        query, pairs, body = groups.with_members(cx, query, pairs, one_round)
    else:
        body = cx.body(one_round)
    query, values = cx.finished(query, [value for value, _ in pairs])
    targets = (var for _, var in pairs)
    cx.emit(ir.Scan(cx.names.fresh("rows"), query, tuple(zip(values, targets, strict=True)), body, span=span))


def first(cx: Context, found: Selection | None) -> Picked | None:
    if not found or found.query.window or groups.has_members(found.element.type):
        return None
    outputs, item = _outputs(cx, found, found.query.table.name, may_lack=True)
    found.pick(cx, found.faults_first(), outputs, found.fault_number)
    return next(iter(outputs.values())), item


def _aggregate(cx: Context, found: Selection, total: ir.Expr) -> ir.Var | None:
    if found.query.group or found.query.window:
        return None
    result = cx.temporary("total", total.type)
    found.pick(cx, attrs.evolve(found.query, order=()), {total: result}, op(O.GREATEST, found.fault_number))
    return result


def count(cx: Context, found: Selection) -> Value:
    if result := _aggregate(cx, found, op(O.COUNT)):
        return integer(result)
    counter = cx.variables("count", types.INT).vars[0]
    cx.emit(ir.Assign(counter, ir.ZERO))
    scan(cx, found, lambda _: cx.emit(ir.Assign(counter, op(O.ADD, counter, 1))), "item")
    return integer(cx.freeze(counter))


def count_distinct(cx: Context, node: ast.expr) -> Value | None:
    """The length of a set comprehension, where SQL's equality is Python's."""
    if not isinstance(node, ast.SetComp):
        return None

    def counted() -> ir.Var | None:
        found = recognition.select(cx, ast.copy_location(ast.ListComp(node.elt, node.generators), node))
        if not found or found.query.of_group or len(found.element.parts) != 1:
            return None
        item = found.element.expr
        is_plain = isinstance(found.element.type, types.Int | types.Ref | types.Enum | types.Date)
        if not is_plain or item.type.kind not in _AGGREGATED or not isinstance(item, ir.Column):
            return None
        return _aggregate(cx, found, op(O.COUNT_DISTINCT, item))

    needed, result = cx.capture(counted)
    if result is None:
        return None
    cx.emit(*needed)
    return integer(result)


def total(cx: Context, found: Selection | None) -> Value | None:
    """The sum, unless it is of floats, whose order matters."""
    kind = found and types.without_none(found.element.type)
    if not found or not kind or not (is_integer(kind) or isinstance(kind, types.Decimal | types.TimeDelta)):
        return None
    element = found.element
    try:
        found, term = found.each_row(cx, lambda: (as_integer if is_integer(kind) else not_none)(cx, element))
    except NotFlatError:
        return None
    result = _aggregate(cx, found, op(O.COUNT) if term.expr == ir.ONE else op(O.SUM, term.expr))
    if result and isinstance(kind, types.Decimal):
        return Value(
            attrs.evolve(kind, digits=scalars.MAX_DIGITS, is_padded=False, may_be_int=True), (result,)
        )
    return None if result is None else integer(result) if is_integer(kind) else Value(kind, (result,))


def exists(cx: Context, found: Selection | None) -> ir.Expr | None:
    if not found:
        return None
    if found.query.of_group and not found.faults:
        return op(O.GT, count(cx, found).expr, 0)
    nothing = attrs.evolve(found, element=Value(types.NOTHING, ()))
    # Whether a fault comes before the first item depends on the order.
    picked = first(cx, nothing if found.faults else nothing.with_query(order=()))
    return picked and ir.negate(op(O.IS_NULL, picked[0]))


def any_is(cx: Context, found: Selection | None, wanted: bool) -> ir.Expr | None:
    """Whether the truth of some item is as wanted."""
    if found:
        element = found.element
        with contextlib.suppress(NotFlatError):
            found, test = found.each_row(cx, lambda: boolean(truth(cx, element)))
            return exists(cx, found.filtered(test.expr if wanted else ir.negate(test.expr)))
    return None


def contains(cx: Context, subject: Value, node: ast.expr) -> ir.Expr | None:
    """`subject in rows`."""
    if isinstance(node, ast.SetComp):
        node = ast.copy_location(ast.ListComp(node.elt, node.generators), node)
    if found := recognition.select(cx, node):
        element = found.element
        with contextlib.suppress(NotFlatError):
            found, test = found.each_row(cx, lambda: boolean(comparisons.equal(cx, element, subject)))
            return exists(cx, found.filtered(test.expr))
    return None


def extreme(cx: Context, found: Selection | None, key: ast.expr | None, greatest: bool) -> Picked | None:
    """`min` or `max`."""
    if not found or found.query.window:
        return None
    try:
        found, rank = recognition.keyed(cx, found, key)
    except NotFlatError:
        return None
    if isinstance(rank.type, types.Optional) and not key:
        # A None is compared only if there is another item, so only a test that rules it out will do.
        try:
            certain = found.each_row(cx, functools.partial(not_none, cx, rank))
        except NotFlatError:
            return None
        if certain[0].faults != found.faults:
            return None
        rank = certain[1]
        found = attrs.evolve(found, element=rank)
    if not recognition.is_sortable(rank.type):
        return None
    is_number = (
        len(rank.parts) == 1 and rank.expr.type.kind in _AGGREGATED and not isinstance(rank.type, types.Tuple)
    )
    if (
        not key
        and is_number
        and (result := _aggregate(cx, found, op(O.GREATEST if greatest else O.LEAST, rank.expr)))
    ):
        return result, Value(rank.type, (result,))
    return first(cx, found.sorted(rank, descending=greatest))


def _is_only_item(cx: Context, node: ast.Subscript) -> bool:
    """A list is better than a query for each of several items."""
    definition = source.definition_of(cx.scope.function)
    if isinstance(node.slice, ast.Slice) or cx.query_depth or not definition:
        return False
    if not isinstance(node.value, ast.Name):
        return True
    nodes = list(ast.walk(definition))
    items = [
        e for e in nodes if isinstance(e, ast.Subscript) and getattr(e.value, "id", None) == node.value.id
    ]
    repeating = (each for each in nodes[1:] if isinstance(each, _REPEATING))
    return len(items) == 1 and not any(node in ast.walk(each) for each in repeating)


def _item_at(cx: Context, node: ast.Subscript) -> Value | None:
    def pick() -> Picked | None:
        found = recognition.select(cx, node.value, lazy=False)
        if not found or found.query.window or found.query.of_group or found.query.group:
            return None
        found = found.checked(cx)
        needed, index = cx.capture(lambda: as_integer(cx, expressions.value(cx, node.slice)).expr)
        if argument_order.has_effects(cx, needed):
            return None
        cx.emit(*needed)
        position = cx.variables("position", types.INT).vars[0]
        cx.emit(ir.Assign(position, index))
        from_the_end = cx.body(
            lambda: cx.emit(ir.Assign(position, op(O.ADD, position, count(cx, found).expr)))
        )
        cx.emit(ir.If(op(O.LT, position, 0), from_the_end))
        cx.fail(
            "IndexError",
            "index out of range",
            when=ir.any_of(op(O.LT, position, 0), op(O.GT, position, 2**62)),
        )
        start = cx.freeze(position.typed(scalars.integer(0, 2**62)), "position")
        outputs, item = _outputs(cx, found, found.query.table.name, may_lack=True)
        found.pick(cx, attrs.evolve(found.query, window=(start, op(O.ADD, start, 1))), outputs, ir.ZERO)
        return next(iter(outputs.values())), item

    needed, picked = cx.capture(pick)
    if picked:
        cx.emit(*needed)
        cx.fail("IndexError", "index out of range", when=op(O.IS_NULL, picked[0]))
    return picked and picked[1]


def first_or_last(cx: Context, node: ast.Subscript) -> Value | None:
    """`rows[0]` or `rows[-1]`, or any other item that is asked for only once."""
    if ast.unparse(node.slice) not in ("0", "-1"):
        return _item_at(cx, node) if _is_only_item(cx, node) else None

    def pick() -> Picked | None:
        found = recognition.select(cx, node.value, lazy=False)
        if found and ast.unparse(node.slice) == "-1":
            found = found.with_query(order=tuple((key, not descends) for key, descends in found.query.order))
        return first(cx, found)

    needed, picked = cx.capture(pick)
    if picked:
        cx.emit(*needed)
        cx.fail("IndexError", "index out of range", when=op(O.IS_NULL, picked[0]))
    return picked and picked[1]


_REPEATING = (
    ast.For,
    ast.While,
    ast.ListComp,
    ast.SetComp,
    ast.DictComp,
    ast.GeneratorExp,
    ast.Lambda,
    ast.FunctionDef,
)
_AGGREGATED = (ir.Kind.INT, ir.Kind.DECIMAL, ir.Kind.DATE, ir.Kind.TIME, ir.Kind.TIMESTAMP)
