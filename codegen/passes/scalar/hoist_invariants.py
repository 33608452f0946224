"""Work out before a loop what the loop does not change.

    loop:                                 n = len(row)
        if i >= len(row): ...       =>    sum = base + (depth << 8)
        x = base + i + (depth << 8)       loop:
                                              if i >= n: ...
                                              x = i + sum

Only what can't raise is moved, so no harm is done if the loop never needs it, and a sum is regrouped only
if no part of it can overflow. Globals and parameters are slower to reach than locals, and Firebird copies
a global string at every read, so those are copied too.
"""

from __future__ import annotations

import functools
from collections import defaultdict

from doomc.codegen import ir
from doomc.codegen.analysis.frequency import with_frequencies
from doomc.codegen.analysis.liveness import live_on_entry
from doomc.codegen.analysis.storage import variable_types
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.ir.operators import COMPARISONS

from ..environment import Environment, each_function

_LONGEST_COPIED = 1_000
_MOVABLE = {O.ADD, O.SUB, O.MUL, O.SHL, O.SHR, O.BIT_AND, O.BIT_OR, O.BIT_XOR, O.MIN, O.MAX, O.ABS, O.WRAP}
_MOVABLE |= {*COMPARISONS, O.NOT, O.AND, O.OR, O.TO_FLOAT, O.TO_SINGLE, O.TRUE_DIV, O.SQRT}
_WORTH_A_LOCAL = 4.5
"""Operations saved. A local costs about this many to set up and assign."""
_OUTER_READ = 0.7
"""What reading a global or a parameter adds, in operations."""
_COPY = 2
_BYTES_COPIED_IN_AN_OPERATION = 1_000
_STRINGS = (ir.Kind.STR, ir.Kind.BYTES)

Term = tuple[O, ir.Expr]


@each_function
def hoist_invariants(function: ir.Function, environment: Environment) -> ir.Function:
    if not any(isinstance(stmt, ir.Loop) for stmt in walk.statements(function.body)):
        return function
    scope = _Scope(function)

    def hoist(body: ir.Body) -> ir.Body:
        """Outer loops go first, so that each value moves as far as it can."""
        moved = (
            _Hoister(stmt, environment, scope).result() if isinstance(stmt, ir.Loop) else (stmt,)
            for stmt in body
        )
        return tuple(walk.map_bodies(stmt, hoist) for group in moved for stmt in group)

    return function.with_body(hoist(function.body))


class _Scope:
    """A function's variables. An `unset` one may hold anything, unless a test shows it was assigned."""

    def __init__(self, function: ir.Function) -> None:
        self.names, self.declared = ir.Names.of(function), variable_types(function)
        self.parameters = {var.name for var in function.parameters}
        self.unset = set(live_on_entry(function.body) - self.parameters)
        for stmt in walk.statements(function.body):
            if isinstance(stmt, ir.Pick | ir.Attempt) or (isinstance(stmt, ir.Load) and stmt.found):
                self.unset.update(var.name for var in walk.targets(stmt))


class _Hoister:
    def __init__(self, loop: ir.Loop, environment: Environment, scope: _Scope) -> None:
        self.loop, self.scope, self.module = loop, scope, environment.module
        self.changing = environment.clobbered_by(loop)
        self.unreliable = self.changing | scope.unset
        self.resized = environment.clobbered_by(*walk.rewrite_statements((loop,), _without_patches))
        self.saved: dict[ir.Expr, float] = defaultdict(float)
        self.hoisted: dict[ir.Expr, ir.Assign] = {}

    def result(self) -> ir.Body:
        # In an innermost loop that calls or queries on every round, a few operations are not worth a local.
        if any(
            isinstance(stmt, ir.Call | ir.Load | ir.Pick) and frequency == 1
            for stmt, frequency in with_frequencies(self.loop.body, self.module.functions)
        ) and not any(isinstance(stmt, ir.Loop | ir.Scan) for stmt in walk.statements(self.loop.body)):
            return (self.loop,)
        loop = _with_expressions(self.loop, self._regrouped)
        for stmt, frequency in with_frequencies(loop, self.module.functions):
            for expr in walk.operands(stmt):
                self._count(expr, frequency)
        loop = _with_expressions(loop[0], self._rewritten)
        return (*self.hoisted.values(), *loop)

    def _as_declared(self, expr: ir.Expr) -> ir.Expr:
        """The expression, without what the loop's own tests have shown about its variables."""

        def as_declared(var: ir.Var) -> ir.Var:
            if var.is_global:
                return self.module.globals[var.name].var
            return var.typed(self.scope.declared[var.name])

        return walk.substitute(expr, as_declared)

    def _is_movable(self, part: ir.Expr) -> bool:
        if part.type.kind not in (ir.Kind.INT, ir.Kind.BOOL, ir.Kind.FLOAT):
            return False
        if isinstance(part, ir.Op):
            return part.operator in _MOVABLE and all(map(self._is_movable, part.args))
        return isinstance(part, ir.Const) or (isinstance(part, ir.Var) and part.name not in self.unreliable)

    def _is_invariant(self, expr: ir.Expr) -> bool:
        match expr:
            case ir.Op(O.LEN, (ir.Var(name),)):
                return name not in self.resized
            case ir.Var(name) if expr.type.kind in _STRINGS:
                return name not in self.changing and self._as_declared(expr).type.high <= _LONGEST_COPIED
        if not self._is_movable(expr) or ir.can_raise(general := self._as_declared(expr)):
            return False
        return not any(
            part.type.nullable
            or (isinstance(part, ir.Op) and part.operator in (O.SHL, O.SHR) and part.args[1].type.low < 0)
            for part in walk.subexpressions(general)
        )

    def _regrouped(self, expr: ir.Expr) -> ir.Expr:
        """The same sums, with their invariant terms together at the end."""
        terms = _terms(expr, O.ADD)
        fixed = [term for term in terms if self._is_invariant(term[1])] if len(terms) > 2 else []
        reach = sum(max(-term.type.low, term.type.high) for _, term in terms)
        if not 1 < len(fixed) < len(terms) or reach >= scalars.MAX64:
            return walk.map_operands(expr, self._regrouped)
        moving = [(sign, self._regrouped(term)) for sign, term in terms if (sign, term) not in fixed]
        return _total([(O.ADD, _total(fixed)), *moving])

    def _count(self, expr: ir.Expr, frequency: float) -> None:
        if self._is_invariant(expr):
            self.saved[expr] += frequency * sum(map(self._cost, walk.subexpressions(expr)))
        elif isinstance(expr, ir.Lookup):
            self._count(expr.position, frequency)
        elif isinstance(expr, ir.Op):
            for arg in expr.args:
                self._count(arg, frequency)

    def _cost(self, part: ir.Expr) -> float:
        if not isinstance(part, ir.Var):
            return isinstance(part, ir.Op)
        if part.is_global and part.type.kind in _STRINGS:
            return _COPY + self._as_declared(part).type.high / _BYTES_COPIED_IN_AN_OPERATION
        return _OUTER_READ * (part.is_global or part.name in self.scope.parameters)

    def _rewritten(self, expr: ir.Expr) -> ir.Expr:
        if self.saved.get(expr, 0) <= _WORTH_A_LOCAL:
            return walk.map_operands(expr, self._rewritten)
        match expr:
            case ir.Op(O.LEN, (ir.Var(name),)):
                return self._hoist(expr, f"{_stem(name)}_length")
        return self._hoist(expr, _stem(expr.name) if isinstance(expr, ir.Var) else "steady")

    def _hoist(self, expr: ir.Expr, hint: str) -> ir.Expr:
        if expr not in self.hoisted:
            value = self._as_declared(expr)
            var = self.scope.names.var(hint, value.type.or_null(not self._is_movable(expr)))
            self.scope.declared[var.name] = var.type
            self.hoisted[expr] = ir.Assign(var, value, span=self.loop.span)
        return self.hoisted[expr].target.typed(expr.type)


def _with_expressions(loop: ir.Stmt, rewrite: walk.Rewrite) -> ir.Body:
    return walk.rewrite_statements((loop,), lambda stmt: (walk.map_expressions(stmt, rewrite),))


def _stem(name: str) -> str:
    return name.rpartition(".")[2].partition("$")[0]


def _terms(expr: ir.Expr, sign: O) -> list[Term]:
    match expr:
        case ir.Op(O.ADD | O.SUB as which, (left, right)) if expr.type.kind is ir.Kind.INT:
            return _terms(left, sign) + _terms(right, O.ADD if which is sign else O.SUB)
    return [(sign, expr)]


def _total(terms: list[Term]) -> ir.Expr:
    start, rest = (terms[0][1], terms[1:]) if terms[0][0] is O.ADD else (ir.ZERO, terms)
    return functools.reduce(lambda total, term: op(term[0], total, term[1]), rest, start)


def _without_patches(stmt: ir.Stmt) -> ir.Body:
    match stmt:
        case ir.Assign(target, ir.Op(O.PATCH, (whole, *_))) if whole == target:
            return ()
    return (stmt,)
