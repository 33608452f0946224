"""sum, any, all, min, max and next: one SQL statement over a table, and a loop over anything else."""

from __future__ import annotations

import ast
import functools
import inspect
from collections.abc import Callable
from typing import Any

import attrs

from .. import ir, types
from ..ir import Operator as O
from ..ir import op, walk
from . import arithmetic, calls, comparisons, expressions, iteration, queries
from .context import Context
from .conversions import as_integer, coerce, common_type, is_integer, present, truth, widen
from .early_values import EarlyValue, evaluated_at_once
from .values import RefusalError, Value, Variables, boolean, integer


def _arguments(node: ast.Call, most: int, keywords: tuple[str, ...] = ()) -> dict[str, ast.expr]:
    named = {keyword.arg or "**": keyword.value for keyword in node.keywords}
    if not 1 <= len(node.args) <= most or not set(named) <= set(keywords):
        raise RefusalError("arguments", "wrong arguments for this built-in", "docs/language.md has examples")
    return named


def _later(cx: Context, iterable: ast.expr, node: ast.expr | None) -> Value | None:
    """A start or default value. It is evaluated before the loop, so it may not have effects."""
    if node is None:
        return None
    needed, value = cx.capture(
        lambda: cx.frozen(expressions.unshared(cx, expressions.operand(cx, node), node))
    )
    hint = "assign its result to a local first"
    if any(isinstance(stmt, ir.Call | ir.Insert | ir.Store) for stmt in walk.statements(needed)):
        raise RefusalError("unsupported", "a call is not supported here", hint, node)
    if any(isinstance(each, ast.NamedExpr) for each in ast.walk(node)):
        raise RefusalError("unsupported", "`:=` is not supported here", hint, node)
    if needed:
        overtaken = cx.body(lambda: iteration.iterate(cx, evaluated_at_once(iterable), lambda _: None))
        cx.declarations.early_values.append(EarlyValue(cx.scope.span(node), needed, overtaken))
    cx.emit(*needed)
    return value


def _unpadded(kind: types.Type) -> types.Type:
    """The sum of no decimals is the int 0."""
    return attrs.evolve(kind, is_padded=False) if isinstance(kind, types.Decimal) else kind


def _sum(cx: Context, node: ast.Call) -> Value:
    named = _arguments(node, 2, ("start",))
    start = _later(cx, node.args[0], node.args[1] if node.args[1:] else named.get("start")) or integer(
        ir.ZERO
    )
    needed, found = cx.capture(lambda: queries.selection(cx, node.args[0]))
    if found and is_integer(found[1].type):
        cx.emit(*needed)
        total = queries.aggregate(cx, found[0], op(O.SUM, as_integer(cx, found[1]).expr))
        return arithmetic.binary(cx, ast.Add(), start, total)
    totals: list[Variables] = []

    def add(item: Value) -> None:
        if not totals:
            first = cx.capture(lambda: arithmetic.binary(cx, ast.Add(), start, item))[1]
            totals.append(cx.variables("total", widen(_unpadded(first.type))))
        cx.write(
            totals[0], coerce(cx, arithmetic.binary(cx, ast.Add(), cx.read(totals[0]), item), totals[0].type)
        )

    loop = cx.body(lambda: iteration.elements(cx, node.args[0], add))
    if not totals:
        return start
    cx.write(totals[0], coerce(cx, start, totals[0].type))
    cx.emit(*loop)
    return cx.frozen(cx.read(totals[0]))


def _lazily(cx: Context, node: ast.expr, each: Callable[[Value, str], None]) -> None:
    """A loop that may stop early. A list comprehension is still evaluated whole."""
    cx.labelled("search", lambda label: iteration.iterate(cx, node, lambda item: each(item, label)))


def _any_or_all(cx: Context, node: ast.Call, *, seeks: bool) -> Value:
    _arguments(node, 1)
    source = node.args[0]
    selected = queries.selection(cx, source)
    if selected is None and (rows := queries.rows_of(cx, source)):
        selected = rows, rows.row
    if selected:
        test = truth(cx, selected[1])
        rows = selected[0].filtered(test if seeks else ir.negate(test))
        row, _ = queries.first(cx, attrs.evolve(rows, query=attrs.evolve(rows.query, order=())), rows.row)
        return boolean(ir.negate(op(O.IS_NULL, row)) if seeks else op(O.IS_NULL, row))
    result = cx.variables("any" if seeks else "all", types.BOOL).vars[0]
    cx.emit(ir.Assign(result, ir.const(not seeks)))

    def test_item(item: Value, label: str) -> None:
        test = truth(cx, item)
        cx.emit(
            ir.If(test if seeks else ir.negate(test), (ir.Assign(result, ir.const(seeks)), ir.Break(label)))
        )

    _lazily(cx, source, test_item)
    return boolean(cx.freeze(result))


def _or_default(cx: Context, missing: ir.Expr, found: Value, default: Value | None, error: str) -> Value:
    if default is None:
        cx.fail(error, "the sequence is empty", when=missing)
        return found
    if default.type == types.NOTHING and len(found.parts) == 1 and missing == op(O.IS_NULL, found.expr):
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


def _is_iterator(cx: Context, node: ast.expr) -> bool:
    if not isinstance(node, ast.Call):
        return isinstance(node, ast.GeneratorExp)
    if any(expressions.static(cx, node.func) is each for each in (iter, reversed, enumerate, zip)):
        return True
    target = cx.capture(lambda: calls.function_of(expressions.operand(cx, node.func)))[1]
    return target is not None and inspect.isgeneratorfunction(inspect.unwrap(target[0]))


def _next(cx: Context, node: ast.Call) -> Value:
    _arguments(node, 2)
    if not _is_iterator(cx, node.args[0]):
        raise RefusalError("type", "next() takes an iterator", "write next(iter(...))", node.args[0])
    source, default = node.args[0], _later(cx, node.args[0], node.args[1] if node.args[1:] else None)
    selected = queries.selection(cx, source)
    if selected is None and (rows := queries.rows_of(cx, source)):
        selected = rows, rows.row
    if selected:
        row, element = queries.first(cx, *selected)
        return _or_default(cx, op(O.IS_NULL, row), element, default, "StopIteration")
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
        items = [present(cx, each) for each in expressions.values(cx, node.args)]
        return functools.reduce(lambda a, b: _better(cx, a, b, greatest), items)
    named = _arguments(node, 1, ("key", "default"))
    source, key, default = node.args[0], named.get("key"), _later(cx, node.args[0], named.get("default"))
    needed, picked = cx.capture(lambda: _extreme_row(cx, source, key, greatest))
    if picked:
        cx.emit(*needed)
        return _or_default(cx, op(O.IS_NULL, picked[0]), picked[1], default, "ValueError")
    best, best_rank = _Best(cx, "best"), _Best(cx, "best_key")
    empty = cx.variables("empty", types.BOOL).vars[0]
    cx.emit(ir.Assign(empty, ir.TRUE))

    def consider(item: Value) -> None:
        item = cx.frozen(item, "item")
        rank = cx.frozen(present(cx, _apply(cx, key, item) if key else item), "key")
        beats = comparisons.ordered(cx, O.GT if greatest else O.LT, rank, cx.read(best_rank.like(rank)))
        keep = cx.body(lambda: (best.keep(item), best_rank.keep(rank)))  # type: ignore[func-returns-value]
        cx.emit(ir.If(ir.any_of(empty, beats), (*keep, ir.Assign(empty, ir.FALSE))))

    loop = cx.body(lambda: (iteration.iterate if key else iteration.elements)(cx, source, consider))
    best.start()
    best_rank.start()
    cx.emit(*loop)
    return _or_default(cx, empty, best.value(), default, "ValueError")


def _extreme_row(
    cx: Context, source: ast.expr, key: ast.expr | None, greatest: bool
) -> tuple[ir.Var, Value] | None:
    if key:
        rows = queries.rows_of(cx, source)
        rank = rows and queries.sort_key(cx, rows, key)
        return queries.first(cx, rows.sorted(rank, descending=greatest), rows.row) if rows and rank else None
    selected = queries.selection(cx, source)
    if selected is None or not queries.is_sortable(selected[1].type):
        return None
    rows, element = selected
    if not isinstance(element.type, types.Int):
        return queries.first(cx, rows.sorted(element, descending=greatest), element)
    result = queries.aggregate(cx, rows, op(O.GREATEST if greatest else O.LEAST, element.expr))
    assert isinstance(result.expr, ir.Var)
    return result.expr, result


def _apply(cx: Context, key: ast.expr, item: Value) -> Value:
    if not isinstance(key, ast.Lambda):
        target = calls.function_of(expressions.operand(cx, key))
        if target is None:
            raise RefusalError("unsupported", "this key is not supported", "use a lambda or a function", key)
        return calls.invoke(cx, cx.declarations.signature(target[0]), [*target[1], item])
    names = [argument.arg for argument in key.args.args]
    if len(names) != 1:
        raise RefusalError("arguments", "a key takes one argument", "write `lambda item: ...`", key)
    with cx.shadowing(names):
        cx.scope.bound.update(dict.fromkeys(names, item))
        return expressions.value(cx, key.body)


def _better(cx: Context, a: Value, b: Value, greatest: bool) -> Value:
    if isinstance(a.type, types.Int) and isinstance(b.type, types.Int):
        return integer(op(O.MAX if greatest else O.MIN, a.expr, b.expr))
    a, b = cx.shared(a), cx.shared(b)
    return expressions.choose(
        cx, comparisons.ordered(cx, O.GT if greatest else O.LT, b, a), lambda: b, lambda: a
    )


REDUCTIONS: dict[Any, Callable[[Context, ast.Call], Value]] = {
    sum: _sum,
    any: functools.partial(_any_or_all, seeks=True),
    all: functools.partial(_any_or_all, seeks=False),
    min: functools.partial(_extreme, greatest=False),
    max: functools.partial(_extreme, greatest=True),
    next: _next,
}
