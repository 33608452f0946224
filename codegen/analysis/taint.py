"""Flow-insensitive taint analysis: the places in a program that a value with some property may reach."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator

from .. import ir
from ..ir import arrays, walk
from .aliasing import Aliasing, place_of

Holds = Callable[[ir.Expr], bool]
Rule = Callable[[ir.Expr, Holds], bool]
"""Whether a constant or an operator may give such a value, from which of its operands may."""


class Taint:
    """`places` are the variables, results, columns and parts of items that may hold such a value."""

    def __init__(self, module: ir.Module, rule: Rule, *, immune: Collection[Hashable] = ()) -> None:
        """The `immune` places clear the property from whatever they are given."""
        self._module, self._rule = module, rule
        self._aliasing = Aliasing(module)
        self.places: set[Hashable] = set()
        everything = [
            (function, stmt)
            for function in module.functions.values()
            for stmt in walk.statements(function.body)
        ]
        count = -1
        while count < (count := len(self.places)):
            for function, stmt in everything:
                self.places.update(each for each in self._reached(function, stmt) if each not in immune)

    def holds(self, function: ir.Function, stmt: ir.Stmt | None = None) -> Holds:
        """The test for an expression of this statement."""
        query = getattr(stmt, "query", None)

        def test(expr: ir.Expr) -> bool:
            if isinstance(expr, ir.Var):
                return place_of(function, expr) in self.places
            if isinstance(expr, ir.Column):
                assert query is not None
                source = origin_of(query, expr)[0]
                return (
                    test(source) if not isinstance(source, ir.Table) else (source, expr.name) in self.places
                )
            match expr:
                case ir.Op(ir.Operator.ITEM):
                    return not self.places.isdisjoint(self._aliasing.places_read(function, expr))
                case ir.Op(ir.Operator.PACKED, (run, _)):
                    return any(test(value) for _, value in arrays.parts_in(run))
            return self._rule(expr, test)

        return test

    def _reached(self, function: ir.Function, stmt: ir.Stmt) -> Iterator[Hashable]:
        holds = self.holds(function, stmt)
        match stmt.action if isinstance(stmt, ir.Attempt) else stmt:
            case ir.Assign(target, value) if holds(value):
                yield place_of(function, target)
            case ir.Call(targets, name, args) | ir.Invoke(targets, _, args, function=name) if (
                name in self._module.functions
            ):
                callee = self._module.functions[name]
                pairs = zip(callee.parameters, args, strict=True)
                yield from (place_of(callee, var) for var, arg in pairs if holds(arg))
                yield from (
                    place_of(function, var) for n, var in enumerate(targets) if (name, n) in self.places
                )
            case ir.Return(values):
                yield from ((function.name, n) for n, value in enumerate(values) if holds(value))
            case ir.Load(table, _, fields):
                yield from (place_of(function, var) for name, var in fields if (table, name) in self.places)
            case ir.Store(table=table, fields=values) | ir.Insert(table=table, fields=values):
                yield from ((table, name) for name, v in values if holds(v))
            case ir.Pick(outputs=outputs) | ir.Scan(outputs=outputs):
                yield from (place_of(function, var) for value, var in outputs if holds(value))
            case ir.New() | ir.Put() | ir.Extend() | ir.Splice() as write:
                yield from (place for place, value in self._aliasing.written(function, write) if holds(value))


def origin_of(query: ir.Query, column: ir.Column) -> tuple[ir.Table | ir.Expr, int]:
    """A column's table, or what a lateral join computes for it and how many outputs that has."""
    for part in walk.sources(query):
        for join in part.joins:
            if join.query.source == column.source and column.name.startswith("c$"):
                return join.outputs[int(column.name[2:])], len(join.outputs)
    return next(part.table for part in walk.sources(query) if part.source == column.source), 0
