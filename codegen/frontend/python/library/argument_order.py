"""An argument that follows an iterable: the `start` of `sum` or `enumerate`, or a `default`.

Python evaluates it after the iterable, but the loop needs it first. Where either could notice, what Python
evaluates at once of the iterable is kept in temporaries, and the loop runs over those.
"""

from __future__ import annotations

import ast
import copy
import inspect

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..core import calls, expressions, iteration
from ..core.context import Context
from ..core.values import Field, Operand, Value, Variables, may_fail
from ..lists import primitives
from ..program import types

_ITERATORS = (iter, reversed, enumerate)


def iterable_then(cx: Context, iterable: ast.expr, later: ast.expr | None) -> tuple[ast.expr, Value | None]:
    """What to loop over in the iterable's place, and the later argument's value."""
    if later is None:
        return iterable, None

    def value() -> Value:
        return cx.frozen(expressions.unshared(cx, expressions.operand(cx, later), later))

    if order_matters(cx, iterable, cx.body(value)):
        iterable = _evaluated(cx, iterable)
    return iterable, value()


def has_effects(cx: Context, body: ir.Body) -> bool:
    """Whether statements may change a row, a state or a named local."""
    effects = cx.declarations.effects_of(body)
    if effects is None or effects.invokes or effects.globals_written or effects.columns_written:
        return True
    if effects.uses_session:
        return True
    named = {var.name for each in cx.scope.bound.values() if isinstance(each, Variables) for var in each.vars}
    resizes = effects.tables_inserted_into or effects.tables_deleted_from
    return bool(resizes) or not (named | (cx.iterator_states - _started(body))).isdisjoint(
        walk.assigned(body)
    )


def _started(body: ir.Body) -> set[str]:
    """The variables that are set before anything else is done with them, as a new iterator's state is."""
    seen: set[str] = set()
    fresh: set[str] = set()
    for stmt in walk.statements(body):
        seen.update(var.name for var in walk.reads(stmt))
        fresh.update(var.name for var in walk.targets(stmt) if var.name not in seen)
    return fresh


def _may_raise(body: ir.Body) -> bool:
    return any(
        isinstance(stmt, ir.Raise | ir.Call | ir.Load | ir.Invoke) or may_fail(*walk.operands(stmt))
        for stmt in walk.statements(body)
    )


def order_matters(cx: Context, iterable: ast.expr, later: ir.Body) -> bool:
    if not later:
        return False
    if has_effects(cx, later):
        return True
    first = _eager_part(cx, iterable)
    read = {var for stmt in walk.statements(later) for var in walk.reads(stmt)}
    only_locals = all(isinstance(stmt, ir.Assign) for stmt in later) and not any(
        var.is_global for var in read
    )
    if only_locals and not _may_raise(later):
        return any(var.name in walk.assigned(first) for var in read)
    return has_effects(cx, first) or (_may_raise(first) and _may_raise(later))


def _eager_part(cx: Context, iterable: ast.expr) -> ir.Body:
    while isinstance(iterable, ast.GeneratorExp):
        iterable = iterable.generators[0].iter
    return cx.body(lambda: iteration.iterate(cx, iterable, lambda _: None))


def _evaluated(cx: Context, node: ast.expr) -> ast.expr:
    """An iterable that gives the same items, and does nothing until the first is asked for."""
    if isinstance(node, ast.GeneratorExp):
        first = copy.copy(node.generators[0])
        first.iter = _evaluated(cx, first.iter)
        return ast.copy_location(ast.GeneratorExp(node.elt, [first, *node.generators[1:]]), node)
    if isinstance(node, ast.Call):
        function = expressions.static(cx, node.func)
        if any(function is each for each in _ITERATORS) and node.args:
            inner = _evaluated(cx, node.args[0])
            return _with_arguments(cx, node, [inner], node.func)
        if function is range:
            return _with_arguments(cx, node, [], node.func)
        called = copy.copy(node.func)
        target = cx.capture(lambda: calls.function_of(expressions.operand(cx, called)))[1]
        if target and inspect.isgeneratorfunction(inspect.unwrap(target[0])):
            if isinstance(called, ast.Attribute) and target[1]:
                called.value = _named(cx, expressions.operand(cx, called.value), called.value)
            return _with_arguments(cx, node, [], called)
    if isinstance(node, ast.Name) and isinstance(
        getattr(cx.scope.bound.get(node.id), "type", 0), types.Group
    ):
        return node
    if isinstance(node, ast.List) and not any(isinstance(each, ast.Starred) for each in node.elts):
        node = ast.copy_location(ast.Tuple(node.elts), node)
    return _named(cx, expressions.operand(cx, node), node)


def _with_arguments(cx: Context, call: ast.Call, first: list[ast.expr], function: ast.expr) -> ast.expr:
    def kept(node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Starred):
            return ast.copy_location(ast.Starred(kept(node.value)), node)
        return _named(cx, expressions.operand(cx, node), node)

    arguments = [*first, *map(kept, call.args[len(first) :])]
    keywords = [ast.keyword(each.arg, kept(each.value)) for each in call.keywords]
    return ast.copy_location(ast.Call(function, arguments, keywords), call)


def _named(cx: Context, operand: Operand, node: ast.expr) -> ast.expr:
    """A list that has a name stays that list, as Python's iterator reads it live."""
    if isinstance(operand, Value):
        operand = cx.frozen(operand, "argument")
    elif isinstance(operand, Field):
        operand = primitives.pinned(cx, operand)
    name = cx.names.fresh("$argument")
    cx.scope.bound[name] = operand
    return ast.copy_location(ast.Name(name, ast.Load()), node)
