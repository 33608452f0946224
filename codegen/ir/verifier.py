"""Checks that the IR is well formed, so that a faulty step is caught where it is.

It runs after every step, so it remembers the last version of each function. A function that is the same
object as before is not walked again, and nor is an expression that the new version shares with the old.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from . import statements as s
from . import walk
from .arrays import HEAP
from .expressions import Column, Expr, Lookup, Op, Operator, Var
from .module import Function, Module
from .operators import AGGREGATES, COMPARISONS
from .scalars import Kind

_ALIKE = {*COMPARISONS, Operator.ADD, Operator.SUB, Operator.MUL, Operator.CONCAT, Operator.SAME}
_OF_ARRAYS = {Operator.LENGTH, Operator.ITEM, Operator.RANGE, Operator.ITEMS}
_QUERIES = (s.Pick, s.Scan, s.Change)
_KnownReads = dict[int, tuple[Expr, list[str], list[str]]]
"""By a sound expression's identity: itself, which keeps that identity in use, and the locals and globals
that it reads."""


class _MalformedError(Exception):
    pass


@attrs.define
class _Summary:
    """What a function that is sound in itself needs of the rest of its module."""

    function: Function
    calls: dict[tuple[str, tuple[Kind, ...], tuple[Kind, ...]], None] = attrs.Factory(dict)
    """Each callee, with the kinds of its arguments and of the results that are taken."""
    globals: set[str] = attrs.Factory(set)
    known_reads: _KnownReads = attrs.Factory(dict)


class Verifier:
    def __init__(self) -> None:
        self._summaries: dict[str, _Summary] = {}

    def first_fault(self, module: Module, function: Function) -> str | None:
        """What is wrong with a function of this module, if anything."""
        summary = self._summaries.get(function.name)
        try:
            if summary is None or summary.function is not function:
                summary = _Walk(function, summary.known_reads if summary else {}).summary()
                self._summaries[function.name] = summary
            _check_references(module, summary)
        except _MalformedError as fault:
            return str(fault)
        return None


def _kinds(values: Iterable[Expr]) -> tuple[Kind, ...]:
    return tuple([value.type.kind for value in values])


def _check_references(module: Module, summary: _Summary) -> None:
    if unknown := summary.globals.difference(module.globals):
        raise _MalformedError(f"the global {min(unknown)} is not declared")
    for name, arguments, taken in summary.calls:
        if function := module.functions.get(name):
            parameters, results = _kinds(function.parameters), function.results
        elif prototype := module.imports.get(name):
            parameters, results = tuple(each.kind for each in prototype.parameters), prototype.results
        else:
            raise _MalformedError(f"{name} is called but not defined")
        if arguments != parameters:
            raise _MalformedError(f"{name} is called with the wrong arguments")
        if taken and taken != tuple([each.kind for each in results]):
            raise _MalformedError(f"{name} has other results than its caller takes")


class _Walk:
    """One walk over a function, which raises at the first fault."""

    def __init__(self, function: Function, known_before: _KnownReads) -> None:
        self.function, self.known_before = function, known_before
        self.found = _Summary(function)
        self.assigned = {var.name: var.type.kind for var in function.parameters}
        self.read: set[str] = set()

    def summary(self) -> _Summary:
        function = self.function
        self._body(function.body, ())
        if unset := self.read.difference(self.assigned):
            raise _MalformedError(f"{min(unset)} is read but never assigned")
        if function.results and not function.is_generator and walk.falls_through(function.body):
            raise _MalformedError("control can reach the end without a result")
        return self.found

    def _body(self, body: s.Body, labels: tuple[str, ...]) -> None:
        # Four statements in five are of the first two kinds, and `match` would double the time.
        for stmt in body:
            if type(stmt) is s.Assign:
                target, value = stmt.target, stmt.value
                if target.type.kind is not value.type.kind:
                    raise _MalformedError(f"{target.name}: {target.type} is assigned {value.type}")
                self._target(target)
                self._operand(value)
            elif type(stmt) is s.If:
                if stmt.condition.type.kind is not Kind.BOOL:
                    raise _MalformedError(f"a condition is {stmt.condition.type}")
                self._operand(stmt.condition)
                self._body(stmt.then, labels)
                self._body(stmt.otherwise, labels)
            elif type(stmt) is s.Break:
                if stmt.label not in labels:
                    raise _MalformedError(f"break {stmt.label} is outside it")
            else:
                self._statement(stmt, labels)

    def _statement(self, stmt: s.Stmt, labels: tuple[str, ...]) -> None:
        for var in walk.targets(stmt):
            self._target(var)
        if isinstance(stmt, _QUERIES):
            self._gather(list(walk.operands(stmt)), stmt.query, [], [])
        else:
            for expr in walk.operands(stmt):
                self._operand(expr)
        match stmt:
            case s.Call():
                self.found.calls[stmt.function, _kinds(stmt.args), _kinds(stmt.targets)] = None
            case s.Load() | s.Store() | s.Insert() | s.Change() | s.Amend():
                for name, value in stmt.fields:
                    column = stmt.table.columns.get(name.removesuffix(s.PRESENCE_SUFFIX))
                    if column is None or column.kind is not value.type.kind:
                        raise _MalformedError(f"{stmt.table.name} has no column {name} of {value.type}")
            case s.Loop() | s.Block() | s.Scan():
                if stmt.label in labels:
                    raise _MalformedError(f"the label {stmt.label} is nested in itself")
                self._body(stmt.body, (*labels, stmt.label))
            case s.Return() | s.Yield():
                if stmt.values and _kinds(stmt.values) != tuple(each.kind for each in self.function.results):
                    raise _MalformedError("the results differ from the signature")
            case s.New(array, run) | s.Extend(array, run) | s.Splice(array, _, _, run):
                if (array.type.kind, run.type.kind) != (
                    Kind.ARRAY,
                    Kind.RUN,
                ) or array.type.item != run.type.item:
                    raise _MalformedError(f"{array.type} is given {run.type}")
            case s.Put(array, parts):
                for number, value in parts:
                    _check_part(array, number, value)
            case s.Try():
                raise _MalformedError("a try has outlived the front end")

    def _target(self, var: Var) -> None:
        if var.type.kind is Kind.RUN:
            raise _MalformedError(f"{var.name} holds a run")
        if self.assigned.setdefault(var.name, var.type.kind) is not var.type.kind:
            raise _MalformedError(f"{var.name} is assigned values of two kinds")
        if var.is_global:
            self.found.globals.add(var.name)

    def _operand(self, expr: Expr) -> None:
        """Check an expression that is not part of a query."""
        if type(expr) is Var:
            (self.found.globals if expr.is_global else self.read).add(expr.name)
        elif known := self.known_before.get(id(expr)):
            self.found.known_reads[id(expr)] = known
            self.read.update(known[1])
            self.found.globals.update(known[2])
        else:
            self.found.known_reads[id(expr)] = known = (expr, [], [])
            self._gather((expr,), None, known[1], known[2])

    def _gather(
        self, exprs: Sequence[Expr], query: s.Query | None, local_names: list[str], global_names: list[str]
    ) -> None:
        """Check expressions, and list the variables that they read."""
        pending = list(exprs)
        while pending:
            expr = pending.pop()
            if type(expr) is Var:
                (global_names if expr.is_global else local_names).append(expr.name)
            elif type(expr) is Op:
                which, args = expr.operator, expr.args
                if which in _ALIKE and args[0].type.kind is not args[1].type.kind:
                    raise _MalformedError(f"{which.value} mixes {args[0].type} and {args[1].type}")
                if query is None and which in AGGREGATES:
                    raise _MalformedError(f"{which.value} is outside a query")
                if which in _OF_ARRAYS:
                    _check_array_operator(expr, query)
                pending += args
            elif type(expr) is Lookup:
                pending.append(expr.position)
            elif type(expr) is Column and not (query and _has_column(query, expr)):
                raise _MalformedError(f"the column {expr.name} is outside its query")
        self.read.update(local_names)
        self.found.globals.update(global_names)


def _check_part(array: Expr, number: int, value: Expr) -> None:
    parts = array.type.item
    if number >= len(parts) or parts[number].kind is not value.type.kind:
        raise _MalformedError(f"{array.type} has no part {number} of {value.type}")


def _check_array_operator(expr: Op, query: s.Query | None) -> None:
    first, *rest = expr.args
    if expr.operator is Operator.ITEMS:
        for number, value in enumerate(rest):
            _check_part(first, number % len(first.type.item), value)
        return
    if first != HEAP or rest[0].type.kind is not Kind.ARRAY or query:
        raise _MalformedError(f"{expr.operator.value} reads no array, or is in a query")
    if expr.operator is Operator.ITEM:
        _check_part(rest[0], rest[2].type.low, expr)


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
