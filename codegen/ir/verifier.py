"""Checks that the IR is well formed, so that a faulty pass is caught where it is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from . import statements as s
from . import walk
from .expressions import Column, Expr, Op, Operator, Var
from .operators import AGGREGATES, COMPARISONS
from .scalars import Kind, Scalar

_ALIKE = {*COMPARISONS, Operator.ADD, Operator.SUB, Operator.MUL, Operator.CONCAT, Operator.SAME}


def faults(module: s.Module, function: s.Function) -> list[str]:
    """What is wrong with a function: nothing, if the list is empty."""
    kinds = {var.name: var.type.kind for var in function.parameters}
    found = []
    for stmt in walk.statements(function.body):
        for var in walk.targets(stmt):
            if kinds.setdefault(var.name, var.type.kind) is not var.type.kind:
                found.append(f"{var.name} is assigned values of two kinds")
    for stmt in walk.statements(function.body):
        found += _statement_faults(module, function, stmt)
        for expr in walk.operands(stmt):
            found += _expression_faults(module, kinds, stmt, expr)
    found += _label_faults(function.body, ())
    if function.results and not function.is_generator and walk.falls_through(function.body):
        found.append("control can reach the end without a result")
    return found


def _agree(wanted: Iterable[Scalar], given: Iterable[Scalar]) -> bool:
    return [each.kind for each in wanted] == [each.kind for each in given]


def _statement_faults(module: s.Module, function: s.Function, stmt: s.Stmt) -> Iterator[str]:
    match stmt:
        case s.Assign(target, value) if target.type.kind is not value.type.kind:
            yield f"{target.name}: {target.type} is assigned {value.type}"
        case s.Try():
            yield "a try has outlived the front end"
        case s.If(condition) if condition.type.kind is not Kind.BOOL:
            yield f"a condition is {condition.type}"
        case s.Call(targets, name, args):
            callee = module.functions.get(name)
            if callee is None:
                yield f"{name} is called but not defined"
            elif not _agree((var.type for var in callee.parameters), (arg.type for arg in args)):
                yield f"{name} is called with the wrong arguments"
            elif targets and not _agree(callee.results, (var.type for var in targets)):
                yield f"{name} has other results than its caller takes"
        case s.Load() | s.Store() | s.Insert() | s.Change():
            for column, value in stmt.fields:
                if column not in stmt.table.columns or stmt.table.columns[column].kind is not value.type.kind:
                    yield f"{stmt.table.name} has no column {column} of {value.type}"
        case s.Return(values) | s.Yield(values) if values and not _agree(
            function.results, (v.type for v in values)
        ):
            yield "the results differ from the signature"


def _expression_faults(module: s.Module, kinds: dict[str, Kind], stmt: s.Stmt, expr: Expr) -> Iterator[str]:
    for each in walk.subexpressions(expr):
        if isinstance(each, Var):
            if each.name not in (module.globals if each.is_global else kinds):
                yield f"{each.name} is read but never assigned"
        elif isinstance(each, Column):
            if not isinstance(stmt, s.Pick | s.Scan | s.Change) or not _has_column(stmt.query, each):
                yield f"the column {each.name} is outside its query"
        elif isinstance(each, Op):
            if each.operator in _ALIKE and each.args[0].type.kind is not each.args[1].type.kind:
                yield f"{each.operator.value} mixes {each.args[0].type} and {each.args[1].type}"
            if each.operator in AGGREGATES and not isinstance(stmt, s.Pick | s.Scan | s.Change):
                yield f"{each.operator.value} is outside a query"


def _has_column(query: s.Query, column: Column) -> bool:
    if column.source == query.source:
        return column.name in query.table.columns
    return any(
        _has_column(join.query, column)
        or (
            join.query.source == column.source and column.name in (f"c${n}" for n in range(len(join.outputs)))
        )
        for join in query.joins
    )


def _label_faults(body: s.Body, enclosing: tuple[str, ...]) -> Iterator[str]:
    for stmt in body:
        inside = enclosing
        if isinstance(stmt, s.Break) and stmt.label not in enclosing:
            yield f"break {stmt.label} is outside it"
        elif isinstance(stmt, s.Loop | s.Block | s.Scan):
            if stmt.label in enclosing:
                yield f"the label {stmt.label} is nested in itself"
            inside = (*enclosing, stmt.label)
        for inner in walk.bodies(stmt):
            yield from _label_faults(inner, inside)
