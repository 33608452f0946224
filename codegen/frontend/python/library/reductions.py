"""sum, any, all, min, max and next: one SQL statement over a table, and a loop over anything else."""

from __future__ import annotations

import ast
import copy
import functools
import inspect
import math
from collections.abc import Callable
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..closures import callables
from ..core import arithmetic, calls, comparisons, expressions, iteration
from ..core.context import Context
from ..core.conversions import coerce, common_type, not_none, truth, widen
from ..core.refusals import RefusalError
from ..core.values import (
    NONE,
    Iterator,
    Static,
    Value,
    Variables,
    boolean,
    integer,
    may_fail,
)
from ..iterators import builtins as iterators
from ..lists import primitives
from ..program import types
from ..queries import consumers, recognition
from ..support.numeric import exact_sum
from . import argument_order
from .numeric import floats
from .numeric.sums import FloatSum


def _arguments(node: ast.Call, most: int, keywords: tuple[str, ...] = ()) -> dict[str, ast.expr]:
    named = {keyword.arg or "**": keyword.value for keyword in node.keywords}
    if not 1 <= len(node.args) <= most or not set(named) <= set(keywords):
        name = ast.unparse(node.func)
        hint = f"write {name}({', '.join(['items', *(f'{each}=...' for each in keywords)])})"
        raise RefusalError("arguments", f"wrong arguments for {name}()", hint)
    return named


def _unpadded(kind: types.Type, start: types.Type) -> types.Type:
    """The sum of no decimals is the int 0."""
    if not isinstance(kind, types.Decimal):
        return kind
    return attrs.evolve(kind, is_padded=False, may_be_int=getattr(start, "may_be_int", True))


def _sum(cx: Context, node: ast.Call) -> Value:
    named = _arguments(node, 2, ("start",))
    source, given = argument_order.iterable_then(
        cx, node.args[0], node.args[1] if node.args[1:] else named.get("start")
    )
    start = not_none(cx, given) if given else integer(ir.ZERO)
    # A float is rounded after each item, so it can't be added to their total.
    adds_exactly = not isinstance(start.type, types.Float)
    needed, total = cx.capture(
        lambda: consumers.total(cx, recognition.select(cx, source, unordered=True)) if adds_exactly else None
    )
    if total:
        cx.emit(*needed)
        return (
            total
            if start.parts == (ir.ZERO,) and total.type != types.TIMEDELTA
            else arithmetic.binary(cx, ast.Add(), start, total)
        )
    totals: list[Variables] = []
    floats: list[FloatSum] = []

    def add(item: Value) -> None:
        if not totals and not floats:
            first = cx.capture(lambda: arithmetic.binary(cx, ast.Add(), start, item))[1]
            if first.type == types.F32 != start.type:
                raise RefusalError("type", "the sum of no f32s would be an int", "write sum(items, f32(0))")
            if first.type == types.FLOAT and types.F32 not in (start.type, types.without_none(item.type)):
                floats.append(FloatSum(cx, start, item.type))
            else:
                totals.append(cx.variables("total", widen(_unpadded(first.type, start.type))))
        if floats:
            floats[0].add(item)
            return
        cx.write(
            totals[0], coerce(cx, arithmetic.binary(cx, ast.Add(), cx.read(totals[0]), item), totals[0].type)
        )

    loop = cx.body(lambda: iteration.elements(cx, source, add))
    if floats:
        floats[0].begin()
        cx.emit(*loop)
        return floats[0].result()
    if not totals:
        return start
    cx.write(totals[0], coerce(cx, start, totals[0].type))
    cx.emit(*loop)
    return cx.frozen(cx.read(totals[0]))


def _exact_sum(cx: Context, node: ast.Call) -> Value:
    """`math.fsum`."""
    _arguments(node, 1)
    kind = types.List(types.FLOAT)
    numbers = primitives.new(cx, kind, primitives.run_of(kind), "numbers")
    iteration.elements(
        cx, node.args[0], lambda item: primitives.append(cx, numbers, (floats.number_of(cx, item),))
    )
    return floats.run(cx, exact_sum.fsum, numbers)


def _product(cx: Context, node: ast.Call) -> Value:
    """`math.prod`."""
    named = _arguments(node, 1, ("start",))
    source, given = argument_order.iterable_then(cx, node.args[0], named.get("start"))
    start = not_none(cx, given) if given else integer(ir.ONE)
    products: list[Variables] = []

    def multiply(item: Value) -> None:
        if not products:
            first = cx.capture(lambda: arithmetic.binary(cx, ast.Mult(), start, item))[1]
            products.append(cx.variables("product", widen(_unpadded(first.type, start.type))))
        product = arithmetic.binary(cx, ast.Mult(), cx.read(products[0]), item)
        cx.write(products[0], coerce(cx, product, products[0].type))

    loop = cx.body(lambda: iteration.elements(cx, source, multiply))
    if not products:
        return start
    cx.write(products[0], coerce(cx, start, products[0].type))
    cx.emit(*loop)
    return cx.frozen(cx.read(products[0]))


def _lazily(cx: Context, node: ast.expr, each: Callable[[Value, str], None]) -> None:
    """A loop that may stop early. A list comprehension is still evaluated whole."""
    cx.labelled("search", lambda label: iteration.iterate(cx, node, lambda item: each(item, label)))


def _any_or_all(cx: Context, node: ast.Call, *, wanted: bool) -> Value:
    _arguments(node, 1)
    source = node.args[0]
    if isinstance(source, ast.GeneratorExp | ast.ListComp) and isinstance(source.elt, ast.BoolOp):
        # Only its truth matters, so the sides of `and` need not have one type.
        source = copy.copy(source)
        for _ in range(2):
            source.elt = ast.copy_location(ast.UnaryOp(ast.Not(), source.elt), source.elt)
    needed, exists = cx.capture(lambda: consumers.any_is(cx, recognition.select(cx, source), wanted))
    if exists:
        cx.emit(*needed)
        return boolean(exists if wanted else ir.negate(exists))
    result = cx.variables("any" if wanted else "all", types.BOOL).vars[0]
    cx.emit(ir.Assign(result, ir.const(not wanted)))

    def test_item(item: Value, label: str) -> None:
        test = truth(cx, item)
        cx.emit(
            ir.If(test if wanted else ir.negate(test), (ir.Assign(result, ir.const(wanted)), ir.Break(label)))
        )

    _lazily(cx, source, test_item)
    return boolean(cx.freeze(result))


def _or_default(cx: Context, missing: ir.Expr, found: Value, default: Value | None, error: str) -> Value:
    if default is None:
        cx.fail(error, "the sequence is empty", when=missing)
        return found
    if (
        default.type == types.NOTHING
        and len(found.parts) == 1
        and missing == op(O.IS_NULL, found.expr)
        and not isinstance(found.type, types.Tuple)
    ):
        return Value(common_type(found.type, default.type), found.parts)
    return expressions.choose(cx, missing, lambda: default, lambda: found)


class _Best:
    """The item that a loop keeps. Its type is known only when the loop's body is lowered."""

    def __init__(self, cx: Context, hint: str) -> None:
        self.cx, self.hint = cx, hint
        self.place: Variables | None = None

    def like(self, item: Value) -> Variables:
        self.place = self.place or self.cx.variables(self.hint, widen(item.type))
        return self.place

    def keep(self, item: Value) -> None:
        place = self.like(item)
        self.cx.write(place, coerce(self.cx, item, place.type))

    def start(self) -> None:
        """Give it some value before the loop, which the optimiser may find never runs."""
        for var in self.place.vars if self.place else ():
            self.cx.emit(ir.Assign(var.typed(var.type.or_null()), ir.null(var.type)))

    def value(self) -> Value:
        if self.place is None:
            raise RefusalError("type", "this sequence is always empty", "remove the call")
        return self.cx.read(self.place)


def _is_new_iterator(cx: Context, node: ast.expr) -> bool:
    """Whether nothing else can have this iterator, so that a loop may take its first item and drop it."""
    if not isinstance(node, ast.Call):
        return isinstance(node, ast.GeneratorExp)
    if any(
        expressions.static(cx, node.func) is each for each in (iter, reversed, enumerate, zip, map, filter)
    ):
        return True
    target = cx.capture(lambda: calls.function_of(expressions.operand(cx, node.func)))[1]
    return target is not None and inspect.isgeneratorfunction(inspect.unwrap(target[0]))


def _next(cx: Context, node: ast.Call) -> Value:
    _arguments(node, 2)
    if not _is_new_iterator(cx, node.args[0]):
        items, *rest = expressions.operands(cx, node.args)
        if not isinstance(items, Iterator):
            raise RefusalError("type", "next() takes an iterator", "write next(iter(...))", node.args[0])
        return iterators.next_of(cx, items, cx.frozen(expressions.unshared(cx, rest[0])) if rest else None)
    source, default = argument_order.iterable_then(cx, node.args[0], node.args[1] if node.args[1:] else None)
    needed, picked = cx.capture(lambda: consumers.first(cx, recognition.select(cx, source)))
    if picked:
        cx.emit(*needed)
        return _or_default(cx, op(O.IS_NULL, picked[0]), picked[1], default, "StopIteration")
    best, empty = _Best(cx, "first"), cx.variables("empty", types.BOOL).vars[0]
    cx.emit(ir.Assign(empty, ir.TRUE))

    def take(item: Value, label: str) -> None:
        best.keep(item)
        cx.emit(ir.Assign(empty, ir.FALSE), ir.Break(label))

    loop = cx.body(lambda: _lazily(cx, source, take))
    best.start()
    cx.emit(*loop)
    return _or_default(cx, empty, best.value(), default, "StopIteration")


def _extreme(cx: Context, node: ast.Call, *, greatest: bool) -> Value:
    if len(node.args) > 1 and not node.keywords:
        items = [not_none(cx, each) for each in expressions.values(cx, node.args)]
        return functools.reduce(lambda a, b: _greater_or_lesser(cx, a, b, greatest), items)
    if len(node.args) > 1 and [each.arg for each in node.keywords] == ["key"]:
        node = ast.Call(node.func, [ast.copy_location(ast.List(node.args, ast.Load()), node)], node.keywords)
    named = _arguments(node, 1, ("key", "default"))
    (source, default), key = (
        argument_order.iterable_then(cx, node.args[0], named.get("default")),
        named.get("key"),
    )
    needed, picked = cx.capture(lambda: consumers.extreme(cx, recognition.select(cx, source), key, greatest))
    if picked:
        cx.emit(*needed)
        return _or_default(cx, op(O.IS_NULL, picked[0]), picked[1], default, "ValueError")
    best, best_rank = _Best(cx, "best"), _Best(cx, "best_key")
    empty = cx.variables("empty", types.BOOL).vars[0]
    cx.emit(ir.Assign(empty, ir.TRUE))

    def consider(item: Value) -> None:
        item = cx.frozen(item, "item")
        rank, which = cx.frozen(apply_key(cx, key, item) if key else item, "key"), O.GT if greatest else O.LT
        # A None raises only when it is compared, and the first item is not.
        checks, beats = cx.capture(
            lambda: comparisons.ordered(cx, which, rank, cx.read(best_rank.like(rank)))
        )
        keep = cx.body(lambda: (best.keep(item), best_rank.keep(rank)))  # type: ignore[func-returns-value]
        cx.emit(*([ir.If(ir.negate(empty), checks)] if checks else ()))
        cx.emit(ir.If(ir.any_of(empty, beats), (*keep, ir.Assign(empty, ir.FALSE))))

    loop = cx.body(lambda: (iteration.iterate if key else iteration.elements)(cx, source, consider))
    best.start()
    best_rank.start()
    cx.emit(*loop)
    return _or_default(cx, empty, best.value(), default, "ValueError")


def apply_key(cx: Context, key: ast.expr, item: Value) -> Value:
    """The key is evaluated again for each item, so nothing may depend on when."""
    making, function = cx.capture(lambda: expressions.operand(cx, key))
    is_plain = all(isinstance(stmt, ir.Assign) and not may_fail(stmt.value) for stmt in making)
    if not is_plain and (not isinstance(key, ast.Attribute) or argument_order.has_effects(cx, making)):
        raise RefusalError("unsupported", "this key takes work to make", "give it a name first", key)
    cx.emit(*making)
    if function == NONE:
        return item
    if (
        isinstance(function, Static)
        and callable(function.obj)
        and cx.declarations.is_existing_routine(function.obj)
    ):
        raise RefusalError("unsupported", "an existing routine can't be a key", "call it in a lambda", key)
    try:
        return expressions.as_value(cx, callables.apply(cx, function, [item]))
    except RefusalError as refusal:
        refusal.node = refusal.node or key
        raise


def _greater_or_lesser(cx: Context, a: Value, b: Value, greatest: bool) -> Value:
    if isinstance(a.type, types.Int) and isinstance(b.type, types.Int):
        return integer(op(O.MAX if greatest else O.MIN, a.expr, b.expr))
    a, b = cx.shared(a), cx.shared(b)
    return expressions.choose(
        cx, comparisons.ordered(cx, O.GT if greatest else O.LT, b, a), lambda: b, lambda: a
    )


REDUCTIONS: dict[Any, Callable[[Context, ast.Call], Value]] = {
    sum: _sum,
    math.fsum: _exact_sum,
    math.prod: _product,
    any: functools.partial(_any_or_all, wanted=True),
    all: functools.partial(_any_or_all, wanted=False),
    min: functools.partial(_extreme, greatest=False),
    max: functools.partial(_extreme, greatest=True),
    next: _next,
}
