"""A local that names a query, as in `lines = Line.where(order=order)`.

Python makes the list at once. Running the query at each use instead gives the same items, however many
they are, if the local is only ever read as a query and nothing changes its rows before its last use. If
that turns out not to hold, the function is lowered again and the local becomes a list.
"""

from __future__ import annotations

import ast
import copy

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.flatten import NotFlatError
from doomc.codegen.ir import walk

from ..core.context import Context
from ..core.refusals import LowerAgainError
from ..core.values import Deferred, Value
from ..program import source
from . import groups, recognition
from .selection import Selection


def bind(cx: Context, target: ast.Name, node: ast.expr) -> bool:
    """Make a local name a query, if it may."""
    origin = (cx.scope.function, target.id)
    definition = source.definition_of(cx.scope.function)
    if not definition or not recognition.may_be_query(cx, node) or origin in cx.declarations.materialised:
        return False
    names = [each for each in ast.walk(definition) if isinstance(each, ast.Name) and each.id == target.id]
    uses = [each.lineno for each in names if isinstance(each.ctx, ast.Load)]
    if (
        len(uses) != len(names) - 1
        or cx.scope.consumer
        or not isinstance(cx.scope.bound.get(target.id), Deferred | None)
    ):
        return False
    try:
        needed, found = cx.capture(lambda: _pinned(cx, node))
    except NotFlatError:
        return False
    if not found or min(uses, default=target.lineno) < target.lineno:
        return False
    cx.emit(*needed)
    last = max(uses, default=target.lineno)
    cx.scope.bound[target.id] = Deferred(found, origin, range(target.lineno, last + 1))
    return True


def with_generators_in_place(cx: Context, nodes: list[ast.stmt]) -> list[ast.stmt]:
    """`rows = (...)` and then `first = next(rows)` become one statement, which one query can answer."""
    done: list[ast.stmt] = []
    for node in nodes:
        match done[-1:], node:
            case (
                [ast.Assign([ast.Name(name)], ast.GeneratorExp() as rows)],
                ast.Assign([ast.Name()], ast.Call(ast.Name(), [ast.Name(used), *_]) as call)
                | ast.Return(ast.Call(ast.Name(), [ast.Name(used), *_]) as call),
            ) if (
                name == used
                and _is_used_once(cx, name)
                and recognition.may_be_query(cx, rows.generators[0].iter)
            ):
                node = copy.copy(node)
                node.value = ast.copy_location(
                    ast.Call(call.func, [rows, *call.args[1:]], call.keywords), call
                )
                done.pop()
        done.append(node)
    return done


def _is_used_once(cx: Context, name: str) -> bool:
    definition = source.definition_of(cx.scope.function)
    uses = [each for each in ast.walk(definition) if getattr(each, "id", None) == name] if definition else []
    return len(uses) == 2 and name not in cx.scope.function.__code__.co_freevars


def _pinned(cx: Context, node: ast.expr) -> Selection | None:
    """A selection that reads no variable which may change."""
    found = recognition.select(cx, node, lazy=False)
    if not found or found.query.of_group or groups.has_members(found.element.type):
        return None
    found = found.checked(cx)
    copies: dict[ir.Var, ir.Expr] = {}

    def pin(expr: ir.Expr) -> ir.Expr:
        return cx.pinned(expr, copies)

    element = Value(found.element.type, tuple(map(pin, found.element.parts)))
    facts = {test: holds for test, holds in found.facts.items() if not walk.variables(test)}
    return attrs.evolve(found, query=walk.map_query(found.query, pin), element=element, facts=facts)


def use(cx: Context, local: Deferred) -> Selection:
    """The query, with sources of its own, since one statement may use it twice."""
    found: Selection = local.selection
    count = len(found.element.parts)
    optional = [each.source in cx.sources.optional for each in walk.sources(found.query)]
    query, values = cx.sources.adopted(found.query, [*found.element.parts, *found.facts])
    cx.sources.optional.update(
        each.source for each, outer in zip(walk.sources(query), optional, strict=True) if outer
    )
    facts = dict(zip(values[count:], found.facts.values(), strict=True))
    return attrs.evolve(
        found, query=query, element=Value(found.element.type, tuple(values[:count])), facts=facts
    )


def materialised(cx: Context, local: Deferred) -> LowerAgainError:
    cx.declarations.materialised.add(local.origin)
    return LowerAgainError()


def check(cx: Context, body: ir.Body) -> None:
    """After a function's body has been lowered: are its queries undisturbed while they are needed?"""
    for local in [each for each in cx.scope.bound.values() if isinstance(each, Deferred)]:
        found: Selection = local.selection
        effects, queries = (
            cx.declarations.effects_of(_while_live(cx, body, local)),
            list(walk.sources(found.query)),
        )
        read = walk.columns_read(found.query, found.element.parts)
        # While a generator waits, the host may change the program's own tables.
        is_own = not all(query.table.binding for query in queries)
        if effects is None or effects.disturbs(queries, read) or (effects.yields and is_own):
            raise materialised(cx, local)
        if effects.triggers_may_change(query.table for query in queries):
            raise materialised(cx, local)


def _while_live(cx: Context, body: ir.Body, local: Deferred) -> ir.Body:
    """What may run after the local is assigned, and before its query is run for the last time."""
    own = (cx.scope.function.__name__, cx.scope.function.__code__.co_filename)
    table = local.selection.query.table

    def line(stmt: ir.Stmt) -> int | None:
        return stmt.span.line if stmt.span and (stmt.span.function, stmt.span.file) == own else None

    def may_use(stmt: ir.Stmt) -> bool:
        return (
            isinstance(stmt, ir.Pick | ir.Scan)
            and table in walk.tables(stmt)
            and line(stmt) in (None, *local.lines)
        )

    later = [stmt for stmt in walk.statements(body) if (line(stmt) or local.lines.start) >= local.lines.start]
    end = max((n for n, stmt in enumerate(later) if may_use(stmt)), default=0)
    loops = [
        stmt
        for stmt in later
        if isinstance(stmt, ir.Loop | ir.Scan) and any(map(may_use, walk.statements(stmt.body)))
    ]
    return (*(walk.map_bodies(stmt, lambda _: ()) for stmt in later[:end]), *loops)
