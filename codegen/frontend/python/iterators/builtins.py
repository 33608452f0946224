"""`iter`, `zip`, `map`, `filter`, `enumerate`, `reversed` and generator expressions, as iterators.

A loop over one of them follows its first source with a loop of that source's own, which for a table is a
query. Only the others are asked for an item at a time.
"""

from __future__ import annotations

import ast
import copy
import functools
from collections.abc import Callable
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..closures import callables, definitions
from ..containers import tuples
from ..core import expressions, iteration
from ..core.context import Context
from ..core.conversions import as_integer, assume_not_none, discard, truth
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Each, Iterator, Operand, Value, integer, tuple_of
from ..library import argument_order
from ..program import types
from . import resumable

_FORMS: dict[Any, str] = {
    iter: "iter(items)",
    zip: "zip(first, second, ..., strict=True)",
    map: "map(function, items, ...)",
    filter: "filter(function, items)",
    enumerate: "enumerate(items, start)",
    reversed: "reversed(items)",
}


def of_operand(cx: Context, whole: Operand) -> Iterator:
    """`iter(whole)`."""
    if isinstance(whole, Iterator):
        return whole
    return resumable.cursor(cx, lambda each: iteration.iterate_operand(cx, whole, each))


def _opened(cx: Context, nodes: list[ast.expr]) -> list[Iterator]:
    """Python evaluates all the arguments, and only then starts on each."""
    return [of_operand(cx, each) for each in expressions.spread(cx, nodes)]


def of_generator_expression(cx: Context, node: ast.GeneratorExp) -> Iterator:
    name, first = cx.names.fresh("$items"), copy.copy(node.generators[0])
    (source,) = _opened(cx, [first.iter])
    first.iter = ast.copy_location(ast.Name(name, ast.Load()), first.iter)
    rest = ast.copy_location(ast.GeneratorExp(node.elt, [first, *node.generators[1:]]), node)
    with cx.shadowing([name]):
        cx.scope.bound[name] = source
        return resumable.generator(cx, lambda each: iteration.comprehend(cx, rest, each))


def run(cx: Context, items: Iterator, each: Each) -> None:
    """Emit a loop over the items that are left."""
    label, span = cx.names.fresh("items"), cx.span
    cx.emit(ir.Loop(label, cx.body(lambda: each(items.pull(label))), span=span))


def pull_or(cx: Context, items: Iterator, exhausted: Callable[[], None]) -> Value:
    """The next item. What `exhausted` emits must raise or jump."""
    given, done = cx.names.fresh("given"), cx.names.fresh("done")
    asking, item = cx.capture(lambda: cx.frozen(items.pull(done), "item"))

    def lower() -> None:
        cx.emit(ir.Block(done, (*asking, ir.Break(given, span=cx.span))))
        exhausted()

    cx.emit(ir.Block(given, cx.body(lower)))
    return item


def fail_if_any(cx: Context, items: Iterator, message: str) -> None:
    def lower(done: str) -> None:
        discard(cx, items.pull(done))
        cx.fail("ValueError", message)

    cx.labelled("exhausted", lower)


def _check_form(function: object, node: ast.Call) -> None:
    keywords = {each.arg for each in node.keywords}
    count = len(node.args) + (len(keywords) if function is enumerate else 0)
    low, high = {zip: (1, count), map: (2, count), filter: (2, 2), enumerate: (1, 2)}.get(function, (1, 1))  # type: ignore[call-overload]
    allowed = {"strict"} if function is zip else {"start"} if function is enumerate else set()
    if not node.args or not low <= count <= high or not keywords <= allowed:
        raise RefusalError("arguments", "wrong arguments for this built-in", f"write {_FORMS[function]}")


def call(cx: Context, function: object, node: ast.Call) -> Iterator | None:
    """The iterator that a built-in gives, or None if it is not one of these."""
    if not any(function is each for each in _FORMS):
        return None
    _check_form(function, node)
    if function is zip and (columns := tuples.transposed(cx, node)):
        return columns
    later = [each.value for each in node.keywords]
    if function is reversed:
        whole = expressions.operand(cx, node.args[0])
        return resumable.cursor(cx, lambda each: iteration.iterate_operand(cx, whole, each, backwards=True))
    given = [definitions.held(cx, each) for each in expressions.spread(cx, [*node.args, *later])]
    if function is iter:
        return of_operand(cx, given[0])
    if function is enumerate:
        start = as_integer(cx, expressions.as_value(cx, given[1])).expr if given[1:] else ir.ZERO
        return _numbered(cx, of_operand(cx, given[0]), start)
    if function is zip:
        is_strict = cx.freeze(truth(cx, expressions.as_value(cx, given.pop()))) if later else ir.FALSE
        return _zipped(cx, [of_operand(cx, each) for each in given], is_strict)
    applied, sources = given[0], [of_operand(cx, each) for each in given[1:]]
    if function is filter:
        return _filtered(cx, applied, sources[0])
    arguments = _zipped(cx, sources, ir.FALSE)
    return Iterator(lambda done: _apply(cx, applied, arguments.pull(done).items()))


def _numbered(cx: Context, items: Iterator, start: ir.Expr) -> Iterator:
    counter = cx.variables("number", types.INT).vars[0]
    cx.emit(ir.Assign(counter, start))

    def pull(done: str) -> Value:
        item, number = cx.frozen(items.pull(done), "item"), cx.freeze(counter, "number")
        cx.emit(ir.Assign(counter, op(O.ADD, counter, 1)))
        return tuple_of([integer(number), item])

    return Iterator(pull)


def _zipped(cx: Context, sources: list[Iterator], is_strict: ir.Expr) -> Iterator:
    def pull(done: str) -> Value:
        def first_is_exhausted() -> None:
            _check_exhausted(cx, sources[1:], is_strict)
            cx.emit(ir.Break(done))

        return _with_partners(cx, pull_or(cx, sources[0], first_is_exhausted), sources[1:], is_strict, done)

    return Iterator(pull)


def _with_partners(cx: Context, first: Value, others: list[Iterator], is_strict: ir.Expr, done: str) -> Value:
    def is_shorter(position: int) -> None:
        cx.fail("ValueError", f"zip() argument {position} is shorter", when=is_strict)
        cx.emit(*([] if is_strict == ir.TRUE else [ir.Break(done)]))

    first = cx.frozen(first, "item")
    rest = [pull_or(cx, each, functools.partial(is_shorter, n)) for n, each in enumerate(others, 2)]
    return tuple_of([first, *rest])


def _check_exhausted(cx: Context, others: list[Iterator], is_strict: ir.Expr) -> None:
    def check() -> None:
        for position, each in enumerate(others, 2):
            fail_if_any(cx, each, f"zip() argument {position} is longer")

    if is_strict != ir.FALSE:
        cx.emit(ir.If(is_strict, cx.body(check)))


def _apply(cx: Context, function: Operand, given: list[Value]) -> Value:
    body, result = cx.capture(lambda: expressions.as_value(cx, callables.apply(cx, function, given)))
    reached = walk.statements(cx.declarations.with_callees(body) or body)
    if any(
        isinstance(stmt, ir.Raise) and "StopIteration" in stmt.kind + str(stmt.message) for stmt in reached
    ):
        message = "a function that may raise StopIteration, which would end map() or filter() in silence,"
        raise unsupported(message, "give next() a default")
    cx.emit(*body)
    return cx.frozen(result, "item")


def _tested(cx: Context, function: Operand, item: Value) -> tuple[ir.Expr, Value]:
    """Whether `filter` keeps an item, and the item as it is then known."""
    item = cx.frozen(item, "item")
    if function == NONE:
        return truth(cx, item), assume_not_none(item)
    return truth(cx, _apply(cx, function, [item])), item


def _filtered(cx: Context, function: Operand, items: Iterator) -> Iterator:
    def pull(done: str) -> Value:
        label = cx.names.fresh("filter")
        body, (is_kept, item) = cx.capture(lambda: _tested(cx, function, items.pull(done)))
        cx.emit(ir.Loop(label, (*body, ir.If(is_kept, (ir.Break(label, span=cx.span),), span=cx.span))))
        return item

    return Iterator(pull)


def iterate(cx: Context, function: object, node: ast.Call, each: Each) -> bool:
    """Emit a loop over `zip`, `map` or `filter`. False if its first source can't have a loop of its own."""
    if not any(function is one for one in (zip, map, filter)):
        return False
    _check_form(function, node)
    if any(isinstance(one, ast.Starred) for one in node.args):
        return False
    first, *others = node.args if function is zip else node.args[1:]

    def open_others() -> tuple[list[Iterator], ir.Expr]:
        sources = _opened(cx, others)
        strict = [cx.freeze(expressions.condition(cx, one.value)) for one in node.keywords]
        return sources, ir.all_of(*strict) if strict else ir.FALSE

    opening, (sources, is_strict) = cx.capture(open_others)
    if argument_order.order_matters(cx, first, opening):
        return False
    applied = NONE if function is zip else definitions.held(cx, expressions.operand(cx, node.args[0]))
    cx.emit(*opening)

    def lower(done: str) -> None:
        def one_round(item: Value) -> None:
            if function is filter:
                is_kept, kept = _tested(cx, applied, item)
                cx.emit(ir.If(is_kept, cx.body(lambda: each(kept))))
                return
            items = _with_partners(cx, item, sources, is_strict, done)
            each(items if function is zip else _apply(cx, applied, items.items()))

        iteration.iterate(cx, first, one_round)
        _check_exhausted(cx, sources, is_strict)

    cx.labelled("zip", lower)
    return True


def next_of(cx: Context, items: Iterator, default: Value | None) -> Value:
    if default is None:
        return pull_or(cx, items, lambda: cx.fail("StopIteration", "the iterator is exhausted"))
    is_given, done = cx.names.var("is_given", ir.scalars.BOOL), cx.names.fresh("done")
    asking, item = cx.capture(lambda: items.pull(done))
    kept = cx.variables("item", item.type)
    cx.emit(ir.Assign(is_given, ir.FALSE), *resumable.blanked(kept.vars))
    keeping = cx.body(lambda: cx.emit(*map(ir.Assign, kept.vars, item.parts), ir.Assign(is_given, ir.TRUE)))
    cx.emit(ir.Block(done, asking + keeping))
    return expressions.choose(cx, is_given, lambda: cx.read(kept), lambda: default)
